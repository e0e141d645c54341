#include "games/skirmish/rules/scenario.hpp"

#include <algorithm>

namespace hexumpire::skirmish {
namespace {

bool among(const std::vector<Hex>& hexes, Hex hex) { return std::ranges::find(hexes, hex) != hexes.end(); }

/// Steps along the road from `sources`, never entering `closed`.
ByHex<int> road_steps(const Map& map, const std::vector<Hex>& sources, const std::vector<Hex>& closed = {}) {
  return grid::path_costs(map.grid, sources, [&](Hex from, Direction side) -> std::optional<int> {
    const Hex to = map.grid.neighbour(from, side);
    if (!map.open_sides(from).contains(side) || !map.ground[to].is_road() || among(closed, to)) return std::nullopt;
    return 1;
  });
}

/// The line of road hexes from `first`, if the entry (A5) and the carts (A8) leave room for the roadblock there.
std::optional<std::vector<Hex>> roadblock_line(const Scenario& scenario, const Route& route, Hex first,
                                               Direction along) {
  const Settings& settings = scenario.settings;
  std::vector<Hex> hexes;
  for (int length = 0; length < settings.roadblock_hexes; ++length) {
    const auto hex = scenario.map.grid.at(scenario.map.grid.axial(first) + step(along) * length);
    if (!hex || !scenario.map.ground[*hex].is_road() || among(route.entry, *hex)) return std::nullopt;
    if (route.from_entry[*hex] < settings.ambush_from_entry) return std::nullopt;
    if (settings.carts > 0 && route.depth[*hex] <= settings.cart_depth) return std::nullopt;
    hexes.push_back(*hex);
  }
  return hexes;
}

/// A6: a site, if the line cuts every road path and the road from the entry meets just one of its two faces.
std::optional<RoadblockSite> roadblock_site(const Scenario& scenario, const Route& route, const std::vector<Hex>& hexes,
                                            Direction along) {
  const Map& map = scenario.map;
  const ByHex<int> steps = road_steps(map, route.entry, hexes);
  const auto before = [&](Hex hex) { return steps[hex] != grid::unreachable; };
  if (std::ranges::any_of(route.exit, before)) return std::nullopt;

  const auto face = [&](int turn) {
    std::vector<HexSide> sides;
    for (const Hex hex : hexes) {
      sides.push_back({hex, turned(along, turn)});
      sides.push_back({hex, turned(along, 2 * turn)});
    }
    return sides;
  };
  const auto meets_entry = [&](HexSide at) {
    return map.open_sides(at.hex).contains(at.side) && before(map.grid.neighbour(at.hex, at.side));
  };
  const bool right = std::ranges::any_of(face(1), meets_entry);
  if (right == std::ranges::any_of(face(-1), meets_entry)) return std::nullopt;

  RoadblockSite site{hexes, face(right ? 1 : -1), ByHex<bool>(map.grid)};
  site.barriers.push_back({hexes.front(), opposite(along)});
  site.barriers.push_back({hexes.back(), along});
  for (const Hex hex : scenario.road) {
    site.beyond[hex] = route.depth[hex] < grid::unreachable && !before(hex) && !among(hexes, hex);
  }
  return site;
}

std::vector<RoadblockSite> roadblock_sites(const Scenario& scenario, const Route& route) {
  std::vector<RoadblockSite> sites;
  if (scenario.settings.roadblock_hexes == 0) return sites;
  for (const Hex first : scenario.road) {
    for (const Direction along : {Direction::S, Direction::SE, Direction::NE}) {
      const auto line = roadblock_line(scenario, route, first, along);
      auto site = line ? roadblock_site(scenario, route, *line, along) : std::nullopt;
      // A roadblock of one hex is the same line in every direction.
      if (site && (sites.empty() || sites.back().hexes != site->hexes)) sites.push_back(std::move(*site));
    }
  }
  return sites;
}

std::vector<Hex> token_hexes(const Scenario& scenario, const Route& route) {
  std::vector<Hex> hexes;
  for (const Hex hex : scenario.map.grid.hexes()) {
    const Ground& ground = scenario.map.ground[hex];
    if (ground.is_passable() && route.from_entry[hex] >= scenario.settings.ambush_from_entry &&
        (ground.is_road() || scenario.from_road[hex] >= scenario.settings.token_from_road)) {
      hexes.push_back(hex);
    }
  }
  return hexes;
}

std::vector<CartSpot> cart_spots(const Scenario& scenario, const Route& route) {
  std::vector<CartSpot> spots;
  for (const Hex lead : scenario.road) {
    if (route.depth[lead] > scenario.settings.cart_depth) continue;
    for (const Direction side : scenario.map.open_sides(lead)) {
      const Hex tail = scenario.map.grid.neighbour(lead, side);
      if (route.depth[tail] <= route.depth[lead]) spots.push_back({lead, tail, route.depth[lead]});
    }
  }
  std::ranges::stable_sort(spots, {}, &CartSpot::depth);
  return spots;
}

ByHex<int> walking_costs(const Scenario& scenario, std::vector<Hex> goal) {
  const Map& map = scenario.map;
  std::erase_if(goal, [&](Hex hex) { return !map.ground[hex].is_passable(); });
  return grid::path_costs(map.grid, goal, [&](Hex from, Direction side) -> std::optional<int> {
    if (!map.open_sides(from).contains(side) || !map.ground[map.grid.neighbour(from, side)].is_passable()) {
      return std::nullopt;
    }
    return scenario.step_cost(from, side, false);
  });
}

void precompute_zones(Scenario& scenario) {
  Settings& settings = scenario.settings;
  settings.groups = settings.roadblock_hexes = settings.carts = settings.carts_to_exit = 0;
  scenario.to_zone.clear();
  scenario.to_objective.clear();
  scenario.zone_to_objective = {};
  for (const Objective& objective : scenario.map.objectives)
    scenario.to_objective.push_back(walking_costs(scenario, objective.hexes));
  for (const Zone& zone : scenario.map.zones) {
    std::vector<int>& costs = scenario.zone_to_objective.at(scenario.to_zone.size());
    scenario.to_zone.push_back(walking_costs(scenario, zone.hexes));
    for (const ByHex<int>& to_objective : scenario.to_objective) {
      int& least = costs.emplace_back(grid::unreachable);
      for (const Hex hex : zone.hexes) least = std::min(least, to_objective[hex]);
    }
  }
}

Route route_between(const Scenario& scenario, const RoadEnd& entry, const RoadEnd& exit) {
  const Map& map = scenario.map;
  Route route{.entry = entry.hexes, .exit = exit.hexes};
  route.from_entry = grid::distances_from(map.grid, route.entry);
  route.depth = road_steps(map, route.entry);
  for (const Hex hex : map.grid.hexes()) ++route.depth[hex];
  route.road_to_exit = road_steps(map, route.exit);
  route.walk_to_exit = walking_costs(scenario, route.exit);
  for (const Hex hex : scenario.road) {
    if (route.road_to_exit[hex] == grid::unreachable) continue;
    const auto steps = static_cast<std::size_t>(route.road_to_exit[hex]);
    route.milestones.resize(std::max(route.milestones.size(), steps + 1));
    route.milestones[steps].push_back(hex);
  }
  route.roadblock_sites = roadblock_sites(scenario, route);
  route.token_hexes = token_hexes(scenario, route);
  route.cart_spots = cart_spots(scenario, route);
  return route;
}

HexSteps steps_from(const Scenario& scenario, Hex hex) {
  HexSteps hex_steps;
  hex_steps.to.fill(hex);
  for (const Direction side : scenario.map.open_sides(hex)) {
    const Hex next = hex_steps.to[index(side)] = scenario.map.grid.neighbour(hex, side);
    hex_steps.walking[index(side)] = static_cast<std::uint8_t>(scenario.step_cost(hex, side, false));
    hex_steps.sneaking[index(side)] = static_cast<std::uint8_t>(scenario.step_cost(hex, side, true));
    if (scenario.map.ground[next].is_passable()) hex_steps.on_foot.add(side);
    if (scenario.map.ground[next].is_road()) hex_steps.by_road.add(side);
  }
  return hex_steps;
}

}  // namespace

void precompute_ground(Scenario& scenario) {
  const Map& map = scenario.map;
  scenario.road.clear();
  scenario.road_number.reset(map.grid);
  for (const Hex hex : map.grid.hexes()) {
    if (!map.ground[hex].is_road()) continue;
    scenario.road_number[hex] = static_cast<std::uint16_t>(scenario.road.size());
    scenario.road.push_back(hex);
  }
  scenario.hex_steps.reset(map.grid);
  for (const Hex hex : map.grid.hexes()) scenario.hex_steps[hex] = steps_from(scenario, hex);
  scenario.from_road = grid::distances_from(map.grid, scenario.road);
}

void precompute(Scenario& scenario) {
  precompute_ground(scenario);
  if (scenario.settings.has_zones()) return precompute_zones(scenario);
  const Map& map = scenario.map;
  scenario.routes = {route_between(scenario, map.road_ends[0], map.road_ends[1]),
                     route_between(scenario, map.road_ends[1], map.road_ends[0])};
}

}  // namespace hexumpire::skirmish
