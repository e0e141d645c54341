#include "storage/checkpointer.hpp"

#include <sqlite3.h>

#include "os/files.hpp"

namespace hexumpire::storage {
namespace {

constexpr int writes_between_checkpoints = 128;

}  // namespace

Checkpointer::Checkpointer(const std::filesystem::path& file, std::mutex& writing)
    : connection_(os::resolved(file).string(), SQLite::OPEN_READWRITE),
      guard_(connection_.getFilename(), SQLite::OPEN_READWRITE),
      writing_(writing) {
  connection_.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
  thread_ = std::thread([this] { work(); });
}

Checkpointer::~Checkpointer() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Checkpointer::count_a_write() {
  const std::scoped_lock lock(mutex_);
  if (++writes_ == writes_between_checkpoints) changed_.notify_one();
}

void Checkpointer::checkpoint_under(const char* locking) {
  // A checkpoint that fails leaves all in the log, and the next write says what is wrong.
  if (guard_.tryExec(locking) == SQLITE_OK) connection_.tryExec("PRAGMA wal_checkpoint(PASSIVE)");
  guard_.tryExec("ROLLBACK");
}

void Checkpointer::work() {
  while (true) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [&] { return stopping_ || writes_ >= writes_between_checkpoints; });
      if (stopping_) return;
      writes_ = 0;
    }
    // Writes go on meanwhile. A reader that uses the log keeps it from restarting, and one that has no need of it keeps
    // the checkpoint from doing anything.
    checkpoint_under("BEGIN; SELECT count(*) FROM sqlite_master");
    // The log starts afresh only if a write finds all of it moved, so the little that came meanwhile goes with them
    // held.
    const std::scoped_lock lock(writing_);
    checkpoint_under("BEGIN IMMEDIATE");
  }
}

}  // namespace hexumpire::storage
