#pragma once

// A game with its type erased: text and JSON in place of the concrete types of core/rules.hpp.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.hpp"
#include "core/json.hpp"
#include "core/playout.hpp"
#include "core/rules.hpp"

namespace hexumpire {

class Game;

/// How the record shows Game::bring().
constexpr std::string_view own_army_action = "army own";

/// An event in its wire form: an object with at least `type` and `text`.
struct LoggedEvent {
  Audience audience;
  Json body;
};

/// What an action led to.
struct Applied {
  std::vector<LoggedEvent> logged_events;  ///< the events that are logged
  bool revealed = false;                   ///< whether any event, logged or not, closes undo
  bool undoable = true;                    ///< false in a game without undo
};

/// The decision that a seat faces, for those who play it on the seat's behalf.
struct Decision {
  /// Names the step, like a path: one inside another extends its name. "Do it for me" goes on while the path starts
  /// with the one that it was asked in.
  std::string step_path;
  /// The action that closes the step, which "Do it for me" leaves to the player so that its work can be adjusted.
  std::string confirmation;
  /// Whether a seat that is on automatic is spared this decision.
  bool routine = false;
};

/// What one viewer may know of a game, and all that follows from it. It refers to the game, which must outlive it
/// unchanged.
class GameView {
 public:
  virtual ~GameView() = default;

  [[nodiscard]] virtual std::string phase() const = 0;
  [[nodiscard]] virtual Json json() const = 0;
  /// The same, but a part that is as in the same viewer's `earlier` view of this game may be `unchanged`.
  [[nodiscard]] virtual Json json_since(const GameView& earlier) const = 0;
  /// Empty unless the viewer is a seat that is waited for.
  [[nodiscard]] virtual std::vector<std::string> actions() const = 0;
  /// Resigning and changes of mind. Undo is not the game's: see play/.
  [[nodiscard]] virtual std::vector<std::string> reversals() const = 0;
  /// What one piece could do, with paths and odds. Throws IllegalAction for an unknown subject.
  [[nodiscard]] virtual Json preview(std::string_view subject) const = 0;

  // These need a seat that is waited for.
  [[nodiscard]] virtual Decision decision() const = 0;
  /// A bot's next action, or run of them.
  [[nodiscard]] virtual Task<std::vector<std::string>> think(Bot bot, std::uint64_t seed) const = 0;
  [[nodiscard]] std::vector<std::string> bot_actions(Bot bot, std::uint64_t seed) const {
    return run_to_end(think(bot, seed));
  }
  /// The same run as steps for a person: each has its `action`, and may have `text` and `paths`.
  [[nodiscard]] virtual Task<Json> advice(Bot bot, std::uint64_t seed) const = 0;
};

/// A resolved scenario. It never changes, and any number of games and threads share it.
class Scenario {
 public:
  virtual ~Scenario() = default;

  /// The name of its game, as the registry has it.
  [[nodiscard]] virtual std::string_view game() const = 0;
  /// Rises whenever the same actions and dice could give another result.
  [[nodiscard]] virtual int rules_version() const = 0;
  [[nodiscard]] virtual std::vector<std::string> seats() const = 0;
  /// Whether its rules are OfficiatedRules.
  [[nodiscard]] virtual bool has_officials() const = 0;
  /// For players: `name`, `title`, `summary`, `settings`, and whatever the game's client draws.
  [[nodiscard]] virtual Json describe() const = 0;
  /// The same, with its `game` and `seats`.
  [[nodiscard]] Json info() const {
    Json described = describe();
    described["game"] = game();
    described["seats"] = seats();
    return described;
  }
  /// All that Catalogue::restore() needs to make it again.
  [[nodiscard]] virtual Json save() const = 0;

  /// Reads an army list with this scenario's profiles or troops. Gives the figures and rows of docs/api.md, and the
  /// `army` for validate_army() and Game::bring(), of the rows that could be read; null if none could.
  [[nodiscard]] virtual Json read_army(const std::string& /*file*/, const std::string& /*bytes*/,
                                       Findings& /*findings*/) const {
    throw InputError("this game has no army lists to check");
  }
  /// Finds each limit that the army breaks.
  virtual void validate_army(const Json& /*army*/, const Place& /*place*/, Findings& /*findings*/) const {}

  /// A game that waits for the system's "begin".
  [[nodiscard]] virtual std::unique_ptr<Game> start() const = 0;
  /// From Game::save(), without running any rule.
  [[nodiscard]] virtual std::unique_ptr<Game> restore(const Json& saved) const = 0;

  /// The seats that roll this stream's dice; none for the referee's own, such as a shuffle's.
  [[nodiscard]] virtual SeatSet rollers(Stream stream) const = 0;

  [[nodiscard]] virtual Matchup matchup() const = 0;
  /// Plays a whole game with the concrete types, one bot for each seat.
  virtual Task<Playout> play_out(PlayoutRequest request) const = 0;
  /// Plays the same game, and returns a replay (play/replay_builder.hpp) of each table, the main one first.
  virtual Task<Json> record_replay(PlayoutRequest request) const = 0;
};

/// One game's true state, with each seat's Recall.
class Game {
 public:
  virtual ~Game() = default;

  [[nodiscard]] virtual const Scenario& scenario() const = 0;
  [[nodiscard]] virtual std::unique_ptr<Game> clone() const = 0;
  /// Holds every secret: for the store, never for a player before the end.
  [[nodiscard]] virtual Json save() const = 0;
  /// The JSON Patch from the save() of an earlier state of this game.
  [[nodiscard]] virtual Json change_since(const Game& earlier) const = 0;
  /// Scenario::restore(saved), where `saved` differs from save() only at those JSON Pointers.
  [[nodiscard]] virtual std::unique_ptr<Game> changed_to(const Json& saved,
                                                         const std::vector<std::string>& pointers) const = 0;
  [[nodiscard]] virtual std::unique_ptr<GameView> seen_by(Viewer viewer) const = 0;

  [[nodiscard]] virtual SeatSet waiting_for() const = 0;
  /// The seats that a bot plays for now, whoever holds them.
  [[nodiscard]] virtual SeatSet automatic() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  [[nodiscard]] virtual int round() const = 0;
  [[nodiscard]] virtual std::vector<TimerRequest> timers() const = 0;
  [[nodiscard]] virtual std::vector<ChildRequest<Scenario>> children() const = 0;

  // The system's actions, in notation.
  [[nodiscard]] virtual std::string begin() const = 0;
  [[nodiscard]] virtual std::string time_up(std::string_view key) const = 0;
  [[nodiscard]] virtual std::string child_result(int key, const Game& child) const = 0;

  /// Throws IllegalAction, having changed and rolled nothing.
  virtual Applied apply(Actor actor, std::string_view action, Dice& dice) = 0;
  /// A seat's choice in the lobby, of an army from Scenario::read_army(). The army joins scenario() only when the lobby
  /// closes. Throws IllegalAction or InputError, having changed nothing.
  virtual Applied bring(Seat seat, const Json& army, Dice& dice) = 0;
};

}  // namespace hexumpire
