#include "host/database.hpp"

#include <array>
#include <fstream>

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace hexumpire::host {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x48585550;  // "HXUP"

/// Each takes a file from one format to the next. Add to the end; never edit one.
constexpr std::array<const char*, store_format> migrations{R"sql(
  CREATE TABLE uptime (ms INTEGER NOT NULL);
  INSERT INTO uptime VALUES (0);
  CREATE TABLE scenarios (hash TEXT PRIMARY KEY, game TEXT NOT NULL, body TEXT NOT NULL);
  CREATE TABLE games (id TEXT PRIMARY KEY, wake_at INTEGER, body TEXT NOT NULL);
  CREATE INDEX games_awake ON games (id, wake_at) WHERE wake_at IS NOT NULL;
  CREATE TABLE tables (
    game TEXT NOT NULL, key INTEGER NOT NULL, scenario TEXT NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, key));
  CREATE TABLE teams (game TEXT NOT NULL, chair INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game, chair));
  CREATE TABLE entries (
    game TEXT NOT NULL, key INTEGER NOT NULL, sheaf INTEGER NOT NULL, size INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (game, key, sheaf));
)sql"};

/// A file of its own, since SQLite's locks on the database come and go, and a Mac mixes the two kinds up.
os::FileLock lock_for_serving(const fs::path& file, const Place& place) {
  std::optional<os::FileLock> lock = os::FileLock::take(fs::canonical(file).concat("-lock"));
  if (!lock) throw InputError(place, "another server is using this database; stop it, or name another file with --db");
  return std::move(*lock);
}

/// SQLite would apply a log that a crash has left to a backup that was copied over its database, and so ruin it. Byte
/// 18 of the header is 1 in a file that has never had a log.
void require_its_own_log(const fs::path& file, const Place& place) {
  const fs::path log = fs::canonical(file).concat("-wal");
  if (!fs::exists(log) || fs::file_size(log) == 0 || std::ifstream(file, std::ios::binary).seekg(18).get() != 1) return;
  throw InputError(place, fmt::format("this is a backup, but {} is left from the database that it replaced; move that "
                                      "file away first",
                                      log.string()));
}

}  // namespace

Database::Database(const fs::path& file, Access access) {
  const Place place{file.string()};
  try {
    if (access != Access::read) os::create_private_file(file);  // it holds every secret of every game
    if (fs::is_directory(file)) throw InputError(place, "this is a folder; name a file, such as games.db in it");
    if (!fs::is_regular_file(file)) throw InputError(place, "there is no database here");
    require_its_own_log(file, place);
    // A whole path, since SQLite would take ":memory:" at its word.
    connection_ = std::make_unique<SQLite::Database>(fs::absolute(file).string(), SQLite::OPEN_READWRITE, patience_ms);
    if (access == Access::read) connection_->exec("PRAGMA query_only = ON; BEGIN");
    const int found = format(place);
    if (access == Access::serve) server_lock_.emplace(lock_for_serving(file, place));
    if (access != Access::read) upgrade(found);
    if (access == Access::read && found == 0) throw InputError(place, "this database is empty");
  } catch (const SQLite::Exception& failure) {
    throw InputError(place, "cannot use this database: " + cause_of(failure));
  } catch (const std::system_error& failure) {
    throw InputError(place, "cannot use this database: " + failure.code().message());
  }
}

int Database::format(const Place& place) {
  const auto number = [&](const char* sql) { return connection_->execAndGet(sql).getInt(); };
  const int found = number("PRAGMA user_version");
  const bool blank = found == 0 && number("SELECT count(*) FROM sqlite_master") == 0;
  if (!blank && (found < 1 || number("PRAGMA application_id") != application_id)) {
    throw InputError(place, "this database belongs to another program");
  }
  if (found > store_format) {
    throw InputError(place, fmt::format("this database has format {}, and this version of Hexumpire reads up to format "
                                        "{}; use a newer version",
                                        found, store_format));
  }
  return found;
}

void Database::upgrade(int from) {
  // On a Mac a plain fsync leaves the bytes in the drive's cache.
  connection_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // In pages of the log. A server's Checkpointer comes long before.
  connection_->exec("PRAGMA wal_autocheckpoint = 20000");
  transact([&] {
    for (auto next = static_cast<std::size_t>(from); next < migrations.size(); ++next) {
      connection_->exec(migrations[next]);
    }
    // Written every time, so that a read-only file is refused now and not at the first move.
    connection_->exec(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, store_format));
  });
}

void Database::finish() {
  for (auto& [sql, prepared] : prepared_) prepared.tryReset();
}

void Database::copy_to(const fs::path& file) {
  const Place place{file.string()};
  // Only a whole copy ever has the name that was asked for.
  const fs::path draft = fs::absolute(file).concat(".part");
  std::error_code ignored;
  const auto refusal = [&](const std::string& cause) {
    fs::remove(draft, ignored);
    return InputError(place, "cannot write the backup: " + cause);
  };
  if (fs::exists(fs::symlink_status(file, ignored))) {
    throw InputError(place, "this exists already, and a backup never replaces anything; name a new file");
  }
  try {
    if (!os::create_private_file(draft)) {
      throw InputError({draft.string()}, "another backup is being written here, or was cut short; if so, remove it");
    }
    {
      SQLite::Database copy(draft.string(), SQLite::OPEN_READWRITE);
      copy.exec("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON");
      if (SQLite::Backup(copy, *connection_).executeStep() != SQLITE_DONE) throw SQLite::Exception("busy", SQLITE_BUSY);
      const std::string verdict = copy.execAndGet("PRAGMA quick_check(1)").getString();
      if (verdict != "ok") throw SQLite::Exception("the database is damaged: " + verdict);
    }
    SQLite::Database(draft.string(), SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = DELETE");
    fs::rename(draft, file);
  } catch (const SQLite::Exception& failure) {
    throw refusal(cause_of(failure));
  } catch (const std::system_error& failure) {
    throw refusal(failure.code().message());
  }
}

std::string cause_of(const SQLite::Exception& failure) {
  switch (failure.getErrorCode()) {
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_IOERR: return "the disk is full or failing";  // a quota shows as this
    case SQLITE_BUSY: return "another program has locked it";
    default: return failure.what();
  }
}

}  // namespace hexumpire::host
