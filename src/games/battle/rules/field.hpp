#pragma once

#include <cstdint>
#include <vector>

#include "core/rng.hpp"
#include "games/battle/rules/troops.hpp"
#include "grid/square.hpp"

namespace hexumpire::battle {

using grid::all_facings;
using grid::Facing;
using grid::FacingSet;
using grid::Square;
using grid::square_at;

/// B4: the terrain of a square.
enum class Terrain : std::uint8_t { open, road, hill, wood, town, rough, water, rocks };

constexpr bool is_cover(Terrain terrain) { return terrain == Terrain::wood || terrain == Terrain::town; }
constexpr bool is_bad_going(Terrain terrain) { return is_cover(terrain) || terrain == Terrain::rough; }
constexpr bool is_impassable(Terrain terrain) { return terrain == Terrain::water || terrain == Terrain::rocks; }
/// B8, B17: the terrain that blocks a general's sight and a shot.
constexpr bool hides_what_is_behind(Terrain terrain) { return is_cover(terrain) || terrain == Terrain::hill; }

constexpr Going going_of(Terrain terrain) {
  if (terrain == Terrain::road) return Going::road;
  return is_bad_going(terrain) ? Going::bad : Going::good;
}

/// B3: the size of the field, in squares.
constexpr int field_depth = 24;
constexpr int widest_field = 48;
constexpr std::size_t most_squares = std::size_t{field_depth} * widest_field;
constexpr int field_width(int larger_sides_ap) { return std::clamp(8 + 8 * (larger_sides_ap / 24), 16, widest_field); }

class Field {
 public:
  Field() = default;
  /// `terrain` runs row by row, and is field_depth rows long.
  explicit Field(const std::vector<Terrain>& terrain);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] std::size_t size() const { return ground_.size(); }
  [[nodiscard]] bool contains(Square square) const {
    return static_cast<unsigned>(square.column) < static_cast<unsigned>(width_) &&
           static_cast<unsigned>(square.row) < unsigned{field_depth};
  }
  /// Row by row, from 0.
  [[nodiscard]] std::size_t number(Square square) const {
    const int number = square.row * width_ + square.column;
    return static_cast<std::size_t>(number);
  }
  [[nodiscard]] Square square(std::size_t number) const {
    return square_at(static_cast<int>(number) % width_, static_cast<int>(number) / width_);
  }
  /// The next by number.
  [[nodiscard]] Square after(Square square) const {
    return square.column + 1 < width_ ? square_at(square.column + 1, square.row) : square_at(0, square.row + 1);
  }

  [[nodiscard]] Terrain terrain(Square square) const { return ground_[number(square)].terrain; }
  /// B26: squares of bad going that are joined side to side share a number, from 1. Any other has 0.
  [[nodiscard]] std::uint16_t feature(Square square) const { return ground_[number(square)].feature; }
  /// B10: the directions in which a line would meet bad going, or worse, within three squares.
  [[nodiscard]] FacingSet obstructed(Square square) const { return ground_[number(square)].obstructed; }

  bool operator==(const Field&) const = default;

 private:
  struct Ground {
    Terrain terrain{};
    FacingSet obstructed;
    std::uint16_t feature = 0;
    bool operator==(const Ground&) const = default;
  };

  void mark_obstacle(Square obstacle);

  int width_ = 0;
  std::vector<Ground> ground_;
};

/// The kind of country in which a field lies.
enum class Landscape : std::uint8_t { plains, farmland, forest, hills, mountains, desert, marsh, town };

/// B4: a random field that suits the landscape.
Field draw_field(Landscape landscape, int width, Rng rng);

}  // namespace hexumpire::battle
