#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/referee.hpp"
#include "games/campaign/rules/rules.hpp"
#include "play/rule_case.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

Map open_plains() {
  Map map{grid::HexGrid(8, 6)};
  map.land.reset(map.grid, Landscape::plains);
  map.roads.reset(map.grid);
  return map;
}

/// They recruit nothing, and so roll no die for it.
void add_plain_nations(Scenario& scenario, const Node& file) {
  std::vector<std::string> ids = {"ash", "birch"};
  if (const Node* named = file.find("nations")) {
    ids.clear();
    for (const Node& id : named->items()) ids.push_back(id.text());
    if (ids.size() < 2 || ids.size() > most_nations)
      named->fail("a campaign needs 2 to " + std::to_string(most_nations) + " nations");
  }
  // The places are yet to be read.
  const auto corner =
      static_cast<Hex>((scenario.map.of_places ? file.at("site").items().size() : scenario.map.size()) - 1);
  for (const std::string& id : ids) {
    Nation& nation = scenario.nations.emplace_back(plain_nation(id, scenario.nations.size()));
    nation.centres = {corner};
    nation.rows = {{{corner}}};
  }
}

void read_group(Referee& referee, const Node& node) {
  node.allow_only({"id", "at", "troops", "since", "dummy"});
  const std::optional<GroupName> name = group_with_id(referee.scenario(), node.at("id").text());
  if (!name) node.at("id").fail("a group's id is its nation and a number, like ash-1");
  Dossier& dossier = referee.dossier(name->nation);
  if (!dossier.groups.empty() && dossier.groups.back().id >= name->group)
    node.at("id").fail("list a nation's groups in the order of their numbers");
  // Earlier than any tick of the turn in hand.
  const int since = node.integer_or("since", 0, 0, 99) - 100;
  dossier.groups.push_back({name->group, read_place(referee.map(), node.at("at")), since});
  const Troops troops =
      read_or_throw([&](Findings& findings) { return read_troops(referee.scenario(), node.at("troops"), findings); });
  if (node.flag_or("dummy", false)) {
    dossier.dummies.push_back({dossier.groups.back(), std::vector(troops.begin(), troops.end())});
    dossier.groups.pop_back();
    return;
  }
  for (const UnitType type : troops) referee.add_element(name->nation, type, name->group, name->group);
  dossier.books.raised += referee.scenario().ap(troops);
}

}  // namespace

Scenario read_case_scenario(const Node& file, Findings& findings) {
  Scenario scenario{.name = "case", .title = "Case"};
  read_units(scenario, file, findings);
  scenario.map = file.find("map") != nullptr ? read_map(file.at("map"), findings) : open_plains();
  findings.throw_if_errors();
  const bool has_own_nations = file.find("nation") != nullptr;
  has_own_nations ? name_nations(scenario, file, findings) : add_plain_nations(scenario, file);
  read_sites(scenario, file, findings);
  read_tables(scenario, file, findings);
  if (has_own_nations) read_nations(scenario, file, findings);
  read_economy(scenario, file, findings);
  read_seasons_and_victory(scenario, file, findings);
  read_garrisons(scenario, file, findings);
  return scenario;
}

State read_case_position(const Scenario& scenario, const Node& file) {
  play::allow_case_keys(file,
                        {"map",   "site",  "nation", "nations",  "sights", "storms",      "silhouettes", "battle",
                         "phase", "turn",  "scores", "group",    "season", "victory_tag", "mover",       "counter",
                         "rule",  "table", "unit",   "building", "feat",   "gold"});
  State state = start(scenario);
  Dice dice{Rng{0}};
  Events<Event> discarded;
  Referee referee(scenario, state, dice, discarded);
  Progress& progress = referee.progress();
  const Node* phase = file.find("phase");
  const bool has_begun = phase == nullptr || phase->choice("phase", {"orders", "unbegun"}) == 0;
  progress.stage = has_begun ? Stage::orders : Stage::unbegun;
  progress.turn = file.integer_or("turn", 1, 1, progress.turns) - (has_begun ? 0 : 1);
  if (const Node* scores = file.find("scores")) {
    scores->allow_only(nation_ids(scenario));
    for (const Node& entry : scores->entries())
      progress.scores[index(*nation_named(scenario, entry.key))] = entry.integer(0, 9999);
  }
  if (has_begun && scenario.settings.moves == Moving::in_turn) {
    for (const Seat nation : scenario.seats()) state.open.move_order.push_back(nation);
    const Node* mover = file.find("mover");
    if (moves_in_turn(referee))
      progress.mover = seat_at(mover != nullptr ? mover->choice("nation", nation_ids(scenario)) : 0);
  }
  if (const Node* gold = file.find("gold")) {
    gold->allow_only(nation_ids(scenario));
    for (const Node& entry : gold->entries())
      referee.dossier(*nation_named(scenario, entry.key)).gold = entry.integer(0, largest_amount);
  }
  for (const Node& group : file.items_of("group")) read_group(referee, group);
  referee.set_out_counters();
  play::require_possible(file, broken_invariant(scenario, state));
  return state;
}

}  // namespace hexumpire::campaign
