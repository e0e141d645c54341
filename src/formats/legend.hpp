#pragma once

// What the words on a Tiled map mean to one game.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled.hpp"

namespace hexumpire::formats {

/// Each terrain and feature is its name, then its synonyms, with spaces between.
struct Legend {
  std::span<const std::string_view> terrains;  ///< the first is that of a tile that says nothing
  std::string_view marks;                      ///< for each terrain
  char gap = ' ';
  std::span<const std::string_view> features;
};

/// Something on the map that is not terrain: an object, or the tiles of one layer that are the same thing.
struct Feature {
  std::string kind;
  std::string name;
  const Patch* patch = nullptr;
  std::vector<grid::Hex> hexes;
};

struct MapContents {
  grid::ByHex<char> marks;
  std::vector<Feature> features;
};

/// The features point into `map`.
MapContents contents_of(const TiledMap& map, const Legend& legend, Findings& findings);

/// From a property, or from a layer with a name like "Height 2".
std::optional<Node> height_of(const Patch& patch);

/// Notes each of an object's own properties that is not among `known`.
void note_other_properties(const Feature& feature, const std::vector<std::string>& known, Findings& findings);

/// The marks as a map.toml's picture of them.
Node picture_node(std::string key, const TiledMap& map, const grid::ByHex<char>& marks);

}  // namespace hexumpire::formats
