// C18, C19: what each nation brings to a battle.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/contingents.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"

namespace hexumpire::campaign {
namespace {

using Force = Combatants;

/// C48: the usual ships are no troop type, but their crews can lie in wait.
TroopType fights_as(const Scenario& scenario, UnitType unit) {
  return scenario.unit(unit).carries > 0 ? TroopType::lurkers : troop_of(unit);
}

/// How well it would do as a general: losing one loses a command.
int fitness(const Scenario& scenario, UnitType unit) {
  if (scenario.has_own_units()) return scenario.ap(unit);
  const TroopType type = fights_as(scenario, unit);
  const battle::Troop& troop = scenario.troops[type];
  const bool is_awkward = troop.arm == battle::Arm::aerial || is_any(type, TroopType::artillery, TroopType::magician);
  return troop.v_foot + troop.v_others - (is_awkward ? 3 : 0);
}

/// C19: one general for each complete 24 AP, and one at least. The first must start on the field if any can (B2).
void name_generals(const Scenario& scenario, const Dossier& dossier, Force& force) {
  int ap = 0;
  for (const Combatant& combatant : force) ap += ap_of(scenario, combatant);
  const int allowed = std::clamp(ap / scenario.settings.general_ap, 1, scenario.settings.most_generals);
  const int generals =
      dossier.standing.generals == most_generals ? allowed : std::min(allowed, dossier.standing.generals);
  for (auto next = force.begin(); next != force.end() && next - force.begin() < generals; ++next) {
    const auto merit = [&](const Combatant& each) {
      return std::tuple{scenario.unit(each.type).can_lead,
                        next == force.begin() && each.due == 0,
                        each.element && dossier.find(*each.element)->general,
                        each.due == 0,
                        each.element.has_value(),
                        fitness(scenario, each.type),
                        -each.hits};
    };
    const auto best = std::ranges::max_element(next, force.end(), {}, merit);
    if (!scenario.unit(best->type).can_lead) return;
    best->general = true;
    std::rotate(next, best, best + 1);
  }
}

Force force_of(const Scenario& scenario, const State& state, const Battle& battle, Seat nation) {
  const Dossier& dossier = state.dossiers[index(nation)];
  const Settings& settings = scenario.settings;
  const std::array bounds =
      scenario.has_own_units() ? std::array{0, 1, 2} : std::array{0, settings.one_step_late, settings.two_steps_late};
  const Role role = battle.role_of(nation);
  Force force;
  for (const Element& element : dossier.elements) {
    const Group& group = *dossier.find(element.group);
    if (group.hex != battle.hex && !is_in_contingent(scenario, dossier, battle, element)) continue;
    force.push_back(
        {nation, role, element.type, element.id, group.id, bounds.at(static_cast<std::size_t>(group.steps_late))});
    force.back().hits = force.back().hits_before = element.hits;
  }
  if (const Site* site = scenario.map.site_at(battle.hex);
      site != nullptr && !force.empty() && nation == battle.principals[index(Role::defender)]) {
    int wanted = site->is_victory_hex() ? dossier.standing.militia : 0;
    if (const Position position(scenario, state.open); buildings_serve(position, battle.hex, nation))
      wanted += sum_of_buildings(position, battle.hex, &BuildingKind::militia);
    const int militia = militia_with_figures(scenario, nation, dossier, wanted);
    force.insert(force.end(), static_cast<std::size_t>(militia), {nation, role, scenario.militia_unit});
  }
  add_garrison({scenario, state.open}, battle, nation, force);

  // So that their order does not tell when they were raised.
  std::ranges::sort(force, {}, [](const Combatant& each) {
    return std::tuple{each.due, !each.element, each.garrison, each.type, each.element};
  });
  force.resize(std::min(force.size(), battle::most_recruits));
  name_generals(scenario, dossier, force);
  return force;
}

}  // namespace

LineUp line_up_for(const Scenario& scenario, const State& state, const Battle& battle) {
  LineUp line_up{battle.key};
  for (const Role role : both_roles) {
    SmallVector<Force, 3> forces;
    for (const Seat nation : battle.sides[index(role)]) forces.push_back(force_of(scenario, state, battle, nation));
    // A sampled world may lack a contingent.
    drop_if(forces, [](const Force& force) { return force.empty(); });
    // The defender and the attacker supply the chiefs, unless only an ally has a general on the field (B2).
    std::ranges::sort(forces, {}, [&](const Force& force) {
      return std::tuple{!force[0].general || force[0].due > 0, force[0].nation != battle.principals[index(role)],
                        force[0].nation};
    });
    for (const Force& force : forces) line_up.combatants.insert(line_up.combatants.end(), force.begin(), force.end());
  }
  return line_up;
}

void line_up_again(Referee& referee, Seat nation) {
  for (LineUp& line_up : referee.line_ups()) {
    const Battle& battle = *referee.battle(line_up.battle);
    const auto is_unharmed = [](const Combatant& each) {
      return each.fate == Fate::stands && each.hits == each.hits_before;
    };
    const bool is_untouched = battle.way == Way::table && !battle.claimant && line_up.feats == std::array<Feats, 2>{} &&
                              std::ranges::all_of(line_up.combatants, is_unharmed);
    if (!battle.over && battle.nations().contains(nation) && (battle.way == Way::ask || is_untouched)) {
      line_up = line_up_for(referee.scenario(), referee.state(), battle);
    }
  }
}

std::vector<Seat> nations_in(const LineUp& line_up) {
  std::vector<Seat> nations;
  for (const Combatant& combatant : line_up.combatants) {
    if (nations.empty() || nations.back() != combatant.nation) nations.push_back(combatant.nation);
  }
  return nations;
}

battle::BattleSpec battle_spec_for(const Position& position, const Battle& battle, const LineUp& line_up) {
  const Scenario& scenario = position.scenario();
  const Site* site = scenario.map.site_at(battle.hex);
  battle::BattleSpec spec{
      .title = "Battle " + (site != nullptr ? "of " + site->name : "in " + scenario.map.name(battle.hex)),
      .defender = battle::Side::blue,
      .landscape = *scenario.map.land[battle.hex],
      .field_seed = static_cast<std::uint64_t>(battle.field),
      .troops = scenario.troops,
      .settings = scenario.battle_settings};
  for (const Seat seat : nations_in(line_up)) {
    const Nation& nation = scenario.nation(seat);
    battle::Force& force =
        spec.forces.emplace_back(battle::Force{nation.id, side_of(battle.role_of(seat)), {}, nation.name});
    for (const Combatant& each : line_up.combatants) {
      if (each.nation != seat) continue;
      force.recruits.push_back({.name = each.is_militia() ? "Militia" : scenario.name_of(seat, each.type),
                                .type = fights_as(scenario, each.type),
                                .general = each.general,
                                .due = each.due,
                                .militia = each.is_militia()});
    }
  }
  return spec;
}

}  // namespace hexumpire::campaign
