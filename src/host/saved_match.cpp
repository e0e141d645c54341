#include "host/saved_match.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "host/picture.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {

NLOHMANN_JSON_SERIALIZE_ENUM(Privacy, {{Privacy::unknown, "unknown"},
                                       {Privacy::invitation, "invitation"},
                                       {Privacy::locked, "locked"}})
NLOHMANN_JSON_SERIALIZE_ENUM(LinkEnding, {{LinkEnding::revoked, "revoked"},
                                          {LinkEnding::locked, "locked"},
                                          {LinkEnding::lock_overtaken, "lock_overtaken"},
                                          {LinkEnding::reissued, "reissued"},
                                          {LinkEnding::handed_to_bot, "handed_to_bot"},
                                          {LinkEnding::ended_by_team, "ended_by_team"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LinkWarning, id, name, umpire)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PendingLock, old_link, repeats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EndedLink, link, why)

namespace {

using play::Table;

Member load_member(const Json& saved, play::TeamDuties duties) {
  Member member{saved.at("link").get<std::string>(), saved.at("name").get<std::string>(),
                saved.at("notes").get<std::string>()};
  for (const play::TeamDuty& duty : duties) {
    if (saved.value(std::string(duty.name), false)) member.duties.emplace(duty.name);
  }
  member.id = saved.value("id", 0);
  member.lock_order = saved.value("lock_order", 0);
  member.privacy = saved.value("privacy", member.gone() ? Privacy::invitation : Privacy::unknown);
  if (const auto lock = saved.find("pending_lock"); lock != saved.end()) lock->get_to(member.pending_lock.emplace());
  member.warnings = saved.value("warnings", member.warnings);
  return member;
}

Team load_team(const Json& saved, play::TeamDuties duties) {
  Team team;
  for (const Json& member : saved.is_array() ? saved : saved.at("members"))
    team.members.push_back(load_member(member, duties));
  if (saved.is_array()) {
    // The first release kept only the members. Any of them may have locked, and any other may have been added since.
    for (Member& member : team.members) {
      member.id = ++team.links_made;
      if (!member.gone()) member.lock_order = member.id;
    }
    for (Member& member : team.members) team.warn_of_all(member);
    return team;
  }
  saved.at("ended").get_to(team.ended);
  saved.at("links_made").get_to(team.links_made);
  return team;
}

}  // namespace

std::string first_link(std::string_view id, const ScenarioRow& scenario, const play::Seed& seed) {
  return hash_of(fmt::format("{}\n{}\n{}", id, scenario.hash, seed_hash(seed)));
}

ScenarioRow scenario_row(std::string_view game, const Json& saved) {
  ScenarioRow row{{}, std::string(game), formats::json_text(saved)};
  row.hash = hash_of(row.game + "\n" + row.body);
  return row;
}

int table_of(const Json& entry) { return entry.value("battle", play::main_table); }

void advance_state(Json& state, const Json& entry) {
  if (entry.contains("state")) {
    state = entry.at("state");
  } else {
    state.patch_inplace(entry.at("change"));
  }
}

Audience audience_of(const Match& match, const Json& told) {
  if (!told.contains("to")) return Audience::everyone();
  SeatSet seats;
  for (const Json& name : told.at("to")) {
    const auto seat = std::ranges::find(match.seats, name.get<std::string>()) - match.seats.begin();
    seats.add(seat_at(static_cast<std::size_t>(seat)));
  }
  return Audience::only(seats);
}

Json with_audience(Json told, const Match& match, Audience audience) {
  if (!audience.is_public) told["to"] = names_of(match, audience.seats);
  return told;
}

Json save_match(const Match& match) {
  Json slots = Json::array();
  for (const ViewerSlot& slot : match.slots) {
    slots.push_back({{"bot", slot.bot ? Json(play::name_of(*slot.bot)) : Json()},
                     {"automatic", slot.automatic},
                     {"revision", slot.revision},
                     {"fresh_from", slot.fresh_from},
                     {"changed_at", slot.changed_at},
                     {"umpired_in", slot.umpired_in},
                     {"last_post", slot.last_post}});
  }
  return {{"title", match.title},
          {"seats", match.seats},
          {"chairs", std::move(slots)},
          {"practice", match.practice},
          {"sandbox", match.sandbox},
          {"paused", match.paused},
          {"seed", in_hex(match.driver.seed())},
          {"bot_secret", match.bot_secret},
          {"counted_at", match.counted_at.count()},
          {"entries", match.entries},
          {"last_hash", match.last_hash},
          {"first_id", match.first_id},
          {"first_seed", match.first_seed ? in_hex(*match.first_seed) : ""},
          {"between_people", match.between_people},
          {"dormant", match.dormant},
          {"over", match.over()}};
}

TeamRow team_row(const Match& match, std::size_t slot) {
  const Team& team = match.slots.at(slot).team;
  Json members = Json::array();
  for (const Member& member : team.members) {
    members.emplace_back(member_json(match, member))
        .update({{"link", member.link},
                 {"id", member.id},
                 {"privacy", member.privacy},
                 {"lock_order", member.lock_order},
                 {"warnings", member.warnings}});
    if (member.pending_lock) members.back()["pending_lock"] = *member.pending_lock;
  }
  return {
      static_cast<int>(slot),
      formats::json_text({{"members", std::move(members)}, {"ended", team.ended}, {"links_made", team.links_made}})};
}

Match load_match(const GameRows& rows, const Json& saved, play::TeamDuties duties) {
  Match match{.id = rows.id, .duties = duties};
  saved.at("title").get_to(match.title);
  saved.at("seats").get_to(match.seats);
  saved.at("practice").get_to(match.practice);
  saved.at("paused").get_to(match.paused);
  match.dormant = saved.value("dormant", false);
  match.first_id = saved.value("first_id", "");
  if (const std::string seed = saved.value("first_seed", ""); !seed.empty()) match.first_seed = from_hex(seed);
  match.between_people = saved.value("between_people", Json());
  match.sandbox = saved.value("sandbox", false);
  saved.at("bot_secret").get_to(match.bot_secret);
  match.counted_at = Uptime(saved.at("counted_at").get<std::int64_t>());
  for (const Json& each : saved.at("chairs")) {
    ViewerSlot& slot = match.slots.emplace_back();
    if (!each.at("bot").is_null()) slot.bot = play::bot_named(each.at("bot").get<std::string>());
    each.at("automatic").get_to(slot.automatic);
    each.at("revision").get_to(slot.revision);
    each.at("fresh_from").get_to(slot.fresh_from);
    each.at("changed_at").get_to(slot.changed_at);
    each.at("umpired_in").get_to(slot.umpired_in);
    each.at("last_post").get_to(slot.last_post);
  }
  for (const TeamRow& row : rows.teams) {
    match.slots.at(static_cast<std::size_t>(row.slot)).team = load_team(Json::parse(row.body), duties);
  }
  saved.at("entries").get_to(match.entries);
  saved.at("last_hash").get_to(match.last_hash);
  return match;
}

Json save_timers(const Match& match, const Table& table) {
  Json timers = Json::array();
  for (const play::Timer& timer : table.timers) {
    timers.push_back(with_audience({{"key", timer.key}, {"left_ms", timer.left.count()}, {"running", timer.running}},
                                   match, timer.audience));
  }
  return timers;
}

Json save_undo(const Match& match, const Table& table) {
  // The states to go back to are in the entries already.
  Json undo = Json::array();
  for (const play::UndoPoint& point : table.undo) {
    undo.push_back(with_audience({{"step", point.step}}, match, point.told));
  }
  return undo;
}

Json save_table(const Match& match, const Table& table) {
  return {{"players", table.players},
          {"steps", table.steps},
          {"closed", table.closed},
          {"rolled", table.rolled},
          {"timers", save_timers(match, table)},
          {"undo", save_undo(match, table)},
          {"state", table.game->save()},
          {"steps_by", table.steps_by},
          {"automatic", table.automatic.bits()}};
}

void recover_undo_states(Table& table, const std::vector<std::string>& entries) {
  auto point = table.undo.begin();
  Json state;
  int step = 0;
  for (const std::string& text : entries) {
    if (point == table.undo.end()) return;
    const Json entry = Json::parse(text);
    if (entry.at("actor") == "host") continue;
    advance_state(state, entry);
    if (++step == point->step) (point++)->game = table.game->scenario().restore(state);
  }
  if (point != table.undo.end()) throw std::runtime_error("the stored game lacks some of its entries");
}

Table load_table(const Match& match, const TableRow& row, const Scenario& scenario) {
  const Json saved = Json::parse(row.body);
  Table table{.key = row.key, .game = scenario.restore(saved.at("state"))};
  saved.at("players").get_to(table.players);
  saved.at("steps").get_to(table.steps);
  saved.at("steps_by").get_to(table.steps_by);
  table.automatic = SeatSet::from_bits(saved.at("automatic").get<std::uint32_t>());
  saved.at("closed").get_to(table.closed);
  saved.at("rolled").get_to(table.rolled);
  for (const Json& timer : saved.at("timers")) {
    table.timers.push_back({timer.at("key").get<std::string>(), play::Millis(timer.at("left_ms").get<std::int64_t>()),
                            timer.at("running").get<bool>(), audience_of(match, timer)});
  }
  for (const Json& point : saved.at("undo")) {
    table.undo.push_back({nullptr, point.at("step").get<int>(), audience_of(match, point)});
  }
  return table;
}

}  // namespace hexumpire::host
