#pragma once

#include "formats/cells.hpp"

namespace hexumpire::formats {

/// The rows of decode_text()'s text that are not empty. The separator is the header's: the first of bar, tab, semicolon
/// and comma that gives a row that `is_header`. No rows, if none does. Throws InputError.
std::vector<Row> parse_csv(std::string_view text, const std::string& file, const IsHeader& is_header);

/// Text as a cell between commas. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);
/// Takes that apostrophe off again.
std::string_view without_apostrophe(std::string_view cell);

}  // namespace hexumpire::formats
