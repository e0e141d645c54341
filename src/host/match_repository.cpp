#include "host/match_repository.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/json_text.hpp"
#include "host/record_field.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

using formats::json_text;
using play::Table;

ScenarioRow row_of(const Scenario& scenario) { return scenario_row(scenario.game(), scenario.save()); }

void add_lines(Log& log, const Match& match, const Json& entry) {
  if (!entry.contains("events")) return;
  for (const Json& event : entry.at("events")) {
    log.push_back({audience_of(match, event), json_text(event.at("event"))});
  }
}

/// In the main row of every game but those that were last written by a version which let any record in.
constexpr const char* vetted_key = "vetted";

std::string main_row_of(const Match& match) {
  Json saved = save_match(match);
  saved[vetted_key] = true;
  return json_text(saved);
}

/// The host indexes by these without looking.
void require_rows_to_agree(const Match& match) {
  const auto is_seated = [&](const auto& keyed) {
    const Table& table = *keyed.second;
    const auto is_seat = [&](Seat seat) {
      return index(seat) < match.seats.size() || (seat == no_seat && table.key != play::main_table);
    };
    return table.players.size() == table.game->scenario().seats().size() && std::ranges::all_of(table.players, is_seat);
  };
  const play::Driver::Tables& tables = match.driver.tables();
  if (!tables.contains(play::main_table)) throw std::runtime_error("its state is lost");
  if (match.slots.size() != match.seats.size() + seatless_viewers.size() || !std::ranges::all_of(tables, is_seated) ||
      tables.at(play::main_table)->players.size() != match.seats.size())
    throw std::runtime_error("its rows disagree about its seats");
}

}  // namespace

void add_entry(GameRows& rows, Match& match, Json entry) {
  entry["n"] = ++match.entries;
  std::string body = json_text(entry);
  match.last_hash = hash_of(match.last_hash + body);
  rows.entries[table_of(entry)].push_back(std::move(body));
}

GameStamp stamp_of(const Match& match) {
  GameStamp stamp{match.id, match.last_hash, static_cast<int>(match.slot_number(Viewer::organiser()))};
  for (const Member& member : match.slot(Viewer::organiser()).team.members) {
    if (!member.gone()) stamp.host_link = member.link;
  }
  return stamp;
}

template <class Make>
std::shared_ptr<const Scenario> MatchRepository::shared(const std::string& hash, const Make& make) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(scenarios_, [](const auto& keyed) { return keyed.second.expired(); });
  std::shared_ptr<const Scenario> scenario = scenarios_[hash].lock();
  if (scenario == nullptr) scenarios_[hash] = scenario = make();
  return scenario;
}

std::shared_ptr<const Scenario> MatchRepository::shared(std::shared_ptr<const Scenario> scenario) {
  return shared(row_of(*scenario).hash, [&] { return std::move(scenario); });
}

MatchRepository::Stored MatchRepository::write(const Match& before, const Change& change) {
  Stored stored{change.match()};
  Match& match = stored.match;
  GameRows rows{.id = match.id, .wake_at = match.wake_at()};
  if (!before.slots.empty()) rows.follows = stamp_of(before);
  for (std::size_t slot = 0; slot < match.slots.size(); ++slot) {
    if (before.slots.empty() || before.slots[slot].team != match.slots[slot].team)
      rows.teams.push_back(team_row(match, slot));
  }

  std::vector<ScenarioRow> scenarios;
  for (const auto& [key, table] : match.driver.tables()) {
    const auto old = before.driver.tables().find(key);
    const bool is_new = old == before.driver.tables().end();
    if (!is_new && old->second == table) continue;
    if (is_new) scenarios.push_back(row_of(table->game->scenario()));
    rows.tables.push_back({key, is_new ? scenarios.back().hash : "", json_text(save_table(match, *table))});
  }

  if (match.entries == 0) match.last_hash = first_link(match.id, scenarios.front(), match.driver.seed());
  for (const Json& entry : change.entries()) {
    add_entry(rows, match, entry);
    add_lines(stored.lines[table_of(entry)], match, entry);
  }
  rows.body = main_row_of(match);
  store_.write(rows, scenarios, match.counted_at);
  return stored;
}

void MatchRepository::insert(const Change& change, const std::map<int, ScenarioRow>& scenarios, Entries entries) {
  Match match = change.match();
  GameRows rows{.id = match.id, .entries = std::move(entries), .is_new = true};
  for (std::size_t slot = 0; slot < match.slots.size(); ++slot) rows.teams.push_back(team_row(match, slot));
  std::vector<ScenarioRow> scenario_rows;
  for (const auto& [key, table] : match.driver.tables()) {
    scenario_rows.push_back(scenarios.at(key));
    rows.tables.push_back({key, scenario_rows.back().hash, json_text(save_table(match, *table))});
  }
  for (const Json& entry : change.entries()) add_entry(rows, match, entry);
  rows.body = main_row_of(match);
  store_.write(rows, scenario_rows, match.counted_at);
}

std::optional<Match> MatchRepository::read(const std::string& id) {
  const std::optional<GameRows> rows = store_.game(id);
  if (!rows) return std::nullopt;
  const Json saved = Json::parse(rows->body);
  Match match = load_match(*rows, saved, catalogue_.team_duties());
  play::Driver::Tables tables;
  std::map<int, std::shared_ptr<const Scenario>> scenarios;
  for (const TableRow& row : rows->tables) {
    const auto& scenario = scenarios[row.key] = shared(row.scenario, [&] {
      const ScenarioRow kept = store_.scenario(row.scenario);
      return catalogue_.restore(kept.game, Json::parse(kept.body));
    });
    Table table = load_table(match, row, *scenario);
    if (!table.undo.empty()) recover_undo_states(table, store_.entries(id, row.key));
    tables[row.key] = std::make_shared<const Table>(std::move(table));
  }
  match.driver = play::Driver(from_hex(saved.at("seed").get<std::string>()), std::move(tables));
  require_rows_to_agree(match);
  if (!saved.contains(vetted_key)) vet_if_imported(match, scenarios);
  return match;
}

void MatchRepository::vet_if_imported(const Match& match,
                                      const std::map<int, std::shared_ptr<const Scenario>>& scenarios) const {
  // An import is announced unless the game is over, and then its clock has never been counted.
  const auto is_import = [](const std::string& entry) { return entry.starts_with(R"({"action":"import",)"); };
  if (match.counted_at != Uptime{} && std::ranges::none_of(store_.entries(match.id, play::main_table), is_import))
    return;
  try {
    for (const auto& [key, table] : match.driver.tables()) {
      const Scenario& scenario = *scenarios.at(key);
      catalogue_.validate_scenario(scenario);
      catalogue_.validate_state(scenario, table->game->save());
      for (const play::UndoPoint& point : table->undo) catalogue_.validate_state(scenario, point.game->save());
    }
  } catch (const std::exception& error) {
    throw std::runtime_error("it was imported from a record that cannot be played: " + describe_error(error));
  }
}

Log MatchRepository::log(const Match& match, int table) {
  Log log;
  for (const std::string& entry : store_.entries(match.id, table)) add_lines(log, match, Json::parse(entry));
  return log;
}

}  // namespace hexumpire::host
