#pragma once

#include "formats/folder.hpp"
#include "formats/table.hpp"
#include "formats/typed_list.hpp"

namespace hexumpire::formats {

/// From a workbook, from text with a header, or with a `vocabulary` from a typed list, whose columns are the key and
/// `count`. Throws InputError, saying what it `needs`, if it is none of them.
Table table_in(const File& file, const Headings& headings, const Vocabulary* vocabulary, std::string_view needs,
               Findings& findings);

}  // namespace hexumpire::formats
