#include "formats/hex_picture.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats {
namespace {

using grid::Hex;

struct PictureRow {
  Place place;
  std::string marks;
};

std::vector<PictureRow> rows_of(const Node& picture) {
  std::vector<PictureRow> rows;
  // The first line break of a multi-line string is not part of it.
  Place place{picture.place.file, picture.place.line};
  for (const std::string_view line : split(picture.text(), '\n')) {
    ++place.line;
    std::string marks;
    for (const std::string_view word : words_of(line)) marks += word;
    if (marks.empty()) continue;
    if (!rows.empty() && marks.size() != rows[0].marks.size()) {
      throw InputError(place, fmt::format("this row of {} has {} hexes, but the first has {}", picture.key,
                                          marks.size(), rows[0].marks.size()));
    }
    rows.push_back({place, std::move(marks)});
  }
  constexpr auto longest = static_cast<std::size_t>(grid::HexGrid::longest_side);
  if (rows.empty() || rows.size() > longest || rows[0].marks.size() > longest || rows[0].marks.size() < 2) {
    picture.fail(fmt::format("{} must have 2 to {} columns and 1 to {} rows", picture.key, longest, longest));
  }
  return rows;
}

}  // namespace

grid::HexGrid grid_of(const Node& picture) {
  const std::vector<PictureRow> rows = rows_of(picture);
  return {static_cast<int>(rows[0].marks.size()), static_cast<int>(rows.size())};
}

void read_picture(const grid::HexGrid& grid, const Node& picture, std::string_view marks,
                  const std::function<void(Hex, std::size_t)>& paint) {
  const std::vector<PictureRow> rows = rows_of(picture);
  if (std::ssize(rows) != grid.rows() || std::ssize(rows[0].marks) != grid.columns()) {
    picture.fail(
        fmt::format("{} must have the terrain's {} columns and {} rows", picture.key, grid.columns(), grid.rows()));
  }
  for (const Hex hex : grid.hexes()) {
    const PictureRow& row = rows[static_cast<std::size_t>(grid.row(hex) - 1)];
    const std::size_t found = marks.find(row.marks[static_cast<std::size_t>(grid.column(hex) - 1)]);
    if (found == std::string_view::npos) {
      throw InputError(
          row.place, fmt::format("hex {} has an unknown mark; {} takes these: {}", grid.name(hex), picture.key, marks));
    }
    paint(hex, found);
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
