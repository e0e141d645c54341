#include "host/archive.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/json_text.hpp"
#include "host/picture.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {
namespace {

using formats::json_text;
using play::Table;

ScenarioRow row_of(const Scenario& scenario) {
  ScenarioRow row{{}, std::string(scenario.game()), json_text(scenario.save())};
  row.hash = hash_of(row.game + "\n" + row.body);
  return row;
}

/// What the first entry's hash follows, so that the chain also holds the scenario and the seed.
std::string first_link(const Match& match, const std::string& scenario_hash) {
  return hash_of(fmt::format("{}\n{}\n{}", match.id, scenario_hash, seed_hash(match.driver.seed())));
}

int table_of(const Json& entry) { return entry.value("battle", play::main_table); }

/// From the `to` of an event, a timer or an undo point, which is missing where it is public.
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

void add_lines(Log& log, const Match& match, const Json& entry) {
  if (!entry.contains("events")) return;
  for (const Json& event : entry.at("events")) {
    log.push_back({audience_of(match, event), json_text(event.at("event"))});
  }
}

Json save_match(const Match& match) {
  Json chairs = Json::array();
  for (const Chair& chair : match.chairs) {
    chairs.push_back({{"bot", chair.bot ? Json(play::name_of(*chair.bot)) : Json()},
                      {"automatic", chair.automatic},
                      {"revision", chair.revision},
                      {"fresh_from", chair.fresh_from},
                      {"changed_at", chair.changed_at},
                      {"umpired_in", chair.umpired_in},
                      {"last_post", chair.last_post}});
  }
  return {{"title", match.title},           {"seats", match.seats},
          {"chairs", std::move(chairs)},    {"practice", match.practice},
          {"paused", match.paused},         {"seed", in_hex(match.driver.seed())},
          {"bot_secret", match.bot_secret}, {"counted_at", match.counted_at.count()},
          {"entries", match.entries},       {"last_hash", match.last_hash}};
}

Json save_team(const Team& team) {
  Json members = Json::array();
  for (const Member& member : team.members) {
    members.push_back(
        {{"link", member.link}, {"name", member.name}, {"notes", member.notes}, {"spotter", member.spotter}});
  }
  return members;
}

Team load_team(const Json& saved) {
  Team team;
  for (const Json& member : saved) {
    team.members.push_back({member.at("link").get<std::string>(), member.at("name").get<std::string>(),
                            member.at("notes").get<std::string>(), member.at("spotter").get<bool>()});
  }
  return team;
}

/// All but the driver.
Match load_match(const GameRows& rows, const Json& saved) {
  Match match{.id = rows.id};
  saved.at("title").get_to(match.title);
  saved.at("seats").get_to(match.seats);
  saved.at("practice").get_to(match.practice);
  saved.at("paused").get_to(match.paused);
  saved.at("bot_secret").get_to(match.bot_secret);
  match.counted_at = Uptime(saved.at("counted_at").get<std::int64_t>());
  for (const Json& each : saved.at("chairs")) {
    Chair& chair = match.chairs.emplace_back();
    if (!each.at("bot").is_null()) chair.bot = play::bot_named(each.at("bot").get<std::string>());
    each.at("automatic").get_to(chair.automatic);
    each.at("revision").get_to(chair.revision);
    each.at("fresh_from").get_to(chair.fresh_from);
    each.at("changed_at").get_to(chair.changed_at);
    each.at("umpired_in").get_to(chair.umpired_in);
    each.at("last_post").get_to(chair.last_post);
  }
  for (const TeamRow& row : rows.teams) {
    match.chairs.at(static_cast<std::size_t>(row.chair)).team = load_team(Json::parse(row.body));
  }
  saved.at("entries").get_to(match.entries);
  saved.at("last_hash").get_to(match.last_hash);
  return match;
}

Json save_table(const Match& match, const Table& table) {
  Json timers = Json::array();
  for (const play::Timer& timer : table.timers) {
    timers.push_back(with_audience({{"key", timer.key}, {"left_ms", timer.left.count()}, {"running", timer.running}},
                                   match, timer.audience));
  }
  // The states to go back to are in the entries already.
  Json undo = Json::array();
  for (const play::UndoPoint& point : table.undo) {
    undo.push_back(with_audience({{"step", point.step}}, match, point.told));
  }
  return {{"players", table.players},    {"steps", table.steps},        {"closed", table.closed},
          {"rolled", table.rolled},      {"timers", std::move(timers)}, {"undo", std::move(undo)},
          {"state", table.game->save()}, {"steps_by", table.steps_by},  {"automatic", table.automatic.bits()}};
}

/// Follows the table's stored changes of state to each of its undo points.
void recover_undo_states(Table& table, const std::vector<std::string>& entries) {
  auto point = table.undo.begin();
  Json state;
  int step = 0;
  for (const std::string& text : entries) {
    if (point == table.undo.end()) return;
    const Json entry = Json::parse(text);
    if (entry.at("actor") == "host") continue;
    if (entry.contains("state")) {
      state = entry.at("state");
    } else {
      state.patch_inplace(entry.at("change"));
    }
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
  table.automatic = SeatSet::from_bits(saved.at("automatic").get<std::uint16_t>());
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

/// The entries of all tables in their one order, each with its hash. Only the last hash is stored.
Json chained_entries(const Store& store, const Match& match, const GameRows& rows) {
  std::map<int, std::pair<std::string, Json>> by_number;
  for (const TableRow& row : rows.tables) {
    for (std::string& text : store.entries(match.id, row.key)) {
      Json entry = Json::parse(text);
      const int number = entry.at("n");
      by_number[number] = {std::move(text), std::move(entry)};
    }
  }
  Json entries = Json::array();
  std::string hash = first_link(match, rows.tables.front().scenario);
  for (auto& [number, stored] : by_number) {
    hash = hash_of(hash.append(stored.first));
    entries.emplace_back(std::move(stored.second))["hash"] = hash;
  }
  if (hash != match.last_hash) throw std::runtime_error("the stored entries are not those that were played");
  return entries;
}

}  // namespace

template <class Make>
std::shared_ptr<const Scenario> Archive::shared(const std::string& hash, const Make& make) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(scenarios_, [](const auto& keyed) { return keyed.second.expired(); });
  std::shared_ptr<const Scenario> scenario = scenarios_[hash].lock();
  if (scenario == nullptr) scenarios_[hash] = scenario = make();
  return scenario;
}

std::shared_ptr<const Scenario> Archive::shared(std::shared_ptr<const Scenario> scenario) {
  return shared(row_of(*scenario).hash, [&] { return std::move(scenario); });
}

Archive::Stored Archive::write(const Match& before, const Change& change) {
  Stored stored{change.match()};
  Match& match = stored.match;
  GameRows rows{.id = match.id, .wake_at = match.wake_at()};
  for (std::size_t chair = 0; chair < match.chairs.size(); ++chair) {
    const Team& team = match.chairs[chair].team;
    if (before.chairs.empty() || before.chairs[chair].team != team) {
      rows.teams.push_back({static_cast<int>(chair), json_text(save_team(team))});
    }
  }

  std::vector<ScenarioRow> scenarios;
  for (const auto& [key, table] : match.driver.tables()) {
    const auto old = before.driver.tables().find(key);
    const bool is_new = old == before.driver.tables().end();
    if (!is_new && old->second == table) continue;
    if (is_new) scenarios.push_back(row_of(table->game->scenario()));
    rows.tables.push_back({key, is_new ? scenarios.back().hash : "", json_text(save_table(match, *table))});
  }

  if (match.entries == 0) match.last_hash = first_link(match, scenarios.front().hash);
  for (Json entry : change.entries()) {
    entry["n"] = ++match.entries;
    std::string body = json_text(entry);
    match.last_hash = hash_of(match.last_hash + body);
    rows.entries[table_of(entry)].push_back(std::move(body));
    add_lines(stored.lines[table_of(entry)], match, entry);
  }
  rows.body = json_text(save_match(match));
  store_.write(rows, scenarios, match.counted_at);
  return stored;
}

std::optional<Match> Archive::read(const std::string& id) {
  const std::optional<GameRows> rows = store_.game(id);
  if (!rows) return std::nullopt;
  const Json saved = Json::parse(rows->body);
  Match match = load_match(*rows, saved);
  play::Driver::Tables tables;
  for (const TableRow& row : rows->tables) {
    const auto scenario = shared(row.scenario, [&] {
      const ScenarioRow kept = store_.scenario(row.scenario);
      return catalogue_.restore(kept.game, Json::parse(kept.body));
    });
    Table table = load_table(match, row, *scenario);
    if (!table.undo.empty()) recover_undo_states(table, store_.entries(id, row.key));
    tables[row.key] = std::make_shared<const Table>(std::move(table));
  }
  match.driver = play::Driver(from_hex(saved.at("seed").get<std::string>()), std::move(tables));
  return match;
}

Log Archive::log(const Match& match, int table) {
  Log log;
  for (const std::string& entry : store_.entries(match.id, table)) add_lines(log, match, Json::parse(entry));
  return log;
}

Json Archive::record(const Match& match) {
  const GameRows rows = store_.game(match.id).value();
  Json record = {{"format", record_format},
                 {"id", match.id},
                 {"title", match.title},
                 {"seats", match.seats},
                 {"players", players_of(match)},
                 {"practice", match.practice},
                 {"seed", in_hex(match.driver.seed())},
                 {"seed_hash", seed_hash(match.driver.seed())},
                 {"winners", names_of(match, match.driver.main().outcome().winners)},
                 {"battles", Json::array()}};
  for (const TableRow& row : rows.tables) {
    const ScenarioRow scenario = store_.scenario(row.scenario);
    Json& table = row.key == play::main_table ? record : record["battles"].emplace_back(Json::object());
    table["game"] = scenario.game;
    table["scenario"] = Json::parse(scenario.body);
    if (row.key == play::main_table) continue;
    table["battle"] = row.key;
    for (const Seat player : match.driver.table(row.key).players) table["seats"].push_back(match.seats[index(player)]);
  }
  record["entries"] = chained_entries(store_, match, rows);
  return record;
}

}  // namespace hexumpire::host
