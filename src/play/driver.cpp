#include "play/driver.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/errors.hpp"
#include "play/scenario_facts.hpp"

namespace hexumpire::play {
namespace {

constexpr Refusal game_over{"game_over", "", "This game is over."};
constexpr Refusal not_playing{"not_playing", "", "You have no seat in this battle."};
constexpr Refusal nothing_to_undo{
    "nothing_to_undo", "",
    "There is nothing to take back: undo closes when a die is rolled, something is revealed or the turn passes."};

SeatSet players_of(const Table& table, SeatSet local_seats) {
  SeatSet players;
  for (const Seat local : local_seats) players.add(table.players.at(index(local)));
  return players;
}

Audience in_main_seats(const Table& table, Audience audience) {
  return audience.is_public ? table.onlookers() : Audience::only(players_of(table, audience.seats) - SeatSet{no_seat});
}

Audience joined(Audience one, Audience other) {
  if (one.is_public || other.is_public) return Audience::everyone();
  return Audience::only(one.seats | other.seats);
}

/// A timer keeps its time for as long as it is asked for.
std::vector<Timer> timers_asked_for(const Table& table) {
  std::vector<Timer> timers;
  if (!table.in_play()) return timers;
  for (const TimerRequest& request : table.game->timers()) {
    const auto old = std::ranges::find(table.timers, request.key, &Timer::key);
    const Millis left = old == table.timers.end() ? std::chrono::seconds(request.seconds) : old->left;
    timers.push_back({request.key, left, request.running, in_main_seats(table, request.audience)});
  }
  return timers;
}

std::map<int, SeatSet> automatic_by_child(const Game& game) {
  std::map<int, SeatSet> children;
  for (const auto& child : game.children()) children[child.key] = child.automatic;
  return children;
}

/// Undo could not give a dropped timer its time back, nor call off a child game or its bots.
bool same_timers_and_children(const Game& before, const Game& after) {
  return std::ranges::equal(before.timers(), after.timers(), {}, &TimerRequest::key, &TimerRequest::key) &&
         automatic_by_child(before) == automatic_by_child(after);
}

bool keeps_the_turn(const Step& step, Seat local) {
  return step.before->waiting_for() == SeatSet{local} && step.after->waiting_for() == SeatSet{local};
}

void add_undo_point(Table& table, const Step& step, UndoMode undo_mode) {
  if (undo_mode == UndoMode::alone)
    table.undo.push_back({step.before, table.steps, Audience::only({*step.actor.seat})});
  if (table.undo.empty()) return;
  for (const LoggedEvent& logged : step.logged_events)
    table.undo.back().told = joined(table.undo.back().told, logged.audience);
}

struct NextTimer {
  const Table* table = nullptr;
  const Timer* timer = nullptr;
};

NextTimer next_timer(const Driver::Tables& tables) {
  NextTimer next;
  for (const auto& [key, table] : tables) {
    for (const Timer& timer : table->timers) {
      if (timer.running && (next.timer == nullptr || timer.left < next.timer->left)) next = {table.get(), &timer};
    }
  }
  return next;
}

}  // namespace

SeatSet Table::waiting_for() const { return in_play() ? players_of(*this, game->waiting_for()) : SeatSet{}; }

Audience Table::onlookers() const {
  if (key == main_table) return Audience::everyone();
  SeatSet seats;
  for (const Seat player : players) seats.add(player);
  return Audience::only(seats - SeatSet{no_seat});
}

std::optional<Seat> Table::place_of(Seat seat) const {
  for (const Seat local : game->waiting_for()) {
    if (players.at(index(local)) == seat) return local;
  }
  const auto found = std::ranges::find(players, seat);
  if (found == players.end()) return std::nullopt;
  return seat_at(static_cast<std::size_t>(found - players.begin()));
}

std::unique_ptr<GameView> Table::seen_by(Viewer viewer) const {
  return game->seen_by(viewer.seat ? Viewer::of(place_of(*viewer.seat).value()) : viewer);
}

Driver Driver::resumed(const Seed& seed, std::vector<Table> tables) {
  const std::map<int, SeatSet> asked_for = automatic_by_child(*tables.at(0).game);
  Driver driver(seed);
  for (Table& table : tables) {
    table.closed = table.key != main_table && !asked_for.contains(table.key);
    if (asked_for.contains(table.key)) table.automatic = asked_for.at(table.key);
    driver.put(std::move(table));
  }
  return driver;
}

std::optional<Millis> Driver::time_left() const {
  const NextTimer next = next_timer(tables_);
  return next.timer == nullptr ? std::nullopt : std::optional(next.timer->left);
}

Steps Driver::begin(const Scenario& scenario) {
  std::vector<Seat> players(scenario.seats().size());
  for (std::size_t seat = 0; seat < players.size(); ++seat) players[seat] = seat_at(seat);
  return with_system_steps(open({.players = std::move(players)}, scenario));
}

Steps Driver::act(int table, Seat seat, std::string_view action, UndoMode undo_mode) {
  const Table& played = this->table(table);
  if (!played.place_of(seat)) throw IllegalAction(not_playing);
  if (played.closed) throw IllegalAction(game_over);
  if (action == undo_action) return {undo(played, seat)};
  return with_system_steps(apply(played, Actor::of(seat), action, seat == no_seat ? UndoMode::never : undo_mode));
}

Steps Driver::bring(Seat seat, const Json& army) {
  return with_system_steps(apply(table(main_table), Actor::of(seat), own_army_action, UndoMode::never, &army));
}

Steps Driver::officiate(Actor official, std::string_view action) {
  return with_system_steps(apply(table(main_table), official, action, UndoMode::never));
}

Steps Driver::call_time() {
  const NextTimer next = next_timer(tables_);
  if (next.timer == nullptr || next.timer->left > Millis::zero()) return {};
  // A state that asks for the same key again gets a new timer.
  Table table = *next.table;
  std::erase_if(table.timers, [&](const Timer& timer) { return timer.key == next.timer->key; });
  return with_system_steps(apply_for_system(std::move(table), next.table->game->time_up(next.timer->key)));
}

void Driver::pass(Millis time) {
  for (auto& [key, table] : tables_) {
    if (std::ranges::none_of(table->timers, &Timer::running)) continue;
    auto later = std::make_shared<Table>(*table);
    for (Timer& timer : later->timers) timer.left -= timer.running ? time : Millis::zero();
    table = std::move(later);
  }
}

Step Driver::undo(Table table, Seat seat) {
  if (!table.can_undo(seat)) throw IllegalAction(nothing_to_undo);
  const UndoPoint point = table.undo.back();
  table.undo.pop_back();
  const std::string text = seat_title(main().scenario(), seat) + " takes back the last action.";
  Step step{table.key, Actor::of(seat), std::string(undo_action), {}, {}, table.game, point.game};
  step.logged_events.push_back({point.told, {{"type", "undo"}, {"text", text}}});
  table.game = point.game;
  ++table.steps;
  table.count_step_by(seat);
  put(std::move(table));
  return step;
}

Step Driver::apply(Table table, Actor actor, std::string_view action, UndoMode undo_mode, const Json* army) {
  const Actor local = actor.seat ? Actor::of(*table.place_of(*actor.seat)) : actor;
  HostedDice source(seed_, static_cast<std::uint32_t>(table.key), table.rolled);
  Dice dice(source);
  const std::shared_ptr<Game> after = table.game->clone();
  Applied applied = army == nullptr ? after->apply(local, action, dice) : after->bring(*local.seat, *army, dice);
  for (LoggedEvent& logged : applied.logged_events) logged.audience = in_main_seats(table, logged.audience);

  Step step{table.key, actor, std::string(action), source.rolls(), std::move(applied.logged_events), table.game, after};
  if (undo_mode != UndoMode::never && step.rolls.empty() && applied.undoable && !applied.revealed &&
      keeps_the_turn(step, *local.seat) && same_timers_and_children(*step.before, *step.after)) {
    add_undo_point(table, step, undo_mode);
  } else {
    table.undo.clear();
  }
  table.game = after;
  ++table.steps;
  if (actor.seat) table.count_step_by(*actor.seat);
  put(std::move(table));
  return step;
}

Step Driver::apply_for_system(Table table, const std::string& action) {
  try {
    return apply(std::move(table), Actor::system(), action, UndoMode::never);
  } catch (const IllegalAction& refused) {
    // A fault of the game, whose refusal could show a player a secret.
    throw std::logic_error("the game refused its own system action: " + refused.code());
  }
}

Step Driver::open(Table table, const Scenario& scenario) {
  table.game = scenario.start();
  const std::string begin = table.game->begin();
  Step step = apply_for_system(std::move(table), begin);
  step.before = nullptr;
  return step;
}

void Driver::update_child(const ChildRequest<Scenario>& child, Steps& steps) {
  if (!tables_.contains(child.key)) {
    steps.push_back(open({.key = child.key, .players = child.players, .automatic = child.automatic}, *child.scenario));
  } else if (table(child.key).automatic != child.automatic) {
    Table handed_over = table(child.key);
    handed_over.automatic = child.automatic;
    put(std::move(handed_over));
  }
}

void Driver::close(int key) {
  Table closing = table(key);
  closing.closed = true;
  closing.undo.clear();
  put(std::move(closing));
}

Steps Driver::with_system_steps(Step first) {
  Steps steps;
  steps.push_back(std::move(first));
  if (steps.front().table != main_table && table(steps.front().table).in_play()) return steps;

  std::vector<ChildRequest<Scenario>> children;
  do {
    children = main().outcome().over ? decltype(children){} : main().children();
    std::ranges::sort(children, {}, &ChildRequest<Scenario>::key);
    for (const auto& child : children) update_child(child, steps);
    for (const auto& [key, child] : tables_) {
      const bool asked_for = std::ranges::binary_search(children, key, {}, &ChildRequest<Scenario>::key);
      if (key != main_table && !child->closed && !asked_for) close(key);
    }
  } while (apply_child_results(children, steps));
  return steps;
}

bool Driver::apply_child_results(const std::vector<ChildRequest<Scenario>>& children, Steps& steps) {
  const auto in_play = [&](const auto& child) { return table(child.key).in_play(); };
  if (children.empty() || std::ranges::any_of(children, in_play)) return false;
  for (const auto& child : children) {
    if (table(child.key).closed) throw std::logic_error("the game asks again for a child game that it has closed");
    steps.push_back(apply_for_system(table(main_table), main().child_result(child.key, *table(child.key).game)));
    close(child.key);
  }
  return true;
}

void Driver::put(Table table) {
  table.timers = timers_asked_for(table);
  if (table.key == main_table) table.automatic = table.game->automatic();
  const int key = table.key;
  tables_[key] = std::make_shared<const Table>(std::move(table));
}

}  // namespace hexumpire::play
