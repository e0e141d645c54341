// A scenario is stored as it is described to players, so that there is one shape to keep.

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/io/settings.hpp"
#include "games/skirmish/io/wire.hpp"
#include "play/stored.hpp"

namespace hexumpire::skirmish {
namespace {

constexpr int saved_format = 1;

Json write_lines(const Map& map) {
  Json lines = Json::array();
  for (const Hex hex : map.grid.hexes()) {
    const Ground& ground = map.ground[hex];
    for (const auto& [line, sides] :
         {std::pair{Line::rough, ground.rough}, {Line::wall, ground.walls}, {Line::barrier, ground.barriers}}) {
      // Each line once: by the hex to its west or north.
      for (const Direction side : sides& front_sides(Direction::SE)) {
        lines.push_back({{"hex", map.grid.name(hex)}, {"side", name_of(side)}, {"kind", name_of(line)}});
      }
    }
  }
  return lines;
}

Json write_map(const Map& map) {
  const grid::HexGrid& grid = map.grid;
  Json json = {
      {"columns", grid.columns()}, {"rows", grid.rows()}, {"lines", write_lines(map)}, {"labels", Json::array()}};
  for (const Hex hex : grid.hexes()) {
    json["hexes"].push_back({{"hex", grid.name(hex)},
                             {"column", grid.column(hex)},
                             {"row", grid.row(hex)},
                             {"terrain", name_of(map.ground[hex].terrain)},
                             {"height", map.ground[hex].height}});
  }
  for (const RoadEnd& end : map.road_ends)
    json["road_ends"].push_back({{"name", end.name}, {"hexes", write_hexes(grid, end.hexes)}});
  for (const Label& label : map.labels) json["labels"].push_back({{"hex", grid.name(label.hex)}, {"text", label.text}});
  json["zones"] = json["objectives"] = Json::array();
  for (const Zone& zone : map.zones)
    json["zones"].push_back({{"name", zone.name}, {"hexes", write_hexes(grid, zone.hexes)}});
  for (const Objective& objective : map.objectives) {
    json["objectives"].push_back(
        {{"name", objective.name}, {"hexes", write_hexes(grid, objective.hexes)}, {"points", objective.points}});
  }
  return json;
}

Map load_map(const Json& json) {
  Map map{grid::HexGrid(json.at("columns"), json.at("rows"))};
  map.ground.reset(map.grid);
  const auto hex_of = [&](const Json& name) { return map.grid.named(name.get<std::string>()).value(); };
  for (const Json& hex : json.at("hexes")) {
    Ground& ground = map.ground[hex_of(hex.at("hex"))];
    ground.terrain = play::enum_named<Terrain>(hex.at("terrain"));
    ground.height = hex.at("height");
  }
  const auto is_road = [&](Hex hex) { return map.ground[hex].is_road(); };
  if (std::cmp_greater(std::ranges::count_if(map.grid.hexes(), is_road), most_road_hexes))
    throw InputError("a map has too many road hexes");
  for (const Json& line : json.at("lines")) {
    const Hex hex = hex_of(line.at("hex"));
    const Direction side = grid::direction_named(line.at("side").get<std::string>()).value();
    if (!map.grid.inner_sides(hex).contains(side)) throw InputError("a line is on the map's edge");
    map.draw_line(play::enum_named<Line>(line.at("kind")), hex, side);
  }
  const auto hexes_of = [&](const Json& area) {
    if (area.at("hexes").size() > map.grid.size()) throw InputError("an area has more hexes than the map");
    std::vector<Hex> hexes;
    for (const Json& hex : area.at("hexes")) hexes.push_back(hex_of(hex));
    return hexes;
  };
  for (const Json& end : json.at("road_ends")) map.road_ends.push_back({end.at("name"), hexes_of(end)});
  for (const Json& zone : json.value("zones", Json::array())) map.zones.push_back({zone.at("name"), hexes_of(zone)});
  for (const Json& objective : json.value("objectives", Json::array()))
    map.objectives.push_back({objective.at("name"), hexes_of(objective), objective.at("points")});
  const auto is_sound = [](const Objective& each) { return each.points > 0 && each.points <= most_objective_points; };
  if (map.objectives.size() > most_objectives || !std::ranges::all_of(map.objectives, is_sound))
    throw InputError("a map has too many objectives, or one with points out of range");
  if (!map.zones.empty() && (map.zones.size() != 2 || map.zones[0].hexes.empty() || map.zones[1].hexes.empty()))
    throw InputError("a map has two zones, or none");
  if (map.road_ends.size() != 2) throw InputError("a map has two road ends");
  for (const Json& label : json.at("labels")) map.labels.push_back({hex_of(label.at("hex")), label.at("text")});
  return map;
}

/// A5, A6: for each entry, where something could be placed, before anything has been.
Json write_token_hexes(const Scenario& scenario) {
  const Map& map = scenario.map;
  Json ends = Json::array();
  for (std::size_t end = 0; end < scenario.routes.size(); ++end) {
    const Route& route = scenario.routes[end];
    const auto is_open_road = [&](Hex hex) {
      const auto lies_behind = [&](const RoadblockSite& site) { return site.beyond[hex]; };
      return scenario.settings.road_tokens > 0 &&
             (scenario.settings.roadblock_hexes == 0 || std::ranges::any_of(route.roadblock_sites, lies_behind));
    };
    std::vector<Hex> off_road;
    std::vector<Hex> on_road;
    for (const Hex hex : route.token_hexes) {
      if (!map.ground[hex].is_road()) off_road.push_back(hex);
      if (map.ground[hex].is_road() && is_open_road(hex)) on_road.push_back(hex);
    }
    std::set<Hex> blocked;
    for (const RoadblockSite& site : route.roadblock_sites) blocked.insert(site.hexes.begin(), site.hexes.end());
    ends.push_back({{"end", map.road_ends[end].name},
                    {"off_road", write_hexes(map.grid, off_road)},
                    {"on_road", write_hexes(map.grid, on_road)},
                    {"roadblock", write_hexes(map.grid, std::vector(blocked.begin(), blocked.end()))}});
  }
  return ends;
}

Json write_army(const Scenario& scenario, const Army& army) {
  Json json = {{"id", army.id}, {"name", army.name}, {"summary", army.summary}, {"points", points_of(scenario, army)}};
  for (const Unit& unit : army.units) json["units"].push_back({{"profile", unit.profile}, {"count", unit.count}});
  return json;
}

Army load_army(const Scenario& scenario, const Json& json) {
  Army army{json.at("id"), json.at("name"), json.at("summary"), {}};
  for (const Json& unit : json.at("units")) {
    if (unit.at("profile").get<std::size_t>() >= scenario.profiles.size()) throw InputError("a unit has no profile");
    army.units.push_back({unit.at("profile"), unit.at("count")});
  }
  return army;
}

}  // namespace

Json write_profile(const Profile& profile) {
  Json abilities = Json::array();
  for (const AbilityText& text : ability_texts) {
    if (const auto cost = profile.cost_of(text.ability)) {
      abilities.push_back({{"name", text.name}, {"cost", *cost}, {"rule", text.rule}, {"effect", text.effect}});
    }
  }
  for (const UnknownAbility& ability : profile.unknown_abilities) {
    abilities.push_back({{"name", ability.name},
                         {"cost", ability.cost},
                         {"rule", ""},
                         {"effect", "The referee does not know this ability, so it does nothing."}});
  }
  Json json = {{"name", profile.name}, {"icon", profile.icon}, {"hero", profile.hero}, {"abilities", abilities}};
  for (const ProfileNumber& field : profile_numbers) json[field.name] = profile.*field.member;
  return json;
}

Profile load_profile(const Json& json) {
  Profile profile{.name = json.at("name"), .icon = json.at("icon"), .hero = json.at("hero")};
  for (const ProfileNumber& field : profile_numbers) profile.*field.member = json.at(field.name);
  for (const Json& ability : json.at("abilities")) {
    // An ability that did nothing when the game began still does nothing, even if it has been learnt since.
    if (ability.at("rule").get<std::string>().empty()) {
      profile.unknown_abilities.push_back({ability.at("name"), ability.at("cost")});
    } else {
      profile.ability_costs[index(ability_named(ability.at("name").get<std::string>()).value())] =
          ability.at("cost").get<int>();
    }
  }
  return profile;
}

Json describe(const Scenario& scenario) {
  Json json = play::write_heading(scenario);
  json["map"] = write_map(scenario.map);
  json["settings"] = play::describe_settings(settings_of(scenario));
  for (const Profile& profile : scenario.profiles) json["profiles"].push_back(write_profile(profile));
  for (const Army& army : scenario.armies) json["armies"].push_back(write_army(scenario, army));
  if (scenario.settings.groups > 0 || scenario.settings.roadblock_hexes > 0)
    json["token_hexes"] = write_token_hexes(scenario);
  // For an army builder and the print kit.
  json["icons"] = icon_names();
  for (const AbilityText& text : ability_texts) {
    json["abilities"].push_back(
        {{"name", text.name},
         {"rule", text.rule},
         {"effect", effect_of(text.ability, scenario.settings)},
         {"least_cost", text.ability == Ability::stalwart ? scenario.settings.stalwart_least_cost : 0}});
  }
  return json;
}

Json save_scenario(const Scenario& scenario) {
  Json json = describe(scenario);
  for (const char* key : {"icons", "abilities", "token_hexes"}) json.erase(key);
  json.update({{"format", saved_format}, {"lobby", scenario.lobby}});
  json["settings"] = play::save_settings(settings_of(scenario));
  // What a scenario does not use is left out, so that one from before these keys is saved as it was.
  if (scenario.map.zones.empty()) json["map"].erase("zones");
  if (scenario.map.objectives.empty()) json["map"].erase("objectives");
  return json;
}

Scenario load_scenario(const Json& saved) {
  auto scenario = play::load_heading<Scenario>(saved, saved_format);
  scenario.map = load_map(saved.at("map"));
  scenario.lobby = saved.at("lobby");
  for (const Json& profile : saved.at("profiles")) scenario.profiles.push_back(load_profile(profile));
  for (const Json& army : saved.at("armies")) scenario.armies.push_back(load_army(scenario, army));
  for (const auto& [key, value] : saved.at("settings").items()) restore_setting(scenario, key, value);
  if (scenario.settings.has_zones() && scenario.map.zones.empty()) throw InputError("the map has no zones");
  // The search for cheapest paths would never end.
  for (const int cost : {scenario.settings.step_cost, scenario.settings.rough_cost, scenario.settings.road_cost}) {
    if (cost < 0 || cost > std::numeric_limits<std::uint8_t>::max()) throw InputError("a step has an impossible cost");
  }
  precompute(scenario);
  return scenario;
}

}  // namespace hexumpire::skirmish
