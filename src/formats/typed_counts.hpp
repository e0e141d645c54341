#pragma once

#include "formats/typed_line.hpp"

namespace hexumpire::formats::typed {

/// Gives each its count, from what the whole list shows its numbers to be. One that is in doubt is an error, and 0.
std::vector<TypedUnit> settled(const std::vector<Entry>& entries, const Vocabulary& vocabulary, Findings& findings);

}  // namespace hexumpire::formats::typed
