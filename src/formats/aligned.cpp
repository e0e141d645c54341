#include "formats/aligned.hpp"

#include <algorithm>

#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

constexpr int tab_width = 8;
constexpr std::size_t most_aligned_columns = 100;

/// Where a cell stands on its line, in letters.
struct Extent {
  int first = 0;
  int end = 0;

  /// Less than 0 if they overlap.
  [[nodiscard]] int distance_to(const Extent& other) const {
    return std::max(first, other.first) - std::min(end, other.end);
  }
};

Row cells_of_line(std::string_view line, int number, std::vector<Extent>& extents) {
  Row row{number};
  extents.clear();
  int column = 0;
  while (!line.empty()) {
    if (line[0] == ' ' || line[0] == '\t') {
      column += line[0] == ' ' ? 1 : tab_width - column % tab_width;
      line.remove_prefix(1);
      continue;
    }
    std::size_t length = 1;
    while (length < line.size() && line[length] != '\t' && !line.substr(length).starts_with("  ")) ++length;
    const auto letters = std::ranges::count_if(line.substr(0, length), std::not_fn(continues_a_character));
    const Extent extent{column, column + static_cast<int>(letters)};
    if (std::string cell = tidy_cell(line.substr(0, length)); !cell.empty()) {
      row.cells.push_back(std::move(cell));
      extents.push_back(extent);
    }
    column = extent.end;
    line.remove_prefix(length);
  }
  return row;
}

/// The cells keep their order, so each leaves room for those after it.
std::vector<std::string> under_headings(std::vector<std::string> cells, const std::vector<Extent>& extents,
                                        const std::vector<Extent>& headings) {
  std::vector<std::string> placed(headings.size());
  auto first = headings.begin();
  for (std::size_t at = 0; at < cells.size(); ++at) {
    const auto end = headings.end() - static_cast<std::ptrdiff_t>(cells.size() - at - 1);
    first = std::ranges::min_element(first, end, {},
                                     [&](const Extent& heading) { return heading.distance_to(extents[at]); });
    placed[static_cast<std::size_t>(first++ - headings.begin())] = std::move(cells[at]);
  }
  return placed;
}

}  // namespace

std::vector<Row> parse_aligned(std::string_view text, const IsHeader& is_header) {
  std::vector<Row> rows;
  std::vector<Extent> headings;
  std::vector<Extent> extents;
  for (int number = 0; const std::string_view line : split(text, '\n')) {
    Row row = cells_of_line(line, ++number, extents);
    if (row.cells.empty()) continue;
    if (headings.empty() && row.cells.size() <= most_aligned_columns && is_header(row)) headings = extents;
    // A list that has too many rows is refused, so the rest need no placing.
    if (row.cells.size() < headings.size() && rows.size() <= most_rows)
      row.cells = under_headings(std::move(row.cells), extents, headings);
    rows.push_back(std::move(row));
  }
  if (headings.empty()) rows.clear();
  return rows;
}

}  // namespace hexumpire::formats
