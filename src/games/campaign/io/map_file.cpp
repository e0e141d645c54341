#include "games/campaign/io/map_file.hpp"

#include <fmt/format.h>

#include "formats/hex_picture.hpp"
#include "formats/map_formats.hpp"
#include "formats/toml.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/names.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Node;

Hex on_land(const Map& map, Hex hex, const Node& node) {
  if (!map.is_land(hex)) node.fail(map.grid.name(hex) + " is in the sea", "C1");
  return hex;
}

/// "0202 0303 0403".
void read_road(Map& map, const Node& node) {
  const std::vector<std::string_view> words = words_of(node.text());
  if (words.size() < 2) node.fail(R"(a road is two or more hexes, like "0202 0303")", "C1");
  for (std::size_t next = 1; next < words.size(); ++next) {
    const Hex from = on_land(map, formats::hex_named(map.grid, words[next - 1], node), node);
    const Hex to = on_land(map, formats::hex_named(map.grid, words[next], node), node);
    const std::optional<grid::Direction> side = map.grid.side_between(from, to);
    if (!side)
      node.fail(fmt::format("a road cannot join {} and {}, which do not touch", words[next - 1], words[next]), "C1");
    map.roads[from].add(*side);
    map.roads[to].add(opposite(*side));
  }
}

void read_worth(Site& site, const std::vector<std::string>& ids, const Node& node, Findings& findings) {
  findings.attempt(
      [&] { std::fill_n(site.points.begin(), ids.size(), node.integer_or("points", 0, 0, most_site_points)); });
  node.read_entries("points_for", findings, [&](const Node& entry) {
    if (std::ranges::count(ids, entry.key) == 0) entry.fail(unknown_word("nation", entry.key, ids));
    site.points[index_in(ids, entry.key)] = entry.integer(0, most_site_points);
  });
  if (const Node* owner = node.find("control")) site.owner = seat_at(owner->choice("nation", ids));
}

std::vector<std::string> site_keys(const Map& map) {
  std::vector<std::string> keys = {"name", "port", "points", "points_for", "control"};
  keys.insert(keys.end(), {"tags", "gold", "musters", "buildings"});
  keys.insert(keys.end(), {"walls", "supplies", "garrison"});
  if (map.of_places) {
    keys.insert(keys.end(), {"at", "area", "terrain"});
  } else {
    keys.emplace_back("hex");
  }
  return keys;
}

void read_site_in_a_hex(const Map& map, Site& site, const Node& node, Findings& findings) {
  const bool is_placed = findings.attempt([&] {
    site.hex = formats::hex_named(map.grid, node.at("hex").text(), node.at("hex"));
    if (const std::string name = map.grid.name(site.hex); !map.is_land(site.hex))
      findings.error(node.at("hex").place, name + " is in the sea", "C1", {name});
  });
  site.name = read_name(node.at("name"));
  if (integer_in(site.name)) node.at("name").fail("a site's name cannot be a number, which is read as a hex", "C1");
  for (const Site& other : map.sites) {
    if ((is_placed && other.hex == site.hex) || lower_case(other.name) == lower_case(site.name)) {
      findings.error(node.place,
                     fmt::format("{} has the name or the hex of {}", in_quotes(site.name), in_quotes(other.name)), "C1",
                     {map.grid.name(site.hex)});
    }
  }
}

/// Its name is kept whatever else is wrong, so that those who use the name are not blamed too.
Site read_site(Scenario& scenario, const Node& node, Findings& findings) {
  Map& map = scenario.map;
  node.allow_only(site_keys(map), findings);
  Site site;
  findings.attempt([&] { site.port = node.flag_or("port", false); });
  findings.attempt([&] { read_worth(site, nation_ids(scenario), node, findings); });
  read_walls_and_supplies(site, node, findings);
  map.of_places ? read_place_of_its_own(map, site, node, findings) : read_site_in_a_hex(map, site, node, findings);
  return site;
}

/// A table of `terrain`, `roads` and `site`, from a file of Tiled's or from the scenario of another campaign.
Node map_document(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings,
                  play::LoadedMap& counts) {
  formats::require_known_map_format(file);
  if (formats::is_tiled(file)) {
    const formats::TiledMap map = formats::read_tiled(file, read_sibling, findings);
    counts.hexes = static_cast<std::size_t>(map.hexes());
    counts.adjacent_pairs = static_cast<std::size_t>(map.adjacent_pairs());
    return document_of(map, findings);
  }
  const Node whole = formats::parse_toml(file.bytes, file.name);
  Node map = whole.at("map");
  if (const Node* sites = whole.find("site"); sites != nullptr && map.find("site") == nullptr)
    map.children.push_back(*sites);
  const grid::HexGrid grid = formats::grid_of(map.at("terrain"));
  counts.hexes = grid.size();
  for (const Hex hex : grid.hexes()) {
    for (const grid::Direction side : grid.inner_sides(hex))
      counts.adjacent_pairs += grid.neighbour(hex, side) > hex ? 1 : 0;
  }
  return map;
}

/// Takes it out of the table.
Node sites_from(Node& table) {
  Node sites = table.find("site") == nullptr ? Node{Node::Kind::list, table.place, "site"} : table.at("site");
  std::erase_if(table.children, [](const Node& entry) { return entry.key == "site"; });
  return sites;
}

}  // namespace

const std::string& read_name(const Node& node) {
  if (trimmed(node.text()).empty()) node.fail("a name cannot be blank");
  return node.text();
}

Hex read_place(const Map& map, const Node& node) {
  if (map.of_places) {
    const std::optional<Hex> place = place_named(map, node.text());
    if (!place) node.fail(unknown_word("place", node.text(), play::mapped(map.sites, &Site::name)), "C26");
    return *place;
  }
  if (integer_in(node.text())) return on_land(map, formats::hex_named(map.grid, node.text(), node), node);
  const auto names = play::mapped(map.sites, &Site::name);
  return map.sites[node.choice("site", names)].hex;
}

Map read_map(const Node& node, Findings& findings) {
  Map map;
  findings.attempt([&] {
    node.allow_only({"terrain", "roads", "links", "kinds", "picture"}, findings);
    read_link_kinds(map, node, findings);
    for (const char* key : {"links", "picture"}) {
      if (node.find(key) == nullptr) continue;
      map.of_places = node.find("terrain") == nullptr;
      if (!map.of_places)
        findings.error(node.at(key).place, in_quotes(key) + R"( is for a map of places, which has no "terrain")",
                       "C26");
    }
    if (map.of_places && node.find("roads") != nullptr)
      node.at("roads").fail(R"(on a map of places, a road is one of the "links")", "C26");
    if (map.of_places) return;
    if (node.find("terrain") == nullptr)
      node.fail(R"("terrain" is missing: a map has that for hexes, or "links" for places)");
    map.grid = formats::grid_of(node.at("terrain"));
    map.land.reset(map.grid, Landscape::plains);
    map.roads.reset(map.grid);
    formats::read_picture(map.grid, node.at("terrain"), land_marks, findings, [&](Hex hex, std::size_t mark) {
      map.land[hex] = mark + 1 < land_marks.size() ? std::optional(static_cast<Landscape>(mark)) : std::nullopt;
    });
    node.read_items("roads", findings, [&](const Node& road) { read_road(map, road); });
  });
  return map;
}

void read_sites(Scenario& scenario, const Node& file, Findings& findings) {
  Map& map = scenario.map;
  if (!map.of_places && map.size() == 0) return;
  const std::size_t most = map.of_places ? most_places : most_sites;
  if (map.of_places) map.land.reset(most, Landscape::plains);
  file.read_items("site", findings, [&](const Node& node) {
    if (map.sites.size() == most) file.at("site").fail(fmt::format("a map may have at most {} sites", most));
    map.sites.push_back(read_site(scenario, node, findings));
  });
  if (map.of_places && map.sites.empty()) {
    findings.error(file.at("map").place, R"(a map of places needs its places, each as a "site")", "C26");
  } else if (map.of_places) {
    read_routes(map, file.at("map"), findings);
  }
  precompute(map);
}

void finish_map(Scenario& scenario, const Node& file, const formats::Folder* folder, Findings& findings) {
  const Node* table = file.find("map");
  if (table == nullptr || table->kind != Node::Kind::table) return;
  resolve_link_kinds(scenario, *table, findings);
  if (!scenario.map.of_places) return;
  if (folder != nullptr) findings.attempt([&] { read_map_picture(scenario.map, file, *folder, findings); });
  if (!findings.has_errors()) lay_out(scenario.map);
}

Node with_its_map(const play::ScenarioFiles& files, Findings& findings) {
  Node file = files.file;
  const Node* path = files.file.find("map");
  if (path == nullptr || path->kind != Node::Kind::text) return file;
  play::LoadedMap unused;
  Node map = map_document(play::file_named(files.folder, *path), play::sibling_reader(files.folder, path->text()),
                          findings, unused);
  Node sites = sites_from(map);
  const Node more = sites_from(file);
  sites.children.insert(sites.children.begin() + std::ssize(sites.items()), more.items().begin(), more.items().end());
  map.key = "map";
  *std::ranges::find(file.children, "map", &Node::key) = std::move(map);
  file.children.push_back(std::move(sites));
  return file;
}

play::LoadedMap load_map(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings) {
  play::LoadedMap loaded;
  Node map = map_document(file, read_sibling, findings, loaded);
  loaded.document = map.json();
  // Its sites may speak of nations, so only a scenario can judge them.
  sites_from(map);
  read_map(map, findings);
  return loaded;
}

}  // namespace hexumpire::campaign
