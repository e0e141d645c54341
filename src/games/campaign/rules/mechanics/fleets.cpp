#include "games/campaign/rules/mechanics/fleets.hpp"

#include "games/campaign/rules/mechanics/muster.hpp"

namespace hexumpire::campaign {
namespace {

/// Makes the group's ships a new group there, and returns them. `group` is a copy, as the nation's list changes.
Troops form_fleet(Referee& referee, Seat nation, const Group& group, Hex hex) {
  Dossier& own = referee.dossier(nation);
  Group& fleet = referee.form_group(nation, hex);
  fleet.stances = group.stances;
  Troops ships;
  for (Element& element : own.elements) {
    if (element.group != group.id || !is_ship(referee.scenario(), element.type)) continue;
    element.group = fleet.id;
    ships.push_back(element.type);
  }
  if (ap_in(referee.scenario(), own, group.id) == 0)
    std::erase_if(own.groups, [&](const Group& each) { return each.id == group.id; });
  return ships;
}

std::optional<Hex> nearest_harbour(const Position& position, Seat nation, Hex from) {
  const Map& map = position.map();
  std::optional<Hex> nearest;
  for (const Site& site : map.sites) {
    if (!is_harbour(map, site.hex) || !is_secure(position, nation, site.hex)) continue;
    if (!nearest || map.apart(from, site.hex) < map.apart(from, *nearest)) nearest = site.hex;
  }
  return nearest;
}

}  // namespace

bool is_harbour(const Map& map, Hex hex) {
  const Site* site = map.site_at(hex);
  return (site != nullptr && site->port) ||
         std::ranges::any_of(map.links[hex], [&](Link link) { return map.kind_of(link).sea; });
}

Cargo cargo_of(const Scenario& scenario, const Dossier& dossier, GroupId group) {
  Cargo cargo;
  for (const Element& element : dossier.elements) {
    if (element.group != group) continue;
    if (is_ship(scenario, element.type)) {
      cargo.room += scenario.unit(element.type).carries;
      cargo.has_ships = true;
    } else {
      cargo.troops += ap_of(scenario, element);
    }
  }
  return cargo;
}

bool splits_ships_off(const Scenario& scenario, const Dossier& dossier, GroupId group) {
  return std::ranges::any_of(std::array{false, true}, [&](bool picked) {
    return std::ranges::all_of(dossier.elements, [&](const Element& element) {
      return element.group != group || element.picked != picked || is_ship(scenario, element.type);
    });
  });
}

void leave_ships_behind(Referee& referee) {
  const Scenario& scenario = referee.scenario();
  if (!scenario.settings.fleets) return;
  for (const Seat nation : referee.nations()) {
    Dossier& own = referee.dossier(nation);
    const SmallVector<Group, 16> groups(own.groups.begin(), own.groups.end());
    for (const Group& group : groups) {
      if (group.path.empty() || !cargo_of(scenario, own, group.id).has_ships ||
          Marcher(referee, nation, own, group).steps_by_sea(group.hex, group.path) > 0)
        continue;
      form_fleet(referee, nation, group, group.hex);
    }
  }
}

void recall_stranded_ships(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  const SmallVector<Group, 16> groups(own.groups.begin(), own.groups.end());
  for (const Group& group : groups) {
    if (is_harbour(referee.map(), group.hex) || !cargo_of(referee.scenario(), own, group.id).has_ships) continue;
    if (const std::optional<Hex> harbour = nearest_harbour(referee, nation, group.hex)) {
      const Levy ships{*harbour, form_fleet(referee, nation, group, *harbour)};
      referee.tell(nation, event::Accounted{Account::harboured, nation, 0, own.gold, ships});
      continue;
    }
    for (Element& element : own.elements)
      element.picked = element.group == group.id && is_ship(referee.scenario(), element.type);
    referee.tell(nation, event::Lost{nation, Loss::no_retreat, referee.lose_picked(nation, Loss::no_retreat)});
  }
}

}  // namespace hexumpire::campaign
