#pragma once

#include "core/rng.hpp"
#include "games/skirmish/rules/board.hpp"

namespace hexumpire::skirmish {

/// Clear ground, on which a test draws lines and stands pieces as it likes. Blue protects.
struct TestBoard {
  TestBoard(int columns, int rows) {
    scenario.map.grid = grid::HexGrid(columns, rows);
    scenario.map.ground.reset(grid());
    open.cells.reset(grid());
    open.progress.protector = blue;
  }

  [[nodiscard]] const grid::HexGrid& grid() const { return scenario.map.grid; }
  [[nodiscard]] Position position() const { return {scenario, open}; }
  [[nodiscard]] Hex hex(std::string_view name) const { return grid().named(name).value(); }

  /// Lines first: a figure's kill zone is worked out as it is stood.
  Figure& add_figure(Seat seat, Hex hex, Direction facing = {}, const Profile& profile = {}) {
    open.figures.push_back({.profile = static_cast<std::uint16_t>(scenario.profiles.size()),
                            .seat = seat,
                            .ap = static_cast<std::uint8_t>(profile.action_points)});
    scenario.profiles.push_back(profile);
    Board(scenario, open).stand(static_cast<FigureId>(open.figures.size() - 1), hex, facing);
    return open.figures.back();
  }

  void add_cart(Hex lead, Hex tail) {
    open.carts.emplace_back();
    Board(scenario, open).stand_cart(Piece::cart(open.carts.size() - 1), lead, tail);
  }

  /// A hex and a side with a hex beyond it.
  HexSide any_side(Rng& rng) const {
    for (;;) {
      const HexSide drawn{rng.pick(grid().hexes()), static_cast<Direction>(rng.below(6))};
      if (grid().inner_sides(drawn.hex).contains(drawn.side)) return drawn;
    }
  }

  void scatter_lines(Line line, int count, Rng& rng) {
    while (count-- > 0) {
      const auto [from, side] = any_side(rng);
      scenario.map.draw_line(line, from, side);
    }
  }

  /// Tries that many places, and takes those that are free road.
  void scatter_carts(int tries, Rng& rng) {
    const auto fits = [&](Hex at) { return scenario.map.ground[at].is_road() && position().is_free(at); };
    while (tries-- > 0) {
      const auto [lead, side] = any_side(rng);
      if (const Hex tail = grid().neighbour(lead, side); fits(lead) && fits(tail)) add_cart(lead, tail);
    }
  }

  Scenario scenario;
  Public open;
};

}  // namespace hexumpire::skirmish
