#pragma once

// The geometry of hexes with flat tops, in axial coordinates.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/enum_set.hpp"

namespace hexumpire::grid {

/// A hex side, clockwise from the top.
enum class Direction : std::uint8_t { N, NE, SE, S, SW, NW };

constexpr std::size_t index(Direction direction) { return static_cast<std::size_t>(direction); }
/// `sides` clockwise, from -6 up.
constexpr Direction turned(Direction direction, int sides) {
  return static_cast<Direction>(static_cast<unsigned>(static_cast<int>(direction) + sides + 6) % 6U);
}
constexpr Direction opposite(Direction direction) { return turned(direction, 3); }

constexpr std::array<std::string_view, 6> direction_names = {"N", "NE", "SE", "S", "SW", "NW"};
constexpr std::string_view name_of(Direction direction) { return direction_names[index(direction)]; }
/// In either letter case.
std::optional<Direction> direction_named(std::string_view name);

using DirectionSet = EnumSet<Direction, 6>;

/// A side and the two beside it.
constexpr DirectionSet front_sides(Direction facing) {
  constexpr unsigned north_twice_over = 0b100011'100011;
  return DirectionSet::from_bits(north_twice_over >> (6 - index(facing)) & 0x3FU);
}

/// q grows to the south-east, r to the south.
struct Axial {
  int q = 0;
  int r = 0;
  constexpr Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
  constexpr Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
  constexpr Axial operator*(int times) const { return {q * times, r * times}; }
  constexpr bool operator==(const Axial&) const = default;
};

constexpr std::array<Axial, 6> unit_steps = {{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};
constexpr Axial step(Direction direction) { return unit_steps[index(direction)]; }

constexpr int distance(Axial from, Axial to) {
  const auto magnitude = [](int value) { return value < 0 ? -value : value; };
  const Axial apart = to - from;
  return (magnitude(apart.q) + magnitude(apart.r) + magnitude(apart.q + apart.r)) / 2;
}

/// The one or two sides of `from` across which `to` is nearer.
constexpr DirectionSet sides_nearer(Axial from, Axial to) {
  const auto [q, r] = to - from;
  const int s = -q - r;
  DirectionSet sides;
  sides.add_if(r < 0 && s > 0, Direction::N);
  sides.add_if(q > 0 && r < 0, Direction::NE);
  sides.add_if(q > 0 && s < 0, Direction::SE);
  sides.add_if(r > 0 && s < 0, Direction::S);
  sides.add_if(q < 0 && r > 0, Direction::SW);
  sides.add_if(q < 0 && s > 0, Direction::NW);
  return sides;
}

/// The side of `from` that points most nearly at `to`. Of two equally good sides `preferred` wins, else the first
/// clockwise from north.
constexpr Direction direction_towards(Axial from, Axial to, Direction preferred = Direction::N) {
  const Axial apart = to - from;
  const auto alignment = [&](Direction direction) {
    const Axial unit = step(direction);
    return apart.q * unit.q + apart.r * unit.r + (apart.q + apart.r) * (unit.q + unit.r);
  };
  Direction best = preferred;
  int most = alignment(best);
  for (const Direction direction : DirectionSet::all()) {
    best = alignment(direction) > most ? direction : best;
    most = std::max(most, alignment(direction));
  }
  return best;
}

/// The side to which a line is nudged where it would run along a hex side or through a corner.
enum class Nudge : std::uint8_t { left, right };

/// Calls `cross(side)` for each hex side on the line from centre to centre, until it returns false. Returns whether
/// the line arrived. It is exact: on a plane stretched to x = 3q and y = 2r + q every corner has whole coordinates.
template <class Cross>
constexpr bool walk_line(Axial from, Axial to, Nudge nudge, const Cross& cross) {
  // The corner at the clockwise end of each side.
  constexpr std::array<std::array<int, 2>, 6> corners = {{{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}};
  const Axial goal = to - from;
  for (Axial at; at != goal;) {
    const auto lies_right = [&](Direction side) {
      const auto [x, y] = corners[index(side)];
      const int turn = 3 * goal.q * (2 * at.r + at.q + y) - (2 * goal.r + goal.q) * (3 * at.q + x);
      return turn > 0 || (turn == 0 && nudge == Nudge::left);
    };
    Direction exit = Direction::N;
    while (lies_right(turned(exit, -1)) || !lies_right(exit)) exit = turned(exit, 1);
    if (!cross(exit)) return false;
    at = at + step(exit);
  }
  return true;
}

}  // namespace hexumpire::grid
