#pragma once

// The SQLite file itself: opening, upgrading and copying it, and what its failures mean to a person.

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>

#include "core/errors.hpp"
#include "os/files.hpp"
#include "storage/sqlite_store.hpp"
#include "storage/virtual_file.hpp"

namespace hexumpire::storage {

/// For one thread at a time.
class Database {
 public:
  /// Throws InputError.
  Database(const std::filesystem::path& file, Access access);
  explicit Database(VirtualFile& file);

  /// Prepared once, and good until the same text is asked for again or finish() is called.
  template <class... Values>
  SQLite::Statement& statement(const char* sql, const Values&... values) {
    SQLite::Statement& prepared = prepared_.try_emplace(sql, *connection_, sql).first->second;
    prepared.tryReset();
    prepared.clearBindings();
    [[maybe_unused]] int position = 0;
    (prepared.bind(++position, values), ...);
    return prepared;
  }
  /// A statement that is left open would hold on to its snapshot.
  void finish();

  /// Does the work in one transaction, which is on disk when this returns.
  template <class Work>
  void transact(const Work& work) {
    // Once one write has waited in vain, those that queue behind it are told at once.
    connection_->setBusyTimeout(std::exchange(locked_out_, true) ? 0 : busy_timeout_ms_);
    SQLite::Transaction transaction(*connection_, SQLite::TransactionBehavior::IMMEDIATE);
    locked_out_ = false;
    work();
    finish();
    transaction.commit();
  }

  /// See Store::copy_to().
  bool copy_to(const std::filesystem::path& file);
  [[nodiscard]] SQLite::Database& connection() { return *connection_; }

 private:
  [[nodiscard]] int format(const Place& place);
  void use_log();
  void upgrade(int from);
  void mend_uptime();

  int busy_timeout_ms_;
  std::optional<os::FileLock> server_lock_;
  std::shared_ptr<sqlite3_vfs> vfs_;  ///< for a VirtualFile
  std::unique_ptr<SQLite::Database> connection_;
  std::map<const char*, SQLite::Statement> prepared_;
  bool locked_out_ = false;
};

/// The lock that a server holds on the database; nothing if another has it. Throws std::system_error.
std::optional<os::FileLock> take_server_lock(const std::filesystem::path& file);
/// With the files that go with it, as far as this user and this disk allow.
void make_database_private(const std::filesystem::path& file);

/// Such as "the disk is full".
std::string cause_of(const SQLite::Exception& failure);

}  // namespace hexumpire::storage
