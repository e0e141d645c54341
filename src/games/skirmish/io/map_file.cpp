#include "games/skirmish/io/map_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/hex_picture.hpp"
#include "formats/map_formats.hpp"
#include "formats/toml.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Node;

/// In the order of Terrain.
constexpr std::string_view terrain_marks = ".=,:~#x";

/// "0412 N NE": a hex, then its sides.
void read_lines(Map& map, Line line, const Node& item) {
  const std::vector<std::string_view> words = words_of(item.text());
  if (words.size() < 2) item.fail("a line is a hex and its sides, like \"0412 N NE\"");
  const Hex hex = hex_named(map.grid, words[0], item);
  for (std::size_t at = 1; at < words.size(); ++at) {
    const auto side = grid::direction_named(words[at]);
    if (!side) item.fail(unknown_word("side", words[at], {grid::direction_names.begin(), grid::direction_names.end()}));
    if (!map.grid.inner_sides(hex).contains(*side))
      item.fail(fmt::format("side {} of {} is the map's edge", words[at], words[0]));
    map.draw_line(line, hex, *side);
  }
}

/// "0101-0320", or one hex.
void add_rectangle(std::vector<Hex>& hexes, const grid::HexGrid& grid, const Node& item) {
  const std::vector<std::string_view> corners = split(item.text(), '-');
  if (corners.size() > 2) item.fail("a rectangle is two hexes, like \"0101-0320\"");
  const Hex first = hex_named(grid, trimmed(corners.front()), item);
  const Hex last = hex_named(grid, trimmed(corners.back()), item);
  const auto [west, east] = std::minmax({grid.column(first), grid.column(last)});
  const auto [north, south] = std::minmax({grid.row(first), grid.row(last)});
  for (int column = west; column <= east; ++column) {
    for (int row = north; row <= south; ++row) hexes.push_back(*grid.at(column, row));
  }
}

RoadEnd read_road_end(const Map& map, const Node& node, Findings& findings) {
  node.allow_only({"name", "hexes"}, findings);
  const Node& list = node.at("hexes");
  RoadEnd end{node.at("name").text(), read_hexes(map.grid, list)};
  if (end.hexes.empty()) node.fail("a road end needs at least one hex", "A3");
  ByHex<bool> named(map.grid);
  for (const Hex hex : end.hexes) {
    const std::string name = map.grid.name(hex);
    if (!map.on_edge(hex) || !map.ground[hex].is_road())
      findings.error(list.place, name + " is not a road hex on the map's edge", "A3", {name});
    if (std::exchange(named[hex], true)) findings.error(list.place, name + " is named twice", "A3", {name});
  }
  return end;
}

/// Of the first column that is not all gaps, going by `step`.
RoadEnd edge_column(const Map& map, std::string name, int column, int step) {
  RoadEnd road{name, {}};
  RoadEnd ground{std::move(name), {}};
  for (bool is_empty = true; is_empty && map.grid.at(column, 1); column += step) {
    for (int row = 1; row <= map.grid.rows(); ++row) {
      const Hex hex = *map.grid.at(column, row);
      if (map.ground[hex].is_road()) road.hexes.push_back(hex);
      if (map.ground[hex].is_passable()) ground.hexes.push_back(hex);
      is_empty = is_empty && map.ground[hex].is_gap();
    }
  }
  return road.hexes.empty() ? ground : road;
}

void read_road_ends(Map& map, const Node& file, Findings& findings) {
  const std::vector<Node>& ends = file.items_of("road_end");
  if (ends.empty()) {
    // They may have no hexes: only a scenario can say whether it needs any.
    map.road_ends = {edge_column(map, "west", 1, 1), edge_column(map, "east", map.grid.columns(), -1)};
    if (map.road_ends[0].hexes == map.road_ends[1].hexes) map.road_ends[1].hexes.clear();
    return;
  }
  if (ends.size() != 2) findings.error(file.at("road_end").place, "a map needs two road ends", "A3");
  file.read_items("road_end", findings,
                  [&](const Node& end) { map.road_ends.push_back(read_road_end(map, end, findings)); });
  if (map.road_ends.size() != 2) return;
  std::vector<Hex> first = map.road_ends[0].hexes;
  std::ranges::sort(first);
  for (const Hex hex : map.road_ends[1].hexes) {
    if (std::ranges::binary_search(first, hex))
      return findings.error(ends[1].place, "the two road ends share a hex", "A3", {map.grid.name(hex)});
  }
}

/// Each hex once, in the order of their numbers, and without the gaps that a rectangle covers.
std::vector<Hex> read_area(const Map& map, const Node& list) {
  std::vector<Hex> hexes = read_hexes(map.grid, list);
  std::erase_if(hexes, [&](Hex hex) { return map.ground[hex].is_gap(); });
  std::ranges::sort(hexes);
  hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
  if (hexes.empty()) list.fail("this needs at least one hex");
  return hexes;
}

void read_zones(Map& map, const Node& file, Findings& findings) {
  if (const std::size_t zones = file.items_of("zone").size(); zones != 0 && zones != 2)
    file.at("zone").fail("a map has two zones, or none", "G1");
  file.read_items("zone", findings, [&](const Node& zone) {
    zone.allow_only({"name", "hexes"}, findings);
    map.zones.push_back({zone.at("name").text(), read_area(map, zone.at("hexes"))});
  });
}

void read_objectives(Map& map, const Node& file, Findings& findings) {
  if (file.items_of("objective").size() > most_objectives)
    file.at("objective").fail(fmt::format("a map may have at most {} objectives", most_objectives));
  file.read_items("objective", findings, [&](const Node& node) {
    node.allow_only({"name", "hexes", "points"}, findings);
    Objective& objective = map.objectives.emplace_back();
    findings.attempt([&] { objective.name = node.at("name").text(); });
    findings.attempt([&] { objective.points = node.integer_or("points", 1, 1, most_objective_points); });
    objective.hexes = read_area(map, node.at("hexes"));
  });
}

void read_terrain(Map& map, const Node& terrain, Findings& findings) {
  map.grid = formats::grid_of(terrain);
  map.ground.reset(map.grid);
  std::size_t road_hexes = 0;
  read_picture(map.grid, terrain, terrain_marks, findings, [&](Hex hex, std::size_t mark) {
    map.ground[hex].terrain = static_cast<Terrain>(mark);
    road_hexes += map.ground[hex].is_road() ? 1 : 0;
  });
  if (road_hexes > most_road_hexes)
    findings.error(terrain.place, fmt::format("a map may have at most {} road hexes", most_road_hexes));
}

}  // namespace

Hex read_hex(const grid::HexGrid& grid, const Node& node) { return hex_named(grid, node.text(), node); }

std::vector<Hex> read_hexes(const grid::HexGrid& grid, const Node& list) {
  return read_or_throw([&](Findings& findings) {
    std::vector<Hex> hexes;
    for (const Node& item : list.items()) {
      findings.attempt([&] { add_rectangle(hexes, grid, item); });
      if (hexes.size() > 2 * grid::HexGrid::most_hexes) list.fail("this list names more hexes than any map has");
    }
    return hexes;
  });
}

Map read_map(const Node& file, Findings& findings) {
  file.allow_only(
      {"format", "terrain", "heights", "rough", "wall", "barrier", "road_end", "zone", "objective", "labels"},
      findings);
  Map map;
  findings.attempt([&] { read_terrain(map, file.at("terrain"), findings); });
  if (map.grid.size() == 0) return map;
  findings.attempt([&] {
    if (file.find("heights") == nullptr) return;
    read_picture(map.grid, file.at("heights"), ".0123456789", findings, [&](Hex hex, std::size_t mark) {
      map.ground[hex].height = static_cast<std::uint8_t>(mark == 0 ? 0 : mark - 1);
    });
  });
  for (const Line line : {Line::rough, Line::wall, Line::barrier})
    file.read_items(name_of(line), findings, [&](const Node& item) { read_lines(map, line, item); });
  findings.attempt([&] { read_zones(map, file, findings); });
  findings.attempt([&] { read_objectives(map, file, findings); });
  findings.attempt([&] { read_road_ends(map, file, findings); });
  file.read_entries("labels", findings, [&](const Node& label) {
    map.labels.push_back({hex_named(map.grid, label.key, label), label.text()});
  });
  return map;
}

std::optional<Node> map_document(const formats::File& file, const formats::SiblingReader& read_sibling,
                                 Findings& findings) {
  formats::require_known_map_format(file);
  if (formats::is_tiled(file)) return document_of(formats::read_tiled(file, read_sibling, findings), findings);
  std::optional<Node> document = formats::parse_toml(file.bytes, file.name, findings);
  if (document) findings.attempt([&] { document->require_format(play::newest_scenario_format); });
  return document;
}

play::LoadedMap load_map(const formats::File& file, const formats::SiblingReader& read_sibling, Findings& findings) {
  const std::optional<Node> document = map_document(file, read_sibling, findings);
  if (!document) return {};
  play::LoadedMap loaded{document->json()};
  const Map map = read_map(*document, findings);
  for (const Hex hex : map.grid.hexes()) {
    if (map.ground[hex].is_gap()) continue;
    ++loaded.hexes;
    for (const Direction side : map.grid.inner_sides(hex)) {
      const Hex next = map.grid.neighbour(hex, side);
      loaded.adjacent_pairs += next > hex && !map.ground[next].is_gap() ? 1 : 0;
    }
  }
  return loaded;
}

}  // namespace hexumpire::skirmish
