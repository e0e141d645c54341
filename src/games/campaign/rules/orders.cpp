// C10 to C12: what a nation plots.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"

namespace hexumpire::campaign {
namespace {

const Element* first_picked(const Dossier& dossier) { return find_by(dossier.elements, &Element::picked, true); }

void unpick_all(Dossier& dossier) {
  for (Element& element : dossier.elements) element.picked = false;
}

void give_order(Group& group, const Path& path, std::optional<Hex> voyage) {
  group.path = path;
  group.voyage = voyage;
  group.ordered = true;
}

/// A group that has gained or lost elements may no longer be able to do as it was told.
void forget_order(Group& group) {
  give_order(group, {}, std::nullopt);
  group.ordered = false;
}

bool has_foot(const Scenario& scenario, const Dossier& dossier, GroupId group) {
  return std::ranges::any_of(dossier.elements, [&](const Element& element) {
    return element.group == group && scenario.unit(element.type).arm == battle::Arm::foot;
  });
}

Verdict check_pick(const Dossier& own, const Action& action) {
  const Element* element = own.find(action.element);
  if (element == nullptr) return no::no_such_element;
  if (element->picked == (action.verb == Verb::pick)) return no::no_change;
  const Element* picked = first_picked(own);
  return unless(picked == nullptr || picked->group == element->group, no::picked_elsewhere);
}

Verdict check_split(const View& view) {
  const Element* picked = first_picked(view.own());
  if (const Verdict refusal = check_another_group(view)) return refusal;
  if (picked == nullptr) return no::nobody_picked;
  const int leaving = ap_of(view.scenario(), view.own(), [](const Element& element) { return element.picked; });
  const int staying = ap_in(view.scenario(), view.own(), picked->group) - leaving;
  return unless(std::min(leaving, staying) >= std::max(1, view.settings().min_group), no::too_small);
}

Verdict check_order(const View& view, const Group& group, const Action& action) {
  if (action.verb == Verb::merge) {
    const Group* other = view.own().find(action.other);
    if (other == nullptr) return no::no_such_group;
    return other != &group && other->hex == group.hex ? check_merged_size(view, group, *other) : no::apart;
  }
  if (action.verb != Verb::hold) {
    if (const Verdict refusal = check_goal(view, group, action.path.empty() ? action.hex : action.path.back()))
      return refusal;
  }
  if (action.verb == Verb::ship)
    return group.voyage == action.hex ? no::no_change : check_voyage(view, group, action.hex);
  if (group.ordered && !group.voyage && group.path == action.path) return no::no_change;
  return check_path(view.scenario(), view.own(), group, action.path);
}

Verdict check_orders(const View& view, const Action& action) {
  if (const Verdict refusal = check_plotting(view)) return refusal;
  if (view.progress().absent.contains(view.seat())) return no::is_absent;
  const bool committed = view.progress().committed.contains(view.seat());
  if (action.verb == Verb::reopen) return unless(committed, no::no_change);
  if (committed) return no::committed;
  switch (action.verb) {
    case Verb::commit: return std::nullopt;
    case Verb::pick:
    case Verb::unpick: return check_pick(view.own(), action);
    case Verb::split: return check_split(view);
    default: break;
  }
  const Group* group = group_named(view, action);
  return group == nullptr ? no::no_such_group : check_order(view, *group, action);
}

void split(Referee& referee, Seat nation) {
  Dossier& dossier = referee.dossier(nation);
  const Group parent = *dossier.find(first_picked(dossier)->group);
  Group& group = referee.form_group(nation, parent.hex);
  group.stances = parent.stances;
  group.posture = parent.posture;
  for (Element& element : dossier.elements) {
    if (element.picked) element.group = group.id;
  }
  unpick_all(dossier);
  dossier.has_split = true;
}

void merge(Dossier& dossier, GroupId kept, GroupId merged) {
  for (Element& element : dossier.elements) {
    if (element.group == merged) element.group = kept;
  }
  std::erase_if(dossier.groups, [&](const Group& group) { return group.id == merged; });
  forget_order(*dossier.find(kept));
  unpick_all(dossier);
}

void apply_orders(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  Dossier& dossier = referee.dossier(nation);
  switch (action.verb) {
    case Verb::pick:
    case Verb::unpick: dossier.find(action.element)->picked = action.verb == Verb::pick; break;
    case Verb::split: return split(referee, nation);
    case Verb::merge: return merge(dossier, *action.group, action.other);
    case Verb::ship: return give_order(*dossier.find(*action.group), {}, action.hex);
    case Verb::reopen: return referee.progress().committed.remove(nation);
    case Verb::commit:
      unpick_all(dossier);
      end_look(referee, nation);
      return referee.progress().committed.add(nation);
    default: return give_order(*dossier.find(*action.group), action.path, std::nullopt);
  }
}

void offer_orders(const View& view, Actions& actions) {
  if (check_plotting(view)) return;
  actions.insert(actions.end(), {{Verb::commit}, {Verb::reopen}, {Verb::split}});
  if (view.progress().committed.contains(view.seat())) return;
  for (const Element& element : view.own().elements)
    actions.push_back({.verb = element.picked ? Verb::unpick : Verb::pick, .element = element.id});
  for (const Group& group : view.own().groups) {
    const auto offer = [&](Verb verb) -> Action& { return actions.emplace_back(about(view, verb, group.id)); };
    offer(Verb::hold);
    for (const Path& path : paths_of(view.scenario(), view.own(), group)) offer(Verb::move).path = path;
    for (const Group& other : view.own().groups) offer(Verb::merge).other = other.id;
    for (const Site& site : view.map().sites) {
      if (site.port) offer(Verb::ship).hex = site.hex;
    }
  }
}

}  // namespace

const ActionHandler orders_handler{Verb::pick, check_orders, apply_orders, offer_orders};

int road_allowance(const Scenario& scenario, const Dossier& dossier, GroupId group) {
  return has_foot(scenario, dossier, group) ? scenario.settings.road_foot : scenario.settings.road_mounted;
}

Verdict check_path(const Scenario& scenario, const Dossier& dossier, const Group& group, const Path& path) {
  const Map& map = scenario.map;
  bool by_road = true;
  for (Hex from = group.hex; const Hex to : path) {
    const std::optional<grid::Direction> side = map.grid.side_between(from, to);
    if (!side) return no::not_adjacent;
    if (!map.is_land(to)) return no::at_sea;
    by_road = by_road && map.roads[from].contains(*side);
    from = to;
  }
  if (std::ssize(path) <= scenario.settings.cross_country) return std::nullopt;
  if (std::ssize(path) > road_allowance(scenario, dossier, group.id))
    return has_foot(scenario, dossier, group.id) ? no::too_far_on_foot : no::too_far;
  return unless(by_road, no::off_road);
}

Paths paths_from(const Scenario& scenario, Hex start, int by_road) {
  const Map& map = scenario.map;
  Paths paths;
  SmallVector<bool, 256> on_the_road;
  const auto extend = [&](Path path, bool has_kept_to_the_road) {
    const Hex from = path.empty() ? start : path.back();
    const bool may_leave_it = std::ssize(path) < scenario.settings.cross_country;
    if (!may_leave_it && (!has_kept_to_the_road || std::ssize(path) >= by_road)) return;
    for (const grid::Direction side : map.grid.inner_sides(from)) {
      const bool keeps_to_it = has_kept_to_the_road && map.roads[from].contains(side);
      if (!map.is_land(map.grid.neighbour(from, side)) || !(keeps_to_it || may_leave_it)) continue;
      paths.emplace_back(path).push_back(map.grid.neighbour(from, side));
      on_the_road.push_back(keeps_to_it);
    }
  };
  extend({}, true);
  for (std::size_t next = 0; next < paths.size() && paths[next].size() < steps_in_a_turn; ++next)
    extend(paths[next], on_the_road[next]);
  return paths;
}

Paths paths_of(const Scenario& scenario, const Dossier& dossier, const Group& group) {
  return paths_from(scenario, group.hex, road_allowance(scenario, dossier, group.id));
}

Verdict check_voyage(const View& view, const Group& group, Hex port) {
  if (!view.holds_port(view.seat(), group.hex)) return no::not_in_port;
  if (port == group.hex || !view.holds_port(view.seat(), port)) return no::no_harbour;
  if (ap_in(view.scenario(), view.own(), group.id) > view.settings().sea_lift) return no::overloaded;
  return unless(
      std::ranges::none_of(view.own().groups, [&](const Group& other) { return other.voyage && other.id != group.id; }),
      no::ships_taken);
}

}  // namespace hexumpire::campaign
