#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/match.hpp"

namespace hexumpire::host {

/// Something that the organiser did, or that all must know. It goes in the main log and the record.
struct Announcement {
  std::string command;
  std::string text;
};

/// A match on its way to its next stored state: the actions taken, the revisions they raise and the entries they add to
/// the record. After an exception, drop it.
class Change {
 public:
  /// Counts the match's timers down to `now`.
  Change(Match match, Uptime now);

  [[nodiscard]] Match& match() { return match_; }
  [[nodiscard]] const Match& match() const { return match_; }
  /// For the record, without their numbers and hashes.
  [[nodiscard]] const std::vector<Json>& entries() const { return entries_; }

  void begin(const Scenario& scenario);
  /// Throws IllegalAction.
  void act(Turn turn, std::string_view action, play::Undoing undoing = play::Undoing::alone);
  /// A bot's actions, up to the first that is no longer legal.
  void play_run(Turn turn, const std::vector<std::string>& run);
  /// "Do it for me".
  void delegate(Turn turn);
  void call_time();
  /// Takes the routine decisions of the seats that are on automatic.
  void play_routine();
  void announce(const Announcement& announcement);

 private:
  void act_for(Turn turn, const std::string& action, play::Undoing undoing);
  [[nodiscard]] Decision decision_in(Turn turn) const;
  void note(const play::Driver& before, const play::Steps& steps);
  void raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps);

  Match match_;
  std::vector<Json> entries_;
};

}  // namespace hexumpire::host
