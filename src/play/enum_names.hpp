#pragma once

// A game names an enumeration's values by an overload of names_for(), in their order. The names are stored and sent,
// so they never change.

#include <string>
#include <vector>

#include "core/json.hpp"
#include "core/words.hpp"

namespace hexumpire::play {

using Names = const std::vector<std::string>&;

/// `text` has the names with spaces between, and is split once for each enumeration.
template <class Enum>
Names names_in(Enum /*tag*/, std::string_view text) {
  static const std::vector<std::string_view> words = words_of(text);
  static const std::vector<std::string> names(words.begin(), words.end());
  return names;
}

/// By the names_for() of its own namespace.
template <class Enum>
Enum enum_named(const Json& name) {
  return static_cast<Enum>(index_in(names_for(Enum{}), name.get<std::string>()));
}

}  // namespace hexumpire::play
