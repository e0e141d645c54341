#include "games/campaign/rules/mechanics/voyages.hpp"

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

bool may_split_for_ships(const View& view, Hex hex, int smaller_ap) {
  const auto is_other_port = [&](const Site& site) {
    return site.hex != hex && view.holds_port(view.seat(), site.hex);
  };
  // With fleets (C48), a voyage has no limit but its ships.
  return !view.settings().fleets && smaller_ap > 0 && smaller_ap <= view.settings().sea_lift &&
         view.holds_port(view.seat(), hex) && std::ranges::any_of(view.map().sites, is_other_port) &&
         std::ranges::none_of(view.own().groups, &Group::split_for_ships);
}

void review_split_for_ships(Dossier& own) {
  if (std::ranges::count(own.groups, true, &Group::split_for_ships) == 1)
    find_by(own.groups, &Group::split_for_ships, true)->split_for_ships = false;
}

void undo_splits_that_do_not_sail(Referee& referee) {
  for (const Seat nation : referee.movers()) {
    Dossier& own = referee.dossier(nation);
    SmallVector<Group*, 2> parts;
    for (Group& group : own.groups) {
      if (std::exchange(group.split_for_ships, false)) parts.push_back(&group);
    }
    if (parts.size() != 2 || parts[0]->voyage || parts[1]->voyage || parts[0]->hex != parts[1]->hex) continue;
    const auto ap = [&](const Group* part) { return ap_in(referee.scenario(), own, part->id); };
    if (ap(parts[0]) < ap(parts[1])) std::swap(parts[0], parts[1]);
    if (ap(parts[1]) >= referee.settings().min_group) continue;
    Group& larger = *parts[0];
    const GroupId smaller = parts[1]->id;
    for (Element& element : own.elements) {
      if (element.group == smaller) element.group = larger.id;
    }
    if (check_march(referee, nation, own, larger)) larger.path.clear();
    referee.tell(nation, event::Regrouped{event::Regrouped::rejoined, nation, smaller, larger.id});
    std::erase_if(own.groups, [&](const Group& group) { return group.id == smaller; });
  }
}

}  // namespace hexumpire::campaign
