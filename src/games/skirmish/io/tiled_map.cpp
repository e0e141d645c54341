#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "formats/legend.hpp"
#include "games/skirmish/io/map_file.hpp"

namespace hexumpire::skirmish {
namespace {

using formats::Feature;
using formats::Node;
using formats::Patch;
using formats::text_node;
using grid::Direction;
using grid::DirectionSet;
using grid::Hex;

constexpr std::array<std::string_view, 6> tiled_terrains = {
    "clear grass plains open", "road", "scrub bush bushes", "field crops", "water lake river sea", "rocks"};
constexpr std::array<std::string_view, 7> tiled_features = {"rough",     "wall",     "barrier", "zone",
                                                            "objective", "road_end", "label"};
constexpr formats::Legend tiled_legend{tiled_terrains, ".=,:~#", 'x', tiled_features};

/// Some hexes under a name: a zone, an objective or a road end.
struct NamedGround {
  std::string kind;
  std::string name;
  Place place;
  std::set<Hex> hexes;
  const Node* points = nullptr;
};

class TiledMapWriter {
 public:
  TiledMapWriter(const formats::TiledMap& map, Findings& findings)
      : map_(map), findings_(findings), contents_(contents_of(map, tiled_legend, findings)) {}

  Node write() && {
    file_.children = {formats::typed_node(text_node("format", "1", map_.place)),
                      picture_node("terrain", map_, contents_.marks)};
    write_heights();
    for (const Feature& feature : contents_.features) {
      if (feature.kind == "rough" || feature.kind == "wall" || feature.kind == "barrier") {
        write_lines(feature);
      } else if (feature.kind == "label") {
        add_label(feature);
      } else {
        add_ground(feature);
      }
    }
    if (std::ranges::count(grounds_, "road_end", &NamedGround::kind) == 0) find_road_ends();
    for (const NamedGround& ground : grounds_) write_ground(ground);
    if (labels_.empty()) return std::move(file_);
    Node& labels = file_.children.emplace_back(formats::table_node("labels", map_.place));
    for (auto& [hex, label] : labels_) labels.children.push_back(std::move(label));
    return std::move(file_);
  }

 private:
  void write_heights() {
    const grid::ByHex<char> level(map_.grid, '.');
    grid::ByHex<char> marks = level;
    for (const Patch& patch : map_.patches) {
      const std::optional<Node> given = height_of(patch);
      if (!given) continue;
      findings_.attempt([&] {
        const int height = formats::typed_node(*given).integer(0, 9);
        for (const Hex hex : patch.hexes) marks[hex] = ".123456789"[height];
      });
    }
    if (marks != level) file_.children.push_back(picture_node("heights", map_, marks));
  }

  /// Along a line, or round anything else. A side that is drawn twice is written once.
  void write_lines(const Feature& feature) {
    std::vector<formats::HexSide> sides = feature.patch->sides;
    if (feature.patch->shape != Patch::Shape::line) {
      grid::ByHex<bool> is_inside(map_.grid);
      for (const Hex hex : feature.hexes) is_inside[hex] = true;
      for (const Hex hex : feature.hexes) {
        for (const Direction side : map_.grid.inner_sides(hex)) {
          if (!is_inside[map_.grid.neighbour(hex, side)]) sides.emplace_back(hex, side);
        }
      }
    }
    std::map<Hex, DirectionSet> by_hex;
    bool is_seen = false;
    for (auto [hex, side] : sides) {
      const std::optional<Hex> other = map_.beyond(hex, side);
      if (!other || !map_.has_tile[hex]) continue;
      is_seen = true;
      if (*other < hex) std::tie(hex, side) = std::pair{*other, opposite(side)};
      if (drawn_[feature.kind].emplace(hex, side).second) by_hex[hex].add(side);
    }
    if (!is_seen) findings_.note(feature.patch->place(), "this line lies between no two hexes, and is passed over");
    for (const auto& [hex, its_sides] : by_hex) {
      std::string item = map_.grid.name(hex);
      for (const Direction side : its_sides) (item += ' ') += name_of(side);
      append(file_, text_node(feature.kind, item, feature.patch->place()));
    }
  }

  void add_label(const Feature& feature) {
    if (feature.name.empty() || feature.hexes.empty())
      return findings_.note(feature.patch->place(), "a label needs a name and a hex, so this one is passed over");
    const Hex hex = feature.patch->middle.value_or(feature.hexes[0]);
    if (!labels_.emplace(hex, text_node(map_.grid.name(hex), feature.name, feature.patch->place())).second)
      findings_.note(feature.patch->place(), map_.grid.name(hex) + " has a label already, so this one is passed over");
  }

  [[nodiscard]] bool is_road_on_edge(Hex hex) const {
    bool is_on_edge = false;
    for (const Direction side : DirectionSet::all()) is_on_edge = is_on_edge || !map_.beyond(hex, side);
    return is_on_edge && contents_.marks[hex] == '=';
  }

  /// Shapes of one name are one piece of ground.
  void add_ground(const Feature& feature) {
    const Place& place = feature.patch->place();
    const auto alike = std::ranges::count(grounds_, feature.kind, &NamedGround::kind);
    std::string name = feature.name;
    if (name.empty()) name = fmt::format("{} {}", feature.kind == "road_end" ? "end" : feature.kind, alike + 1);
    auto ground = std::ranges::find_if(
        grounds_, [&](const NamedGround& each) { return each.kind == feature.kind && each.name == name; });
    if (ground == grounds_.end()) {
      constexpr int most = 30;
      if (alike == most)
        return findings_.error(map_.place, fmt::format("too many shapes are of class {}", feature.kind));
      ground = grounds_.insert(ground, {feature.kind, name, place});
    }
    for (const Hex hex : feature.hexes) {
      if (feature.kind != "road_end" || is_road_on_edge(hex)) ground->hexes.insert(hex);
    }
    if (feature.kind == "road_end" && ground->hexes.empty())
      findings_.error(place, "a road end must cover a hex of road on the map's edge", "A3");
    if (feature.kind != "objective") return;
    note_other_properties(feature, {"points"}, findings_);
    if (ground->points == nullptr) ground->points = feature.patch->property("points");
  }

  /// A map that was turned, or is no rectangle, may have no road in its first and last columns.
  void find_road_ends() {
    std::vector<std::set<Hex>> ends;
    grid::ByHex<bool> is_taken(map_.grid);
    for (const Hex first : map_.grid.hexes()) {
      std::set<Hex> end;
      for (std::vector<Hex> open{first}; !open.empty();) {
        const Hex hex = open.back();
        open.pop_back();
        if (!is_road_on_edge(hex) || std::exchange(is_taken[hex], true)) continue;
        end.insert(hex);
        for (const Direction side : map_.grid.inner_sides(hex)) open.push_back(map_.grid.neighbour(hex, side));
      }
      if (!end.empty()) ends.push_back(std::move(end));
    }
    if (ends.size() != 2) return;
    const int across = map_.grid.column(*ends[1].begin()) - map_.grid.column(*ends[0].begin());
    const int down = map_.grid.row(*ends[1].begin()) - map_.grid.row(*ends[0].begin());
    const bool runs_across = across >= std::abs(down);
    if (!runs_across && down < 0) std::swap(ends[0], ends[1]);
    grounds_.push_back({"road_end", runs_across ? "west" : "north", map_.place, ends[0]});
    grounds_.push_back({"road_end", runs_across ? "east" : "south", map_.place, ends[1]});
  }

  void write_ground(const NamedGround& ground) {
    if (ground.hexes.empty()) return;
    Node table = formats::table_node(ground.kind, ground.place, {text_node("name", ground.name, ground.place)});
    for (const Hex hex : ground.hexes) append(table, text_node("hexes", map_.grid.name(hex), ground.place));
    if (ground.kind == "objective") {
      table.children.push_back(
          formats::typed_node(ground.points != nullptr ? *ground.points : text_node("points", "1", ground.place)));
    }
    append(file_, std::move(table));
  }

  const formats::TiledMap& map_;
  Findings& findings_;
  formats::MapContents contents_;
  Node file_ = formats::table_node("", map_.place);
  std::map<std::string, std::set<formats::HexSide>> drawn_;
  std::vector<NamedGround> grounds_;
  std::map<Hex, Node> labels_;
};

}  // namespace

Node document_of(const formats::TiledMap& map, Findings& findings) { return TiledMapWriter(map, findings).write(); }

}  // namespace hexumpire::skirmish
