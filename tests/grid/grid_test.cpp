#include <set>

#include <gtest/gtest.h>

#include "grid/hex_grid.hpp"
#include "grid/plane.hpp"

namespace hexumpire::grid {
namespace {

std::string neighbours_of(const HexGrid& grid, std::string_view name) {
  std::string names;
  const Hex hex = grid.named(name).value();
  for (const Direction side : grid.inner_sides(hex)) {
    names += std::string(name_of(side)) + "=" + grid.name(grid.neighbour(hex, side)) + " ";
  }
  return names;
}

TEST(HexGrid, EvenColumnsStandLower) {
  const HexGrid grid(6, 5);
  EXPECT_EQ(neighbours_of(grid, "0303"), "N=0302 NE=0402 SE=0403 S=0304 SW=0203 NW=0202 ");
  EXPECT_EQ(neighbours_of(grid, "0403"), "N=0402 NE=0503 SE=0504 S=0404 SW=0304 NW=0303 ");
  EXPECT_EQ(neighbours_of(grid, "0101"), "SE=0201 S=0102 ");
  EXPECT_EQ(neighbours_of(grid, "0605"), "N=0604 NW=0505 ");
}

TEST(HexGrid, EveryNameReadsBack) {
  const HexGrid grid(HexGrid::longest_side, HexGrid::longest_side);
  for (const Hex hex : grid.hexes()) {
    ASSERT_EQ(grid.named(grid.name(hex)), hex);
    ASSERT_EQ(grid.at(grid.axial(hex)), hex);
  }
  EXPECT_EQ(grid.name(grid.hexes().back()), "9999");
  for (const char* name : {"0001", "0100", "0701", "0106", "101", "01011", "01-1", "+101", ""}) {
    EXPECT_FALSE(HexGrid(6, 5).named(name)) << name;
  }
}

TEST(HexGrid, DistanceIsTheFewestSteps) {
  const HexGrid grid(7, 6);
  for (const Hex from : grid.hexes()) {
    const ByHex<int> steps = distances_from(grid, {from});
    for (const Hex to : grid.hexes()) {
      ASSERT_EQ(grid.distance(from, to), steps[to]);
      ASSERT_EQ(grid.distance(to, from), steps[to]);
      const auto side = grid.side_between(from, to);
      ASSERT_EQ(side.has_value(), steps[to] == 1);
      ASSERT_TRUE(!side || grid.side_between(to, from) == opposite(*side));
    }
  }
}

TEST(HexGrid, RingsHoldEachHexOnce) {
  const HexGrid grid(7, 6);
  for (const Hex centre : grid.hexes()) {
    std::multiset<Hex> met;
    for (int radius = 0; radius < 13; ++radius) {
      grid.for_each_in_ring(centre, radius, [&](Hex hex) {
        EXPECT_EQ(grid.distance(centre, hex), radius);
        met.insert(hex);
      });
    }
    ASSERT_TRUE(std::ranges::equal(met, grid.hexes()));
  }
}

TEST(HexGrid, ACheapPathBeatsAShortOne) {
  const HexGrid grid(2, 3);
  const auto cost = [&](Hex from, Direction side) -> std::optional<int> {
    if (grid.name(grid.neighbour(from, side)) == "0203") return std::nullopt;
    return side == Direction::S ? 5 : 1;
  };
  const ByHex<int> costs = path_costs(grid, {*grid.named("0101")}, cost);
  EXPECT_EQ(costs[*grid.named("0103")], 4);  // by 0201, 0102 and 0202
  EXPECT_EQ(costs[*grid.named("0203")], unreachable);
}

TEST(Hex, TheSideTowardsAHexIsWithinThirtyDegreesOfIt) {
  for (const Axial to : plane::disc(6)) {
    if (to == Axial{}) continue;
    for (const Direction preferred : DirectionSet::all()) {
      const auto points_at_it = [&](Direction side) {
        const plane::Point bearing = plane::clockwise_from_north(60 * static_cast<double>(side));
        return std::abs(std::arg(plane::centre(to) / bearing)) < std::numbers::pi / 6 + 1e-9;
      };
      const Direction side = direction_towards({}, to, preferred);
      ASSERT_TRUE(points_at_it(side));
      ASSERT_EQ(side == preferred, points_at_it(preferred));
    }
  }
}

std::vector<Direction> sides_walked(Axial from, Axial to, Nudge nudge) {
  std::vector<Direction> sides;
  walk_line(from, to, nudge, [&](Direction side) {
    sides.push_back(side);
    return true;
  });
  return sides;
}

TEST(Hex, TheNearerSidesAreThoseThatShortenTheWay) {
  for (int q = -5; q <= 5; ++q) {
    for (int r = -5; r <= 5; ++r) {
      for (const Direction side : DirectionSet::all())
        EXPECT_EQ(sides_nearer({}, {q, r}).contains(side), distance(step(side), {q, r}) < distance({}, Axial{q, r}));
    }
  }
}

TEST(Hex, ALineAlongASideGoesEitherWay) {
  using enum Direction;
  EXPECT_EQ(sides_walked({}, {2, -1}, Nudge::left), (std::vector{NE, SE}));
  EXPECT_EQ(sides_walked({}, {2, -1}, Nudge::right), (std::vector{SE, NE}));
}

TEST(Hex, ALineCrossesTheSidesThatARulerDoes) {
  const Axial from{-3, 7};
  for (const Axial apart : plane::disc(9)) {
    for (const Nudge nudge : {Nudge::left, Nudge::right}) {
      ASSERT_EQ(sides_walked(from, from + apart, nudge), plane::sides_crossed(apart, nudge))
          << apart.q << " " << apart.r;
    }
  }
}

}  // namespace
}  // namespace hexumpire::grid
