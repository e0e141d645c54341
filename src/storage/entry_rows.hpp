#pragma once

// A table's entries as they are stored. They are much alike and compress well only together, in chunks.

#include <string>
#include <vector>

#include "storage/database.hpp"

namespace hexumpire::storage {

/// New entries on their way into a table, in three steps, so that the slow one needs no database. Nothing else may
/// write to that table meanwhile.
class EntryAppend {
 public:
  /// Each entry is one line, and there is at least one.
  EntryAppend(Database& database, std::string game, int table, const std::vector<std::string>& entries);
  void compress();
  /// Inside a transaction.
  void write(Database& database) const;

 private:
  std::string game_;
  int table_;
  int number_ = 0;                             ///< of the first new chunk
  std::vector<host::CompressedChunk> merged_;  ///< those that it takes in
  std::string text_;
  std::vector<host::CompressedChunk> chunks_;
};

/// From a query that selects `size` and `body`.
std::vector<host::CompressedChunk> chunks_in(SQLite::Statement& rows);

/// At most so many from that number on; all if `most` is -1.
std::vector<host::CompressedChunk> read_chunks(Database& database, const std::string& game, int table, int first,
                                               int most = -1);

}  // namespace hexumpire::storage
