#pragma once

// What games a database holds, and which of them are damaged. Nothing here changes the file, or minds if a server has
// it. Listing and checking throw only if the file itself cannot be used.

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

#include "play/catalogue.hpp"

namespace hexumpire::storage {

/// The `id`, `title`, number of `entries` and `over` of each, the oldest first. One whose main row cannot be read also
/// has `damaged`, the cause.
Json stored_games(const std::filesystem::path& database);

struct DamagedGame {
  std::string id;
  std::string fault;
};

struct Inventory {
  std::size_t sound = 0;
  std::vector<DamagedGame> damaged;
};

/// Reads every row of every game, works its chain out, and holds its states to its entries.
Inventory check_games(const play::Catalogue& catalogue, const std::filesystem::path& database);

/// Why a game could not be read, for the owner of the file.
std::string describe_damage(const std::exception& error);

/// Returns what the work does. Whatever it throws comes out as an InputError that names the game.
template <class Work>
auto reading_game(const std::string& id, const Work& work) {
  try {
    return work();
  } catch (const std::exception& error) {
    throw InputError("game " + id + " is damaged: " + describe_damage(error));
  }
}

/// For a command that was given an id which is not in the file.
InputError no_such_game(const std::filesystem::path& database, const std::string& id);

}  // namespace hexumpire::storage
