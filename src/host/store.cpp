#include "host/store.hpp"

#include <array>
#include <cstdint>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <zlib.h>

#include "core/errors.hpp"
#include "core/words.hpp"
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
  CREATE TABLE teams (game TEXT NOT NULL, chair INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, chair));
  CREATE TABLE entries (
    game TEXT NOT NULL, key INTEGER NOT NULL, sheaf INTEGER NOT NULL, size INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (game, key, sheaf));
)sql"};

/// Entries are much alike, and compress well only together. So new ones join a table's last sheaf until it has this
/// many bytes, which also bounds what one action has to compress again.
constexpr std::int64_t full_sheaf = std::int64_t{48} * 1024;

std::vector<Bytef> compressed(const std::string& text) {
  uLongf size = compressBound(text.size());
  std::vector<Bytef> bytes(size);
  if (compress(bytes.data(), &size, reinterpret_cast<const Bytef*>(text.data()), text.size()) != Z_OK) {
    throw std::bad_alloc();
  }
  bytes.resize(size);
  return bytes;
}

/// From a row's `size` and `body`.
std::string sheaf_in(const SQLite::Statement& row) {
  auto size = static_cast<uLongf>(row.getColumn("size").getInt64());
  std::string text(size, '\0');
  const SQLite::Column body = row.getColumn("body");
  const auto* bytes = static_cast<const Bytef*>(body.getBlob());
  if (uncompress(reinterpret_cast<Bytef*>(text.data()), &size, bytes, static_cast<uLong>(body.getBytes())) != Z_OK ||
      size != text.size()) {
    throw SQLite::Exception("some entries of this game are damaged");
  }
  return text;
}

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

void append(const SQLite::Database& database, const std::string& game, int table,
            const std::vector<std::string>& entries) {
  int sheaf = 0;
  std::string text;
  auto last = statement(database,
                        "SELECT sheaf, size, body FROM entries WHERE game = ? AND key = ? ORDER BY sheaf DESC LIMIT 1",
                        game, table);
  if (last.executeStep()) {
    const bool full = last.getColumn("size").getInt64() >= full_sheaf;
    sheaf = last.getColumn("sheaf").getInt() + (full ? 1 : 0);
    if (!full) text = sheaf_in(last);
  }
  last.reset();
  for (const std::string& entry : entries) text.append(text.empty() ? "" : "\n").append(entry);
  const std::vector<Bytef> bytes = compressed(text);
  auto insert = statement(database, "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", game, table, sheaf,
                          static_cast<std::int64_t>(text.size()));
  insert.bind(5, bytes.data(), static_cast<int>(bytes.size()));
  insert.exec();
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
    for (const TeamRow& row : game.teams) {
      statement(database, "INSERT OR REPLACE INTO teams VALUES (?, ?, ?)", game.id, row.chair, row.body).exec();
    }
    for (const auto& [table, entries] : game.entries) append(database, game.id, table, entries);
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
    auto teams = statement(database, "SELECT chair, body FROM teams WHERE game = ?", id);
    while (teams.executeStep()) rows.teams.push_back({teams.getColumn(0).getInt(), teams.getColumn(1).getString()});
    return rows;
  });
}

std::vector<std::string> Store::entries(const std::string& game, int table) const {
  return guarded([&](const SQLite::Database& database) {
    std::vector<std::string> entries;
    auto sheaves =
        statement(database, "SELECT size, body FROM entries WHERE game = ? AND key = ? ORDER BY sheaf", game, table);
    while (sheaves.executeStep()) {
      const std::string text = sheaf_in(sheaves);
      for (const std::string_view entry : split(text, '\n')) entries.emplace_back(entry);
    }
    return entries;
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
