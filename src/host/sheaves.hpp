#pragma once

// A table's entries as they are stored. They are much alike and compress well only together, in sheaves.

#include <string>
#include <vector>

#include "host/database.hpp"

namespace hexumpire::host {

/// Inside a transaction. Each entry is one line.
void append_entries(Database& database, const std::string& game, int table, const std::vector<std::string>& entries);
std::vector<std::string> read_entries(Database& database, const std::string& game, int table);

}  // namespace hexumpire::host
