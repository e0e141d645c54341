#include "formats/sheet.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

constexpr std::size_t longest_cell = 1000;

std::vector<Row> rows_in(const File& file) {
  if (file.bytes.size() > Lists::most_bytes) throw InputError({file.name}, "a list may have at most 1 MiB");
  return parse_csv(file.bytes, file.name);
}

std::optional<std::string_view> column_headed(std::span<const std::string_view> columns, std::string_view heading) {
  for (const std::string_view names : columns) {
    const auto words = words_of(names);
    if (std::ranges::find(words, letters_of(heading)) != words.end()) return words[0];
  }
  return std::nullopt;
}

bool is_total(const Row& row) {
  const std::string label = letters_of(*std::ranges::find_if_not(row.cells, &std::string::empty));
  return label == "total" || label == "totals" || label == "sum" || label == "grandtotal" || label == "subtotal";
}

/// A spreadsheet's scientific format: 25 as "2.50E+01".
std::optional<int> scientific_number(std::string digits, std::string_view power) {
  const auto places = static_cast<std::size_t>(integer_in(power).value_or(-1)) + 1;
  if (digits.empty() || places < 1 || places > 9) return std::nullopt;
  if (digits.size() > 1 && digits.find_first_of(".,") != 1) return std::nullopt;
  digits.erase(1, 1);
  if (digits.find_first_not_of('0', places) != std::string::npos) return std::nullopt;
  digits.resize(places, '0');
  return integer_in(digits);
}

/// A spreadsheet may write 2 as "2.0" or "2,00", but "2.000" could be two thousand.
std::optional<int> whole_number(std::string_view cell) {
  if (const std::size_t mark = cell.find("E+"); mark != std::string_view::npos) {
    return scientific_number(std::string(cell.substr(0, mark)), cell.substr(mark + 2));
  }
  const std::size_t point = cell.find_first_of(".,");
  const bool only_zeros = point != std::string_view::npos && cell.size() - point <= 3 &&
                          cell.find_first_not_of('0', point + 1) == std::string_view::npos;
  return integer_in(only_zeros ? cell.substr(0, point) : cell);
}

}  // namespace

std::string letters_of(std::string_view text) {
  std::string letters = lower_case(text);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters;
}

Sheet::Sheet(const File& file, std::span<const std::string_view> columns, std::string_view needs, Findings& findings)
    : file_(file.name), rows_(rows_in(file)) {
  const auto is_known = [&](const std::string& cell) { return column_headed(columns, cell).has_value(); };
  const auto is_first = [&](const std::string& cell) { return column_headed(columns.first(1), cell).has_value(); };
  const auto found = std::ranges::find_if(rows_, [&](const Row& row) {
    return std::ranges::any_of(row.cells, is_first) && std::ranges::count_if(row.cells, is_known) > 1;
  });
  if (found == rows_.end()) throw InputError({file_}, fmt::format("no header row was found: it needs {}", needs));
  const Row header = std::move(*found);
  rows_.erase(rows_.begin(), found + 1);
  std::erase_if(rows_, [&](const Row& row) { return row.cells == header.cells || is_total(row); });

  for (std::size_t at = 0; at < header.cells.size(); ++at) {
    const std::string& heading = header.cells[at];
    const auto column = column_headed(columns, heading);
    const Place place{file_, header.line, static_cast<int>(at) + 1};
    if (column && !columns_.emplace(*column, at).second)
      findings.error(place, fmt::format("two columns give the {}", *column));
    if (column || heading.empty()) continue;
    findings.note(place, fmt::format("the column {} is ignored", in_quotes(heading)));
    ignores_a_column_ = true;
  }
  std::erase_if(rows_, [&](const Row& row) {
    return !findings.attempt([&] {
      const auto beyond = row.cells.begin() + std::min(std::ssize(row.cells), std::ssize(header.cells));
      if (!std::all_of(beyond, row.cells.end(), std::mem_fn(&std::string::empty)))
        fail(row, {}, "this row has more cells than the header; put quotes round a cell that holds the separator");
      for (const auto& [column, at] : columns_) {
        if (cell(row, column).size() > longest_cell)
          fail(row, column, fmt::format("the {} may have at most {} characters", column, longest_cell));
      }
    });
  });
}

bool Sheet::require_counts(std::string_view thing, Findings& findings) const {
  if (columns_.contains("count")) return true;
  if (ignores_a_column_) {
    findings.error({file_}, "no column is headed count");
  } else {
    findings.note({file_}, fmt::format("no column is headed count, so each row is one {}", thing));
  }
  return false;
}

Place Sheet::place_of(const Row& row, std::string_view column) const {
  const auto found = columns_.find(column);
  return {file_, row.line, found == columns_.end() ? 0 : static_cast<int>(found->second) + 1};
}

void Sheet::fail(const Row& row, std::string_view column, const std::string& cause, const std::string& rule) const {
  throw InputError(place_of(row, column), cause, rule);
}

Json Sheet::json() const {
  Json rows = Json::array();
  Json lines = Json::array();
  for (const Row& row : rows_) {
    Json& cells = rows.emplace_back(Json::object());
    for (const auto& [column, at] : columns_) {
      const std::string_view text = cell(row, column);
      const std::optional<int> number = column == "name" ? std::nullopt : whole_number(text);
      if (!is_blank(row, column)) cells[std::string(column)] = number ? std::to_string(*number) : std::string(text);
    }
    lines.push_back(row.line);
  }
  return {{"rows", rows}, {"lines", lines}};
}

std::string_view Sheet::cell(const Row& row, std::string_view column) const {
  const auto found = columns_.find(column);
  return found == columns_.end() || found->second >= row.cells.size() ? std::string_view{} : row.cells[found->second];
}

bool Sheet::is_blank(const Row& row, std::string_view column) const {
  return cell(row, column).empty() || cell(row, column) == "-";
}

int Sheet::number(const Row& row, std::string_view column, int least, int most) const {
  const std::string_view text = cell(row, column);
  const std::string_view name = cell(row, "name");
  if (text.empty()) fail(row, column, fmt::format("{} has no {}", name.empty() ? "this row" : in_quotes(name), column));
  const std::optional<int> value = whole_number(text);
  if (!value || *value < least || *value > most)
    fail(row, column,
         fmt::format("{} must be a whole number from {} to {}, not {}", column, least, most, in_quotes(text)));
  return *value;
}

bool Sheet::flag(const Row& row, std::string_view column, std::string_view other_no) const {
  const std::string word = lower_case(cell(row, column));
  const auto is_one_of = [&](std::string_view words) { return std::ranges::count(words_of(words), word) > 0; };
  if (is_blank(row, column) || word == other_no || is_one_of("no n false") || whole_number(word) == 0) return false;
  if (word != column && !is_one_of("yes y true x") && whole_number(word) != 1)
    fail(row, column, fmt::format("{} must be yes or no, not {}", column, in_quotes(word)));
  return true;
}

}  // namespace hexumpire::formats
