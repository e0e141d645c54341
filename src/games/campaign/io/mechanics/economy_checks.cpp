// C40 to C49: what a designer is told, and what a scenario or a state from outside must satisfy.

#include <fmt/format.h>

#include "games/campaign/io/map_file.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/reserve.hpp"
#include "games/campaign/rules/rules.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

using play::require;
using play::require_range;

void check_means(const Position& position, const Dossier& own, Seat seat, const Place& place, Findings& findings) {
  const Scenario& scenario = position.scenario();
  const Settings& settings = scenario.settings;
  const Nation& nation = scenario.nation(seat);
  const std::string name = in_quotes(nation.name);
  const int means = own.gold + revenue_of(position, seat);
  std::int64_t bill = 0;
  for (const Levy& levy : nation.army) {
    for (const UnitType type : levy.troops) {
      const Unit& unit = scenario.unit(type);
      bill += unit.upkeep ? std::int64_t{100} * *unit.upkeep : std::int64_t{unit.price} * settings.upkeep_percent;
      if (is_ship(scenario, type) && !is_harbour(scenario.map, levy.hex))
        findings.spoils(place, name + " starts with ships away from the sea, which cannot stay there", "C48");
    }
  }
  if (settings.upkeep && bill / 100 > means)
    findings.note(
        place, fmt::format("{} owes {} gold for its starting army in turn 1, and has only {}", name, bill / 100, means),
        "C45");
}

void validate_unit(const Scenario& scenario, const Unit& unit) {
  require(!unit.id.empty() && words_of(unit.id).size() == 1 && !trimmed(unit.name).empty(), "a unit has no id or name");
  require_range("a unit's cost", unit.ap, 1, dearest_unit);
  require_range("a unit's hits", unit.hits, unit.is_points ? unit.ap : 1, unit.is_points ? unit.ap : most_hits);
  require_range("a unit's strength", unit.strength, 0, dearest_unit);
  for (const int amount : {unit.price, unit.upkeep.value_or(0), unit.carries})
    require_range("a unit's price, upkeep or load", amount, 0, largest_amount);
  require(!unit.is_points || (scenario.settings.bare_points && unit.ap <= scenario.units[0].ap && unit.carries == 0),
          "a unit is bare points in a campaign that has none");
}

void validate_building_kind(const Scenario& scenario, const BuildingKind& each) {
  for (const int gold : {each.price, each.gold}) require_range("a building's gold", gold, 0, largest_amount);
  require_range("a building's points", each.points, 0, most_site_points);
  require_range("a building's defence", each.defence, 0, most_percent);
  require_range("a building's militia", each.militia, 0, most_militia);
  const auto is_site = [&](Hex hex) { return scenario.map.site_at(hex) != nullptr; };
  require(std::ranges::all_of(each.stands_at, is_site) && play::all_differ(each.stands_at), "a building is on no site");
}

bool are_units(const Scenario& scenario, const auto& troops) {
  return std::ranges::all_of(troops, [&](UnitType type) { return scenario.has(type); });
}

}  // namespace

void check_economy(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const Settings& settings = scenario.settings;
  for (std::size_t number = 0; number < scenario.buildings.size(); ++number) {
    const BuildingKind& each = scenario.buildings[number];
    const auto suits = [&](const Site& site) { return (site.tags & each.needs) == each.needs; };
    if (std::ranges::none_of(scenario.map.sites, suits))
      findings.spoils(locator.item("building", number), "no site has the tag that " + in_quotes(each.name) + " needs",
                      "C47");
  }
  if (!uses_gold(settings) && !settings.fleets) return;
  const State state = start(scenario);
  for (const Seat seat : scenario.seats()) {
    if (!state.open.progress.absent.contains(seat))
      check_means({scenario, state.open}, state.dossiers[index(seat)], seat, locator.item("nation", index(seat)),
                  findings);
  }
}

void validate_economy(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  require_range("the number of units", std::ssize(scenario.units), 1, most_own_units + 1);
  for (const Unit& unit : scenario.units) validate_unit(scenario, unit);
  require(play::all_differ(scenario.units, &Unit::id), "two units have one id");
  require(scenario.has_own_units() || scenario.units.size() <= battle::troop_types || scenario.units.back().carries > 0,
          "a unit is neither one of the battle's types nor a ship");
  const auto is_one_point = [](const Unit& unit) { return unit.is_points && unit.ap == 1; };
  require(!settings.bare_points || (scenario.has_own_units() && scenario.units[0].is_points &&
                                    std::ranges::any_of(scenario.units, is_one_point)),
          "bare points have no units to be counted in");
  require(!scenario.has_own_units() || (settings.formula && settings.battles != Way::screen),
          "a campaign's own units cannot fight on screen");
  require_range("the scale", scenario.scale, 1, dearest_unit);
  require_range("the number of tags", std::ssize(scenario.tags), 0, most_tags);
  require_range("the number of feats", std::ssize(scenario.feats), 0, most_feats);
  for (const Feat& feat : scenario.feats) {
    require_range("a feat's points", feat.points, 0, most_feat_points);
    require_range("a feat's losses", feat.losses, 0, most_extra_losses);
  }
  require_range("the kinds of building", std::ssize(scenario.buildings), 0, most_building_kinds);
  for (const BuildingKind& each : scenario.buildings) validate_building_kind(scenario, each);
  for (const Site& site : scenario.map.sites) require_range("a site's gold", site.gold.value_or(0), 0, largest_amount);
  for (const Nation& nation : scenario.nations) {
    require_range("a nation's gold", nation.gold.value_or(0), 0, largest_amount);
    require_range("a nation's reserve", std::ssize(nation.reserve), 0, largest_reserve);
    require(play::all_differ(nation.on_sale) && !(nation.figures && settings.bare_points),
            "a nation's units do not suit the campaign");
  }
}

void validate_economy(const Scenario& scenario, const State& state) {
  const auto is_site = [&](Hex hex) {
    return index(hex) < scenario.map.size() && scenario.map.site_at(hex) != nullptr;
  };
  const auto validate_buildings = [&](const std::vector<Building>& buildings) {
    for (const Building& each : buildings)
      require(is_site(each.hex) && index(each.type) < scenario.buildings.size(), "there is no such building");
    require(play::all_differ(buildings, [](const Building& each) { return std::pair{each.hex, each.type}; }),
            "a building is there twice");
  };
  const auto is_alive = [&](UnitType type, int hits) { return scenario.has(type) && hits < scenario.unit(type).hits; };
  validate_buildings(state.open.buildings);
  for (const Dossier& own : state.dossiers) {
    require_range("gold", own.gold, scenario.settings.unpaid == Unpaid::debt ? -most_gold : 0, most_gold);
    require(own.reserve.size() <= 2 * largest_reserve && are_units(scenario, own.reserve), "a reserve is impossible");
    validate_buildings(own.works);
    require(play::all_differ(own.purchases, &Levy::hex), "troops are bought twice in one place");
    for (const Levy& levy : own.purchases) {
      require(is_site(levy.hex) && levy.troops.size() <= 2 * largest_reserve && are_units(scenario, levy.troops),
              "a purchase is impossible");
    }
    for (const Element& element : own.elements)
      require(is_alive(element.type, element.hits), "an element was never raised, or has taken all its hits");
  }
  for (const LineUp& line_up : state.line_ups) {
    require((line_up.feats[0] | line_up.feats[1]) >> scenario.feats.size() == 0, "there is no such feat");
    for (const Combatant& each : line_up.combatants)
      require(is_alive(each.type, each.hits) && each.hits_before <= each.hits, "a line-up holds impossible troops");
  }
  for (const Battle& each : state.open.battles) {
    require(each.over || !scenario.has_own_units() || each.way == Way::ask || each.way == Way::table,
            "a campaign's own units cannot fight on screen");
  }
}

}  // namespace hexumpire::campaign
