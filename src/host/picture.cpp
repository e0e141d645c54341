#include "host/picture.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/json_text.hpp"
#include "host/rejection.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"
#include "play/partial_entry.hpp"

namespace hexumpire::host {
namespace {

bool is_shown(const LogLine& line, Viewer viewer) {
  // In a text, these quotes would be escaped.
  static const std::string partial = fmt::format("\"{}\":", play::partial_key);
  return line.audience.includes(viewer) && (viewer != Viewer::umpire() || line.body.find(partial) == std::string::npos);
}

using play::Table;

constexpr std::size_t lines_in_picture = 50;

bool plays_in_person(const Match& match, const Table& table, Viewer viewer) {
  return viewer.seat && !match.bot_at(table, *viewer.seat);
}

bool can_undo(const Match& match, const Table& table, Viewer viewer) {
  return plays_in_person(match, table, viewer) && table.can_undo(*viewer.seat);
}

/// A seat that a bot plays keeps its changes of mind in the main game, since one of them may take the seat back.
bool has_reversals(const Match& match, const Table& table, Viewer viewer) {
  if (!table.in_play()) return false;
  if (!viewer.seat) return match.officiates(table, viewer);
  return table.key == play::main_table || plays_in_person(match, table, viewer);
}

bool is_automatic(const Match& match, const Table& table, Viewer viewer) {
  return viewer.seat ? !plays_in_person(match, table, viewer) : !match.has_people(table);
}

bool look_alike(const Match& match, const Table& old, const Table& table, Viewer viewer) {
  if (waits_for(match, old, viewer) != waits_for(match, table, viewer)) return false;
  if (can_undo(match, old, viewer) != can_undo(match, table, viewer)) return false;
  if (old.game == table.game) return true;
  const std::shared_ptr<const RenderedView> before = match.rendered(old, viewer);
  return *before == *match.rendered(table, viewer);
}

std::vector<play::Timer> timers_shown(const Table& table, Viewer viewer) {
  std::vector<play::Timer> timers = table.timers;
  std::erase_if(timers, [&](const play::Timer& timer) { return !timer.audience.includes(viewer); });
  return timers;
}

Json clock_of(const Match& match, const Table& table, Viewer viewer, Uptime now) {
  Json timers = Json::array();
  for (const play::Timer& timer : timers_shown(table, viewer)) {
    if (match.sandbox) break;
    const bool running = timer.running && !match.paused;
    const play::Millis left = running ? timer.left - (now - match.counted_at) : timer.left;
    timers.push_back(
        {{"key", timer.key}, {"remaining_ms", std::max(left, play::Millis::zero()).count()}, {"running", running}});
  }
  return {{"timers", std::move(timers)}};
}

/// By the clock, and not by whether the timer has fired: that may be late, or fail to be stored.
bool has_time_left(const Match& match, const Table& table, Viewer viewer, Uptime now) {
  const auto is_up = [&](const play::Timer& timer) { return timer.running && timer.left <= now - match.counted_at; };
  return match.sandbox || (!match.paused && std::ranges::none_of(timers_shown(table, viewer), is_up));
}

Json battles_of(const Match& match, Viewer viewer) {
  Json battles = Json::array();
  for (const auto& [key, table] : match.driver.tables()) {
    if (key == play::main_table || !table->onlookers().includes(viewer)) continue;
    battles.push_back({{"battle", key},
                       {"your_turn", !match.paused && waits_for(match, *table, viewer)},
                       {"over", !table->in_play()},
                       {"automatic", is_automatic(match, *table, viewer)}});
  }
  return battles;
}

/// The people's seats that are waited for, in battles first.
Json awaited_in(const Match& match) {
  Json awaited = Json::array();
  for (const bool in_battle : {true, false}) {
    for (const auto& [key, table] : match.driver.tables()) {
      for (const Seat seat : table->waiting_for()) {
        if (in_battle == (key != play::main_table) && !match.bot_at(*table, seat))
          awaited.push_back({{"seat", match.seats[index(seat)]}, {"battle", key}});
      }
    }
  }
  return awaited;
}

const char* role_of(Viewer holder) {
  switch (holder.kind) {
    case Viewer::Kind::seat: return "seat";
    case Viewer::Kind::umpire: return "umpire";
    case Viewer::Kind::organiser: return "host";
    case Viewer::Kind::spectator: break;
  }
  return "spectator";
}

Json members_of(const Match& match, const Team& team) {
  Json members = Json::array();
  for (const Member& member : team.members) {
    members.push_back(member_json(match, member));
    if (member.gone()) members.back()["gone"] = true;
  }
  return members;
}

/// The seat's other links, and those that have ended since the member was warned of them.
Json other_links_of(const Team& team, const Member& member, bool umpired) {
  Json links = Json::array();
  for (const Member& other : team.members) {
    if (other.gone() || other.id == member.id) continue;
    links.push_back({{"id", other.id},
                     {"name", other.name},
                     {"warning", member.is_warned_of(other.id)},
                     {"ended", false},
                     {"may_end", team.may_end(member, other)}});
  }
  for (const LinkWarning& warning : member.warnings) {
    if (team.with_id(warning.id) != nullptr) continue;
    links.push_back({{"id", warning.id},
                     {"name", warning.name},
                     {"warning", true},
                     {"ended", !(warning.umpire && umpired)},
                     {"may_end", false}});
    if (warning.umpire) links.back()["umpire"] = true;
  }
  return links;
}

/// The part of a picture that depends on whose link asks.
void add_identity(Json& picture, const Match& match, const Identity& identity) {
  picture["role"] = role_of(identity.holder);
  picture["seat"] = identity.viewer.seat ? Json(match.seats[index(*identity.viewer.seat)]) : Json();
  if (match.sandbox && identity.holder == Viewer::umpire()) picture["waiting"] = awaited_in(match);
  for (const play::TeamDuty& duty : match.duties)
    picture[fmt::format("may_{}", duty.action)] = match.may_do(duty, identity);
  if (identity.viewer.seat) {
    const Team& team = match.slot(identity.viewer).team;
    picture["member"] = identity.acts_as_seat() ? Json() : Json(team.holder_of(identity.link)->name);
    picture["team"] = members_of(match, team);
    Json others =
        identity.acts_as_seat() ? Json() : other_links_of(team, *team.holder_of(identity.link), match.umpired());
    if (!others.empty()) picture["other_links"] = std::move(others);
  } else if (identity.viewer == Viewer::organiser()) {
    for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
      picture["links"][match.seats[seat]] = match.slots[seat].team.names();
    }
  }
}

/// Of the tables that the viewer can see and that are new or replaced, those for which `differ` holds.
template <class Differ>
std::vector<int> tables_where(const play::Driver& before, const play::Driver& after, Viewer viewer,
                              const Differ& differ) {
  std::vector<int> keys;
  for (const auto& [key, table] : after.tables()) {
    const auto found = before.tables().find(key);
    const Table* old = found == before.tables().end() ? nullptr : found->second.get();
    if (old != table.get() && table->onlookers().includes(viewer) && differ(old, *table)) keys.push_back(key);
  }
  return keys;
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
    if (key != play::main_table && waits_for(match, *table, viewer)) return *table;
  }
  return match.driver.table(play::main_table);
}

bool waits_for(const Match& match, const Table& table, Viewer viewer) {
  return plays_in_person(match, table, viewer) && table.waiting_for().contains(*viewer.seat);
}

const play::TeamDuty* barring_duty(const Match& match, const Identity& identity, std::string_view action) {
  const auto duty = std::ranges::find_if(match.duties, [&](const play::TeamDuty& each) {
    return identity.viewer.seat && !match.may_do(each, identity) && lower_case(trimmed(action)) == each.action;
  });
  return duty == match.duties.end() ? nullptr : &*duty;
}

void require_not_barred(const Match& match, const Identity& identity, std::string_view action) {
  const play::TeamDuty* duty = barring_duty(match, identity, action);
  if (duty == nullptr) return;
  throw Rejection(Rejection::Kind::forbidden, fmt::format("not_the_{}", duty->name),
                  fmt::format("Your team has named somebody else to {}.", duty->action));
}

RawJson picture_of(const Match& match, const Log& log, const Table& table, const Identity& identity, Uptime now) {
  const Viewer viewer = identity.viewer;
  const auto lines =
      static_cast<std::size_t>(std::ranges::count_if(log, [&](const LogLine& line) { return is_shown(line, viewer); }));
  const Scenario& scenario = table.game->scenario();
  const ViewerSlot& slot = match.slot(viewer);
  const std::shared_ptr<const RenderedView> rendered = match.rendered(table, viewer);

  Json picture = {{"phase", rendered->phase},
                  {"your_turn", !match.paused && waits_for(match, table, viewer)},
                  {"can_undo", !match.paused && can_undo(match, table, viewer)}};
  add_identity(picture, match, identity);
  picture["id"] = match.id;
  picture["game"] = scenario.game();
  picture["title"] = match.title;
  picture["umpired"] = match.umpired();
  picture["players"] = players_of(match);
  picture["revision"] = slot.revision;
  picture["over"] = match.over();
  picture["winners"] = names_of(match, match.driver.main().outcome().winners);
  picture["automatic"] = slot.automatic;
  picture["paused"] = match.is_paused();
  picture["practice"] = match.practice;
  picture["sandbox"] = match.sandbox;
  picture["seed_hash"] = seed_hash(match.promised_seed());
  if (match.over()) picture["seed"] = in_hex(match.promised_seed());
  picture["clock"] = clock_of(match, table, viewer, now);
  if (Json battles = battles_of(match, viewer); !battles.empty()) picture["battles"] = std::move(battles);
  if (table.key != play::main_table) {
    picture["battle"] = table.key;
    if (viewer.seat) picture["battle_seat"] = scenario.seats()[index(*table.place_of(*viewer.seat))];
  }

  RawJson raw{formats::json_text(picture)};
  RawJson view = rendered->view;
  for (const play::TeamDuty& duty : match.duties) {
    const auto part = rendered->reserved.find(duty.view_key);
    if (part != rendered->reserved.end() && match.may_do(duty, identity) && has_time_left(match, table, viewer, now))
      view.add(part->first, part->second);
  }
  raw.add("view", view.text);
  raw.add("log", log_of(log, viewer, lines - std::min(lines, lines_in_picture)));
  return raw;
}

std::string log_of(const Log& log, Viewer viewer, std::size_t after) {
  std::string lines = "[";
  std::size_t number = 0;
  for (const LogLine& line : log) {
    if (!is_shown(line, viewer) || ++number <= after) continue;
    RawJson numbered{line.body};
    numbered.add("n", std::to_string(number));
    lines.append(lines.size() > 1 ? "," : "").append(numbered.text);
  }
  return lines + "]";
}

Json actions_of(const Match& match, const Table& table, const Identity& identity) {
  const Viewer viewer = identity.viewer;
  std::vector<std::string> actions;
  std::vector<std::string> also;
  if (has_reversals(match, table, viewer)) {
    const auto view = table.seen_by(viewer);
    also = view->reversals();
    if (match.paused && viewer.seat) {
      std::erase_if(also, [](const std::string& action) { return action != resign_action; });
    } else {
      if (waits_for(match, table, viewer)) actions = view->actions();
      if (can_undo(match, table, viewer)) also.emplace_back(play::undo_action);
    }
  }
  for (auto* list : {&actions, &also}) {
    std::erase_if(*list, [&](const std::string& action) { return barring_duty(match, identity, action) != nullptr; });
  }
  return {{"revision", match.slot(viewer).revision}, {"actions", actions}, {"also", also}};
}

Json member_json(const Match& match, const Member& member) {
  Json json = {{"name", member.name}, {"notes", member.notes}};
  for (const play::TeamDuty& duty : match.duties) json[duty.name] = member.duties.contains(duty.name);
  return json;
}

Json players_of(const Match& match) {
  Json players = Json::object();
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const std::optional<Bot> bot = match.slots[seat].bot;
    players[match.seats[seat]] = bot ? "bot:" + play::name_of(*bot) : "human";
  }
  return players;
}

bool looks_different(const play::Driver& before, const Match& after, Viewer viewer) {
  const auto alike = [](const play::Timer& one, const play::Timer& other) {
    return one.key == other.key && one.running == other.running;
  };
  const auto differ = [&](const Table* old, const Table& table) {
    return old == nullptr || old->in_play() != table.in_play() ||
           (table.key != play::main_table && is_automatic(after, *old, viewer) != is_automatic(after, table, viewer)) ||
           !std::ranges::equal(timers_shown(*old, viewer), timers_shown(table, viewer), alike) ||
           !look_alike(after, *old, table, viewer);
  };
  return !tables_where(before, after.driver, viewer, differ).empty();
}

std::vector<int> where_actions_differ(const play::Driver& before, const Match& after, Viewer viewer) {
  const auto reversals = [&](const Table& table) {
    return has_reversals(after, table, viewer) ? table.seen_by(viewer)->reversals() : std::vector<std::string>{};
  };
  return tables_where(before, after.driver, viewer, [&](const Table* old, const Table& table) {
    const bool awaited = waits_for(after, table, viewer);
    if (old == nullptr) return awaited;
    if (waits_for(after, *old, viewer) != awaited || reversals(*old) != reversals(table)) return true;
    // Thousands of actions are listed only where another acts while this seat is waited for.
    return awaited && old->seen_by(viewer)->actions() != table.seen_by(viewer)->actions();
  });
}

}  // namespace hexumpire::host
