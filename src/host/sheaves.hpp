#pragma once

// A table's entries as they are stored. They are much alike and compress well only together, in sheaves.

#include <cstdint>
#include <string>
#include <vector>

#include "host/database.hpp"

namespace hexumpire::host {

struct Sheaf {
  std::int64_t size = 0;  ///< before compression
  std::vector<unsigned char> bytes;
};

/// New entries on their way into a table, in three steps, so that the slow one needs no database. Nothing else may
/// write to that table meanwhile.
class Addition {
 public:
  /// Each entry is one line, and there is at least one.
  Addition(Database& database, std::string game, int table, const std::vector<std::string>& entries);
  void bind();
  /// Inside a transaction.
  void write(Database& database) const;

 private:
  std::string game_;
  int table_;
  int number_ = 0;            ///< of the new sheaf
  std::vector<Sheaf> loose_;  ///< those that it takes in
  std::string text_;
  Sheaf bound_;
};

std::vector<std::string> read_entries(Database& database, const std::string& game, int table);

}  // namespace hexumpire::host
