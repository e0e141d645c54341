#pragma once

#include <vector>

#include "formats/document.hpp"
#include "formats/tiled.hpp"
#include "games/skirmish/rules/map.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::skirmish {

/// The map format of docs/scenarios.md. A map that names no road ends gets its west and east columns' road hexes, or
/// those whole columns if it has no road. It is whole only if there were no errors.
Map read_map(const formats::Node& file, Findings& findings);
/// What read_map() takes, from a file of ours or of Tiled's. Nothing if the file cannot be parsed.
std::optional<formats::Node> map_document(const formats::File& file, const formats::SiblingReader& read_sibling,
                                          Findings& findings);
play::LoadedMap load_map(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings);

Hex read_hex(const grid::HexGrid& grid, const formats::Node& node);
std::vector<Hex> read_hexes(const grid::HexGrid& grid, const formats::Node& list);

// tiled_map.cpp
/// The map as its map.toml would have it. Mistakes become findings, and the rest is still given.
formats::Node document_of(const formats::TiledMap& map, Findings& findings);

}  // namespace hexumpire::skirmish
