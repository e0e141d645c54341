#pragma once

#include <string>
#include <utility>
#include <vector>

#include "play/catalogue.hpp"

namespace hexumpire::play {

/// A game's `hexumpire odds GAME`.
struct OddsCommand {
  struct Option {
    enum class Kind : std::uint8_t {
      word,       ///< required
      count,      ///< required, and within `range`
      modifier,   ///< any whole number, or left out
      key_value,  ///< repeated, each time with a key of the query and its value
    };
    Kind kind;
    std::string name;  ///< "--dice", or "A" for one that is given by its position
    std::string key;   ///< in the query
    std::string help;
    std::pair<int, int> range;
  };

  std::string help;
  std::vector<Option> options;
  /// What --json prints. Throws InputError.
  Json (*calculate)(const OddsQuery& query);
  /// The same, as lines of text.
  std::vector<std::string> (*lines)(const Json& odds);
};

}  // namespace hexumpire::play
