#pragma once

// A map as a text with a line for each row and a mark for each hex. Spaces only make it readable.

#include <functional>

#include "formats/document.hpp"
#include "grid/hex_grid.hpp"

namespace hexumpire::formats {

/// A grid of the size of most of the picture's rows.
grid::HexGrid grid_of(const Node& picture);
/// Calls `paint(hex, n)` with each hex's mark as its place in `marks`. Each bad row and mark is a finding.
void read_picture(const grid::HexGrid& grid, const Node& picture, std::string_view marks, Findings& findings,
                  const std::function<void(grid::Hex, std::size_t)>& paint);
/// If there is no such hex, the error points at `node`.
grid::Hex hex_named(const grid::HexGrid& grid, std::string_view name, const Node& node);

}  // namespace hexumpire::formats
