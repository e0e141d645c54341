#pragma once

// The geometry of squares. Columns grow to the east and rows to the south, both from 0.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/enum_set.hpp"

namespace hexumpire::grid {

/// A side of a square, clockwise from the top.
enum class Facing : std::uint8_t { N, E, S, W };

constexpr std::array<Facing, 4> all_facings = {Facing::N, Facing::E, Facing::S, Facing::W};
constexpr std::size_t index(Facing facing) { return static_cast<std::size_t>(facing); }
constexpr Facing right_of(Facing facing) { return static_cast<Facing>((index(facing) + 1) % 4); }
constexpr Facing about(Facing facing) { return static_cast<Facing>((index(facing) + 2) % 4); }
constexpr Facing left_of(Facing facing) { return static_cast<Facing>((index(facing) + 3) % 4); }

using FacingSet = EnumSet<Facing, 4>;

struct Square {
  std::int16_t column = 0;
  std::int16_t row = 0;
  constexpr bool operator==(const Square&) const = default;
};

constexpr Square square_at(int column, int row) {
  return {static_cast<std::int16_t>(column), static_cast<std::int16_t>(row)};
}

constexpr std::array<Square, 4> square_steps = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

[[gnu::always_inline]] constexpr Square ahead(Square from, Facing facing, int steps = 1) {
  const Square step = square_steps[index(facing)];
  return square_at(from.column + steps * step.column, from.row + steps * step.row);
}

/// How far `to` lies beyond `from` in that direction; below 0 if it lies behind.
constexpr int depth_along(Facing facing, Square from, Square to) {
  const Square step = square_steps[index(facing)];
  return (to.column - from.column) * step.column + (to.row - from.row) * step.row;
}

/// The side that two squares share, as `from` sees it.
constexpr std::optional<Facing> side_towards(Square from, Square to) {
  for (const Facing facing : all_facings) {
    if (ahead(from, facing) == to) return facing;
  }
  return std::nullopt;
}

constexpr int gap(int one, int other) { return std::max(one - other, other - one); }

/// The longer difference plus half the shorter, rounded down.
[[gnu::always_inline]] constexpr int distance(Square from, Square to) {
  const int columns = gap(from.column, to.column);
  const int rows = gap(from.row, to.row);
  return std::max(columns, rows) + (std::min(columns, rows) >> 1);
}

/// Whether `holds` is true of a square that the line from centre to centre passes through, its ends apart. A line
/// through a corner enters neither of the squares beside it, so the answer is the same both ways.
template <class Test>
constexpr bool any_between(Square from, Square to, const Test& holds) {
  const int columns = gap(from.column, to.column);
  const int rows = gap(from.row, to.row);
  for (int across = 0, down = 0;;) {
    const int lean = (1 + 2 * across) * rows - (1 + 2 * down) * columns;
    if (lean <= 0) ++across;
    if (lean >= 0) ++down;
    if (across >= columns && down >= rows) return false;
    if (holds(square_at(from.column + (to.column < from.column ? -across : across),
                        from.row + (to.row < from.row ? -down : down)))) {
      return true;
    }
  }
}

}  // namespace hexumpire::grid
