#include "games/campaign/rules/map.hpp"

namespace hexumpire::campaign {
namespace {

void link_hexes(Map& map) {
  map.links.reset(map.size());
  for (const Hex hex : map.grid.hexes()) {
    for (const grid::Direction side : map.grid.inner_sides(hex)) {
      if (const Hex next = map.grid.neighbour(hex, side); map.is_land(next))
        map.links[hex].push_back({next, map.roads[hex].contains(side) ? LinkKind::road : LinkKind::rough});
    }
  }
}

}  // namespace

Hexes Map::land_beside(Hex hex) const {
  Hexes hexes;
  for (const Link link : links[hex]) hexes.push_back(link.to);
  std::ranges::sort(hexes);
  return hexes;
}

void precompute(Map& map) {
  link_hexes(map);
  map.site_numbers.reset(map.size());
  map.distances.clear();
  map.marches.clear();
  for (Site& site : map.sites) {
    site.scores = site.points != ByNation<int>{};
    map.site_numbers[site.hex] = static_cast<std::uint16_t>(map.distances.size());
    const auto costs = [&](int off_road) {
      return costs_from(map, std::array{site.hex},
                        [&](Hex /*from*/, Link link) { return link.kind == LinkKind::road ? 1 : off_road; });
    };
    map.distances.push_back(costs(1));
    map.marches.push_back(costs(2));
  }
}

}  // namespace hexumpire::campaign
