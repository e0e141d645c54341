// C10 to C12: what a nation plots.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/mechanics/voyages.hpp"

namespace hexumpire::campaign {
namespace {

const Element* first_picked(const Dossier& dossier) { return find_by(dossier.elements, &Element::picked, true); }

void unpick_all(Dossier& dossier) {
  for (Element& element : dossier.elements) element.picked = false;
}

void give_order(Group& group, const Path& path, std::optional<Hex> voyage) {
  group.path = path;
  group.plotted = 0;
  group.voyage = voyage;
  group.ordered = true;
}

/// A group that has gained or lost elements may no longer be able to do as it was told.
void forget_order(Group& group) {
  give_order(group, {}, std::nullopt);
  group.ordered = false;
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
  const Verdict no_more_groups = check_another_group(view);
  if (picked == nullptr) return no_more_groups && !view.settings().fleets ? no_more_groups : no::nobody_picked;
  const int leaving = ap_of(view.scenario(), view.own(), [](const Element& element) { return element.picked; });
  const int staying = ap_in(view.scenario(), view.own(), picked->group) - leaving;
  const bool is_any_size = view.settings().fleets && splits_ships_off(view.scenario(), view.own(), picked->group);
  if (no_more_groups && !is_any_size) return no_more_groups;
  const int smaller = std::min(leaving, staying);
  return unless(smaller >= std::max(1, is_any_size ? 0 : view.settings().min_group) ||
                    may_split_for_ships(view, view.own().find(picked->group)->hex, smaller),
                no::too_small);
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
  return Marcher(view, view.seat(), view.own(), group).check(group.hex, action.path);
}

Verdict check_orders(const View& view, const Action& action) {
  const Verdict not_drafting = check_drafting(view);
  if (action.verb == Verb::reopen && !not_drafting) return no::no_change;
  if (action.verb == Verb::reopen && not_drafting->code == no::committed.code) return std::nullopt;
  if (not_drafting) return not_drafting;
  switch (action.verb) {
    case Verb::commit: return std::nullopt;
    case Verb::pick:
    case Verb::unpick: return check_pick(view.own(), action);
    case Verb::split: return check_split(view);
    default: break;
  }
  const bool is_a_march = action.verb == Verb::move || action.verb == Verb::hold;
  const Group* group = is_a_march ? piece_named(view, action) : group_named(view, action);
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
  const auto ap = [&](GroupId part) { return ap_in(referee.scenario(), dossier, part); };
  if (std::min(ap(group.id), ap(parent.id)) < referee.settings().min_group && !referee.settings().fleets)
    group.split_for_ships = dossier.find(parent.id)->split_for_ships = true;
  unpick_all(dossier);
  dossier.has_split = true;
  // C48: those who stay may have lost their ships, or be nothing else.
  if (Group& rest = *dossier.find(parent.id);
      referee.settings().fleets && (check_march(referee, nation, dossier, rest) ||
                                    (rest.voyage && check_voyage(referee.view_of(nation), rest, *rest.voyage))))
    forget_order(rest);
}

void merge(Dossier& dossier, GroupId kept, GroupId merged) {
  for (Element& element : dossier.elements) {
    if (element.group == merged) element.group = kept;
  }
  if (dossier.find(merged)->split_for_ships) dossier.find(kept)->split_for_ships = true;
  std::erase_if(dossier.groups, [&](const Group& group) { return group.id == merged; });
  review_split_for_ships(dossier);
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
    default: {
      Group& group = *dossier.piece(*action.group);
      give_order(group, action.path, std::nullopt);
      if (referee.map().has_hazards) group.plotted = static_cast<int>(action.path.size());
    }
  }
}

void offer_marches(const View& view, const Group& group, Actions& actions) {
  actions.push_back(about(view, Verb::hold, group.id));
  for (const Path& path : Marcher(view, view.seat(), view.own(), group).paths_from(group.hex))
    actions.emplace_back(about(view, Verb::move, group.id)).path = path;
}

void offer_orders(const View& view, Actions& actions) {
  if (check_plotting(view)) return;
  actions.insert(actions.end(), {{Verb::commit}, {Verb::reopen}, {Verb::split}});
  if (view.progress().committed.contains(view.seat())) return;
  for (const Element& element : view.own().elements)
    actions.push_back({.verb = element.picked ? Verb::unpick : Verb::pick, .element = element.id});
  for (const Dummy& dummy : view.own().dummies) offer_marches(view, dummy.group, actions);
  for (const Group& group : view.own().groups) {
    const auto offer = [&](Verb verb) -> Action& { return actions.emplace_back(about(view, verb, group.id)); };
    offer_marches(view, group, actions);
    for (const Group& other : view.own().groups) {
      if (other.hex == group.hex) offer(Verb::merge).other = other.id;
    }
    if (!view.may_use_port(view.seat(), group.hex)) continue;
    for (const Site& site : view.map().sites) {
      if (site.port) offer(Verb::ship).hex = site.hex;
    }
  }
}

}  // namespace

const ActionHandler orders_handler{Verb::pick, check_orders, apply_orders, offer_orders};

Verdict check_drafting(const View& view) {
  if (const Verdict refusal = check_plotting(view)) return refusal;
  if (view.progress().absent.contains(view.seat())) return no::is_absent;
  return unless(!view.progress().committed.contains(view.seat()), no::committed);
}

Verdict check_voyage(const View& view, const Group& group, Hex port) {
  const bool has_fleets = view.settings().fleets;
  if (!view.may_use_port(view.seat(), group.hex)) return has_fleets ? no::fleet_not_in_port : no::not_in_port;
  if (port == group.hex || !view.may_use_port(view.seat(), port))
    return has_fleets ? no::no_port_there : no::no_harbour;
  if (const Verdict refusal = Marcher(view, view.seat(), view.own(), group).check_entry(port)) return refusal;
  if (has_fleets) return unless(cargo_of(view.scenario(), view.own(), group.id).can_sail(), no::too_few_ships);
  int aboard = ap_in(view.scenario(), view.own(), group.id);
  if (aboard > view.settings().sea_lift) return no::overloaded;
  for (const Group& other : view.own().groups) {
    if (!other.voyage || other.id == group.id) continue;
    if (other.hex != group.hex || other.voyage != port) return no::ships_taken;
    aboard += ap_in(view.scenario(), view.own(), other.id);
  }
  return unless(aboard <= view.settings().sea_lift, no::ships_full);
}

}  // namespace hexumpire::campaign
