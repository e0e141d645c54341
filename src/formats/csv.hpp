#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hexumpire::formats {

struct Row {
  int line = 0;
  std::vector<std::string> cells;  ///< without the space around them
};

/// Without the line breaks, doubled spaces and unseen characters that typed or pasted text picks up.
std::string tidy_cell(std::string_view cell);

/// The rows that are not empty, from a file in any encoding that decode_text() knows. The separator is a comma,
/// semicolon, tab or bar, whichever splits the most lines. Throws InputError.
std::vector<Row> parse_csv(std::string_view bytes, const std::string& file);

/// Text as a cell between commas. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);

}  // namespace hexumpire::formats
