#pragma once

// The stages of reading a typed list: typed_line.cpp splits a line into entries, and typed_counts.cpp counts them.

#include "formats/typed_list.hpp"

namespace hexumpire::formats::typed {

struct Entry {
  Place place;
  std::string typed;
  TypedItem item;
  std::optional<Vocabulary::Unit> unit;
  bool is_alone = false;  ///< on its line
};

/// Columns count from `place`, unless that is 0. Throws InputError for an item that is too long.
std::vector<Entry> entries_of(std::string_view line, const Place& place, const Vocabulary& vocabulary);

/// Gives each its count, from what the whole list shows its numbers to be. One that is in doubt is an error, and 0.
std::vector<TypedUnit> settled(const std::vector<Entry>& entries, const Vocabulary& vocabulary, Findings& findings);

}  // namespace hexumpire::formats::typed
