#pragma once

// What the owner of a database can do to one game, whether or not a server has the file. All throw InputError or
// Rejection, and have then changed nothing.

#include <filesystem>
#include <string>

#include "host/import.hpp"

namespace hexumpire::storage {

/// The database's own whole path, whatever link names it, with that ending.
std::filesystem::path path_beside(const std::filesystem::path& database, const char* ending);
bool is_served(const std::filesystem::path& database);

Json export_game(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id);
host::Imported import_game(const play::Catalogue& catalogue, const std::filesystem::path& database,
                           const host::Verified& verified);

/// Ends the host's link, tells every player, and returns the token of the new one.
std::string rehost(const play::Catalogue& catalogue, const std::filesystem::path& database, const std::string& id);

/// However damaged it is. False if some of its rows are on damaged pages, and had to be left there.
bool remove_game(const std::filesystem::path& database, const std::string& id);

}  // namespace hexumpire::storage
