#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hexumpire::formats {

struct Row {
  int line = 0;
  std::vector<std::string> cells;   ///< without the space around them
  int column = 0;                   ///< where it starts, if it is one item of a typed line
  std::vector<std::size_t> merged;  ///< the cells that repeat the one above, with which a workbook has merged them
};

constexpr std::size_t most_rows = 5000;  ///< in a list

/// Without the line breaks, doubled spaces and unseen characters that typed or pasted text picks up.
std::string tidy_cell(std::string_view cell);

/// The rows that are not empty, from a file as decode_text() reads it. The separator is a comma,
/// semicolon, tab or bar, whichever gives a row that `is_header`, and then whichever splits the most lines. Throws
/// InputError.
std::vector<Row> parse_csv(std::string_view bytes, const std::string& file,
                           const std::function<bool(const Row&)>& is_header = {});

/// Text as a cell between commas. What a spreadsheet would take for a formula gets an apostrophe in front.
std::string csv_cell(std::string_view text);
/// Takes that apostrophe off again.
std::string_view without_apostrophe(std::string_view cell);

}  // namespace hexumpire::formats
