// The keys of stored states are the names of C++ members. Each state here sets every field as a release stored it, so
// a member that is renamed or left out of its game's io/state_json.cpp fails to come back.

#include <gtest/gtest.h>

#include "games/battle/battle.hpp"
#include "games/campaign/campaign.hpp"
#include "games/registry.hpp"
#include "games/skirmish/skirmish.hpp"

namespace hexumpire {
namespace {

/// An array of fixed length may come back longer.
void expect_kept(const Json& stored, const Json& saved_again) {
  const Json before = stored.flatten();
  const Json after = saved_again.flatten();
  for (const auto& [pointer, value] : before.items()) EXPECT_EQ(after.value(pointer, Json()), value) << pointer;
}

TEST(StoredKeys, OfASkirmish) {
  const Json stored = Json::parse(R"({
    "open": {
      "progress": {"step": "wounds", "turn": 1, "round": 2, "in_lobby": 1, "armies": [0, 1], "protector": 1,
        "attacker": 1, "route": 1, "first_red": 1, "mover": [1, 0], "mover_faced": true, "activations": 1,
        "waking_token": 1, "chain_count": 1, "last_round": true, "destroyer_time_spent": true, "first_zone": 1,
        "attack": {"kind": "shot", "seat": 1, "chain": 1, "striker": [1, 0], "target": [2, 0]},
        "rounds_held": [[1, 2]], "ending": "clock", "winners": 2},
      "roadblock": {"status": "dead", "site": 1, "wounds": 1},
      "figures": [{"profile": 1, "seat": 1, "status": "dead", "hex": 1, "facing": 1, "wounds": 1, "ap": 1,
        "acted": true, "waking": true, "used": 129, "target": [2, 0], "supports": [1, 0], "fouled": 1, "chain": 1}],
      "carts": [{"status": "exited", "lead": 1, "tail": 2, "wounds": 1, "acted": true}],
      "tokens": [{"status": "on_map", "hex": 1, "squeezed": true, "group": 1}],
      "attack_dice": [{"face": 1, "bought": true}],
      "damage_dice": [{"face": 2, "marked": true, "on": [1, 0]}]},
    "secrets": [{"army": 1, "group_of": [1]}],
    "sealed": {"group_under": [1]}})");
  const skirmish::Scenario scenario = skirmish::load_scenario(games::open_name_or_path("convoy-ambush", {})->save());
  expect_kept(stored, skirmish::save_state(scenario, skirmish::load_state(scenario, stored)));
}

TEST(StoredKeys, OfABattle) {
  Json stored = Json::parse(R"({
    "open": {
      "progress": {"step": "aiding", "turn": 1, "finished": 1, "resigned": 2, "defender": "red", "active": "red",
        "bound": 2, "first_red": 1, "armies": [1], "mover": 1, "mover_facings": 5,
        "volley": {"is_spell": true, "by": 1, "at": 2}, "defeats": ["chief"]},
      "stronghold": {"corner": "0102", "captured": true},
      "commands": [{"seat": 1, "side": "red", "general": 1, "bereft": true, "demoralised": true, "die": 2, "pips": 1}],
      "elements": [{"type": "hero", "side": "red", "nation": 1, "recruit": 1, "command": 1, "status": "left",
        "square": "0102", "facing": "E", "appearances": 1, "feature": 1, "ones": 1, "caster": 1,
        "doings": {"moved": true, "picked": true, "has_cast": true, "has_shot": true, "shot_at": true, "aiding": true,
          "assaults": true, "foe": 1}}]},
    "chosen_armies": [1]})");
  stored["open"]["field"] = std::vector<std::string>(battle::field_depth, ".w");
  expect_kept(stored, battle::save_state({}, battle::load_state({}, stored)));
}

TEST(StoredKeys, OfSiegesAndMovesInTurn) {
  const Json stored = Json::parse(R"({
    "open": {
      "progress": {"ending": "capitals", "mover": 1, "knocked_out": 1}, "move_order": [1, 0],
      "sieges": [{"hex": 1, "besieger": 1, "turns": 1, "laid": true, "inside": 1}]},
    "dossiers": [{
      "groups": [{"posture": {"shelters": true, "guards": true}, "posted": {"guards": true}}],
      "standing": {"posture": {"shelters": true}}}]})");
  const campaign::Scenario scenario;
  expect_kept(stored, campaign::save_state(scenario, campaign::load_state(scenario, stored)));
}

TEST(StoredKeys, OfHouseRules) {
  const Json stored = Json::parse(R"({
    "open": {"tallies": [{"id": 1, "of": 2, "value": 3}]},
    "dossiers": [{"tallies": [{"id": 1}], "acts": [{"rule": 1, "hex": 1, "group": 1, "nation": 1}]}],
    "secrets": {"tallies": [{"id": 1}], "happenings": [{"trigger": "hazard", "number": 1,
      "subject": {"nation": 1, "other": 2, "hex": 1, "group": 1, "unit": "hero", "from": 2}}]}})");
  const campaign::Scenario scenario;
  expect_kept(stored, campaign::save_state(scenario, campaign::load_state(scenario, stored)));
}

TEST(StoredKeys, OfDummiesAndPlacing) {
  const Json stored = Json::parse(R"({"dossiers": [{
    "groups": [{"plotted": 2, "split_for_ships": true, "placed": true}],
    "dummies": [{"group": {"id": 2, "hex": 1}, "look": ["hero"], "model": 1, "scrapped": true}]}]})");
  const campaign::Scenario scenario;
  expect_kept(stored, campaign::save_state(scenario, campaign::load_state(scenario, stored)));
}

TEST(StoredKeys, OfACampaign) {
  const Json stored = Json::parse(R"({
    "open": {
      "progress": {"stage": "battles", "turn": 1, "turns": 2, "step": 1, "battles": 1, "hurried": true,
        "dispossessed": 1, "committed": 1, "resigned": 1, "winners": 1, "looks": ["taken"], "scores": [1], "people": 1,
        "committed_late": 1, "committed_by_computer": 1},
      "counters": [{"nation": 1, "group": 1, "hex": 1, "at_sea": true}],
      "control": [1], "meetings": [1], "past_scores": [[1]],
      "battles": [{"key": 1, "hex": 1, "step": 2, "principals": [1, 0], "sides": [2, 1], "field": 1, "way": "table",
        "votes": ["any"], "automatic": 1, "claimant": 1, "confirmed": 1, "disputed": true, "inspected": true,
        "over": true, "winner": "attacker", "vouched": 1, "needs_witness": true, "shown": 1, "abstained": 1}]},
    "dossiers": [{
      "groups": [{"id": 1, "hex": 1, "since": 1, "stances": ["truce"], "path": [1], "voyage": 1, "ordered": true,
        "instructed": 1, "halts": true, "at_sea": true, "entered": true, "came_from": 1, "landed": true,
        "steps_late": 1, "liable": true, "routed": true, "retreat": 1}],
      "elements": [{"id": 1, "type": "hero", "group": 1, "counter": 1, "picked": true, "general": true,
        "expendable": true}],
      "standing": {"stances": ["ask"], "deserters": "dearest", "generals": 1, "militia": 1, "asks_retreats": true,
        "way": "auto"},
      "books": {"raised": 1, "corrected": 1, "fallen": 1, "deserted": 1, "drowned": 1},
      "sightings": [{"nation": 1, "group": 1, "silhouette": "large", "type": "hero"}],
      "parleys": [{"hex": 1, "choice": "fight", "attacked": true, "fighters": 1}],
      "elements_raised": 1, "called": true, "row": 1, "enlisted": 1, "has_split": true, "debt": 1, "cause": "storm"}],
    "line_ups": [{"battle": 1, "claim": "draw", "combatants": [{"nation": 1, "role": "attacker", "type": "hero",
      "element": 1, "group": 1, "due": 4, "general": true, "fate": "left"}]}]})");
  const campaign::Scenario scenario;
  expect_kept(stored, campaign::save_state(scenario, campaign::load_state(scenario, stored)));

  const Json dealings = Json::parse(R"({
    "open": {
      "progress": {"absent": 1, "joining": 1, "leaving": 1},
      "battles": [{"contingents": 1}],
      "treaties": [{"peace": 1, "allies": 1, "passage": 1, "overlord": 1, "vassal_since": 1, "threatened": 1}],
      "garrisons": [{"fallen": 1, "fielded_by": 1}]},
    "dossiers": [{
      "groups": [{"lent_to": 1}],
      "dealings": {"wishes": {"nations": [1]}, "passage_changes": 1, "addressed": [1], "offers_had": {"nations": [1]},
        "offers_made": {"nations": [1]}, "unaided": 1, "excused": 1}}],
    "line_ups": [{"combatants": [{"garrison": true}]}]})");
  expect_kept(dealings, campaign::save_state(scenario, campaign::load_state(scenario, dealings)));

  const Json with_own_units = Json::parse(R"({
    "open": {"buildings": [{"hex": 1, "type": 1}]},
    "dossiers": [{"elements": [{"type": 22, "hits": 1, "disbands": true, "offcut": true}], "gold": 1, "reserve": [21],
      "purchases": [{"hex": 1, "troops": ["hero"]}], "works": [{"hex": 1, "type": 1}]}],
    "line_ups": [{"feats": [1, 2], "combatants": [{"hits": 2, "hits_before": 1}]}]})");
  expect_kept(with_own_units, campaign::save_state(scenario, campaign::load_state(scenario, with_own_units)));

  const Json recall = Json::parse(R"({"glimpses": [{"turn": 1, "sightings": [{"nation": 1}]}]})");
  expect_kept(recall, recall.get<campaign::Recall>());
}

}  // namespace
}  // namespace hexumpire
