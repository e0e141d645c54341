#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/plan.hpp"

namespace hexumpire::host {

/// Something that the organiser did, or that all must know. It goes in the main log and the record.
struct Announcement {
  std::string command;
  std::string text;
  bool loud = false;  ///< no player should miss it
};

/// Who enters a seat's action.
enum class Hand : std::uint8_t { own, umpire, bot };

[[nodiscard]] inline Hand hand_of(const Reader& reader) { return reader.stands_in() ? Hand::umpire : Hand::own; }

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
  // These three throw IllegalAction.
  void act(Turn turn, Hand hand, std::string_view action, play::Undoing undoing = play::Undoing::alone);
  void bring(Seat seat, Hand hand, const Json& army);
  void officiate(Actor official, std::string_view action);
  /// The bots' moves, up to the first that no longer holds.
  Task<> follow(const Plan& plan);
  /// "Do it for me". It stops short of spotting for one who may not.
  void delegate(Turn turn, const Reader& reader);
  void call_time();
  /// Takes the routine decisions of the seats that are on automatic.
  void play_routine();
  void announce(const Announcement& announcement);
  /// Tells the rules which seats people hold, if they ask and have it wrong (core/people.hpp). Whether it did.
  bool name_people();

 private:
  void note_a_seats(const play::Driver& before, play::Steps steps, Hand hand);
  void act_for(Turn turn, Hand hand, const std::string& action, play::Undoing undoing);
  [[nodiscard]] Decision decision_in(Turn turn) const;
  void tell_of_the_umpire(play::Step& step, Hand hand);
  [[nodiscard]] Json entry_of(const play::Step& step) const;
  /// `poster` is the viewer whose own post took the first step.
  void note(const play::Driver& before, const play::Steps& steps, std::optional<Viewer> poster = {});
  void raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps, bool posted);

  Match match_;
  std::vector<Json> entries_;
};

}  // namespace hexumpire::host
