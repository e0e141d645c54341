// C44 to C49 as a player sees them.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/muster.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/reserve.hpp"
#include "games/campaign/rules/mechanics/spending.hpp"

namespace hexumpire::campaign {
namespace {

bool has_treasury(const View& view, Seat nation) {
  return view.dossier(nation) != nullptr && (uses_gold(view.settings()) || view.dossier(nation)->gold != 0);
}

Json write_building(const Scenario& scenario, const Building& building) {
  return {{"hex", scenario.map.name(building.hex)}, {"type", scenario.building(building.type).id}};
}

void add_plain_accounts(const View& view, Seat nation, Json& forces) {
  const Scenario& scenario = view.scenario();
  const Dossier& own = *view.dossier(nation);
  if (scenario.settings.reserve) forces["reserve"] = write_troops(scenario, {own.reserve.begin(), own.reserve.end()});
  if (!has_treasury(view, nation)) return;
  forces["gold"] = own.gold;
  forces["treasury"] = {
      {"unspent", gold_unspent(view, nation, own)},
      {"income", revenue_of(view, nation, own)},
      {"upkeep", upkeep_of(view, nation, own)},
      {"purchases", write_levies(scenario, own.purchases)},
      {"works", play::json_array(own.works, [&](const Building& each) { return write_building(scenario, each); })}};
}

std::string words_for_flows(const View& view, Seat nation) {
  const Dossier& own = *view.dossier(nation);
  std::vector<std::string> parts;
  if (view.settings().income) parts.push_back(fmt::format("{} in", revenue_of(view, nation, own)));
  if (upkeep_of(view, nation, own) > 0) parts.push_back(fmt::format("{} out", upkeep_of(view, nation, own)));
  if (parts.empty()) return "";
  return fmt::format("; {} each {}", listed(parts), view.settings().paydays == Paydays::each_turn ? "turn" : "year");
}

void show_treasury(const View& view, Affairs& affairs) {
  const Dossier& own = view.own();
  const int unspent = gold_unspent(view, view.seat(), own);
  affairs.open(
      "treasury", "Treasury", "C44",
      fmt::format("{} gold{}{}", unspent, unspent == own.gold ? "" : " left", words_for_flows(view, view.seat())));
  if (const int lack = upkeep_of(view, view.seat(), own) - unspent - revenue_of(view, view.seat(), own); lack > 0)
    affairs.alert(fmt::format("{} gold short of the next upkeep", lack));
  for (const Site& site : view.map().sites) {
    if (!view.settings().income || !holds_site(view, view.seat(), site.hex) || yield_of(view, site) == 0) continue;
    affairs.add({.label = "Income",
                 .text = view.siege_of(site.hex) != nullptr ? "None while it is besieged"
                                                            : fmt::format("{} gold", yield_of(view, site)),
                 .hex = site.hex});
  }
}

/// Returns whether it can be bought.
bool show_ware(const View& view, Hex hex, UnitType type, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  const Troops all = troops_ordered(view.own(), hex);
  const bool is_points = scenario.unit(type).is_points;
  const auto ordered = is_points ? points_among(scenario, all) : std::ranges::count(all, type);
  if (ordered == 0 && (check_drafting(view) || !can_muster(view, view.seat(), hex, type))) return false;
  const int price = price_of(view, view.seat(), view.own(), {hex, {type}});
  AffairRow row{.label = scenario.name_of(view.seat(), type),
                .text = fmt::format("{} gold{}", price, ordered > 0 ? fmt::format("; {} ordered", ordered) : ""),
                .hex = hex};
  const Action buy{.verb = Verb::buy, .hex = hex, .type = type};
  row.options.push_back(option_for(view, "Buy", buy));
  if (const int rest = gold_unspent(view, view.seat(), view.own()); is_points && rest > 0 && rest < price) {
    const auto points = static_cast<int>(std::int64_t{rest} * scenario.ap(type) / price);
    if (points > 0)
      row.options.push_back(option_for(view, fmt::format("Buy {}", points),
                                       {.verb = Verb::buy, .hex = hex, .number = points, .type = type}));
  }
  if (ordered > 0)
    row.options.push_back(option_for(view, "Take back", {.verb = Verb::unbuy, .hex = hex, .type = type}));
  affairs.add(std::move(row));
  return !spending_handler.check(view, buy);
}

void show_purchases(const View& view, Affairs& affairs) {
  Troops all;
  for (const Levy& levy : view.own().purchases) all.insert(all.end(), levy.troops.begin(), levy.troops.end());
  if (all.empty() && check_drafting(view)) return;
  const int unspent = gold_unspent(view, view.seat(), view.own());
  affairs.open("purchases", "Buy troops", "C46",
               all.empty()
                   ? fmt::format("{} gold to spend", unspent)
                   : fmt::format("Ordered: {}; {} gold left", words_for(view.scenario(), view.seat(), all), unspent));
  bool can_buy = false;
  for (const Site& site : view.map().sites) {
    for (const UnitType type : view.scenario().nation(view.seat()).on_sale)
      can_buy = show_ware(view, site.hex, type, affairs) || can_buy;
  }
  if (can_buy && all.empty()) affairs.alert(fmt::format("{} gold could buy troops", unspent));
}

void show_works(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  const std::vector<Building>& works = view.own().works;
  const bool is_plotting = !check_drafting(view);
  if (works.empty() && !is_plotting) return;
  affairs.open("building", "Build", "C47",
               works.empty() ? "Nothing ordered" : counted(std::ssize(works), "building") + " ordered");
  for (const Site& site : view.map().sites) {
    for (std::size_t type = 0; type < scenario.buildings.size(); ++type) {
      const Building building{site.hex, static_cast<BuildingType>(type)};
      const bool is_ordered = std::ranges::count(works, building) > 0;
      if (!is_ordered && (!is_plotting || !holds_site(view, view.seat(), site.hex) || check_plot(view, building)))
        continue;
      const BuildingKind& each = scenario.buildings[type];
      AffairRow row{.label = each.name + (is_ordered ? " (ordered)" : ""),
                    .text = fmt::format("{} gold; it {}", each.price, words_for_effects(scenario, each)),
                    .hex = site.hex};
      row.options.push_back(
          option_for(view, is_ordered ? "Take back" : "Build",
                     {.verb = is_ordered ? Verb::unbuild : Verb::build, .hex = site.hex, .building = building.type}));
      affairs.add(std::move(row));
    }
  }
  for (const Building& building : works)
    affairs.mark(building.hex, "order", "To be built: " + scenario.building(building.type).name, view.seat());
}

/// A row for each type in the group, whose buttons mark or keep one more.
void show_disbanding(const View& view, const Group& group, UnitType type, Affairs& affairs) {
  std::array<const Element*, 2> last{};  // by whether it is marked
  std::array<int, 2> counts{};
  for (const Element& element : view.own().elements) {
    if (element.group != group.id || element.type != type) continue;
    last[element.disbands ? 1 : 0] = &element;
    ++counts[element.disbands ? 1 : 0];
  }
  if (counts[0] + counts[1] == 0) return;
  AffairRow row{
      .label = fmt::format("{} in group {}", view.scenario().name_of(view.seat(), type), static_cast<int>(group.id)),
      .text = fmt::format("{} kept{}", counts[0], counts[1] > 0 ? fmt::format("; {} to go", counts[1]) : ""),
      .group = group.id};
  if (last[0] != nullptr)
    row.options.push_back(option_for(view, "Disband one", {.verb = Verb::disband, .element = last[0]->id}));
  if (last[1] != nullptr)
    row.options.push_back(option_for(view, "Keep one", {.verb = Verb::keep, .element = last[1]->id}));
  affairs.add(std::move(row));
}

void show_upkeep(const View& view, Affairs& affairs) {
  if (check_drafting(view) || view.own().elements.empty()) return;
  const auto going = std::ranges::count(view.own().elements, true, &Element::disbands);
  affairs.open("disbanding", "Disband troops", "C45",
               going == 0 ? "None are to go" : fmt::format("{} to go when this turn ends", going));
  for (const Group& group : view.own().groups) {
    for (const UnitType type : view.scenario().unit_types()) show_disbanding(view, group, type, affairs);
  }
}

void show_fleets(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  const auto ships =
      std::ranges::count_if(view.own().elements, [&](const Element& each) { return is_ship(scenario, each.type); });
  if (ships == 0) return;
  affairs.open("fleets", "Fleets", "C48", counted(ships, "unit") + " of ships");
  for (const Group& group : view.own().groups) {
    const Cargo cargo = cargo_of(scenario, view.own(), group.id);
    if (!cargo.has_ships) continue;
    affairs.add({.label = "Ships of " + words_for(scenario, view.seat(), group.id),
                 .text = fmt::format("Room for {}, and {} to carry", ap_words(scenario, cargo.room), cargo.troops),
                 .group = group.id});
  }
}

void show_reserve(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  const std::vector<UnitType>& reserve = view.own().reserve;
  affairs.open("reserve", "Reserve", "C49",
               reserve.empty() ? "Empty" : words_for(scenario, view.seat(), Troops(reserve.begin(), reserve.end())));
  const int count = reserve_allowance(view, view.seat());
  affairs.add({.label = "Your sites bring back",
               .text = scenario.settings.bare_points ? counted(std::int64_t{count} * scenario.ap(points_block), "point")
                                                     : counted(count, "element")});
}

/// For the umpire.
void show_all_accounts(const View& view, Affairs& affairs) {
  affairs.open("treasury", uses_gold(view.settings()) ? "Treasuries" : "Reserves", "C44",
               "Secret from the other nations");
  for (const Seat nation : view.players()) {
    const Dossier& own = *view.dossier(nation);
    std::string text =
        has_treasury(view, nation) ? fmt::format("{} gold{}. ", own.gold, words_for_flows(view, nation)) : "";
    if (view.settings().reserve)
      text += "In reserve: " + words_for(view.scenario(), nation, Troops(own.reserve.begin(), own.reserve.end()));
    affairs.add({.label = view.scenario().nation(nation).name, .text = std::string(trimmed(text)), .nation = nation});
  }
}

}  // namespace

void add_economy_affairs(const View& view, Affairs& affairs) {
  const Scenario& scenario = view.scenario();
  const Settings& settings = scenario.settings;
  for (const Building& building : view.open().buildings) {
    const BuildingKind& each = scenario.building(building.type);
    affairs.mark(building.hex, "building", fmt::format("{}: {}", each.name, words_for_effects(scenario, each)),
                 view.controller(building.hex));
    affairs.data()["buildings"].push_back(write_building(scenario, building));
  }
  for (const Seat nation : view.nations()) {
    if (view.dossier(nation) != nullptr)
      add_plain_accounts(view, nation, affairs.data()["forces"][scenario.nation(nation).id]);
  }
  if (view.viewer() == Viewer::umpire() && (uses_gold(settings) || settings.reserve)) show_all_accounts(view, affairs);
  if (!view.viewer().seat) return;
  if (has_treasury(view, view.seat())) show_treasury(view, affairs);
  if (settings.purchases) show_purchases(view, affairs);
  if (settings.building) show_works(view, affairs);
  if (settings.upkeep) show_upkeep(view, affairs);
  if (settings.fleets) show_fleets(view, affairs);
  if (settings.reserve) show_reserve(view, affairs);
}

}  // namespace hexumpire::campaign
