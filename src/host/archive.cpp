#include "host/archive.hpp"

#include "formats/json_text.hpp"
#include "host/saved_match.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

using formats::json_text;
using play::Table;

ScenarioRow row_of(const Scenario& scenario) { return scenario_row(scenario.game(), scenario.save()); }

/// Numbers the entry, and makes it the chain's last link.
void add_entry(GameRows& rows, Match& match, Json entry) {
  entry["n"] = ++match.entries;
  std::string body = json_text(entry);
  match.last_hash = hash_of(match.last_hash + body);
  rows.entries[table_of(entry)].push_back(std::move(body));
}

void add_lines(Log& log, const Match& match, const Json& entry) {
  if (!entry.contains("events")) return;
  for (const Json& event : entry.at("events")) {
    log.push_back({audience_of(match, event), json_text(event.at("event"))});
  }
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

  if (match.entries == 0) match.last_hash = first_link(match.id, scenarios.front(), match.driver.seed());
  for (const Json& entry : change.entries()) {
    add_entry(rows, match, entry);
    add_lines(stored.lines[table_of(entry)], match, entry);
  }
  rows.body = json_text(save_match(match));
  store_.write(rows, scenarios, match.counted_at);
  return stored;
}

void Archive::adopt(const Change& change, const std::map<int, ScenarioRow>& scenarios, Entries entries) {
  Match match = change.match();
  GameRows rows{.id = match.id, .entries = std::move(entries), .is_new = true};
  for (std::size_t chair = 0; chair < match.chairs.size(); ++chair) {
    rows.teams.push_back({static_cast<int>(chair), json_text(save_team(match.chairs[chair].team))});
  }
  std::vector<ScenarioRow> scenario_rows;
  for (const auto& [key, table] : match.driver.tables()) {
    scenario_rows.push_back(scenarios.at(key));
    rows.tables.push_back({key, scenario_rows.back().hash, json_text(save_table(match, *table))});
  }
  for (const Json& entry : change.entries()) add_entry(rows, match, entry);
  rows.body = json_text(save_match(match));
  store_.write(rows, scenario_rows, match.counted_at);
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

}  // namespace hexumpire::host
