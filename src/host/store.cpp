#include "host/store.hpp"

#include <array>
#include <cstdint>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "core/errors.hpp"
#include "host/rejection.hpp"

namespace hexumpire::host {
namespace {

constexpr int application_id = 0x48585550;  // "HXUP"
constexpr int busy_timeout_ms = 1000;

/// Each takes a file from one format to the next. Add to the end; never edit one.
constexpr std::array migrations{R"sql(
  CREATE TABLE uptime (ms INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0);
  CREATE TABLE scenarios (hash TEXT PRIMARY KEY, game TEXT NOT NULL, body TEXT NOT NULL);
  CREATE TABLE games (id TEXT PRIMARY KEY, wake_at INTEGER, body TEXT NOT NULL);
  CREATE INDEX games_awake ON games (wake_at) WHERE wake_at IS NOT NULL;
  CREATE TABLE tables (
    game TEXT NOT NULL, key INTEGER NOT NULL, scenario TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, key));
  CREATE TABLE entries (
    game TEXT NOT NULL, n INTEGER NOT NULL, hash TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, n));
)sql"};

template <class... Values>
SQLite::Statement statement(const SQLite::Database& database, const char* sql, const Values&... values) {
  SQLite::Statement prepared(database, sql);
  [[maybe_unused]] int position = 0;
  (prepared.bind(++position, values), ...);
  return prepared;
}

std::int64_t stored(Uptime time) { return time.count(); }

void note_uptime(const SQLite::Database& database, Uptime now) {
  statement(database, "UPDATE uptime SET ms = max(ms, ?)", stored(now)).exec();
}

void upgrade(SQLite::Database& database, const Place& place) {
  const auto number = [&](const char* sql) { return database.execAndGet(sql).getInt(); };
  const int format = number("PRAGMA user_version");
  const bool blank = format == 0 && number("SELECT count(*) FROM sqlite_master") == 0;
  if (!blank && (format < 1 || number("PRAGMA application_id") != application_id)) {
    throw InputError(place, "this database belongs to another program");
  }
  const auto newest = static_cast<int>(migrations.size());
  if (format > newest) {
    throw InputError(place, fmt::format("this database has format {}, and this version of Hexumpire reads up to format "
                                        "{}; use a newer version",
                                        format, newest));
  }

  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  SQLite::Transaction transaction(database);
  for (auto next = static_cast<std::size_t>(format); next < migrations.size(); ++next) database.exec(migrations[next]);
  // Written every time, so that a read-only file is refused now and not at the first move.
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, newest));
  transaction.commit();
}

}  // namespace

Store::Store(const std::filesystem::path& file) {
  const Place place{file.string()};
  try {
    std::error_code ignored;
    const bool is_new = !std::filesystem::exists(file, ignored);
    database_ = std::make_unique<SQLite::Database>(file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                   busy_timeout_ms);
    // It holds every secret of every game.
    using std::filesystem::perms;
    if (is_new) std::filesystem::permissions(file, perms::owner_read | perms::owner_write, ignored);
    upgrade(*database_, place);
  } catch (const SQLite::Exception& error) {
    throw InputError(place, fmt::format("cannot use this database: {}", error.what()));
  }
}

Store::~Store() = default;

template <class Work>
auto Store::guarded(const Work& work) const {
  const std::scoped_lock lock(mutex_);
  try {
    return work(*database_);
  } catch (const SQLite::Exception& error) {
    throw Rejection(Rejection::Kind::unavailable, "store_failed",
                    fmt::format("The server cannot use its database ({}). Nothing has changed.", error.what()));
  }
}

void Store::write(const GameRows& game, const std::vector<ScenarioRow>& scenarios, Uptime now) {
  guarded([&](SQLite::Database& database) {
    SQLite::Transaction transaction(database);
    note_uptime(database, now);
    for (const ScenarioRow& row : scenarios) {
      statement(database, "INSERT OR IGNORE INTO scenarios VALUES (?, ?, ?)", row.hash, row.game, row.body).exec();
    }
    auto upsert = statement(database,
                            "INSERT INTO games (id, body, wake_at) VALUES (?1, ?2, ?3) "
                            "ON CONFLICT (id) DO UPDATE SET body = ?2, wake_at = ?3",
                            game.id, game.body);
    if (game.wake_at) upsert.bind(3, stored(*game.wake_at));
    upsert.exec();
    for (const TableRow& row : game.tables) {
      statement(database, "INSERT INTO tables VALUES (?1, ?2, ?3, ?4) ON CONFLICT (game, key) DO UPDATE SET body = ?4",
                game.id, row.key, row.scenario, row.body)
          .exec();
    }
    for (const EntryRow& row : game.entries) {
      statement(database, "INSERT INTO entries VALUES (?, ?, ?, ?)", game.id, row.number, row.hash, row.body).exec();
    }
    transaction.commit();
  });
}

void Store::write_uptime(Uptime now) {
  guarded([&](const SQLite::Database& database) { note_uptime(database, now); });
}

std::optional<GameRows> Store::game(const std::string& id) const {
  return guarded([&](const SQLite::Database& database) -> std::optional<GameRows> {
    auto found = statement(database, "SELECT body FROM games WHERE id = ?", id);
    if (!found.executeStep()) return std::nullopt;
    GameRows rows{id, found.getColumn(0).getString()};
    auto tables = statement(database, "SELECT key, scenario, body FROM tables WHERE game = ? ORDER BY key", id);
    while (tables.executeStep()) {
      rows.tables.push_back(
          {tables.getColumn(0).getInt(), tables.getColumn(1).getString(), tables.getColumn(2).getString()});
    }
    auto entries = statement(database, "SELECT n, body, hash FROM entries WHERE game = ? ORDER BY n", id);
    while (entries.executeStep()) {
      rows.entries.push_back(
          {entries.getColumn(0).getInt(), entries.getColumn(1).getString(), entries.getColumn(2).getString()});
    }
    return rows;
  });
}

ScenarioRow Store::scenario(const std::string& hash) const {
  return guarded([&](const SQLite::Database& database) {
    auto found = statement(database, "SELECT game, body FROM scenarios WHERE hash = ?", hash);
    found.executeStep();
    return ScenarioRow{hash, found.getColumn(0).getString(), found.getColumn(1).getString()};
  });
}

Uptime Store::uptime() const {
  return guarded(
      [](SQLite::Database& database) { return Uptime(database.execAndGet("SELECT ms FROM uptime").getInt64()); });
}

std::map<std::string, Uptime> Store::wake_times() const {
  return guarded([](const SQLite::Database& database) {
    std::map<std::string, Uptime> times;
    auto awake = statement(database, "SELECT id, wake_at FROM games WHERE wake_at IS NOT NULL");
    while (awake.executeStep()) times[awake.getColumn(0).getString()] = Uptime(awake.getColumn(1).getInt64());
    return times;
  });
}

}  // namespace hexumpire::host
