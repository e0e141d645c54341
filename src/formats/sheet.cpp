#include "formats/sheet.hpp"

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/remarks.hpp"
#include "formats/workbook.hpp"

namespace hexumpire::formats {

Sheet::Sheet(const File& file, std::span<const std::string_view> columns, std::string_view needs, Findings& findings,
             const Vocabulary* vocabulary)
    : file_(file.name), headings_(columns), list_(list_rows_in(file, headings_, vocabulary, needs, findings)) {
  std::erase_if(list_.rows, [&](const Row& row) {
    return !findings.attempt([&] {
      for (const auto& [column, at] : list_.columns) require_readable(row, column);
    });
  });
}

void Sheet::require_readable(const Row& row, std::string_view column) const {
  constexpr std::size_t longest = 1000;
  const std::string_view text = cell(row, column);
  if (text.size() > longest) fail(row, column, fmt::format("the {} may have at most {} characters", column, longest));
  if (is_failed_formula(text)) fail(row, column, fmt::format("the formula for the {} gives {}", column, text));
  if (text == uncalculated)
    fail(row, column, "this formula has no value yet; open the file in a spreadsheet, recalculate it and save it");
}

bool Sheet::require_counts(std::string_view thing, Findings& findings) const {
  if (list_.columns.contains("count")) return true;
  if (list_.ignores_a_column) {
    findings.error({file_}, "no column is headed count");
  } else {
    findings.note({file_}, fmt::format("no column is headed count, so each row is one {}", thing));
  }
  return false;
}

void Sheet::note_blank_count(const Row& row, bool is_known, Findings& findings) const {
  const std::string_view key = cell(row, headings_.key());
  if (is_known) return findings.note(place_of(row, "count"), in_quotes(key) + " has no count, so none are taken");
  if (key.find_first_of("0123456789") != std::string_view::npos && !is_heading(key))
    fail(row, "count", in_quotes(key) + " has no count");
  const std::string_view text = key.empty() ? cell(row, "name") : key;
  findings.note({file_, row.line},
                fmt::format("this row is passed over: {} has no count, and seems to be a heading", in_quotes(text)));
}

Place Sheet::place_of(const Row& row, std::string_view column) const {
  if (row.column > 0) return {file_, row.line, row.column};
  const auto found = list_.columns.find(column);
  return {file_, row.line, found == list_.columns.end() ? 0 : static_cast<int>(found->second) + 1};
}

void Sheet::fail(const Row& row, std::string_view column, const std::string& cause, const std::string& rule) const {
  throw InputError(place_of(row, column), cause, rule);
}

Json Sheet::json() const {
  Json rows = Json::array();
  Json lines = Json::array();
  for (const Row& row : list_.rows) {
    Json& cells = rows.emplace_back(Json::object());
    for (const auto& [column, at] : list_.columns) {
      if (is_blank(row, column)) continue;
      const std::optional<int> value = column == "name" ? std::nullopt : number_in(row, column);
      cells[std::string(column)] = value ? std::to_string(*value) : std::string(cell(row, column));
    }
    lines.push_back(row.line);
  }
  return {{"rows", rows}, {"lines", lines}};
}

std::string_view Sheet::cell(const Row& row, std::string_view column) const {
  return without_apostrophe(list_.cell(row, column));
}

std::vector<std::string_view> Sheet::notes(const Row& row) const {
  std::vector<std::string_view> cells;
  for (const std::size_t at : list_.notes) {
    if (at < row.cells.size()) cells.emplace_back(row.cells[at]);
  }
  return cells;
}

bool Sheet::is_blank(const Row& row, std::string_view column) const {
  return column == "name" ? cell(row, column).empty() : says_nothing(cell(row, column));
}

std::optional<int> Sheet::number_in(const Row& row, std::string_view column) const {
  const std::optional<Amount> amount = amount_in(cell(row, column));
  if (!amount) return std::nullopt;
  // The word must be this column's, so that points are never taken for a count.
  const Headings::Match* unit = headings_.find(amount->unit);
  const bool fits = column == "count"    ? amount->unit == "x"
                    : column == "points" ? is_among(amount->unit, "pt p each")
                                         : is_among(amount->unit, "hex hexes dice");
  if (!amount->unit.empty() && !fits && (unit == nullptr || unit->column != column)) return std::nullopt;
  return amount->number;
}

int Sheet::number(const Row& row, std::string_view column, int least, int most) const {
  const std::string_view text = cell(row, column);
  const std::string_view name = cell(row, "name");
  if (text.empty()) fail(row, column, fmt::format("{} has no {}", name.empty() ? "this row" : in_quotes(name), column));
  const std::optional<int> value = number_in(row, column);
  if (!value || *value < least || *value > most)
    fail(row, column,
         fmt::format("{} must be a whole number from {} to {}, not {}", column, least, most, in_quotes(text)));
  return *value;
}

bool Sheet::flag(const Row& row, std::string_view column, std::string_view other_no) const {
  const std::string word = lower_case(cell(row, column));
  if (is_blank(row, column) || word == other_no) return false;
  const std::optional<bool> answer = word == column ? true : answer_in(word);
  if (!answer) fail(row, column, fmt::format("{} must be yes or no, not {}", column, in_quotes(word)));
  return *answer;
}

}  // namespace hexumpire::formats
