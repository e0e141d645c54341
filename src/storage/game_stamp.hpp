#pragma once

// How a server notices that another program has changed or removed a game which it holds in memory.

#include <filesystem>
#include <mutex>

#include <SQLiteCpp/SQLiteCpp.h>

#include "host/store.hpp"

namespace hexumpire::storage {

/// Gives a row if the game is as the stamp says.
extern const char* const stamp_query;
/// Binds and runs it.
bool matches(SQLite::Statement& query, const host::GameStamp& stamp);

/// Has a connection of its own, so that asking never waits for a write. Safe on any thread.
class StampReader {
 public:
  explicit StampReader(const std::filesystem::path& file);
  /// Throws SQLite::Exception.
  bool is_current(const host::GameStamp& stamp);

 private:
  std::mutex mutex_;
  SQLite::Database connection_;
  SQLite::Statement query_;
};

}  // namespace hexumpire::storage
