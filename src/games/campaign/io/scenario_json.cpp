// A scenario as it is described to players, and stored in the same shape.

#include "games/battle/io/wire.hpp"
#include "games/campaign/io/house_rules/house_rules.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/rule_book.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::campaign {
namespace {

constexpr int saved_format = 2;

/// Holds the troop table and the settings that battles are fought under.
battle::Scenario battles_of(const Scenario& scenario) {
  return {.settings = scenario.battle_settings, .troops = scenario.troops};
}

Json describe_nation(const Scenario& scenario, Seat seat) {
  const Map& map = scenario.map;
  const Nation& nation = scenario.nation(seat);
  Json json = {{"id", nation.id},
               {"name", nation.name},
               {"summary", nation.summary},
               {"colour", nation.colour},
               {"centres", write_hexes(map, nation.centres)},
               {"army", write_levies(scenario, nation.army)}};
  json["recruits"] = Json::array();
  for (const std::vector<Levy>& row : nation.rows) {
    if (nation.recruits()) json["recruits"].push_back(write_levies(scenario, row));
  }
  for (const UnitType type : scenario.unit_types())
    json["names"][scenario.unit(type).id] = scenario.name_of(seat, type);
  if (nation.figures) json["figures"] = write_figures(scenario, *nation.figures, *nation.figures);
  return json;
}

std::vector<Levy> load_levies(const Scenario& scenario, const Json& json) {
  std::vector<Levy> levies;
  for (const Json& each : json) {
    Levy& levy = levies.emplace_back(Levy{load_hex(scenario.map, each.at("hex"))});
    for (const Json& type : each.at("troops")) levy.troops.push_back(unit_with_id(scenario, type.get<std::string>()));
  }
  return levies;
}

Nation load_nation(const Scenario& scenario, const Json& json) {
  Nation nation{json.at("id"), json.at("name"), json.at("summary"), json.at("colour")};
  for (const Json& centre : json.at("centres")) nation.centres.push_back(load_hex(scenario.map, centre));
  nation.army = load_levies(scenario, json.at("army"));
  for (const Json& row : json.at("recruits")) nation.rows.push_back(load_levies(scenario, row));
  if (nation.rows.empty()) nation.rows = {play::mapped(nation.centres, [](Hex centre) { return Levy{centre}; })};
  for (const auto& [id, name] : json.at("names").items()) {
    if (const UnitType type = unit_with_id(scenario, id); name != scenario.unit(type).name)
      nation.unit_names[type] = name;
  }
  if (json.contains("figures")) {
    Figures& figures = nation.figures.emplace();
    for (const auto& [type, count] : json.at("figures").items()) figures[unit_with_id(scenario, type)] = count;
  }
  return nation;
}

/// B4: for each landscape on the map, such a field as a small battle there might be given.
Json write_sample_fields(const Map& map) {
  Json fields = Json::object();
  for (std::size_t number = 0; number < map.size(); ++number) {
    const std::optional<Landscape> land = map.land[static_cast<Hex>(number)];
    if (land && !fields.contains(name_of(*land)))
      fields[name_of(*land)] =
          battle::write_field(battle::draw_field(*land, battle::field_width(0), Rng{fields.size()}));
  }
  return fields;
}

/// What describing and storing share.
Json write_scenario(const Scenario& scenario) {
  Json json = play::write_heading(scenario);
  json["map"] = write_map(scenario);
  for (const Seat nation : scenario.all_nations()) json["nations"].push_back(describe_nation(scenario, nation));
  write_powers(scenario, json);
  for (const Unit& unit : scenario.units) json["silhouettes"][unit.id] = name_of(unit.silhouette);
  for (const Sight sight : scenario.sights) json["sights"].push_back(name_of(sight));
  for (const Storm storm : scenario.storms)
    json["storms"].push_back({{"dice", storm.dice}, {"crosses", storm.crosses}});
  add_economy(scenario, json);
  save_seasons_and_victory(scenario, json);
  return json;
}

}  // namespace

Json describe(const Scenario& scenario) {
  Json json = write_scenario(scenario);
  json["settings"] = play::describe_settings(settings_of(scenario.settings));
  if (scenario.seasons.empty()) json["seasons"] = write_seasons(usual_seasons());
  fit_described_settings(scenario, json["settings"]);
  json["presets"] = presets();
  describe_links(scenario, json);
  describe_house_rules(scenario, json);
  json["rule_book"] = write_rule_book(scenario);
  const Json battles = battle::describe(battles_of(scenario));
  json["troops"] = battles.at("troops");
  for (const Json& setting : battles.at("settings")) {
    // The map and the armies that meet decide the rest.
    if (const Json& key = setting.at("key");
        key != "points" && key != "half_small" && key != "terrain" && key != "defender")
      json["battle_settings"].push_back(setting);
  }
  json["sample_fields"] = write_sample_fields(scenario.map);
  return json;
}

Json save_scenario(const Scenario& scenario) {
  Json json = write_scenario(scenario);
  json["format"] = saved_format;
  save_house_rules(scenario, json);
  json["settings"] = play::save_settings(settings_of(scenario.settings));
  json["battle"] = battle::save_scenario(battles_of(scenario));
  return json;
}

Scenario load_scenario(const Json& saved) {
  auto scenario = play::load_heading<Scenario>(saved, saved_format);
  const battle::Scenario battles = battle::load_scenario(saved.at("battle"));
  scenario.troops = battles.troops;
  scenario.battle_settings = battles.settings;
  load_units(scenario, saved);
  scenario.map = load_bare_map(saved.at("map"));
  if (saved.at("nations").size() > most_powers) throw InputError("there are too many nations");
  for (const Json& nation : saved.at("nations")) scenario.nations.push_back(load_nation(scenario, nation));
  load_sites(scenario, saved.at("map"));
  load_powers(scenario, saved);
  for (const auto& [type, silhouette] : saved.at("silhouettes").items())
    scenario.unit(unit_with_id(scenario, type)).silhouette = play::enum_named<Silhouette>(silhouette);
  scenario.sights = play::mapped(saved.at("sights"), play::enum_named<Sight>);
  scenario.storms =
      play::mapped(saved.at("storms"), [](const Json& storm) { return Storm{storm.at("dice"), storm.at("crosses")}; });
  load_economy(scenario, saved);
  load_seasons_and_victory(scenario, saved);
  // A game that was stored without this setting goes on under the limit that it began with.
  scenario.settings.most_generals = most_generals;
  for (const auto& [key, value] : saved.at("settings").items()) restore_setting(scenario.settings, key, value);
  load_house_rules(scenario, saved);
  return scenario;
}

}  // namespace hexumpire::campaign
