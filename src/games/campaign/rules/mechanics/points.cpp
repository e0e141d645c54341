#include "games/campaign/rules/mechanics/points.hpp"

#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/mechanics/voyages.hpp"

namespace hexumpire::campaign {
namespace {

int points_in(const View& view, GroupId group) {
  return ap_of(view.scenario(), view.own(), [&](const Element& element) {
    return element.group == group && view.scenario().unit(element.type).is_points;
  });
}

Verdict check_detach(const View& view, const Action& action) {
  if (!view.settings().bare_points) return no::not_bare_points;
  if (const Verdict refusal = check_drafting(view)) return refusal;
  const Group* group = group_named(view, action);
  if (group == nullptr) return no::no_such_group;
  if (const Verdict refusal = check_another_group(view)) return refusal;
  if (action.number > points_in(view, group->id)) return no::too_few_points;
  if (view.own().elements_raised >= most_elements_raised) return no::too_many_elements;
  const int staying = ap_in(view.scenario(), view.own(), group->id) - action.number;
  const int smaller = std::min(action.number, staying);
  return unless(smaller >= std::max(1, view.settings().min_group) || may_split_for_ships(view, group->hex, smaller),
                no::too_small);
}

void detach(Referee& referee, Actor actor, const Action& action) {
  pick_points(referee.scenario(), referee.dossier(*actor.seat), {&*action.group, 1}, action.number);
  orders_handler.apply(referee, actor, {Verb::split});
}

/// Any amount is legal, but only whole blocks are listed.
void offer_detachments(const View& view, Actions& actions) {
  if (!view.settings().bare_points || check_drafting(view)) return;
  const int block = view.scenario().ap(points_block);
  for (const Group& group : view.own().groups) {
    for (int points = block, all = points_in(view, group.id); points <= all; points += block)
      actions.emplace_back(about(view, Verb::detach, group.id)).number = points;
  }
}

}  // namespace

const ActionHandler detach_handler{Verb::detach, check_detach, detach, offer_detachments};

Troops troops_worth(const Scenario& scenario, int points) {
  Troops troops;
  for (const UnitType type : scenario.unit_types()) {
    if (!scenario.unit(type).is_points) continue;
    troops.insert(troops.end(), static_cast<std::size_t>(points / scenario.ap(type)), type);
    points %= scenario.ap(type);
  }
  return troops;
}

int points_among(const Scenario& scenario, const Troops& troops) {
  int points = 0;
  for (const UnitType type : troops) points += scenario.unit(type).is_points ? scenario.ap(type) : 0;
  return points;
}

Troops consolidated(const Scenario& scenario, const Troops& troops) {
  if (!scenario.settings.bare_points) return troops;
  Troops result = troops_worth(scenario, points_among(scenario, troops));
  for (const UnitType type : troops) {
    if (!scenario.unit(type).is_points) result.push_back(type);
  }
  return result;
}

void pack_points(const Scenario& scenario, Dossier& dossier, GroupId group) {
  const auto is_packed = [&](const Element& element) {
    return element.group == group && scenario.unit(element.type).is_points;
  };
  const int block = scenario.ap(points_block);
  int left = ap_of(scenario, dossier, is_packed);
  for (Element& element : dossier.elements) {
    if (!is_packed(element)) continue;
    const int held = std::min(left, block);
    element.type = points_block;
    element.hits = static_cast<std::uint16_t>(block - held);
    left -= held;
  }
  std::erase_if(dossier.elements, [&](const Element& element) { return is_packed(element) && element.hits == block; });
}

ElementId cut_points(const Scenario& scenario, Dossier& dossier, ElementId id, int points) {
  Element& whole = *dossier.find(id);
  const Unit& unit = scenario.unit(whole.type);
  if (!unit.is_points || ap_of(scenario, whole) <= points) return id;
  Element piece{ElementId{++dossier.elements_raised}, whole.type, whole.group, whole.counter};
  piece.hits = static_cast<std::uint16_t>(unit.hits - points);
  piece.offcut = true;
  whole.hits = static_cast<std::uint16_t>(whole.hits + points);
  dossier.elements.push_back(piece);
  return piece.id;
}

void pick_points(const Scenario& scenario, Dossier& dossier, std::span<const GroupId> groups, int points) {
  for (Element& element : dossier.elements) element.picked = false;
  for (std::size_t place = dossier.elements.size(); place-- > 0 && points > 0;) {
    const Element& element = dossier.elements[place];
    if (!scenario.unit(element.type).is_points || std::ranges::count(groups, element.group) == 0) continue;
    const ElementId id = cut_points(scenario, dossier, element.id, points);
    Element& piece = *dossier.find(id);
    piece.picked = true;
    points -= ap_of(scenario, piece);
  }
}

}  // namespace hexumpire::campaign
