#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/hex.hpp"

namespace hexumpire::grid {

/// A hex of one grid, as an index into its tables.
enum class Hex : std::uint16_t {};
constexpr std::size_t index(Hex hex) { return static_cast<std::size_t>(hex); }

/// A rectangle of hexes as printed maps number it: column, then row, from 0101. Even columns stand half a hex lower.
class HexGrid {
 public:
  /// So that every hex number has four digits.
  static constexpr int longest_side = 99;
  static constexpr std::size_t most_hexes = std::size_t{longest_side} * longest_side;

  HexGrid() = default;
  HexGrid(int columns, int rows);

  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] std::size_t size() const { return hexes_.size(); }
  /// In the order of their numbers.
  [[nodiscard]] const std::vector<Hex>& hexes() const { return hexes_; }

  [[nodiscard]] int column(Hex hex) const { return axial(hex).q + 1; }
  [[nodiscard]] int row(Hex hex) const { return static_cast<int>(index(hex)) % rows_ + 1; }
  [[nodiscard]] Axial axial(Hex hex) const { return sites_[index(hex)].axial; }
  [[nodiscard]] std::optional<Hex> at(int column, int row) const {
    if (column < 1 || column > columns_ || row < 1 || row > rows_) return std::nullopt;
    return static_cast<Hex>((column - 1) * rows_ + row - 1);
  }
  [[nodiscard]] std::optional<Hex> at(Axial place) const { return at(place.q + 1, place.r + place.q / 2 + 1); }

  [[nodiscard]] std::string name(Hex hex) const;
  [[nodiscard]] std::optional<Hex> named(std::string_view name) const;

  /// The sides that have a hex beyond them.
  [[nodiscard]] DirectionSet inner_sides(Hex hex) const { return sites_[index(hex)].inner; }
  [[nodiscard]] bool on_edge(Hex hex) const { return inner_sides(hex) != DirectionSet::all(); }
  /// `side` is one of inner_sides().
  [[nodiscard]] Hex neighbour(Hex hex, Direction side) const { return sites_[index(hex)].neighbours[index(side)]; }
  /// The side of `from` that `to` lies beyond, if they touch.
  [[nodiscard]] std::optional<Direction> side_between(Hex from, Hex to) const {
    for (const Direction side : inner_sides(from)) {
      if (neighbour(from, side) == to) return side;
    }
    return std::nullopt;
  }

  [[nodiscard]] int distance(Hex from, Hex to) const { return grid::distance(axial(from), axial(to)); }
  [[nodiscard]] Direction towards(Hex from, Hex to, Direction preferred = Direction::N) const {
    return direction_towards(axial(from), axial(to), preferred);
  }

  /// Calls `visit(hex)` for each hex at exactly that distance.
  template <class Visit>
  void for_each_in_ring(Hex centre, int radius, const Visit& visit) const {
    if (radius == 0) return visit(centre);
    for (const Direction corner : DirectionSet::all()) {
      for (int along = 0; along < radius; ++along) {
        if (const auto hex = at(axial(centre) + step(corner) * radius + step(turned(corner, 2)) * along)) visit(*hex);
      }
    }
  }

 private:
  struct Site {
    Axial axial;
    std::array<Hex, 6> neighbours{};
    DirectionSet inner;
  };

  int columns_ = 0;
  int rows_ = 0;
  std::vector<Hex> hexes_;
  std::vector<Site> sites_;
};

/// A value for each hex of a grid.
template <class Value>
class ByHex {
 public:
  ByHex() = default;
  explicit ByHex(const HexGrid& grid, const Value& value = {}) : slots_(grid.size(), Slot{value}) {}

  Value& operator[](Hex hex) { return slots_[index(hex)].value; }
  const Value& operator[](Hex hex) const { return slots_[index(hex)].value; }
  void reset(const HexGrid& grid, const Value& value = {}) { reset(grid.size(), value); }
  void reset(std::size_t count, const Value& value = {}) { slots_.assign(count, Slot{value}); }
  bool operator==(const ByHex&) const = default;

 private:
  // Wrapped, so that ByHex<bool> is not a vector of bits.
  struct Slot {
    Value value;
    bool operator==(const Slot&) const = default;
  };
  std::vector<Slot> slots_;
};

/// Farther than any path, yet safe to add to.
constexpr int unreachable = 1 << 20;

/// The cost of the cheapest path from any of `sources` to each hex. `cost(from, side)` gives a step's cost, or
/// nothing where it cannot be made.
template <class Cost>
ByHex<int> path_costs(const HexGrid& grid, const std::vector<Hex>& sources, const Cost& cost) {
  ByHex<int> costs(grid, unreachable);
  std::vector<Hex> open = sources;
  for (const Hex source : sources) costs[source] = 0;
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Hex from = open[next];
    for (const Direction side : grid.inner_sides(from)) {
      const Hex to = grid.neighbour(from, side);
      if (const std::optional<int> price = cost(from, side); price && costs[from] + *price < costs[to]) {
        costs[to] = costs[from] + *price;
        open.push_back(to);
      }
    }
  }
  return costs;
}

/// Each hex's distance from the nearest of `sources`, whatever lies between.
ByHex<int> distances_from(const HexGrid& grid, const std::vector<Hex>& sources);

}  // namespace hexumpire::grid
