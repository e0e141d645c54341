#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grid/hex_grid.hpp"

namespace hexumpire::skirmish {

using grid::ByHex;
using grid::Direction;
using grid::DirectionSet;
using grid::Hex;

/// Scrub and field only look different from clear ground.
enum class Terrain : std::uint8_t { clear, road, scrub, field, water, rocks };
enum class Line : std::uint8_t { rough, wall, barrier };

/// K1: one hex and the lines on its sides.
struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  DirectionSet rough;
  DirectionSet walls;
  DirectionSet barriers;

  [[nodiscard]] bool is_road() const { return terrain == Terrain::road; }
  [[nodiscard]] bool is_passable() const { return terrain != Terrain::water && terrain != Terrain::rocks; }
};

struct RoadEnd {
  std::string name;
  std::vector<Hex> hexes;
};

struct Label {
  Hex hex{};
  std::string text;
};

struct Map {
  grid::HexGrid grid;
  ByHex<Ground> ground;
  std::vector<RoadEnd> road_ends;
  std::vector<Label> labels;

  /// The sides with a hex beyond them and no wall or barrier.
  [[nodiscard]] DirectionSet open_sides(Hex hex) const {
    return grid.inner_sides(hex) - ground[hex].walls - ground[hex].barriers;
  }

  /// `side` has a hex beyond it, which gets the line too.
  void draw_line(Line line, Hex hex, Direction side) {
    const auto lines = line == Line::rough ? &Ground::rough : line == Line::wall ? &Ground::walls : &Ground::barriers;
    (ground[hex].*lines).add(side);
    (ground[grid.neighbour(hex, side)].*lines).add(opposite(side));
  }
};

}  // namespace hexumpire::skirmish
