#pragma once

// The cells of a list, and what people mean by what they type in one.

#include <algorithm>
#include <functional>
#include <optional>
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
using IsHeader = std::function<bool(const Row&)>;

constexpr std::size_t most_rows = 5000;  ///< in a list

/// Without the line breaks, doubled spaces and unseen characters that typed or pasted text picks up.
std::string tidy_cell(std::string_view cell);

inline std::ptrdiff_t filled_cells(const Row& row) { return std::ssize(row.cells) - std::ranges::count(row.cells, ""); }

/// "Action Points" as "actionpoints".
std::string letters_of(std::string_view text);

/// Whether it is one of `words`, which have spaces between.
bool is_among(std::string_view word, std::string_view words);

/// "2", "2.0", "2,00" or "2.00E+00"; but not "2.000", which could be two thousand.
std::optional<int> whole_number(std::string_view cell);

/// A whole number with the word beside it: "25 pts", "x3" or "3x".
struct Amount {
  int number = 0;
  std::string unit;  ///< as letters_of() gives it
};
std::optional<Amount> amount_in(std::string_view cell);

/// Yes or no, as people tick it and as spreadsheets in several languages write it.
std::optional<bool> answer_in(std::string_view cell);

/// Empty, a dash, "none" or "n/a".
bool says_nothing(std::string_view cell);

/// Whether it is what a spreadsheet shows for a formula that has failed.
bool is_failed_formula(std::string_view cell);

}  // namespace hexumpire::formats
