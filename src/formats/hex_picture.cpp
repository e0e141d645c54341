#include "formats/hex_picture.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

using grid::Hex;

struct Mark {
  std::string letter;  ///< one character, of however many bytes
  int column = 0;
};

struct PictureRow {
  Place place;
  std::vector<Mark> marks;
};

std::vector<Mark> marks_in(std::string_view line) {
  std::vector<Mark> marks;
  int column = 0;
  for (const char byte : line) {
    if (!marks.empty() && continues_a_character(byte)) {
      marks.back().letter += byte;
    } else if (++column; !trimmed({&byte, 1}).empty()) {
      marks.push_back({std::string(1, byte), column});
    }
  }
  return marks;
}

std::vector<PictureRow> rows_of(const Node& picture) {
  constexpr auto longest = static_cast<std::size_t>(grid::HexGrid::longest_side);
  const std::vector<std::string_view> lines = split(picture.text(), '\n');
  // Counted back from the end, since the first line break of a multi-line string is not part of it.
  int number = picture.last_line - static_cast<int>(lines.size());
  const bool lines_are_the_files = number >= picture.place.line && picture.last_line > 0;
  std::vector<PictureRow> rows;
  for (const std::string_view line : lines) {
    ++number;
    PictureRow row{lines_are_the_files ? Place{picture.place.file, number} : picture.place, marks_in(line)};
    if (!row.marks.empty() && rows.size() <= longest) rows.push_back(std::move(row));
  }
  return rows;
}

std::size_t usual_width(const std::vector<PictureRow>& rows) {
  const auto width = [](const PictureRow& row) { return row.marks.size(); };
  const auto alike = [&](const PictureRow& row) { return std::ranges::count(rows, width(row), width); };
  return rows.empty() ? 0 : width(*std::ranges::max_element(rows, {}, alike));
}

}  // namespace

grid::HexGrid grid_of(const Node& picture) {
  constexpr int longest = grid::HexGrid::longest_side;
  const std::vector<PictureRow> rows = rows_of(picture);
  const auto columns = static_cast<int>(usual_width(rows));
  if (std::ssize(rows) > longest || columns > longest || columns < 2)
    picture.fail(fmt::format("{} must have 2 to {} columns and 1 to {} rows", picture.key, longest, longest));
  return {columns, static_cast<int>(rows.size())};
}

void read_picture(const grid::HexGrid& grid, const Node& picture, std::string_view marks, Findings& findings,
                  const std::function<void(Hex, std::size_t)>& paint) {
  const std::vector<PictureRow> rows = rows_of(picture);
  if (std::ssize(rows) != grid.rows() || std::cmp_not_equal(usual_width(rows), grid.columns())) {
    picture.fail(
        fmt::format("{} must have the terrain's {} columns and {} rows", picture.key, grid.columns(), grid.rows()));
  }
  for (int number = 1; const PictureRow& row : rows) {
    const int width = static_cast<int>(row.marks.size());
    if (width != grid.columns()) {
      findings.error(row.place, fmt::format("this row of {} has {} hexes, but the rest have {}", picture.key, width,
                                            grid.columns()));
    }
    for (int column = 1; column <= std::min(width, grid.columns()); ++column) {
      const Hex hex = *grid.at(column, number);
      const Mark& mark = row.marks[static_cast<std::size_t>(column - 1)];
      if (const std::size_t found = marks.find(lower_case(mark.letter)); found != std::string_view::npos) {
        paint(hex, found);
        continue;
      }
      findings.error({row.place.file, row.place.line, row.place.column > 0 ? row.place.column : mark.column},
                     fmt::format("hex {} has an unknown mark, {}; {} takes these: {}", grid.name(hex),
                                 in_quotes(mark.letter), picture.key, marks),
                     {}, {grid.name(hex)});
    }
    ++number;
  }
}

Hex hex_named(const grid::HexGrid& grid, std::string_view name, const Node& node) {
  const auto hex = grid.named(name);
  if (!hex) {
    node.fail(fmt::format("{} is not a hex of this map, which runs from 0101 to {}", in_quotes(name),
                          grid.name(grid.hexes().back())));
  }
  return *hex;
}

}  // namespace hexumpire::formats
