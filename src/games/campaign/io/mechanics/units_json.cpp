#include "games/campaign/io/mechanics/units_json.hpp"

#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/rules/mechanics/formula.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"

namespace hexumpire::campaign {
namespace {

Json write_tag_names(const Scenario& scenario, Tags tags) {
  Json json = Json::array();
  for (std::size_t tag = 0; tag < scenario.tags.size(); ++tag) {
    if ((tags >> tag & 1U) != 0) json.push_back(scenario.tags[tag]);
  }
  return json;
}

Tags load_tag_names(Scenario& scenario, const Json& json) {
  Tags tags = 0;
  for (const Json& tag : json) tags |= declare_tag(scenario, tag.get<std::string>());
  return tags;
}

Json write_unit(const Scenario& scenario, const Unit& unit) {
  Json json = {{"id", unit.id},
               {"name", unit.name},
               {"ap", unit.ap},
               {"class", battle::name_of(unit.arm)},
               {"tags", write_tag_names(scenario, unit.tags)},
               {"hits", unit.hits},
               {"strength", unit.strength},
               {"price", unit.price},
               {"leads", unit.can_lead}};
  if (unit.upkeep) json["upkeep"] = *unit.upkeep;
  if (unit.carries > 0) json["carries"] = unit.carries;
  if (unit.is_points) json["points"] = true;
  return json;
}

Unit load_unit(Scenario& scenario, const Json& json) {
  Unit unit{.id = json.at("id"),
            .name = json.at("name"),
            .ap = json.at("ap"),
            .arm = play::enum_named<battle::Arm>(json.at("class")),
            .can_lead = json.at("leads"),
            .tags = load_tag_names(scenario, json.at("tags")),
            .hits = json.at("hits"),
            .strength = json.at("strength"),
            .price = json.at("price"),
            .carries = json.value("carries", 0),
            .is_points = json.value("points", false)};
  if (json.contains("upkeep")) unit.upkeep = json.at("upkeep").get<int>();
  return unit;
}

Json write_building_kind(const Scenario& scenario, const BuildingKind& each) {
  Json json = {{"id", each.id},           {"name", each.name},        {"price", each.price},     {"gold", each.gold},
               {"points", each.points},   {"defence", each.defence},  {"militia", each.militia}, {"walls", each.walls},
               {"musters", each.musters}, {"supplies", each.supplies}};
  if (each.needs != 0) json["needs"] = write_tag_names(scenario, each.needs).at(0);
  return json;
}

BuildingKind load_building_kind(Scenario& scenario, const Json& json) {
  return {.id = json.at("id"),
          .name = json.at("name"),
          .price = json.at("price"),
          .gold = json.at("gold"),
          .points = json.at("points"),
          .defence = json.at("defence"),
          .militia = json.at("militia"),
          .walls = json.at("walls"),
          .musters = json.at("musters"),
          .supplies = json.at("supplies"),
          .needs = json.contains("needs") ? declare_tag(scenario, json.at("needs").get<std::string>()) : 0};
}

void add_site_economy(const Scenario& scenario, const Site& site, Json& json) {
  if (site.tags != 0) json["tags"] = write_tag_names(scenario, site.tags);
  if (site.gold) json["gold"] = *site.gold;
  if (site.musters) json["musters"] = true;
  for (const BuildingKind& each : scenario.buildings) {
    if (std::ranges::count(each.stands_at, site.hex) > 0) json["buildings"].push_back(each.id);
  }
}

void load_site_economy(Scenario& scenario, Site& site, const Json& json) {
  site.tags = load_tag_names(scenario, json.value("tags", Json::array()));
  if (json.contains("gold")) site.gold = json.at("gold").get<int>();
  site.musters = json.value("musters", false);
  for (const Json& id : json.value("buildings", Json::array())) {
    BuildingKind* each = find_by(scenario.buildings, &BuildingKind::id, id.get<std::string>());
    if (each == nullptr) throw InputError("there is no such building");
    each->stands_at.push_back(site.hex);
  }
}

Troops load_unit_list(const Scenario& scenario, const Json& json, const char* key) {
  Troops troops;
  for (const Json& id : json.value(key, Json::array())) troops.push_back(unit_with_id(scenario, id.get<std::string>()));
  return troops;
}

Json write_formula(const View& view, const Battle& battle, const LineUp& line_up) {
  const std::array strengths = {strength_of(view.scenario(), line_up, battle.sides[0]),
                                strength_of(view.scenario(), line_up, battle.sides[1])};
  const int bonus = defenders_bonus(view, battle.hex, battle.principals[index(Role::defender)]);
  const Chances chances = chance_by_formula(view.settings(), strengths[0], strengths[1], bonus);
  const auto percent = [](int thousandths) { return (thousandths + 5) / 10; };
  return {{"strength", {{"defender", (strengths[0] + 50) / 100}, {"attacker", (strengths[1] + 50) / 100}}},
          {"bonus", bonus},
          {"chance",
           {{"defender", percent(chances.defender)},
            {"attacker", percent(chances.attacker)},
            {"draw", percent(chances.draw)}}}};
}

Json write_feats(const View& view, const LineUp& line_up) {
  Json feats = Json::array();
  for (const Role role : both_roles) {
    for (std::size_t number = 0; number < view.scenario().feats.size(); ++number) {
      const Feat& feat = view.scenario().feats[number];
      const bool is_done = (line_up.feats[index(role)] & feat_bit(number)) != 0;
      Action action{.verb = Verb::feat, .battle = line_up.battle, .number = static_cast<int>(number), .role = role};
      action.yes = !is_done;
      feats.push_back({{"id", feat.id},
                       {"name", feat.name},
                       {"points", feat.points},
                       {"role", name_of(role)},
                       {"done", is_done},
                       {"action", write_action(view, action)}});
    }
  }
  return feats;
}

}  // namespace

void add_economy(const Scenario& scenario, Json& json) {
  json["own_units"] = scenario.has_own_units();
  json["bare_points"] = scenario.settings.bare_points;
  json["ap_word"] = ap_word(scenario);
  json["scale"] = scenario.scale;
  json["tags"] = scenario.tags;
  json["militia_unit"] = scenario.unit(scenario.militia_unit).id;
  json["units"] = play::json_array(scenario.units, [&](const Unit& unit) { return write_unit(scenario, unit); });
  json["buildings"] = play::json_array(scenario.buildings,
                                       [&](const BuildingKind& each) { return write_building_kind(scenario, each); });
  json["feats"] = play::json_array(scenario.feats, [](const Feat& feat) {
    return Json{{"id", feat.id}, {"name", feat.name}, {"points", feat.points}, {"losses", feat.losses}};
  });
  for (std::size_t site = 0; site < scenario.map.sites.size(); ++site)
    add_site_economy(scenario, scenario.map.sites[site], json["map"]["sites"][site]);
  for (const Seat seat : scenario.seats()) {
    const Nation& nation = scenario.nation(seat);
    Json& described = json["nations"][index(seat)];
    if (nation.gold) described["gold"] = *nation.gold;
    if (!nation.reserve.empty()) described["reserve"] = write_troops(scenario, nation.reserve);
    if (!nation.on_sale.empty()) described["units"] = write_troops(scenario, nation.on_sale);
  }
}

void fit_described_settings(const Scenario& scenario, Json& settings) {
  if (!scenario.has_own_units()) return;
  for (Json& setting : settings) {
    if (setting.at("key") == "battles") setting["choices"] = {"ask", "table", "auto"};
    std::string help = setting.at("help");
    for (std::size_t at = help.find("AP"); at != std::string::npos; at = help.find("AP"))
      help.replace(at, 2, at == 0 ? "Points" : "points");
    setting["help"] = help;
  }
}

void load_units(Scenario& scenario, const Json& saved) {
  load_tag_names(scenario, saved.value("tags", Json::array()));
  if (saved.value("own_units", false)) {
    scenario.first_unit = first_own_unit;
    scenario.units.clear();
  } else {
    use_battle_troops(scenario);
  }
  if (!saved.contains("units")) return;
  const Json& units = saved.at("units");
  // After the battle's types there is room only for the usual ships.
  if (units.size() > (scenario.has_own_units() ? most_own_units : battle::troop_types) + 1)
    throw InputError("there are too many units");
  while (scenario.units.size() < units.size())
    scenario.units.push_back(load_unit(scenario, units.at(scenario.units.size())));
  scenario.scale = saved.at("scale");
  if (scenario.has_own_units())
    scenario.militia_unit = unit_with_id(scenario, saved.at("militia_unit").get<std::string>());
}

void load_economy(Scenario& scenario, const Json& saved) {
  if (!saved.contains("units")) return;
  for (const Json& each : saved.at("buildings")) scenario.buildings.push_back(load_building_kind(scenario, each));
  for (const Json& feat : saved.at("feats"))
    scenario.feats.push_back({feat.at("id"), feat.at("name"), feat.at("points"), feat.at("losses")});
  for (std::size_t site = 0; site < scenario.map.sites.size(); ++site)
    load_site_economy(scenario, scenario.map.sites[site], saved.at("map").at("sites").at(site));
  for (const Seat seat : scenario.seats()) {
    Nation& nation = scenario.nations[index(seat)];
    const Json& json = saved.at("nations").at(index(seat));
    if (json.contains("gold")) nation.gold = json.at("gold").get<int>();
    nation.reserve = load_unit_list(scenario, json, "reserve");
    nation.on_sale = load_unit_list(scenario, json, "units");
  }
}

void add_to_briefing(const View& view, const Battle& battle, const LineUp& line_up, Json& json) {
  const Scenario& scenario = view.scenario();
  if (scenario.settings.bare_points) {
    json["points"] = play::json_array(nations_in(line_up), [&](Seat nation) {
      const battle::Losses losses = points_lost(scenario, line_up, nation);
      return Json{{"nation", write_nation(scenario, nation)},
                  {"role", name_of(battle.role_of(nation))},
                  {"lost", losses.lost},
                  {"of", losses.of}};
    });
  }
  if (scenario.settings.prestige && battle.way == Way::table) json["feats"] = write_feats(view, line_up);
  if (scenario.settings.formula && !battle.over) json["formula"] = write_formula(view, battle, line_up);
}

}  // namespace hexumpire::campaign
