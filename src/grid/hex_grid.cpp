#include "grid/hex_grid.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/words.hpp"

namespace hexumpire::grid {

std::optional<Direction> direction_named(std::string_view name) {
  for (const Direction direction : DirectionSet::all()) {
    if (lower_case(name_of(direction)) == lower_case(name)) return direction;
  }
  return std::nullopt;
}

HexGrid::HexGrid(int columns, int rows) : columns_(columns), rows_(rows) {
  if (columns < 0 || rows < 0 || columns > longest_side || rows > longest_side) {
    throw std::invalid_argument("a map has at most " + std::to_string(longest_side) + " columns and rows");
  }
  for (int column = 0; column < columns; ++column) {
    for (int row = 0; row < rows; ++row) {
      Site site{.axial = {column, row - column / 2}};
      for (const Direction side : DirectionSet::all()) {
        if (const auto beyond = at(site.axial + step(side))) {
          site.inner.add(side);
          site.neighbours[index(side)] = *beyond;
        }
      }
      hexes_.push_back(static_cast<Hex>(sites_.size()));
      sites_.push_back(site);
    }
  }
}

std::string HexGrid::name(Hex hex) const { return std::to_string(10000 + column(hex) * 100 + row(hex)).substr(1); }

std::optional<Hex> HexGrid::named(std::string_view name) const {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  if (name.size() != 4 || !std::ranges::all_of(name, is_digit)) return std::nullopt;
  return at(*integer_in(name.substr(0, 2)), *integer_in(name.substr(2)));
}

ByHex<int> distances_from(const HexGrid& grid, const std::vector<Hex>& sources) {
  return path_costs(grid, sources, [](Hex /*from*/, Direction /*side*/) { return std::optional{1}; });
}

}  // namespace hexumpire::grid
