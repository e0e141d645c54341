#include "games/skirmish/io/map_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/hex_picture.hpp"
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

RoadEnd read_road_end(const Map& map, const Node& node) {
  node.allow_only({"name", "hexes"});
  RoadEnd end{node.at("name").text(), read_hexes(map.grid, node.at("hexes"))};
  if (end.hexes.empty()) node.fail("a road end needs at least one hex", "A3");
  for (const Hex hex : end.hexes) {
    if (!map.on_edge(hex) || !map.ground[hex].is_road()) {
      node.at("hexes").fail(fmt::format("{} is not a road hex on the map's edge", map.grid.name(hex)), "A3");
    }
    if (std::ranges::count(end.hexes, hex) > 1) node.at("hexes").fail(map.grid.name(hex) + " is named twice", "A3");
  }
  return end;
}

RoadEnd edge_column(const Map& map, std::string name, int column) {
  RoadEnd road{name, {}};
  RoadEnd ground{std::move(name), {}};
  for (int row = 1; row <= map.grid.rows(); ++row) {
    const Hex hex = *map.grid.at(column, row);
    if (map.ground[hex].is_road()) road.hexes.push_back(hex);
    if (map.ground[hex].is_passable()) ground.hexes.push_back(hex);
  }
  return road.hexes.empty() ? ground : road;
}

void read_road_ends(Map& map, const Node& file) {
  for (const Node& end : file.items_of("road_end")) map.road_ends.push_back(read_road_end(map, end));
  if (map.road_ends.empty()) {
    map.road_ends = {edge_column(map, "west", 1), edge_column(map, "east", map.grid.columns())};
    if (!map.zones.empty()) return;  // it may never need them
  }
  if (map.road_ends.size() != 2 || map.road_ends[0].hexes.empty() || map.road_ends[1].hexes.empty()) {
    file.fail("a map needs two road ends", "A3");
  }
  if (std::ranges::find_first_of(map.road_ends[0].hexes, map.road_ends[1].hexes) != map.road_ends[0].hexes.end()) {
    file.at("road_end").fail("the two road ends share a hex", "A3");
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

void read_zones(Map& map, const Node& file) {
  for (const Node& zone : file.items_of("zone")) {
    zone.allow_only({"name", "hexes"});
    map.zones.push_back({zone.at("name").text(), read_area(map, zone.at("hexes"))});
  }
  if (!map.zones.empty() && map.zones.size() != 2) file.at("zone").fail("a map has two zones, or none", "G1");
}

void read_objectives(Map& map, const Node& file) {
  for (const Node& node : file.items_of("objective")) {
    node.allow_only({"name", "hexes", "points"});
    if (map.objectives.size() == most_objectives)
      node.fail(fmt::format("a map may have at most {} objectives", most_objectives));
    map.objectives.push_back({node.at("name").text(), read_area(map, node.at("hexes")),
                              node.integer_or("points", 1, 1, most_objective_points)});
  }
}

}  // namespace

Hex read_hex(const grid::HexGrid& grid, const Node& node) { return hex_named(grid, node.text(), node); }

std::vector<Hex> read_hexes(const grid::HexGrid& grid, const Node& list) {
  std::vector<Hex> hexes;
  for (const Node& item : list.items()) {
    const std::vector<std::string_view> corners = split(item.text(), '-');
    if (corners.size() > 2) item.fail("a rectangle is two hexes, like \"0101-0320\"");
    const Hex first = hex_named(grid, trimmed(corners.front()), item);
    const Hex last = hex_named(grid, trimmed(corners.back()), item);
    const auto [west, east] = std::minmax({grid.column(first), grid.column(last)});
    const auto [north, south] = std::minmax({grid.row(first), grid.row(last)});
    for (int column = west; column <= east; ++column) {
      for (int row = north; row <= south; ++row) hexes.push_back(*grid.at(column, row));
    }
    if (hexes.size() > 2 * grid::HexGrid::most_hexes) list.fail("this list names more hexes than any map has");
  }
  return hexes;
}

Map read_map(const Node& file) {
  file.allow_only(
      {"format", "terrain", "heights", "rough", "wall", "barrier", "road_end", "zone", "objective", "labels"});
  const Node& terrain = file.at("terrain");
  Map map{formats::grid_of(terrain)};
  map.ground.reset(map.grid);

  std::size_t road_hexes = 0;
  read_picture(map.grid, terrain, terrain_marks, [&](Hex hex, std::size_t mark) {
    map.ground[hex].terrain = static_cast<Terrain>(mark);
    road_hexes += map.ground[hex].is_road() ? 1 : 0;
  });
  if (road_hexes > most_road_hexes) terrain.fail(fmt::format("a map may have at most {} road hexes", most_road_hexes));
  if (const Node* heights = file.find("heights")) {
    read_picture(map.grid, *heights, ".0123456789", [&](Hex hex, std::size_t mark) {
      map.ground[hex].height = static_cast<std::uint8_t>(mark == 0 ? 0 : mark - 1);
    });
  }
  for (const Line line : {Line::rough, Line::wall, Line::barrier}) {
    for (const Node& item : file.items_of(name_in(line_names(), line))) read_lines(map, line, item);
  }
  read_zones(map, file);
  read_objectives(map, file);
  read_road_ends(map, file);
  if (const Node* labels = file.find("labels")) {
    for (const Node& label : labels->entries())
      map.labels.push_back({hex_named(map.grid, label.key, label), label.text()});
  }
  return map;
}

}  // namespace hexumpire::skirmish
