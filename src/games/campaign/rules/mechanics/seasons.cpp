#include "games/campaign/rules/mechanics/seasons.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign {
namespace {

/// C32: the nearest friendly site; then its own before an ally's, and its capital before another.
std::optional<Hex> quarters_for(const Position& position, Seat nation, Hex from, bool has_ships) {
  const Map& map = position.map();
  const std::vector<Hex>& centres = position.scenario().nation(nation).centres;
  std::optional<std::tuple<int, bool, bool, Hex>> best;
  for (std::size_t number = 0; number < map.sites.size(); ++number) {
    const Hex hex = map.sites[number].hex;
    if (!is_friendly(position, nation, hex) || (has_ships && !is_harbour(map, hex))) continue;
    const std::tuple rank{map.distances[number][from], position.controller(hex) != nation,
                          centres.empty() || hex != centres[0], hex};
    if (!best || rank < *best) best = rank;
  }
  return best ? std::optional(std::get<Hex>(*best)) : std::nullopt;
}

}  // namespace

bool winter_has_orders(const Settings& settings) {
  if (settings.winter_orders == WinterOrders::to_spend) return settings.purchases || settings.building;
  return settings.winter_orders == WinterOrders::always;
}

bool is_friendly(const Position& position, Seat nation, Hex hex) {
  const std::optional<Seat> holder = position.controller(hex);
  return holder && position.friends_of(nation).contains(*holder);
}

bool is_exposed(const Position& position, Seat nation, Hex hex) {
  return position.settings().winter == Winter::losses && position.is_winter() && !is_friendly(position, nation, hex);
}

void recruit_if_due(Referee& referee) {
  if (recruits_are_due(referee)) recruit(referee);
}

void go_into_quarters(Referee& referee) {
  if (!is_in_quarters(referee)) return;
  lift_all_sieges(referee);

  Moves moves;
  for (const Seat nation : referee.players()) {
    for (const Group& group : pieces_of(referee.dossier(nation))) {
      const bool has_ships = cargo_of(referee.scenario(), referee.dossier(nation), group.id).has_ships;
      const std::optional<Hex> home = quarters_for(referee, nation, group.hex, has_ships);
      if (home && home != group.hex) moves.push_back({nation, group.id, group.hex, *home});
    }
  }
  referee.carry_out(moves);
  for (const Move& move : moves) referee.dossier(move.nation).piece(move.group)->came_from.reset();
  if (!moves.empty()) referee.show(event::Marched{event::Marched::to_quarters, std::move(moves)});
}

void suffer_winter(Referee& referee) {
  if (!referee.is_winter()) return;
  for (const Seat nation : referee.players()) {
    for (const Hex hex : places_of(referee.dossier(nation))) {
      if (is_exposed(referee, nation, hex))
        lose_elements_in(referee, nation, hex, referee.settings().winter_losses, Loss::winter);
    }
  }
}

void lose_elements_in(Referee& referee, Seat nation, Hex hex, int count, Loss cause) {
  SmallVector<GroupId, 16> groups;
  for (const Group& group : referee.dossier(nation).groups) {
    if (group.hex == hex) groups.push_back(group.id);
  }
  referee.lose_elements(nation, {groups.data(), groups.size()}, count, cause);
}

Hexes places_of(const Dossier& dossier) {
  Hexes hexes;
  for (const Group& group : dossier.groups) hexes.push_back(group.hex);
  std::ranges::sort(hexes);
  hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
  return hexes;
}

}  // namespace hexumpire::campaign
