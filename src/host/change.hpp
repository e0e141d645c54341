#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "host/bot_moves.hpp"

namespace hexumpire::host {

/// Something that the organiser did, or that all must know. It goes in the main log and the record.
struct Announcement {
  std::string command;
  std::string text;
  bool loud = false;  ///< no player should miss it
};

/// Who enters a seat's action.
enum class Author : std::uint8_t { own, umpire, bot };

[[nodiscard]] inline Author author_of(const Identity& identity) {
  return identity.acts_as_seat() ? Author::umpire : Author::own;
}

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
  void act(PendingTurn turn, Author author, std::string_view action, play::UndoMode undo_mode = play::UndoMode::alone);
  void bring(Seat seat, Author author, const Json& army);
  void officiate(Actor official, std::string_view action);
  /// The bots' moves, up to the first that no longer holds.
  Task<> apply_bot_moves(const BotMoves& planned);
  /// "Do it for me". It stops short of a duty that is another member's.
  void delegate(PendingTurn turn, const Identity& identity);
  void fire_due_timers();
  /// Takes the routine decisions of the seats that are on automatic.
  void play_routine();
  void announce(const Announcement& announcement);
  /// Ends the host's link, tells every player, and returns the token of a new one.
  std::string replace_host_link();
  /// Tells the rules which seats people hold, if they ask and have it wrong (core/people.hpp). Whether it did.
  bool sync_human_seats();

 private:
  void record_seat_action(const play::Driver& before, play::Steps steps, Author author);
  void act_for(PendingTurn turn, Author author, const std::string& action, play::UndoMode undo_mode);
  [[nodiscard]] Decision decision_in(PendingTurn turn) const;
  void announce_umpire_action(play::Step& step, Author author);
  [[nodiscard]] Json entry_of(const play::Step& step) const;
  /// `poster` is the viewer whose own post took the first step.
  void record_steps(const play::Driver& before, const play::Steps& steps, std::optional<Viewer> poster = {});
  void raise_revision(Viewer viewer, const play::Driver& before, const play::Steps& steps, bool posted);

  Match match_;
  std::vector<Json> entries_;
};

}  // namespace hexumpire::host
