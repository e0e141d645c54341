#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

using Fault = std::optional<std::string_view>;

Fault fault_in_groups(const View& view) {
  const Dossier& dossier = view.own();
  if (std::ranges::adjacent_find(dossier.groups, std::greater_equal{}, &Group::id) != dossier.groups.end())
    return "groups are not in the order of their numbers";
  for (const Group& group : dossier.groups) {
    if (!view.map().is_land(group.hex)) return "a group stands in the sea";
    if (ap_in(view.scenario(), dossier, group.id) == 0) return "a group has no elements";
    if (group.voyage && !group.path.empty()) return "a group both sails and marches";
    if (view.stage() == Stage::orders && check_march(view, view.seat(), dossier, group))
      return "a group has an illegal path";
    if (view.stage() == Stage::orders && group.voyage && check_voyage(view, group, *group.voyage))
      return "a group has an illegal voyage";
    if ((group.voyage || !group.path.empty()) && view.stage() != Stage::over &&
        (is_in_quarters(view) || !view.movers().contains(view.seat())))
      return "a group marches out of its turn";
    if (group.at_sea && (view.stage() < Stage::arrived || view.stage() == Stage::battles))
      return "a group is at sea outside execution";
  }
  return std::nullopt;
}

Fault fault_in_elements(const View& view) {
  const Dossier& dossier = view.own();
  if (ap_of(view.scenario(), dossier) != dossier.books.balance()) return "the books do not account for a nation's AP";
  if (std::ranges::adjacent_find(dossier.elements, std::greater_equal{}, &Element::id) != dossier.elements.end())
    return "elements are not in the order of their numbers";
  const std::optional<Figures> free = free_figures(view.scenario().nation(view.seat()), dossier);
  if (free && std::ranges::min(free->counts) < 0) return "a nation fields more figures than it owns";
  for (const Element& element : dossier.elements) {
    const Group* group = dossier.find(element.group);
    if (group == nullptr) return "an element is in no group";
    if (!has_its_counter(view, view.seat(), element.counter, *group))
      return "an element is not under one counter in its hex";
  }
  return std::nullopt;
}

Fault fault_in_battles(const Position& position, const State& state) {
  for (const LineUp& line_up : state.line_ups) {
    const Battle& battle = *position.battle(line_up.battle);
    if (!(battle.sides[0] & battle.sides[1]).empty()) return "a nation is on both sides";
    if (battle.over) continue;
    // C50: those at peace with a side stand by.
    const SeatSet there = position.forces_in(battle.hex);
    if (battle.nations() - battle.contingents != (state.open.treaties.empty() ? there : there & battle.nations()))
      return "a battle is not between those in its hex";
    if (!position.scenario().has_own_units() && battle::check_spec(battle_spec_for(position, battle, line_up)))
      return "a battle cannot be fought as lined up";
  }
  return std::nullopt;
}

}  // namespace

Fault broken_invariant(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  if (const Fault fault = fault_in_treaties(position)) return fault;
  for (const Seat nation : scenario.all_nations()) {
    const View view(scenario, state, Viewer::of(nation));
    if (const Fault fault = fault_in_elements(view)) return fault;
    if (const Fault fault = fault_in_groups(view)) return fault;
    if (const Fault fault = fault_in_dummies(view)) return fault;
  }
  for (const Counter& counter : state.open.counters) {
    if (!stands_for_something(state.dossiers[index(counter.nation)], counter)) return "a counter stands for nothing";
  }
  if (std::ranges::count(state.dossiers, true, &Dossier::called) > 1) return "two nations are called at once";
  if (position.stage() > Stage::unbegun && position.stage() != Stage::battles && position.stage() != Stage::over &&
      waiting_for(scenario, state).empty())
    return "the campaign waits for nobody";
  return fault_in_battles(position, state);
}

}  // namespace hexumpire::campaign
