#include "games/campaign/rules/scenario.hpp"

#include <algorithm>

namespace hexumpire::campaign {

Hexes Map::land_beside(Hex hex) const {
  Hexes hexes;
  for (const grid::Direction side : grid.inner_sides(hex)) {
    if (is_land(grid.neighbour(hex, side))) hexes.push_back(grid.neighbour(hex, side));
  }
  std::ranges::sort(hexes);
  return hexes;
}

void precompute(Map& map) {
  map.site_numbers.reset(map.grid);
  map.distances.clear();
  map.marches.clear();
  for (const Site& site : map.sites) {
    map.site_numbers[site.hex] = static_cast<std::uint16_t>(map.distances.size());
    const auto costs = [&](int off_road) {
      return grid::path_costs(map.grid, {site.hex}, [&](Hex from, grid::Direction side) -> std::optional<int> {
        if (!map.is_land(map.grid.neighbour(from, side))) return std::nullopt;
        return map.roads[from].contains(side) ? 1 : off_road;
      });
    };
    map.distances.push_back(costs(1));
    map.marches.push_back(costs(2));
  }
}

std::array<Silhouette, battle::troop_types> silhouettes_in(const battle::TroopTable& troops) {
  std::array<Silhouette, battle::troop_types> silhouettes{};
  for (std::size_t number = 0; number < silhouettes.size(); ++number) {
    const auto type = static_cast<TroopType>(number);
    if (troops[type].arm == battle::Arm::mounted) silhouettes[number] = Silhouette::mounted;
    if (troops[type].arm == battle::Arm::aerial) silhouettes[number] = Silhouette::flying;
    if (is_any(type, TroopType::behemoth, TroopType::artillery, TroopType::god))
      silhouettes[number] = Silhouette::large;
  }
  return silhouettes;
}

int Scenario::ap(const Troops& types) const {
  int sum = 0;
  for (const TroopType type : types) sum += ap(type);
  return sum;
}

Troops Scenario::whole_row(Seat seat, int face) const {
  Troops row;
  for (const Levy& part : nation(seat).rows[static_cast<std::size_t>(face - 1)])
    row.insert(row.end(), part.troops.begin(), part.troops.end());
  return row;
}

}  // namespace hexumpire::campaign
