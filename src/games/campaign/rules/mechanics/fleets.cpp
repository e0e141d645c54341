#include "games/campaign/rules/mechanics/fleets.hpp"

namespace hexumpire::campaign {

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
      Group& fleet = referee.form_group(nation, group.hex);
      fleet.stances = group.stances;
      fleet.posture = group.posture;
      for (Element& element : own.elements) {
        if (element.group == group.id && is_ship(scenario, element.type)) element.group = fleet.id;
      }
    }
  }
}

void lose_stranded_ships(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  for (Element& element : own.elements)
    element.picked =
        is_ship(referee.scenario(), element.type) && !is_harbour(referee.map(), own.find(element.group)->hex);
  if (std::ranges::any_of(own.elements, &Element::picked))
    referee.tell(nation, event::Lost{nation, Loss::no_retreat, referee.lose_picked(nation, Loss::no_retreat)});
}

}  // namespace hexumpire::campaign
