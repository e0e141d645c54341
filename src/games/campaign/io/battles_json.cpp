// A battle as the campaign shows it: on the map to all, and as a briefing and result form to those in it.

#include "games/battle/io/wire.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/io/wire.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"

namespace hexumpire::campaign {
namespace {

Json write_role(std::optional<Role> role) { return role ? Json(name_of(*role)) : Json(); }

Json write_results(const View& view, const LineUp& line_up) {
  Json results = Json::array();
  for (const Claim claim : {Claim::defender, Claim::attacker, Claim::draw, Claim::time}) {
    const Action action{.verb = Verb::result, .battle = line_up.battle, .claim = claim};
    results.push_back({{"claim", name_of(claim)},
                       {"action", write_action(view, action)},
                       {"winner", write_role(winner_by(view.scenario(), line_up, claim))},
                       {"refusal", write_refusal(tabletop_handler.check(view, action))}});
  }
  return results;
}

}  // namespace

Json write_battle(const Position& position, const Battle& battle) {
  const Scenario& scenario = position.scenario();
  Json json = {{"battle", battle.key},
               {"hex", position.map().name(battle.hex)},
               {"title", capitalised(words_for(position.map(), battle))},
               {"step", battle.step},
               {"way", name_of(battle.way)},
               {"votes", by_nation(scenario, battle.nations(), battle.votes)},
               {"automatic", write_nations(scenario, battle.automatic)},
               {"claimant", write_nation(scenario, battle.claimant)},
               {"disputed", battle.disputed},
               {"over", battle.over},
               {"winner", write_role(battle.winner)}};
  if (!battle.contingents.empty()) json["contingents"] = write_nations(scenario, battle.contingents);
  for (const Role role : both_roles) {
    json[name_of(role)] = write_nation(scenario, battle.principals[index(role)]);
    json["sides"][name_of(role)] = write_nations(scenario, battle.sides[index(role)]);
  }
  return json;
}

Json write_combatants(const Scenario& scenario, std::span<const Combatant> combatants) {
  Json json = Json::array();
  std::array<int, 2> places{};
  std::array<int, 2> generals{};
  for (const Combatant& each : combatants) {
    json.push_back({{"id", id_of(each.role, ++places[index(each.role)])},
                    {"nation", write_nation(scenario, each.nation)},
                    {"role", name_of(each.role)},
                    {"type", scenario.unit(each.type).id},
                    {"name", each.is_militia() ? "Militia" : scenario.name_of(each.nation, each.type)},
                    {"ap", ap_of(scenario, each)},
                    {"hits", each.fate == Fate::destroyed ? scenario.unit(each.type).hits : each.hits},
                    {"hits_before", each.hits_before},
                    {"most_hits", scenario.unit(each.type).hits},
                    {"general", each.general},
                    {"chief", each.general && ++generals[index(each.role)] == 1},
                    {"arrives", each.due},
                    {"militia", each.is_militia()},
                    {"fate", name_of(each.fate)}});
    if (each.garrison) json.back()["garrison"] = true;
  }
  return json;
}

Json write_briefing(const View& view, const Battle& battle, const LineUp& line_up) {
  Json json = {
      {"landscape", campaign::name_of(*view.map().land[battle.hex])},
      {"combatants", write_combatants(view.scenario(), {line_up.combatants.data(), line_up.combatants.size()})}};
  for (const Role role : both_roles) {
    const battle::Losses losses = losses_of(view.scenario(), line_up, role);
    json["losses"][name_of(role)] = {{"lost", losses.lost}, {"of", losses.of}};
  }
  // A nation gets its own elements' ids, so that it can name another general.
  for (std::size_t place = 0; const Combatant& each : line_up.combatants) {
    if (each.element && view.dossier(each.nation) != nullptr)
      json["combatants"][place]["element"] = id_of(*each.element);
    if (battle.contingents.contains(each.nation)) json["combatants"][place]["contingent"] = true;
    ++place;
  }
  add_to_briefing(view, battle, line_up, json);
  if (battle.over || battle.way > Way::table) return json;
  if (!view.scenario().has_own_units())
    json["field"] = battle::write_field(*battle::scenario_for(battle_spec_for(view, battle, line_up)).field);
  if (battle.way != Way::table) return json;
  json["results"] = write_results(view, line_up);
  if (battle.claimant) json["claim"] = name_of(line_up.claim);
  return json;
}

}  // namespace hexumpire::campaign
