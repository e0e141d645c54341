#pragma once

// Hex maps from the Tiled editor, as docs/tiled.md describes them.

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/findings.hpp"
#include "formats/document.hpp"
#include "formats/folder.hpp"
#include "grid/hex_grid.hpp"

namespace hexumpire::formats {

/// What a designer wrote on a tile, an object or a layer.
struct Tag {
  Place place;
  std::string name;
  std::string class_name;
  std::map<std::string, Node> properties;  ///< by their names in small letters
  bool is_layer = false;
};

using HexSide = std::pair<grid::Hex, grid::Direction>;

/// An object, or the tiles of one kind in one layer.
struct Patch {
  enum class Shape : std::uint8_t { tiles, area, line, text };

  Shape shape = Shape::tiles;
  std::vector<std::shared_ptr<const Tag>> tags;  ///< its own, and so on out to the outermost group's
  std::vector<grid::Hex> hexes;                  ///< those that it covers; a line's run in order
  std::optional<grid::Hex> middle;               ///< of an object that is on the map
  std::vector<HexSide> sides;                    ///< the nearest to a line

  [[nodiscard]] const Place& place() const { return tags.front()->place; }
  /// From the first of its tags that has it.
  [[nodiscard]] const Node* property(const std::string& name) const;
};

/// A map laid on our grid, before any game has said what its words mean.
struct TiledMap {
  Place place;
  grid::HexGrid grid;
  grid::ByHex<bool> has_tile;
  std::vector<Patch> patches;  ///< from the bottom layer up

  [[nodiscard]] int hexes() const;
  [[nodiscard]] int adjacent_pairs() const;
  /// The hex beyond that side, if it has a tile.
  [[nodiscard]] std::optional<grid::Hex> beyond(grid::Hex hex, grid::Direction side) const;
};

/// Whether it is a map, by its name or else by its content. A tileset is not.
bool is_tiled(const File& file);

/// Throws InputError for a map that cannot be read at all. A missing tileset or template is only a note.
TiledMap read_tiled(const File& file, const SiblingReader& read_sibling, Findings& findings);

}  // namespace hexumpire::formats
