#pragma once

#include <array>
#include <string>
#include <vector>

#include "games/skirmish/rules/map.hpp"
#include "games/skirmish/rules/profile.hpp"
#include "games/skirmish/rules/settings.hpp"

namespace hexumpire::skirmish {

constexpr int most_carts = 6;
constexpr int most_groups = 64;
/// A cart's search has a slot for each side of each road hex.
constexpr std::size_t most_road_hexes = grid::HexGrid::most_hexes / 6;

struct HexSide {
  Hex hex{};
  Direction side{};
};

/// A6: one place where the roadblock may stand.
struct RoadblockSite {
  std::vector<Hex> hexes;  ///< in a line, the lower number first
  std::vector<HexSide> barriers;
  ByHex<bool> beyond;  ///< the road between it and the exit
};

/// A8: one way to stand a cart on the road.
struct CartSpot {
  Hex lead{};
  Hex tail{};
  int depth = 0;
};

/// What follows from choosing one road end as the entry (A3).
struct Route {
  std::vector<Hex> entry;
  std::vector<Hex> exit;
  ByHex<int> from_entry;                     ///< in a straight line
  ByHex<int> depth;                          ///< along the road; an entry hex is 1
  ByHex<int> road_to_exit;                   ///< steps along the road
  ByHex<int> walk_to_exit;                   ///< a figure's move, over any ground
  std::vector<std::vector<Hex>> milestones;  ///< the road's hexes, by their steps to the exit
  std::vector<RoadblockSite> roadblock_sites;
  std::vector<Hex> token_hexes;      ///< far enough from the entry, and far enough from the road or on it
  std::vector<CartSpot> cart_spots;  ///< shallowest first
};

/// The steps that the ground allows from one hex, by side.
struct HexSteps {
  std::array<Hex, 6> to{};
  std::array<std::uint8_t, 6> walking{};  ///< what each costs
  std::array<std::uint8_t, 6> sneaking{};
  DirectionSet on_foot;
  DirectionSet by_road;
};

struct Scenario {
  std::string name;
  std::string title;
  std::string summary;
  Settings settings;
  Map map;
  std::vector<Profile> profiles;
  std::vector<Army> armies;
  std::array<std::uint8_t, 2> army_of_seat{};  ///< unless they are chosen in the lobby
  bool lobby = false;
  std::vector<std::string> warnings;  ///< what its files held that was passed over

  // Worked out by precompute().
  std::vector<Hex> road;
  ByHex<std::uint16_t> road_number;  ///< a road hex's place in `road`
  ByHex<int> from_road;
  ByHex<HexSteps> hex_steps;
  std::vector<Route> routes;  ///< one for each road end, unless the sides deploy in zones
  // If they do: the cost of walking to each zone and objective, which is 0 on just those of its hexes that are
  // passable.
  std::vector<ByHex<int>> to_zone;
  std::vector<ByHex<int>> to_objective;
  std::array<std::vector<int>, 2> zone_to_objective;

  /// A8: how far in the leading end of the numbered cart may start.
  [[nodiscard]] int cart_depth(std::size_t cart) const {
    return settings.cart_depth - static_cast<int>(cart) * settings.cart_gap;
  }

  /// K7, K22: what a figure pays to cross an open side.
  [[nodiscard]] int step_cost(Hex from, Direction side, bool sneaking) const {
    const Ground& here = map.ground[from];
    const bool changes_road = here.is_road() != map.ground[map.grid.neighbour(from, side)].is_road();
    if (sneaking) return changes_road && settings.road_cost > 0 ? settings.sneak_road_cost : settings.step_cost;
    return settings.step_cost + (here.rough.contains(side) ? settings.rough_cost : 0) +
           (changes_road ? settings.road_cost : 0);
  }
};

/// Works out a scenario's tables from its map and settings. With zones, it switches the ambush's pieces off (G1).
void precompute(Scenario& scenario);
/// The same but for the routes, which need the road's two ends.
void precompute_ground(Scenario& scenario);

}  // namespace hexumpire::skirmish
