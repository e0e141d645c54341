#pragma once

#include "formats/folder.hpp"
#include "formats/list_rows.hpp"
#include "formats/typed_list.hpp"

namespace hexumpire::formats {

/// From a workbook, from text with a header, or with a `vocabulary` from a typed list, whose columns are the key and
/// `count`. Throws InputError, saying what it `needs`, if it is none of them.
ListRows list_rows_in(const File& file, const Headings& headings, const Vocabulary* vocabulary, std::string_view needs,
                      Findings& findings);

}  // namespace hexumpire::formats
