#include "games/campaign/rules/map.hpp"

namespace hexumpire::campaign {
namespace {

void add_link(Map& map, Hex from, Link link) {
  map.links[from].push_back(link);
  if (map.is_land(from)) map.links_in[link.to].push_back({from, link.kind});
  map.has_hazards = map.has_hazards || !map.kind_of(link).hazard.empty();
}

void link_hexes(Map& map) {
  for (const Hex hex : map.grid.hexes()) {
    for (const grid::Direction side : map.grid.inner_sides(hex)) {
      if (const Hex next = map.grid.neighbour(hex, side); map.is_land(next))
        add_link(map, hex, {next, map.roads[hex].contains(side) ? LinkKind::road : LinkKind::rough});
    }
  }
}

void link_places(Map& map) {
  for (const Route& route : map.routes) {
    add_link(map, route.from, {route.to, route.kind});
    if (!route.one_way) add_link(map, route.to, {route.from, route.kind});
  }
  for (const Site& site : map.sites)
    std::ranges::sort(map.links[site.hex], {}, [](Link link) { return std::pair{link.to, link.kind}; });
}

/// From each place to the goal, with a link that is no road counted as `off_road`.
grid::ByHex<int> steps_to(const Map& map, Hex goal, int off_road) {
  grid::ByHex<int> steps;
  steps.reset(map.size(), grid::unreachable);
  steps[goal] = 0;
  std::vector<Hex> open = {goal};
  for (std::size_t next = 0; next < open.size(); ++next) {
    const Hex here = open[next];
    for (const Link link : map.links_in[here]) {
      const int sum = steps[here] + (link.kind == LinkKind::road ? 1 : off_road);
      if (sum >= steps[link.to]) continue;
      steps[link.to] = sum;
      open.push_back(link.to);
    }
  }
  return steps;
}

}  // namespace

std::vector<KindOfLink> usual_link_kinds() {
  return {KindOfLink{.id = "road", .name = "Road"}, KindOfLink{.id = "rough", .name = "Rough"},
          KindOfLink{.id = "sea", .name = "Sea", .sea = true, .hazard = std::string(storm_hazard)}};
}

Hexes Map::land_beside(Hex hex) const {
  Hexes hexes;
  for (const Link link : links[hex]) {
    if (hexes.empty() || hexes.back() != link.to) hexes.push_back(link.to);
  }
  std::ranges::sort(hexes);
  return hexes;
}

void precompute(Map& map) {
  map.links.reset(map.size());
  map.links_in.reset(map.size());
  map.has_hazards = false;
  map.of_places ? link_places(map) : link_hexes(map);
  map.site_numbers.reset(map.size());
  map.distances.clear();
  map.marches.clear();
  for (Site& site : map.sites) {
    site.scores = site.points != ByNation<int>{};
    map.site_numbers[site.hex] = static_cast<std::uint16_t>(map.distances.size());
    map.distances.push_back(steps_to(map, site.hex, 1));
    map.marches.push_back(steps_to(map, site.hex, 2));
  }
}

}  // namespace hexumpire::campaign
