#pragma once

// Drives one game with its timers, undo and child games, without I/O. Seats and audiences here are always those of the
// main game; a Table translates them for its own.

#include <array>
#include <chrono>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.hpp"
#include "core/people.hpp"
#include "play/hosted_dice.hpp"

namespace hexumpire::play {

using Millis = std::chrono::milliseconds;

/// A child game's table has the key that its parent gave it.
constexpr int main_table = 0;
constexpr std::string_view undo_action = "undo";

struct Timer {
  std::string key;
  Millis left{};  ///< below 0 when overdue
  bool running = false;
  Audience audience = Audience::everyone();
};

/// What one undo goes back to.
struct UndoPoint {
  std::shared_ptr<const Game> game;
  int step = 0;   ///< how many steps the table had taken then
  Audience told;  ///< who has been sent an event since
};

/// One game in progress: the main game or one of its children.
struct Table {
  int key = main_table;
  std::vector<Seat> players;  ///< for each seat of this game, the main game's seat that plays it, or `no_seat`
  std::shared_ptr<const Game> game;
  SeatSet automatic;  ///< the seats that the rules have a bot play here for now
  int steps = 0;
  std::array<int, max_seats> steps_by{};  ///< by seat
  bool closed = false;                    ///< a child that its parent asks for no longer
  StreamPositions rolled;
  std::vector<Timer> timers;
  std::vector<UndoPoint> undo;

  [[nodiscard]] bool in_play() const { return !closed && !game->outcome().over; }
  [[nodiscard]] SeatSet waiting_for() const;
  /// A count that rises with each of the seat's own steps. For `no_seat`, which has no secrets, it rises with all.
  [[nodiscard]] int steps_of(Seat seat) const { return seat == no_seat ? steps : steps_by.at(index(seat)); }
  void count_step_by(Seat seat) {
    if (seat != no_seat) ++steps_by.at(index(seat));
  }
  [[nodiscard]] bool can_undo(Seat seat) const { return !undo.empty() && waiting_for() == SeatSet{seat}; }
  /// Who is told of this table's public events: a child game is known only to those who play it.
  [[nodiscard]] Audience onlookers() const;
  /// This game's seat that `seat` plays; of several, one that is waited for.
  [[nodiscard]] std::optional<Seat> place_of(Seat seat) const;
  /// For one of the onlookers.
  [[nodiscard]] std::unique_ptr<GameView> seen_by(Viewer viewer) const;
};

/// One action as it happened.
struct Step {
  int table = main_table;
  Actor actor;
  std::string action;
  std::vector<Roll> rolls;
  std::vector<LoggedEvent> logged_events;
  std::shared_ptr<const Game> before;  ///< null for a table's first step
  std::shared_ptr<const Game> after;
};
using Steps = std::vector<Step>;

/// How an action may be undone, where the rules of undo allow it at all.
enum class UndoMode : std::uint8_t { alone, with_previous, never };

/// Cheap to copy, since tables and games are shared and never changed. IllegalAction leaves a driver as it was; any
/// other exception is a fault in the game, and may not, so work on a copy.
class Driver {
 public:
  using Tables = std::map<int, std::shared_ptr<const Table>>;

  Driver() = default;
  explicit Driver(const Seed& seed, Tables tables = {}) : seed_(seed), tables_(std::move(tables)) {}

  /// From tables that have only their players, games, steps and dice, the main one first. Every timer starts afresh.
  static Driver resumed(const Seed& seed, std::vector<Table> tables);

  [[nodiscard]] const Seed& seed() const { return seed_; }
  [[nodiscard]] const Tables& tables() const { return tables_; }
  [[nodiscard]] const Table& table(int key) const { return *tables_.at(key); }
  [[nodiscard]] const Game& main() const { return *table(main_table).game; }
  /// Until the first running timer is due; 0 or less if one is.
  [[nodiscard]] std::optional<Millis> time_left() const;

  // Each returns its own step, then those that the system took because of it.
  Steps begin(const Scenario& scenario);
  /// Takes "undo" too.
  Steps act(int table, Seat seat, std::string_view action, UndoMode undo_mode = UndoMode::alone);
  /// Game::bring(), in the main game.
  Steps bring(Seat seat, const Json& army);
  /// An action of the umpire or the organiser, in the main game.
  Steps officiate(Actor official, std::string_view action);
  /// Calls time on the timer that has been due longest. No steps if none is due.
  Steps call_time();

  /// Counts the running timers down.
  void pass(Millis time);

 private:
  Step undo(Table table, Seat seat);
  Step apply(Table table, Actor actor, std::string_view action, UndoMode undo_mode, const Json* army = nullptr);
  Step apply_for_system(Table table, const std::string& action);
  Step open(Table table, const Scenario& scenario);
  void update_child(const ChildRequest<Scenario>& child, Steps& steps);
  void close(int key);
  Steps with_system_steps(Step first);
  bool apply_child_results(const std::vector<ChildRequest<Scenario>>& children, Steps& steps);
  void put(Table table);

  Seed seed_{};
  Tables tables_;
};

}  // namespace hexumpire::play
