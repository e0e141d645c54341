#pragma once

#include <vector>

#include "formats/document.hpp"
#include "games/skirmish/rules/map.hpp"

namespace hexumpire::skirmish {

/// The map format of docs/scenarios.md. A map that names no road ends gets its west and east columns' road hexes, or
/// those whole columns if it has no road. Throws InputError.
Map read_map(const formats::Node& file);

Hex read_hex(const grid::HexGrid& grid, const formats::Node& node);
std::vector<Hex> read_hexes(const grid::HexGrid& grid, const formats::Node& list);

}  // namespace hexumpire::skirmish
