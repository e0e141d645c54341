// Troops as a scenario's file writes them.

#include <fmt/format.h>

#include "formats/cells.hpp"
#include "games/battle/io/army_list.hpp"
#include "games/battle/io/typed_troops.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

void add_troops(Troops& troops, const formats::TypedUnit& unit) {
  const std::optional<battle::TypedTroop> troop =
      battle::troop_in(formats::parse_item(unit.key, battle::is_troop_name), true);
  if (!troop || troop->type == TroopType::stronghold) battle::refuse_troop(unit.key, unit.place);
  if (!troop->doubt.empty() && unit.count != "0") throw InputError(unit.place, troop->doubt);
  if (!formats::whole_number(unit.count))
    throw InputError(unit.place, "a count must be a whole number, not " + in_quotes(unit.count));
  const int count = *formats::whole_number(unit.count);
  if (count < 0 || troops.size() + static_cast<std::size_t>(count) > battle::most_recruits)
    throw InputError(unit.place, fmt::format("troops are counted from 0 to {} in all", battle::most_recruits));
  troops.insert(troops.end(), static_cast<std::size_t>(count), unit_of(troop->type));
}

/// "3 spears, 1 hero".
std::string plain_words_for(const Scenario& scenario, const Troops& troops) {
  std::string text;
  for (auto run = troops.begin(); run != troops.end();) {
    const auto end = std::find_if(run, troops.end(), [&](UnitType type) { return type != *run; });
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", end - run, scenario.unit(*run).id);
    run = end;
  }
  return text;
}

void write_plainly(const Scenario& scenario, Node& node) {
  for (Node& child : node.children) {
    if (node.kind == Node::Kind::list || child.key == "troops") write_plainly(scenario, child);
  }
  Findings discarded;
  Troops troops;
  if (node.kind == Node::Kind::text && discarded.attempt([&] { troops = read_troops(scenario, node, discarded); }))
    node.written = plain_words_for(scenario, troops);
}

}  // namespace

void use_battle_troops(Scenario& scenario) {
  scenario.units.clear();
  for (std::size_t number = 0; number < battle::troop_types; ++number) {
    const auto type = static_cast<TroopType>(number);
    const battle::Troop& troop = scenario.troops[type];
    // C8: the obvious silhouette.
    const Silhouette silhouette = is_any(type, TroopType::behemoth, TroopType::artillery, TroopType::god)
                                      ? Silhouette::large
                                  : troop.arm == battle::Arm::aerial  ? Silhouette::flying
                                  : troop.arm == battle::Arm::mounted ? Silhouette::mounted
                                                                      : Silhouette::foot;
    scenario.units.push_back({battle::name_of(type), std::string(battle::text_of(type).title), troop.ap, troop.arm,
                              silhouette, battle::can_be_general(type)});
  }
}

Troops read_troops(const Scenario& scenario, const Node& node, Findings& findings) {
  Troops troops;
  for (const formats::TypedUnit& unit :
       formats::read_typed_units(node.text(), node.place, battle::troop_vocabulary(scenario.troops), findings))
    findings.attempt([&] { add_troops(troops, unit); });
  return troops;
}

void write_troops_plainly(Node& file) {
  Scenario scenario;
  Findings discarded;
  discarded.attempt([&] { read_tables(scenario, file, discarded); });
  const auto nations = std::ranges::find(file.children, "nation", &Node::key);
  if (nations == file.children.end()) return;
  for (Node& nation : nations->children) {
    for (Node& entry : nation.children) {
      if (entry.key == "recruits" || entry.key == "army" || entry.key == "figures") write_plainly(scenario, entry);
    }
  }
}

}  // namespace hexumpire::campaign
