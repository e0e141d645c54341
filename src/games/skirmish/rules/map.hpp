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

/// Scrub and field only look different from clear ground. A gap is no hex at all, as if it lay beyond the map's edge.
enum class Terrain : std::uint8_t { clear, road, scrub, field, water, rocks, gap };
enum class Line : std::uint8_t { rough, wall, barrier };

/// K1: one hex and the lines on its sides.
struct Ground {
  Terrain terrain = Terrain::clear;
  std::uint8_t height = 0;
  DirectionSet rough;
  DirectionSet walls;
  DirectionSet barriers;

  [[nodiscard]] bool is_road() const { return terrain == Terrain::road; }
  [[nodiscard]] bool is_gap() const { return terrain == Terrain::gap; }
  [[nodiscard]] bool is_passable() const { return terrain < Terrain::water; }
};

struct RoadEnd {
  std::string name;
  std::vector<Hex> hexes;
};

/// G3: where one side deploys.
struct Zone {
  std::string name;
  std::vector<Hex> hexes;
};

constexpr std::size_t most_objectives = 20;
constexpr int most_objective_points = 100;

/// G4: ground that scores.
struct Objective {
  std::string name;
  std::vector<Hex> hexes;
  int points = 1;  ///< a round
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
  std::vector<Zone> zones;  ///< none or two
  std::vector<Objective> objectives;

  /// A hex beside a gap is on the edge too.
  [[nodiscard]] bool on_edge(Hex hex) const {
    for (const Direction side : grid.inner_sides(hex)) {
      if (ground[grid.neighbour(hex, side)].is_gap()) return true;
    }
    return grid.on_edge(hex);
  }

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
