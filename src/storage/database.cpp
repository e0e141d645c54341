#include "storage/database.hpp"

#include <array>
#include <span>

#include <SQLiteCpp/Backup.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "storage/salvage.hpp"

namespace hexumpire::storage {
namespace {

namespace fs = std::filesystem;

constexpr int application_id = 0x48585550;  // "HXUP"

/// Each takes a file from one format to the next. Add to the end; never edit one.
constexpr std::array<const char*, store_format> migrations{
    R"sql(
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
)sql",
    // A team's row may be an object, with what its links have been warned of. The lists of format 1 are still read.
    "",
    // `bytes` is what its parts take, and null once they have been cleared.
    R"sql(
  CREATE TABLE studies (id TEXT PRIMARY KEY, bytes INTEGER, token_hash TEXT NOT NULL, summary TEXT NOT NULL);
  CREATE TABLE study_parts (
    study TEXT NOT NULL, name TEXT NOT NULL, number INTEGER NOT NULL, size INTEGER NOT NULL, body BLOB NOT NULL,
    PRIMARY KEY (study, name, number));
)sql"};

/// A server's players are told at once, but a command can wait for a gap between a busy server's writes.
int busy_timeout_for(Access access) { return access == Access::serve ? 1000 : 10'000; }

os::FileLock lock_for_serving(const fs::path& file, const Place& place) {
  std::optional<os::FileLock> lock = take_server_lock(file);
  if (!lock) throw InputError(place, "another server is using this database; stop it, or name another file with --db");
  return std::move(*lock);
}

/// By byte 18 of its header. That is read through SQLite, since to close a descriptor of our own would end the POSIX
/// locks of every other connection in this process.
bool has_never_had_a_log(SQLite::Database& database) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  unsigned char version = 0;
  return file != nullptr && file->pMethods != nullptr && file->pMethods->xRead(file, &version, 1, 18) == SQLITE_OK &&
         version == 1;
}

/// At its first statement, SQLite would apply a log that a crash has left to a backup that was copied over its
/// database, and so ruin it.
void require_its_own_log(SQLite::Database& database, const fs::path& file, const Place& place) {
  const fs::path log = os::resolved(file).concat("-wal");
  if (!fs::exists(log) || fs::file_size(log) == 0 || !has_never_had_a_log(database)) return;
  throw InputError(place, fmt::format("this is a backup, but {} is left from the database that it replaced; move that "
                                      "file away first",
                                      log.string()));
}

void mark_as_ours(SQLite::Database& database, int format) {
  database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format));
}

SQLite::Database start_copy(const fs::path& file) {
  fs::remove(file);
  os::create_private_file(file);
  SQLite::Database copy(file.string(), SQLite::OPEN_READWRITE);
  copy.exec("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON");
  return copy;
}

/// False if any is damaged.
bool copy_pages(SQLite::Database& from, const fs::path& file) try {
  SQLite::Database copy = start_copy(file);
  if (SQLite::Backup(copy, from).executeStep() != SQLITE_DONE) throw SQLite::Exception("busy", SQLITE_BUSY);
  return copy.execAndGet("PRAGMA integrity_check(1)").getString() == "ok";
} catch (const SQLite::Exception& failure) {
  // If it is the copy's disk that fails, copying the rows will say so.
  if (failure.getErrorCode() != SQLITE_CORRUPT && failure.getErrorCode() != SQLITE_IOERR) throw;
  return false;
}

}  // namespace

std::optional<os::FileLock> take_server_lock(const fs::path& file) {
  // A file of its own, since SQLite's locks on the database come and go, and a Mac mixes the two kinds up.
  const fs::path database = os::resolved(file);
  const fs::path name = fs::path(database).concat("-lock");
  std::optional<os::FileLock> lock = os::FileLock::take(name);
  if (lock) os::hand_to_owner_of(name, database);
  return lock;
}

void make_database_private(const fs::path& file) {
  for (const char* ending : {"", "-wal", "-shm", "-journal", "-lock"})
    os::make_private(os::resolved(file).concat(ending));
}

Database::Database(const fs::path& file, Access access) : busy_timeout_ms_(busy_timeout_for(access)) {
  const Place place{file.string()};
  try {
    // It holds every secret of every game.
    if (access == Access::serve || access == Access::write) os::create_private_file(file);
    if (fs::is_directory(file)) throw InputError(place, "this is a folder; name a file, such as games.db in it");
    if (!fs::is_regular_file(file)) throw InputError(place, "there is no database here");
    // A whole path, since SQLite would take ":memory:" at its word.
    connection_ =
        std::make_unique<SQLite::Database>(os::resolved(file).string(), SQLite::OPEN_READWRITE, busy_timeout_ms_);
    require_its_own_log(*connection_, file, place);
    // Without writable_schema, SQLite would read nothing of a file that is cut short.
    if (access == Access::read) connection_->exec("PRAGMA writable_schema = ON; PRAGMA query_only = ON; BEGIN");
    const int found = format(place);
    if (found == 0 && (access == Access::read || access == Access::amend))
      throw InputError(place, "this database is empty");
    make_database_private(file);
    if (access == Access::serve) server_lock_.emplace(lock_for_serving(file, place));
    if (access == Access::read) return;
    use_log();
    upgrade(found);
    make_database_private(file);  // on Windows a new log has its folder's permissions, and not the database's
  } catch (const SQLite::Exception& failure) {
    const char* advice = failure.getErrorCode() == SQLITE_CORRUPT ? "; `backup` saves what can still be read" : "";
    throw InputError(place, "cannot use this database: " + cause_of(failure) + (access == Access::read ? "" : advice));
  } catch (const std::system_error& failure) {
    throw InputError(place, "cannot use this database: " + failure.code().message());
  }
}

Database::Database(VirtualFile& file) : busy_timeout_ms_(0), vfs_(register_vfs(file)) {
  try {
    connection_ = std::make_unique<SQLite::Database>("games", SQLite::OPEN_READWRITE, 0, vfs_->zName);
    // The file's owner makes writes atomic, so there is no log. Freed pages are zeroed, so that it need not keep them.
    connection_->exec(
        "PRAGMA page_size = 8192; PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
    upgrade(format({}));
  } catch (const SQLite::Exception& failure) {
    throw InputError("cannot use this database: " + cause_of(failure));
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

void Database::use_log() {
  // On a Mac a plain fsync leaves the bytes in the drive's cache.
  connection_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  // See Checkpointer. The last connection to close also checkpoints, but with the whole file locked.
  connection_->exec("PRAGMA wal_autocheckpoint = 0");
}

void Database::upgrade(int from) {
  transact([&] {
    for (auto next = static_cast<std::size_t>(from); next < migrations.size(); ++next) {
      connection_->exec(migrations[next]);
    }
    // Written every time, so that a read-only file is refused now and not at the first move.
    mark_as_ours(*connection_, store_format);
    mend_uptime();
  });
}

void Database::mend_uptime() {
  if (connection_->execAndGet("SELECT count(*) FROM uptime WHERE typeof(ms) = 'integer'").getInt() == 1) return;
  connection_->exec(
      "DELETE FROM uptime; INSERT INTO uptime SELECT coalesce(max(CAST(json_extract(body, '$.counted_at') AS "
      "INTEGER)), "
      "0) FROM games WHERE json_valid(body)");
}

void Database::finish() {
  for (auto& [sql, prepared] : prepared_) prepared.tryReset();
}

bool Database::copy_to(const fs::path& file) {
  const bool is_whole = copy_pages(*connection_, file);
  if (!is_whole) {
    SQLite::Database copy = start_copy(file);
    const int found = format({});
    for (const char* migration : std::span(migrations).first(static_cast<std::size_t>(found))) copy.exec(migration);
    mark_as_ours(copy, found);
    copy_readable_rows(*connection_, copy);
  }
  SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("PRAGMA journal_mode = DELETE");
  return is_whole;
}

std::string cause_of(const SQLite::Exception& failure) {
  switch (failure.getErrorCode()) {
    case SQLITE_FULL: return "the disk is full";
    case SQLITE_IOERR: return "the disk is full or failing";  // a quota shows as this
    case SQLITE_BUSY: return "another program has locked it";
    case SQLITE_CORRUPT: return "a part of the file is damaged";
    default: return failure.what();
  }
}

}  // namespace hexumpire::storage
