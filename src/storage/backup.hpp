#pragma once

// A whole database to a new file, and back. Both throw InputError.

#include <filesystem>

#include "storage/inventory.hpp"

namespace hexumpire::storage {

struct Backup {
  Inventory games;        ///< of the copy, and those of which nothing could be copied
  bool salvaged = false;  ///< some pages were damaged, so it was copied row by row
};

/// May be called while a server has the database. A damaged game is copied as far as it can be read.
Backup back_up(const play::Catalogue& catalogue, const std::filesystem::path& database,
               const std::filesystem::path& copy);

struct Restored : Backup {
  std::filesystem::path replaced;  ///< where the former database is now; empty if there was none
};

/// Refuses a database that is being served.
Restored restore(const play::Catalogue& catalogue, const std::filesystem::path& backup,
                 const std::filesystem::path& database);

}  // namespace hexumpire::storage
