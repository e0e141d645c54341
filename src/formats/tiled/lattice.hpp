#pragma once

#include <optional>
#include <vector>

#include "formats/tiled/tiles.hpp"

namespace hexumpire::formats::tiled {

struct Point {
  double x = 0;
  double y = 0;
  Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

/// Lays Tiled's cells and pixels on our grid. A map with pointed tops is given a quarter turn clockwise.
class Lattice {
 public:
  /// Throws InputError, as do the rest, for a map that is not of hexes.
  explicit Lattice(const Element& map);

  [[nodiscard]] bool is_turned() const { return is_pointed_; }
  /// Finds the least grid that holds the cells. The rest may be asked only after this.
  void fit(const std::vector<Cell>& cells);
  [[nodiscard]] const grid::HexGrid& grid() const { return grid_; }

  [[nodiscard]] grid::Hex hex_of(const Cell& cell) const { return *grid_.at(axial_of(cell)); }
  [[nodiscard]] std::optional<grid::Hex> hex_at(Point pixel) const;
  /// Those whose centres are inside.
  std::vector<grid::Hex> hexes_inside(const std::vector<Point>& outline);
  /// From the hex of each point straight to that of the next.
  std::vector<grid::Hex> hexes_along(const std::vector<Point>& line);
  /// From the corner nearest to each point to that of the next, by the sides that keep nearest to the line.
  std::vector<HexSide> sides_along(const std::vector<Point>& line);

 private:
  [[nodiscard]] grid::Axial axial_of(const Cell& cell) const;
  /// On the plane of grid::walk_line(), where hexes are regular however they were drawn.
  [[nodiscard]] Point on_plane(Point pixel) const;
  [[nodiscard]] Point centre_of(grid::Hex hex) const;
  void spend(std::size_t steps);

  Place place_;
  bool is_pointed_ = false;
  int shifts_even_ = 0;
  // In pixels: a flat side; from one staggered line of hexes to the next; and half a hex along that line.
  int side_ = 0;
  int pitch_ = 0;
  int half_ = 0;
  grid::Axial origin_;
  grid::HexGrid grid_;
  std::size_t steps_ = 0;
};

}  // namespace hexumpire::formats::tiled
