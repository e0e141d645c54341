#pragma once

// Where one typed item ends and the next begins.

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

}  // namespace hexumpire::formats::typed
