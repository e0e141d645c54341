#include "host/picture.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "host/rejection.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {
namespace {

using play::Table;

constexpr std::size_t lines_in_picture = 50;

bool waits_for(const Table& table, Viewer viewer) { return viewer.seat && table.waiting_for().contains(*viewer.seat); }
bool can_undo(const Table& table, Viewer viewer) { return viewer.seat && table.can_undo(*viewer.seat); }

bool is_for(const LogLine& line, const Table& table, Viewer viewer) {
  return line.table == table.key && line.audience.includes(viewer);
}

/// The part of a picture that comes from its table.
Json scene_of(const Table& table, Viewer viewer) {
  const auto view = table.seen_by(viewer);
  return {{"phase", view->phase()},
          {"view", view->json()},
          {"your_turn", waits_for(table, viewer)},
          {"can_undo", can_undo(table, viewer)}};
}

Json clock_of(const Match& match, const Table& table, Uptime now) {
  Json timers = Json::array();
  for (const play::Timer& timer : table.timers) {
    const bool running = timer.running && !match.paused;
    const play::Millis left = running ? timer.left - (now - match.counted_at) : timer.left;
    timers.push_back(
        {{"key", timer.key}, {"remaining_ms", std::max(left, play::Millis::zero()).count()}, {"running", running}});
  }
  return {{"timers", std::move(timers)}};
}

Json battles_of(const Match& match, Viewer viewer) {
  Json battles = Json::array();
  for (const auto& [key, table] : match.driver.tables()) {
    if (key == play::main_table || !table->onlookers().includes(viewer)) continue;
    battles.push_back(
        {{"battle", key}, {"your_turn", !match.paused && waits_for(*table, viewer)}, {"over", !table->in_play()}});
  }
  return battles;
}

/// Whether a table that the viewer can see is new, or is one for which `differ` holds.
template <class Differ>
bool any_table(const play::Driver& before, const play::Driver& after, Viewer viewer, const Differ& differ) {
  return std::ranges::any_of(after.tables(), [&](const auto& keyed) {
    const auto& [key, table] = keyed;
    if (!table->onlookers().includes(viewer)) return false;
    const auto old = before.tables().find(key);
    if (old == before.tables().end()) return differ(nullptr, *table);
    return old->second != table && differ(old->second.get(), *table);
  });
}

}  // namespace

const Table& table_for(const Match& match, Viewer viewer, std::optional<int> battle) {
  const auto& tables = match.driver.tables();
  if (battle) {
    const auto found = tables.find(*battle);
    if (found != tables.end() && found->second->onlookers().includes(viewer)) return *found->second;
    throw Rejection(Rejection::Kind::not_found, "unknown_battle", fmt::format("You are in no battle {}.", *battle));
  }
  for (const auto& [key, table] : tables) {
    if (key != play::main_table && waits_for(*table, viewer)) return *table;
  }
  return match.driver.table(play::main_table);
}

Json picture_of(const Match& match, const Log& log, const Table& table, Viewer viewer, Uptime now) {
  const auto lines = static_cast<std::size_t>(
      std::ranges::count_if(log, [&](const LogLine& line) { return is_for(line, table, viewer); }));
  const Scenario& scenario = table.game->scenario();
  const Chair& chair = match.chair(viewer);

  Json picture = scene_of(table, viewer);
  if (match.paused) picture["your_turn"] = picture["can_undo"] = false;
  picture["id"] = match.id;
  picture["game"] = scenario.game();
  picture["title"] = match.title;
  picture["seat"] = viewer.seat ? Json(match.seats[index(*viewer.seat)]) : Json();
  picture["players"] = players_of(match);
  picture["revision"] = chair.revision;
  picture["over"] = match.over();
  picture["winners"] = names_of(match, match.driver.main().outcome().winners);
  picture["log"] = log_of(log, table, viewer, lines - std::min(lines, lines_in_picture));
  picture["automatic"] = chair.automatic;
  picture["paused"] = match.paused;
  picture["practice"] = match.practice;
  picture["seed_hash"] = seed_hash(match.driver.seed());
  if (match.over()) picture["seed"] = in_hex(match.driver.seed());
  picture["clock"] = clock_of(match, table, now);
  if (Json battles = battles_of(match, viewer); !battles.empty()) picture["battles"] = std::move(battles);
  if (table.key != play::main_table) {
    picture["battle"] = table.key;
    if (viewer.seat) picture["battle_seat"] = scenario.seats()[index(*table.place_of(*viewer.seat))];
  }
  return picture;
}

Json log_of(const Log& log, const Table& table, Viewer viewer, std::size_t after) {
  Json lines = Json::array();
  std::size_t number = 0;
  for (const LogLine& line : log) {
    if (!is_for(line, table, viewer) || ++number <= after) continue;
    lines.push_back(Json::parse(line.body));
    lines.back()["n"] = number;
  }
  return lines;
}

Json actions_of(const Match& match, const Table& table, Viewer viewer) {
  std::vector<std::string> actions;
  std::vector<std::string> also;
  if (viewer.seat && !match.paused && table.in_play()) {
    const auto view = table.seen_by(viewer);
    actions = view->actions();
    also = view->reversals();
    if (can_undo(table, viewer)) also.emplace_back(play::undo_action);
  }
  return {{"revision", match.chair(viewer).revision}, {"actions", actions}, {"also", also}};
}

Json scenario_of(const Scenario& scenario) {
  Json described = scenario.describe();
  described["game"] = scenario.game();
  described["seats"] = scenario.seats();
  return described;
}

Json players_of(const Match& match) {
  Json players = Json::object();
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const std::optional<Bot> bot = match.chairs[seat].bot;
    players[match.seats[seat]] = bot ? "bot:" + play::name_of(*bot) : "human";
  }
  return players;
}

Json names_of(const Match& match, SeatSet seats) {
  Json names = Json::array();
  for (const Seat seat : seats) names.push_back(match.seats[index(seat)]);
  return names;
}

std::vector<std::string> bot_run(const Match& match, Turn turn, Bot bot) {
  // A count of everybody's actions would let a hint betray a secret one.
  const std::uint64_t seed = number_from(fmt::format("{} {} {} {}", match.bot_secret, turn.table, index(turn.seat),
                                                     match.chairs[index(turn.seat)].actions));
  std::vector<std::string> run = match.driver.table(turn.table).seen_by(Viewer::of(turn.seat))->bot_actions(bot, seed);
  if (run.empty()) throw std::logic_error("a bot chose no action");
  return run;
}

bool looks_different(const play::Driver& before, const play::Driver& after, Viewer viewer) {
  const auto alike = [](const play::Timer& one, const play::Timer& other) {
    return one.key == other.key && one.running == other.running;
  };
  return any_table(before, after, viewer, [&](const Table* old, const Table& table) {
    return old == nullptr || old->in_play() != table.in_play() ||
           !std::ranges::equal(old->timers, table.timers, alike) || scene_of(*old, viewer) != scene_of(table, viewer);
  });
}

bool legal_actions_differ(const play::Driver& before, const play::Driver& after, Seat seat) {
  const Viewer viewer = Viewer::of(seat);
  return any_table(before, after, viewer, [&](const Table* old, const Table& table) {
    if (old == nullptr) return waits_for(table, viewer);
    if (waits_for(*old, viewer) != waits_for(table, viewer)) return true;
    const auto then = old->seen_by(viewer);
    const auto now = table.seen_by(viewer);
    // Thousands of actions are listed only where another acts while this seat is waited for.
    return then->reversals() != now->reversals() || (waits_for(table, viewer) && then->actions() != now->actions());
  });
}

}  // namespace hexumpire::host
