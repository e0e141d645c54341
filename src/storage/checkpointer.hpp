#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include <SQLiteCpp/Database.h>

namespace hexumpire::storage {

/// Moves what has been written from SQLite's log into the file, on a thread of its own. Left to itself, SQLite would
/// make one write in a hundred do that, with all the others waiting.
///
/// SQLite up to 3.51.2 can lose a transaction that restarts the log just as a checkpoint begins: its "WAL-reset bug".
/// So no other connection of ours checkpoints while the file is shared, and this one only while `guard_` holds a lock
/// that keeps every process from restarting the log.
class Checkpointer {
 public:
  /// `writing` is held for every write of this process.
  Checkpointer(const std::filesystem::path& file, std::mutex& writing);
  ~Checkpointer();

  void count_a_write();

 private:
  void work();
  void checkpoint_under(const char* locking);

  SQLite::Database connection_;
  SQLite::Database guard_;
  std::mutex& writing_;
  std::mutex mutex_;
  std::condition_variable changed_;
  int writes_ = 0;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hexumpire::storage
