// A scenario as it is described to players, and stored in the same shape.

#include "games/battle/io/wire.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/rule_book.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::campaign {
namespace {

constexpr int saved_format = 2;

Hex load_hex(const Map& map, const Json& name) { return map.grid.named(name.get<std::string>()).value(); }

/// Holds the troop table and the settings that battles are fought under.
battle::Scenario battles_of(const Scenario& scenario) {
  return {.settings = scenario.battle_settings, .troops = scenario.troops};
}

Json write_map(const Scenario& scenario) {
  const Map& map = scenario.map;
  std::vector<std::string> terrain(static_cast<std::size_t>(map.grid.rows()));
  Json roads = Json::array();
  for (const Hex hex : map.grid.hexes()) {
    terrain[static_cast<std::size_t>(map.grid.row(hex) - 1)] +=
        map.land[hex] ? land_marks[static_cast<std::size_t>(*map.land[hex])] : land_marks.back();
    for (const grid::Direction side : map.roads[hex]) {
      if (const Hex next = map.grid.neighbour(hex, side); hex < next)
        roads.push_back(write_hexes(map, std::array{hex, next}));
    }
  }
  Json sites = Json::array();
  for (const Site& site : map.sites) {
    sites.push_back({{"name", site.name},
                     {"hex", map.name(site.hex)},
                     {"port", site.port},
                     {"points", by_nation(scenario, scenario.all_nations(), site.points)},
                     {"control", write_nation(scenario, site.owner)}});
  }
  return {{"columns", map.grid.columns()},
          {"rows", map.grid.rows()},
          {"terrain", terrain},
          {"roads", roads},
          {"sites", sites}};
}

/// All but its sites.
Map load_map(const Json& json) {
  Map map{grid::HexGrid(json.at("columns"), json.at("rows"))};
  map.land.reset(map.grid);
  map.roads.reset(map.grid);
  for (const Hex hex : map.grid.hexes()) {
    const auto& row =
        json.at("terrain").at(static_cast<std::size_t>(map.grid.row(hex) - 1)).get_ref<const std::string&>();
    const char mark = row.at(static_cast<std::size_t>(map.grid.column(hex) - 1));
    if (land_marks.find(mark) == std::string_view::npos) throw InputError("the map has an unknown terrain");
    if (mark != land_marks.back()) map.land[hex] = static_cast<Landscape>(land_marks.find(mark));
  }
  for (const Json& road : json.at("roads")) {
    const std::array ends = {load_hex(map, road.at(0)), load_hex(map, road.at(1))};
    for (const std::size_t end : {0U, 1U})
      map.roads[ends[end]].add(map.grid.side_between(ends[end], ends[1 - end]).value());
  }
  return map;
}

Site load_site(const Scenario& scenario, const Json& json) {
  Site site{json.at("name"), load_hex(scenario.map, json.at("hex")), json.at("port")};
  for (const Seat nation : scenario.all_nations())
    site.points[index(nation)] = json.at("points").at(scenario.nation(nation).id);
  if (!json.at("control").is_null()) site.owner = nation_named(scenario, json.at("control").get<std::string>());
  return site;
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
  for (const std::vector<Levy>& row : nation.rows) json["recruits"].push_back(write_levies(scenario, row));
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
  for (const Hex hex : map.grid.hexes()) {
    const std::optional<Landscape> land = map.land[hex];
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
  save_seasons_and_victory(scenario, json);
  return json;
}

}  // namespace

Json describe(const Scenario& scenario) {
  Json json = write_scenario(scenario);
  json["settings"] = play::describe_settings(settings_of(scenario.settings));
  if (scenario.seasons.empty()) json["seasons"] = write_seasons(usual_seasons());
  json["presets"] = presets();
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
  json["settings"] = play::save_settings(settings_of(scenario.settings));
  json["battle"] = battle::save_scenario(battles_of(scenario));
  return json;
}

Scenario load_scenario(const Json& saved) {
  auto scenario = play::load_heading<Scenario>(saved, saved_format);
  const battle::Scenario battles = battle::load_scenario(saved.at("battle"));
  scenario.troops = battles.troops;
  scenario.battle_settings = battles.settings;
  use_battle_troops(scenario);
  scenario.map = load_map(saved.at("map"));
  if (saved.at("nations").size() > most_powers) throw InputError("there are too many nations");
  if (saved.at("map").at("sites").size() > most_sites) throw InputError("there are too many sites");
  for (const Json& nation : saved.at("nations")) scenario.nations.push_back(load_nation(scenario, nation));
  for (const Json& site : saved.at("map").at("sites")) scenario.map.sites.push_back(load_site(scenario, site));
  precompute(scenario.map);
  load_powers(scenario, saved);
  for (const auto& [type, silhouette] : saved.at("silhouettes").items())
    scenario.unit(unit_with_id(scenario, type)).silhouette = play::enum_named<Silhouette>(silhouette);
  scenario.sights = play::mapped(saved.at("sights"), play::enum_named<Sight>);
  scenario.storms =
      play::mapped(saved.at("storms"), [](const Json& storm) { return Storm{storm.at("dice"), storm.at("crosses")}; });
  load_seasons_and_victory(scenario, saved);
  for (const auto& [key, value] : saved.at("settings").items()) restore_setting(scenario.settings, key, value);
  return scenario;
}

}  // namespace hexumpire::campaign
