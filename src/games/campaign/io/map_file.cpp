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

/// Its name is kept whatever else is wrong, so that those who use the name are not blamed too.
Site read_site(const Scenario& scenario, const Node& node, Findings& findings) {
  node.allow_only({"name", "hex", "port", "points", "points_for", "control", "garrison", "walls", "supplies"},
                  findings);
  const Map& map = scenario.map;
  Site site;
  const bool is_placed = findings.attempt([&] {
    site.hex = formats::hex_named(map.grid, node.at("hex").text(), node.at("hex"));
    if (const std::string name = map.grid.name(site.hex); !map.is_land(site.hex))
      findings.error(node.at("hex").place, name + " is in the sea", "C1", {name});
  });
  findings.attempt([&] { site.port = node.flag_or("port", false); });
  findings.attempt([&] { read_worth(site, nation_ids(scenario), node, findings); });
  read_walls_and_supplies(site, node, findings);
  site.name = read_name(node.at("name"));
  if (integer_in(site.name)) node.at("name").fail("a site's name cannot be a number, which is read as a hex", "C1");
  for (const Site& other : map.sites) {
    if ((is_placed && other.hex == site.hex) || lower_case(other.name) == lower_case(site.name)) {
      findings.error(node.place,
                     fmt::format("{} has the name or the hex of {}", in_quotes(site.name), in_quotes(other.name)), "C1",
                     {map.grid.name(site.hex)});
    }
  }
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
  if (integer_in(node.text())) return on_land(map, formats::hex_named(map.grid, node.text(), node), node);
  const auto names = play::mapped(map.sites, &Site::name);
  return map.sites[node.choice("site", names)].hex;
}

Map read_map(const Node& node, Findings& findings) {
  Map map;
  findings.attempt([&] {
    node.allow_only({"terrain", "roads"}, findings);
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
  file.read_items("site", findings, [&](const Node& node) {
    if (scenario.map.sites.size() == most_sites)
      file.at("site").fail(fmt::format("a map may have at most {} sites", most_sites));
    scenario.map.sites.push_back(read_site(scenario, node, findings));
  });
  precompute(scenario.map);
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
