#include "host/store.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/checkpointer.hpp"
#include "host/database.hpp"
#include "host/rejection.hpp"
#include "host/sheaves.hpp"

namespace hexumpire::host {
namespace {

std::int64_t stored(Uptime time) { return time.count(); }

void note_uptime(Database& database, Uptime now) {
  database.statement("UPDATE uptime SET ms = max(ms, ?)", stored(now)).exec();
}

void write_rows(Database& database, const GameRows& game) {
  if (game.is_new && database.statement("SELECT 1 FROM games WHERE id = ?", game.id).executeStep()) {
    throw Rejection(Rejection::Kind::conflict, "id_taken", "This database has a game with that id already.");
  }
  auto& upsert = database.statement(
      "INSERT INTO games (id, body, wake_at) VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET body = ?2, wake_at = "
      "?3",
      game.id, game.body);
  if (game.wake_at) upsert.bind(3, stored(*game.wake_at));
  upsert.exec();
  for (const TableRow& row : game.tables) {
    database
        .statement("INSERT INTO tables VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, key) DO UPDATE SET body = ?4",
                   game.id, row.key, row.scenario, row.body)
        .exec();
  }
  for (const TeamRow& row : game.teams) {
    database.statement("INSERT OR REPLACE INTO teams VALUES (?, ?, ?)", game.id, row.chair, row.body).exec();
  }
}

template <class Work>
auto unless_it_fails(const Work& work) {
  try {
    return work();
  } catch (const SQLite::Exception& failure) {
    throw Rejection(Rejection::Kind::unavailable, "store_failed",
                    fmt::format("The server cannot use its database: {}. Nothing has changed.", cause_of(failure)));
  }
}

std::int64_t number_in(SQLite::Statement& query) {
  query.executeStep();
  return query.getColumn(0).getInt64();
}

}  // namespace

Store::Store(const std::filesystem::path& file, Access access) : database_(std::make_unique<Database>(file, access)) {
  if (access == Access::serve) checkpointer_ = std::make_unique<Checkpointer>(file, mutex_);
}

Store::~Store() = default;

template <class Work>
auto Store::guarded(const Work& work) const {
  const std::scoped_lock lock(mutex_);
  const auto finish = [](Database* database) { database->finish(); };
  const std::unique_ptr<Database, decltype(finish)> in_use(database_.get(), finish);
  return unless_it_fails([&] { return work(*in_use); });
}

void Store::write(const GameRows& game, const std::vector<ScenarioRow>& scenarios, Uptime now) {
  std::vector<Addition> additions;
  guarded([&](Database& database) {
    for (const auto& [table, entries] : game.entries) {
      if (!entries.empty()) additions.emplace_back(database, game.id, table, entries);
    }
  });
  // Compressing takes longer than all the rest, and other games need not wait for it.
  unless_it_fails([&] { std::ranges::for_each(additions, &Addition::bind); });

  guarded([&](Database& database) {
    database.transact([&] {
      note_uptime(database, now);
      for (const ScenarioRow& row : scenarios) {
        database.statement("INSERT OR IGNORE INTO scenarios VALUES (?, ?, ?)", row.hash, row.game, row.body).exec();
      }
      write_rows(database, game);
      for (const Addition& addition : additions) addition.write(database);
    });
  });
  if (checkpointer_ != nullptr) checkpointer_->count_a_write();
}

void Store::write_uptime(Uptime now) {
  guarded([&](Database& database) { database.transact([&] { note_uptime(database, now); }); });
  if (checkpointer_ != nullptr) checkpointer_->count_a_write();
}

void Store::copy_to(const std::filesystem::path& file) const {
  guarded([&](Database& database) { database.copy_to(file); });
}

std::optional<GameRows> Store::game(const std::string& id) const {
  return guarded([&](Database& database) -> std::optional<GameRows> {
    auto& found = database.statement("SELECT body FROM games WHERE id = ?", id);
    if (!found.executeStep()) return std::nullopt;
    GameRows rows{id, found.getColumn(0).getString()};
    auto& tables = database.statement("SELECT key, scenario, body FROM tables WHERE game = ? ORDER BY key", id);
    while (tables.executeStep()) {
      rows.tables.push_back(
          {tables.getColumn(0).getInt(), tables.getColumn(1).getString(), tables.getColumn(2).getString()});
    }
    auto& teams = database.statement("SELECT chair, body FROM teams WHERE game = ?", id);
    while (teams.executeStep()) rows.teams.push_back({teams.getColumn(0).getInt(), teams.getColumn(1).getString()});
    return rows;
  });
}

std::vector<std::string> Store::game_ids() const {
  return guarded([](Database& database) {
    std::vector<std::string> ids;
    auto& games = database.statement("SELECT id FROM games ORDER BY rowid");
    while (games.executeStep()) ids.push_back(games.getColumn(0).getString());
    return ids;
  });
}

std::int64_t Store::game_count() const {
  return guarded([](Database& database) { return number_in(database.statement("SELECT count(*) FROM games")); });
}

std::vector<std::string> Store::entries(const std::string& game, int table) const {
  return guarded([&](Database& database) { return read_entries(database, game, table); });
}

ScenarioRow Store::scenario(const std::string& hash) const {
  return guarded([&](Database& database) {
    auto& found = database.statement("SELECT game, body FROM scenarios WHERE hash = ?", hash);
    found.executeStep();
    return ScenarioRow{hash, found.getColumn(0).getString(), found.getColumn(1).getString()};
  });
}

Uptime Store::uptime() const {
  return guarded([](Database& database) { return Uptime(number_in(database.statement("SELECT ms FROM uptime"))); });
}

std::map<std::string, Uptime> Store::wake_times() const {
  return guarded([](Database& database) {
    std::map<std::string, Uptime> times;
    auto& awake = database.statement("SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL");
    while (awake.executeStep()) times[awake.getColumn(0).getString()] = Uptime(awake.getColumn(1).getInt64());
    return times;
  });
}

}  // namespace hexumpire::host
