// A map as it is described to players, and stored in the same shape.

#include "games/campaign/io/map_file.hpp"
#include "games/campaign/io/wire.hpp"

namespace hexumpire::campaign {
namespace {

Json write_point(Point point) { return Json::array({point.x, point.y}); }
Point load_point(const Json& json) { return {json.at(0), json.at(1)}; }

Json write_site(const Scenario& scenario, const Site& site) {
  const Map& map = scenario.map;
  Json json = {{"name", site.name},
               {"hex", map.name(site.hex)},
               {"port", site.port},
               {"points", by_nation(scenario, scenario.all_nations(), site.points)},
               {"control", write_nation(scenario, site.owner)}};
  if (map.has_hexes()) return json;
  json["at"] = write_point(site.at.value());
  json["terrain"] = campaign::name_of(*map.land[site.hex]);
  if (!site.area.empty()) json["area"] = play::json_array(site.area, write_point);
  return json;
}

Site load_site(const Scenario& scenario, const Json& json) {
  Site site{json.at("name"), load_hex(scenario.map, json.at("hex")), json.at("port")};
  for (const Seat nation : scenario.all_nations())
    site.points[index(nation)] = json.at("points").at(scenario.nation(nation).id);
  if (!json.at("control").is_null()) site.owner = nation_named(scenario, json.at("control").get<std::string>());
  if (scenario.map.has_hexes()) return site;
  site.id = json.at("hex");
  site.at = load_point(json.at("at"));
  if (json.contains("area")) site.area = play::mapped(json.at("area"), load_point);
  return site;
}

Json write_link_kind(const KindOfLink& rules) {
  Json json = {{"id", rules.id},         {"name", rules.name}, {"sea", rules.sea}, {"hazardous", !rules.hazard.empty()},
               {"closed", rules.closed}, {"safe", rules.safe}};
  if (!rules.colour.empty()) json["colour"] = rules.colour;
  if (rules.foot) json["foot"] = *rules.foot;
  if (rules.mounted) json["mounted"] = *rules.mounted;
  if (!rules.only.empty()) json["only"] = rules.only;
  if (!rules.hazard.empty()) json["hazard"] = rules.hazard;
  return json;
}

KindOfLink load_link_kind(const Json& json) {
  KindOfLink rules{json.at("id"), json.at("name"), json.value("colour", "")};
  if (json.contains("foot")) rules.foot = json.at("foot").get<int>();
  if (json.contains("mounted")) rules.mounted = json.at("mounted").get<int>();
  rules.sea = json.at("sea");
  rules.only = json.value("only", "");
  rules.hazard = json.value("hazard", "");
  json.at("closed").get_to(rules.closed);
  json.at("safe").get_to(rules.safe);
  return rules;
}

Json write_hex_map(const Map& map) {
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
  return {{"columns", map.grid.columns()}, {"rows", map.grid.rows()}, {"terrain", terrain}, {"roads", roads}};
}

void load_hex_map(Map& map, const Json& json) {
  map.grid = grid::HexGrid(json.at("columns"), json.at("rows"));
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
}

Json write_place_map(const Map& map) {
  Json json = Json::object();
  json["links"] = play::json_array(map.routes, [&](const Route& route) {
    return Json{{"between", write_hexes(map, std::array{route.from, route.to})},
                {"kind", map.kinds[index(route.kind)].id},
                {"one_way", route.one_way}};
  });
  if (map.picture != nullptr)
    json["picture"] = {{"data", map.picture->url}, {"width", map.picture->width}, {"height", map.picture->height}};
  return json;
}

void load_place_map(Map& map, const Json& json) {
  map.of_places = true;
  map.land.reset(json.at("sites").size());
  for (const Json& site : json.at("sites")) {
    const auto hex = static_cast<Hex>(map.by_id.size());
    if (!map.by_id.emplace(site.at("hex").get<std::string>(), hex).second) throw InputError("two places have one id");
    map.land[hex] = static_cast<Landscape>(index_in(names_for(Landscape{}), site.at("terrain").get<std::string>()));
  }
  if (json.at("links").size() > most_routes) throw InputError("there are too many links");
  const std::vector<std::string> ids = play::mapped(map.kinds, &KindOfLink::id);
  for (const Json& link : json.at("links")) {
    map.routes.push_back({load_hex(map, link.at("between").at(0)), load_hex(map, link.at("between").at(1)),
                          static_cast<LinkKind>(index_in(ids, link.at("kind").get<std::string>())),
                          link.at("one_way")});
  }
  if (const auto picture = json.find("picture"); picture != json.end()) {
    map.picture = std::make_shared<const MapPicture>(
        MapPicture{picture->at("data"), picture->at("width"), picture->at("height")});
  }
}

}  // namespace

Hex load_hex(const Map& map, const Json& name) {
  const auto& word = name.get_ref<const std::string&>();
  return map.of_places ? map.by_id.at(word) : map.grid.named(word).value();
}

Json write_map(const Scenario& scenario) {
  const Map& map = scenario.map;
  Json json = map.of_places ? write_place_map(map) : write_hex_map(map);
  json["sites"] = play::json_array(map.sites, [&](const Site& site) { return write_site(scenario, site); });
  if (map.of_places || map.kinds != usual_link_kinds()) json["kinds"] = play::json_array(map.kinds, write_link_kind);
  return json;
}

void describe_links(const Scenario& scenario, Json& described) {
  described["steps"] = scenario.steps();
  if (!described["map"].contains("kinds")) return;
  for (std::size_t number = 0; number < scenario.map.kinds.size(); ++number) {
    Json& json = described["map"]["kinds"][number];
    json["foot"] = scenario.allowance(static_cast<LinkKind>(number), true, false);
    json["mounted"] = scenario.allowance(static_cast<LinkKind>(number), false, true);
  }
}

Map load_bare_map(const Json& json) {
  Map map;
  if (const auto kinds = json.find("kinds"); kinds != json.end()) {
    if (kinds->size() < map.kinds.size() || kinds->size() > most_link_kinds)
      throw InputError("there are too many kinds of link, or too few");
    map.kinds = play::mapped(*kinds, load_link_kind);
  }
  const bool of_places = json.contains("links");
  if (json.at("sites").size() > (of_places ? most_places : most_sites)) throw InputError("there are too many sites");
  of_places ? load_place_map(map, json) : load_hex_map(map, json);
  return map;
}

void load_sites(Scenario& scenario, const Json& map) {
  for (const Json& site : map.at("sites")) scenario.map.sites.push_back(load_site(scenario, site));
  precompute(scenario.map);
}

}  // namespace hexumpire::campaign
