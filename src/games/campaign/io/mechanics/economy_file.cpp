// C43 to C49 as a file writes them, and their defaults.

#include <fmt/format.h>

#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "play/mapped.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

/// Makes a new item of the list, with the node's `id` and `name`.
template <class Item>
Item& add_named(std::vector<Item>& items, const Node& node, std::size_t most) {
  if (items.size() == most) node.fail(fmt::format("this list may have at most {} items", most));
  const std::string id = read_id(node);
  if (std::ranges::count(items, id, &Item::id) > 0) node.fail("two of them have the id " + in_quotes(id));
  return items.emplace_back(
      Item{id, node.find("name") != nullptr ? read_name(node.at("name")) : capitalised(trimmed(node.at("id").text()))});
}

void read_building_kind(Scenario& scenario, const Node& node, Findings& findings) {
  node.allow_only(
      {"id", "name", "price", "gold", "points", "defence", "militia", "walls", "musters", "supplies", "needs"},
      findings);
  BuildingKind& read = add_named(scenario.buildings, node, most_building_kinds);
  findings.attempt([&] { read.price = node.integer_or("price", scaled(scenario, 10), 0, largest_amount); });
  findings.attempt([&] { read.gold = node.integer_or("gold", 0, 0, largest_amount); });
  findings.attempt([&] { read.points = node.integer_or("points", 0, 0, most_site_points); });
  findings.attempt([&] { read.defence = node.integer_or("defence", 0, 0, most_percent); });
  findings.attempt([&] { read.militia = node.integer_or("militia", 0, 0, most_militia); });
  findings.attempt([&] { read.walls = node.flag_or("walls", false); });
  findings.attempt([&] { read.musters = node.flag_or("musters", false); });
  findings.attempt([&] { read.supplies = node.flag_or("supplies", false); });
  if (const Node* needs = node.find("needs")) read.needs = read_tag(scenario, *needs);
}

void read_feat(Scenario& scenario, const Node& node, Findings& findings) {
  node.allow_only({"id", "name", "points", "losses"}, findings);
  Feat& feat = add_named(scenario.feats, node, most_feats);
  findings.attempt([&] { feat.points = node.integer_or("points", 1, 0, most_feat_points); });
  feat.losses = node.integer_or("losses", 0, 0, most_extra_losses);
}

void add_usual_buildings(Scenario& scenario) {
  scenario.buildings.push_back({.id = "fort",
                                .name = "Fort",
                                .price = scaled(scenario, 10),
                                .defence = 20,
                                .militia = 2,
                                .walls = true,
                                .musters = true,
                                .supplies = true});
  scenario.buildings.push_back(
      {.id = "market", .name = "Market", .price = scaled(scenario, 6), .gold = scaled(scenario, 2)});
}

/// Calls `read(site, node)` for each site of the file that could be read.
template <class Read>
void for_each_site_read(Scenario& scenario, const Node& file, Findings& findings, const Read& read) {
  const Node* list = file.find("site");
  if (list == nullptr) return;
  for (const Node& node : list->children) {
    const Node* name = node.kind == Node::Kind::table ? node.find("name") : nullptr;
    Site* site = name == nullptr ? nullptr : find_by(scenario.map.sites, &Site::name, name->written);
    if (site != nullptr) findings.attempt([&] { read(*site, node); });
  }
}

void read_standing_buildings(Scenario& scenario, const Site& site, const Node& node) {
  for (const Node& item : node.items_of("buildings")) {
    if (scenario.buildings.empty()) add_usual_buildings(scenario);
    const std::vector<std::string> ids = play::mapped(scenario.buildings, &BuildingKind::id);
    const std::string id = hyphenated(item.text());
    if (std::ranges::count(ids, id) == 0) item.fail(unknown_word("building", item.text(), ids), "C47");
    std::vector<Hex>& places = scenario.buildings[index_in(ids, id)].stands_at;
    if (std::ranges::count(places, site.hex) > 0) item.fail("a site has at most one building of each kind", "C47");
    places.push_back(site.hex);
  }
}

/// C48: a campaign with no ships of its own gets these, and each nation that holds a harbour starts with one.
void add_usual_ships(Scenario& scenario) {
  const int ap = scaled(scenario, 2);
  const bool is_taken = std::ranges::count(scenario.units, "ships", &Unit::id) > 0;
  scenario.units.push_back({.id = is_taken ? "transport-ships" : "ships",
                            .name = is_taken ? "Transport ships" : "Ships",
                            .ap = ap,
                            .arm = battle::Arm::mounted,
                            .silhouette = Silhouette::large,
                            .can_lead = false,
                            .tags = declare_tag(scenario, "ship"),
                            .price = 2 * ap,
                            .carries = std::clamp(scenario.settings.sea_lift, 1, largest_amount)});
  const UnitType ships = scenario.unit_types().back();
  for (const Seat seat : scenario.seats()) {
    Nation& nation = scenario.nations[index(seat)];
    if (nation.figures) (*nation.figures)[ships] = battle::most_recruits;
    if (!nation.on_sale.empty()) nation.on_sale.push_back(ships);
    const auto harbour = std::ranges::find_if(scenario.map.sites, [&](const Site& site) {
      const bool is_held = site.owner ? site.owner == seat : nation.has_centre(site.hex);
      return is_held && is_harbour(scenario.map, site.hex);
    });
    if (nation.neutral || harbour == scenario.map.sites.end()) continue;
    if (Levy* group = find_by(nation.army, &Levy::hex, harbour->hex)) {
      if (group->troops.size() < battle::most_recruits) group->troops.push_back(ships);
    } else if (nation.army.size() < most_starting_groups) {
      nation.army.push_back({harbour->hex, {ships}});
    }
  }
}

/// C46: all of a campaign's own units; of the battle's types, those that the nation has anyway.
Troops usual_wares(const Scenario& scenario, const Nation& nation) {
  Troops known = nation.reserve;
  for (const Levy& levy : nation.army) known.insert(known.end(), levy.troops.begin(), levy.troops.end());
  for (const std::vector<Levy>& row : nation.rows) {
    for (const Levy& levy : row) known.insert(known.end(), levy.troops.begin(), levy.troops.end());
  }
  const bool sells_all =
      scenario.has_own_units() || std::ranges::all_of(known, [&](UnitType type) { return is_ship(scenario, type); });
  Troops wares = scenario.unit_types();
  drop_if(wares, [&](UnitType type) {
    if (scenario.unit(type).is_points) return type != points_block;
    return !sells_all && !is_ship(scenario, type) && std::ranges::count(known, type) == 0;
  });
  return wares;
}

/// A file that gives a mechanic's lists means to use it, unless its settings say otherwise.
void switch_on_what_is_listed(Scenario& scenario, const Node& file) {
  Settings& settings = scenario.settings;
  settings.building = file.find("building") != nullptr;
  settings.prestige = !scenario.feats.empty();
  for (const Unit& unit : scenario.units) {
    settings.fleets = settings.fleets || unit.carries > 0;
    settings.upkeep = settings.upkeep || unit.upkeep > 0;
  }
  for (const Site& site : scenario.map.sites) settings.income = settings.income || site.gold > 0;
  for (const Nation& nation : scenario.nations) {
    settings.reserve = settings.reserve || !nation.reserve.empty();
    settings.purchases = settings.purchases || !nation.on_sale.empty();
  }
}

}  // namespace

void read_economy(Scenario& scenario, const Node& file, Findings& findings) {
  for_each_site_read(scenario, file, findings, [&](Site& site, const Node& node) {
    findings.attempt([&] { site.tags |= declare_tags(scenario, node); });
    findings.attempt([&] { site.musters = node.flag_or("musters", false); });
    if (const Node* gold = node.find("gold")) site.gold = gold->integer(0, largest_amount);
  });
  file.read_items("building", findings, [&](const Node& node) { read_building_kind(scenario, node, findings); });
  file.read_items("feat", findings, [&](const Node& node) { read_feat(scenario, node, findings); });
  for_each_site_read(scenario, file, findings,
                     [&](const Site& site, const Node& node) { read_standing_buildings(scenario, site, node); });
  switch_on_what_is_listed(scenario, file);
}

void read_means(const Scenario& scenario, Nation& nation, const Node& node, Findings& findings) {
  findings.attempt([&] {
    if (const Node* gold = node.find("gold")) nation.gold = gold->integer(0, largest_amount);
  });
  findings.attempt([&] {
    if (const Node* reserve = node.find("reserve")) nation.reserve = read_troops(scenario, *reserve, findings);
  });
  if (scenario.settings.bare_points) return;
  node.read_items("units", findings, [&](const Node& item) {
    const UnitType type = read_unit(scenario, item);
    if (std::ranges::count(nation.on_sale, type) == 0) nation.on_sale.push_back(type);
  });
}

void require_settings_to_suit_units(const Scenario& scenario, const Place& place) {
  if (scenario.units.empty()) return;
  if (scenario.settings.bare_points != scenario.units[0].is_points)
    throw InputError(place, "bare_points cannot be changed once the troops have been read", "C40");
  if (scenario.has_own_units() && scenario.settings.battles == Way::screen)
    throw InputError(place, "only the battle's own troop types can fight on screen; choose ask, table or auto", "C42");
}

void fill_economy_defaults(Scenario& scenario) {
  Settings& settings = scenario.settings;
  if (scenario.has_own_units()) settings.formula = true;
  // Gold has to come from somewhere.
  if (uses_gold(settings) && !scenario.has_chosen("income")) settings.income = true;
  if (settings.building && scenario.buildings.empty()) add_usual_buildings(scenario);
  if (settings.prestige && scenario.feats.empty())
    scenario.feats.push_back({"camp", "Took the camp", settings.prestige_camp, settings.extra_losses});
  if (settings.fleets && std::ranges::none_of(scenario.units, &Unit::carries)) add_usual_ships(scenario);
  for (Nation& nation : scenario.nations) {
    if (settings.purchases && nation.on_sale.empty()) nation.on_sale = usual_wares(scenario, nation);
  }
}

}  // namespace hexumpire::campaign
