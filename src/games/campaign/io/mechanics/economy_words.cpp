// C41 to C49 in the log and in advice.

#include <fmt/ranges.h>

#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"

namespace hexumpire::campaign {
namespace {

/// "12", "12.5" or "12.25".
std::string from_hundredths(std::int64_t number) {
  if (number % 100 == 0) return std::to_string(number / 100);
  return number % 10 == 0 ? fmt::format("{}.{}", number / 100, number % 100 / 10)
                          : fmt::format("{}.{:02}", number / 100, number % 100);
}

std::string words_for_working(const Settings& settings, const Working& side) {
  std::string text = "strength " + from_hundredths(side.strength);
  if (side.bonus > 0) text += fmt::format(", {}% more for defending", side.bonus);
  int pips = 0;
  for (const int face : side.faces) pips += face;
  std::vector<std::string> gains;
  if (settings.formula_pip > 0) gains.push_back(fmt::format("{}%", pips * settings.formula_pip));
  if (settings.formula_pip_ap > 0) gains.push_back(std::to_string(pips * settings.formula_pip_ap));
  if (pips > 0 && !gains.empty())
    text += fmt::format(", {} more for a roll of {}", listed(gains), fmt::join(side.faces, "+"));
  return fmt::format("{}: {} in all", text, from_hundredths(side.total));
}

/// Its type, its rule and its text.
std::array<std::string, 3> words_for_entry(const Scenario& scenario, const event::Accounted& entry) {
  const std::string who = entry.nation ? scenario.nation(*entry.nation).name : "";
  const auto place = [&] { return words_for(scenario.map, entry.levy.hex); };
  const auto troops = [&] { return words_for(scenario, *entry.nation, entry.levy.troops); };
  const auto building = [&] { return scenario.building(entry.building).name; };
  const std::string left = entry.gold < 0 ? fmt::format("The treasury owes {}.", -entry.gold)
                                          : fmt::format("The treasury holds {}.", entry.gold);
  switch (entry.what) {
    case Account::income: return {"income", "C44", fmt::format("{} collected {} gold. {}", who, entry.amount, left)};
    case Account::upkeep:
      return {"upkeep", "C45", fmt::format("{} paid {} gold in upkeep. {}", who, entry.amount, left)};
    case Account::bought:
      return {"bought", "C46",
              fmt::format("{} bought {} at {}, for {} gold. {}", who, troops(), place(), entry.amount, left)};
    case Account::unfilled:
      return {"unfilled", entry.levy.troops.empty() ? "C47" : "C46",
              fmt::format("The order of {} for {} at {} could no longer be filled, and cost nothing.", who,
                          entry.levy.troops.empty() ? building() : troops(), place())};
    case Account::disbanded: return {"disbanded", "C45", fmt::format("{} disbanded {}.", who, troops())};
    case Account::mended:
      return {"mended", "C41",
              fmt::format("The troops of {} recovered {}.{}", who, counted(entry.amount, "hit"),
                          scenario.settings.mending == Mending::gold ? " " + left : "")};
    case Account::returned:
      return {"returned", "C49", fmt::format("{} brought {} back from the reserve, at {}.", who, troops(), place())};
    case Account::harboured:
      return {"harboured", "C48", fmt::format("{} of {} slipped away to {}.", troops(), who, place())};
    case Account::built: return {"built", "C47", fmt::format("Built at {}: {}.", place(), building())};
    default: return {"razed", "C47", fmt::format("Razed at {}: {}.", place(), building())};
  }
}

}  // namespace

Json write_entry(const Scenario& scenario, const event::Reckoned& reckoned) {
  std::string text = capitalised(words_for(scenario.map, reckoned.battle)) + " went by the formula.";
  Json dice = Json::array();
  for (const Role role : both_roles) {
    const Working& side = reckoned.sides[index(role)];
    text += fmt::format(" {} had {}.", words_for(scenario, reckoned.battle.sides[index(role)]),
                        words_for_working(scenario.settings, side));
    for (const int face : side.faces) dice.push_back(face);
  }
  if (reckoned.overrun) text += " The loser was overrun.";
  Json json = {{"type", "formula"},
               {"rule", "C42"},
               {"text", text},
               {"hex", scenario.map.name(reckoned.battle.hex)},
               {"battle", reckoned.battle.key}};
  // The client draws only dice of six faces.
  if (scenario.settings.formula_sides == 6) json["dice"] = dice;
  return json;
}

Json write_entry(const Scenario& scenario, const event::Honoured& honoured) {
  const Settings& settings = scenario.settings;
  std::vector<std::string> parts;
  const auto add = [&](int points, const std::string& why) {
    if (points > 0) parts.push_back(fmt::format("{} for {}", points, why));
  };
  add(honoured.kills * settings.prestige_kill, "kills");
  add(honoured.generals * settings.prestige_general, honoured.generals == 1 ? "a general" : "generals");
  add(honoured.won ? settings.prestige_win : 0, "the win");
  for (std::size_t feat = 0; feat < scenario.feats.size(); ++feat) {
    if ((honoured.feats & feat_bit(feat)) != 0) add(scenario.feats[feat].points, in_quotes(scenario.feats[feat].name));
  }
  return {{"type", "prestige"},
          {"rule", "C43"},
          {"text", fmt::format("{} gained {} prestige at {}: {}.", scenario.nation(honoured.nation).name,
                               honoured.points, words_for(scenario.map, honoured.hex), listed(parts))},
          {"nation", write_nation(scenario, honoured.nation)},
          {"hex", scenario.map.name(honoured.hex)}};
}

Json write_entry(const Scenario& scenario, const event::Accounted& accounted) {
  const auto [type, rule, text] = words_for_entry(scenario, accounted);
  Json json = {{"type", type}, {"rule", rule}, {"text", text}};
  if (accounted.nation) json["nation"] = write_nation(scenario, accounted.nation);
  if (accounted.what == Account::bought || accounted.what >= Account::returned)
    json["hex"] = scenario.map.name(accounted.levy.hex);
  return json;
}

std::string words_for_fallen(const Scenario& scenario, Seat nation, std::span<const Combatant> combatants,
                             bool with_militia) {
  Troops gone;
  int points = 0;
  int hits = 0;
  int ap = 0;
  for (const Combatant& each : combatants) {
    if (each.nation != nation || (each.is_militia() && !with_militia)) continue;
    ap += ap_fallen(scenario, each);
    if (scenario.unit(each.type).is_points) {
      points += ap_fallen(scenario, each);
    } else if (each.fate == Fate::destroyed) {
      gone.push_back(each.type);
    } else {
      hits += each.hits - each.hits_before;
    }
  }
  if (points > 0) std::ranges::copy(troops_worth(scenario, points), std::back_inserter(gone));
  if (hits == 0 && ap == scenario.ap(gone)) return words_for(scenario, nation, gone);
  std::vector<std::string> parts = counts_of(scenario, nation, gone);
  if (hits > 0) parts.push_back(counted(hits, "hit"));
  return fmt::format("{} ({})", listed(parts), ap_words(scenario, ap));
}

std::string words_for_effects(const Scenario& scenario, const BuildingKind& building) {
  const Settings& settings = scenario.settings;
  std::vector<std::string> parts;
  if (building.gold > 0) parts.push_back(fmt::format("yields {} gold", building.gold));
  if (building.points > 0) parts.push_back(fmt::format("scores {} with its site", building.points));
  if (building.defence > 0 && (settings.formula || settings.small_fights > 0))
    parts.push_back(fmt::format("adds {}% to a defender in the formula", building.defence));
  if (building.defence >= defence_for_a_siege_pip && settings.sieges)
    parts.push_back(
        fmt::format("adds {} to the roll that a besieger needs", building.defence / defence_for_a_siege_pip));
  if (building.militia > 0) parts.push_back(fmt::format("raises {} more militia", building.militia));
  if (building.walls && settings.sieges) parts.emplace_back("gives walls");
  if (building.musters && settings.purchases) parts.emplace_back("lets troops be bought there");
  if (building.supplies && settings.supply) parts.emplace_back("supplies troops");
  return parts.empty() ? "does nothing by itself" : listed(parts);
}

std::string words_for_spending(const View& view, const Action& action) {
  const Scenario& scenario = view.scenario();
  switch (action.verb) {
    case Verb::detach:
      return fmt::format("Split off {} from {}", ap_words(scenario, action.number),
                         words_for(scenario, view.seat(), *action.group));
    case Verb::buy:
      return fmt::format(
          "Buy {} at {}",
          action.number > 0 ? ap_words(scenario, action.number) : scenario.name_of(view.seat(), action.type),
          words_for(scenario.map, action.hex));
    case Verb::build:
      return fmt::format("Build at {}: {}", words_for(scenario.map, action.hex),
                         scenario.building(action.building).name);
    default: return "Disband " + scenario.name_of(view.seat(), view.own().find(action.element)->type);
  }
}

}  // namespace hexumpire::campaign
