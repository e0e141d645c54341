#include <array>
#include <set>

#include "formats/legend.hpp"
#include "games/campaign/io/map_file.hpp"
#include "games/campaign/io/names.hpp"

namespace hexumpire::campaign {
namespace {

using formats::Feature;
using formats::Node;
using formats::text_node;

/// In the order of land_marks.
constexpr std::array<std::string_view, 9> tiled_lands = {
    "plains grass clear", "farmland farm field", "forest wood",         "hills", "mountains", "desert sand",
    "marsh swamp",        "town city",           "sea water ocean lake"};
constexpr std::array<std::string_view, 3> tiled_features = {"road", "site", "port"};
constexpr formats::Legend tiled_legend{tiled_lands, land_marks, land_marks.back(), tiled_features};

/// Writes runs of hexes, and no step twice.
class RoadWriter {
 public:
  RoadWriter(const formats::TiledMap& map, Node& file) : map_(map), file_(file), is_paved_(map.grid) {}

  void add(const Feature& road) {
    place_ = road.patch->place();
    if (road.patch->shape == formats::Patch::Shape::line) {
      for (std::size_t at = 1; at < road.hexes.size(); ++at) join(road.hexes[at - 1], road.hexes[at]);
    } else {
      for (const Hex hex : road.hexes) pave(hex);
    }
    end_run();
  }

 private:
  /// A hex that is painted as road joins every other beside it.
  void pave(Hex hex) {
    if (std::exchange(is_paved_[hex], true)) return;
    for (const grid::Direction side : map_.grid.inner_sides(hex)) {
      if (const Hex other = map_.grid.neighbour(hex, side); is_paved_[other]) join(other, hex);
    }
  }

  void join(Hex from, Hex to) {
    if (!map_.grid.side_between(from, to) || !joined_.emplace(std::minmax(from, to)).second) return;
    // Runs stay short enough for a line of a file.
    constexpr std::size_t longest_run = 500;
    if (!run_.ends_with(map_.grid.name(from)) || run_.size() > longest_run) end_run();
    if (run_.empty()) run_ = map_.grid.name(from);
    run_ += " " + map_.grid.name(to);
  }

  void end_run() {
    if (!run_.empty()) append(file_, text_node("roads", std::exchange(run_, {}), place_));
  }

  const formats::TiledMap& map_;
  Node& file_;
  grid::ByHex<bool> is_paved_;
  std::set<std::pair<Hex, Hex>> joined_;
  std::string run_;
  Place place_;
};

/// From properties like "points_for.birch".
Node worth_by_nation(const formats::Patch& patch) {
  const std::string prefix = "points_for.";
  Node worth = formats::table_node("points_for", patch.place());
  for (const auto& tag : patch.tags) {
    for (auto each = tag->properties.lower_bound(prefix); each != tag->properties.end(); ++each) {
      if (!each->first.starts_with(prefix) || worth.children.size() > most_nations) break;
      const std::string nation = each->first.substr(prefix.size());
      if (worth.find(nation) == nullptr) worth.children.emplace_back(typed_node(each->second)).key = nation;
    }
  }
  return worth;
}

Node site_node(const formats::TiledMap& map, const Feature& feature, Findings& findings) {
  const formats::Patch& patch = *feature.patch;
  if (patch.shape == formats::Patch::Shape::tiles)
    throw InputError(patch.place(), "a site needs a name of its own, so make it an object in an object layer", "C1");
  if (feature.name.empty()) throw InputError(patch.place(), "this site has no name", "C1");
  if (!patch.middle) throw InputError(patch.place(), "the middle of this site is off the map", "C1");
  note_other_properties(feature, {"port", "points", "points_for", "control"}, findings);
  Node site = formats::table_node(
      "site", patch.place(),
      {text_node("name", feature.name, patch.place()), text_node("hex", map.grid.name(*patch.middle), patch.place())});
  for (const char* key : {"port", "points"}) {
    if (const Node* given = patch.property(key)) site.children.push_back(typed_node(*given));
  }
  if (feature.kind == "port" && site.find("port") == nullptr)
    site.children.push_back(typed_node(text_node("port", "true", patch.place())));
  if (Node worth = worth_by_nation(patch); !worth.children.empty()) site.children.push_back(std::move(worth));
  if (const Node* owner = patch.property("control")) site.children.push_back(*owner);
  return site;
}

}  // namespace

Node document_of(const formats::TiledMap& map, Findings& findings) {
  const formats::MapContents contents = contents_of(map, tiled_legend, findings);
  Node file = formats::table_node("", map.place, {picture_node("terrain", map, contents.marks)});
  RoadWriter roads(map, file);
  for (const Feature& feature : contents.features) {
    if (feature.kind == "road") {
      roads.add(feature);
    } else {
      findings.attempt([&] { append(file, site_node(map, feature, findings)); });
    }
  }
  return file;
}

}  // namespace hexumpire::campaign
