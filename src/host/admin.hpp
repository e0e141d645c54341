#pragma once

// What the owner of a database can do to one game, whether or not a server has the file. Both throw InputError or
// Rejection, and have then changed nothing.

#include <filesystem>
#include <string>

namespace hexumpire::host {

/// Ends the host's link, tells every player, and returns the token of the new one.
std::string rehost(const std::filesystem::path& database, const std::string& id);

/// However damaged it is. False if some of its rows are on damaged pages, and had to be left there.
bool remove_game(const std::filesystem::path& database, const std::string& id);

}  // namespace hexumpire::host
