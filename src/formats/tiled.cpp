#include "formats/tiled.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "core/words.hpp"
#include "formats/paths.hpp"
#include "formats/text.hpp"
#include "formats/tiled/resources.hpp"

namespace hexumpire::formats {
namespace tiled {
namespace {

constexpr std::size_t most_layers = 200;
constexpr std::size_t deepest_group = 10;
constexpr std::size_t most_patches = 10'000;
constexpr std::size_t most_points_in_all = 100'000;

struct Layer {
  std::vector<std::shared_ptr<const Tag>> tags;  ///< its own, then its groups'
  Point offset;
  std::vector<Cell> cells;
  std::vector<Element> objects;
};

/// In pixels of the map. `at` is where the object stands, and what it turns about.
std::vector<Point> outline_of(const Object& drawn, Point at) {
  std::vector<Point> points = drawn.points;
  const auto [width, height] = drawn.size;
  if (drawn.shape == Object::Shape::ellipse) {
    points.clear();
    constexpr int corners = 32;
    for (int corner = 0; corner < corners; ++corner) {
      const double angle = 2 * std::numbers::pi * corner / corners;
      points.push_back({width * (1 + std::cos(angle)) / 2, height * (1 + std::sin(angle)) / 2});
    }
  }
  if (points.empty()) points = {{0, 0}, {width, 0}, {width, height}, {0, height}};
  const Point anchor = drawn.tile ? drawn.tile->anchor : Point{};
  const double cosine = std::cos(drawn.degrees * std::numbers::pi / 180);
  const double sine = std::sin(drawn.degrees * std::numbers::pi / 180);
  for (Point& point : points) {
    const auto [x, y] = point + Point{-anchor.x * width, -anchor.y * height};
    point = at + Point{x * cosine - y * sine, x * sine + y * cosine};
  }
  return points;
}

class MapReader {
 public:
  MapReader(const Element& map, const SiblingReader& read_sibling, Findings& findings)
      : lattice_(map), resources_(map, read_sibling, findings), map_{map.place()} {
    gather(map, {});
    std::vector<Cell> cells;
    for (const Layer& layer : layers_) cells.insert(cells.end(), layer.cells.begin(), layer.cells.end());
    lattice_.fit(cells);
    map_.grid = lattice_.grid();
    map_.has_tile.reset(map_.grid);
    for (const Cell& cell : cells) map_.has_tile[lattice_.hex_of(cell)] = true;
    if (lattice_.is_turned())
      findings.note(map_.place, "these hexes have pointed tops and ours are flat, so the map's top is now its east");
  }

  TiledMap read() && {
    for (const Layer& layer : layers_) {
      read_tiles(layer);
      for (const Element& object : layer.objects) read_object(layer, object);
    }
    return std::move(map_);
  }

 private:
  void gather(const Element& parent, const Layer& group) {
    for (const Element& element : parent.children()) {
      const std::string_view kind = element.kind();
      if (kind != "layer" && kind != "objectgroup" && kind != "group") continue;
      Layer layer{group.tags, group.offset + Point{element.real("offsetx"), element.real("offsety")}};
      layer.tags.insert(layer.tags.begin(), element.tag());
      if (group.tags.size() > deepest_group) element.fail(fmt::format("groups may nest {} deep", deepest_group));
      if (kind == "layer") layer.cells = tiles_.cells_of(element);
      if (kind == "objectgroup") layer.objects = element.children("object");
      if (kind == "group") gather(element, layer);
      if (layers_.size() == most_layers) element.fail(fmt::format("a map may have at most {} layers", most_layers));
      layers_.push_back(std::move(layer));
    }
  }

  void add(Patch patch, const Layer& layer) {
    patch.tags.insert(patch.tags.end(), layer.tags.begin(), layer.tags.end());
    if (map_.patches.size() == most_patches) {
      throw InputError(patch.place(),
                       fmt::format("a map may have at most {} objects and kinds of tile", grouped(most_patches)));
    }
    map_.patches.push_back(std::move(patch));
  }

  void read_tiles(const Layer& layer) {
    std::map<const Tag*, std::size_t> patches;
    for (const Cell& cell : layer.cells) {
      const std::shared_ptr<const Tag> tag = resources_.tile(cell.tile).tag;
      const auto [found, is_new] = patches.try_emplace(tag.get(), map_.patches.size());
      if (is_new) add(tag ? Patch{.tags = {tag}} : Patch{}, layer);
      map_.patches[found->second].hexes.push_back(lattice_.hex_of(cell));
    }
  }

  void read_object(const Layer& layer, const Element& object) {
    const Object drawn = resources_.object_of(object);
    const std::vector<Point> points = outline_of(drawn, layer.offset + Point{object.real("x"), object.real("y")});
    points_ += points.size();
    if (points_ > most_points_in_all)
      object.fail(fmt::format("a map's shapes may have at most {} points between them", grouped(most_points_in_all)));
    Patch patch{drawn.shape == Object::Shape::text ? Patch::Shape::text : Patch::Shape::area, drawn.tags};
    Point sum;
    for (const Point point : points) sum = sum + point;
    const auto count = static_cast<double>(points.size());
    patch.middle = lattice_.hex_at({sum.x / count, sum.y / count});
    if (patch.middle && !map_.has_tile[*patch.middle]) patch.middle.reset();
    if (drawn.shape == Object::Shape::polyline) {
      patch.shape = Patch::Shape::line;
      patch.hexes = lattice_.hexes_along(points);
      patch.sides = lattice_.sides_along(points);
    } else if (!drawn.tile) {
      // A tile's picture may stand out over other hexes.
      patch.hexes = lattice_.hexes_inside(points);
    }
    std::erase_if(patch.hexes, [&](grid::Hex hex) { return !map_.has_tile[hex]; });
    if (patch.hexes.empty() && patch.middle) patch.hexes = {*patch.middle};
    add(std::move(patch), layer);
  }

  Lattice lattice_;
  Resources resources_;
  TileReader tiles_;
  std::vector<Layer> layers_;
  std::size_t points_ = 0;
  TiledMap map_;
};

}  // namespace
}  // namespace tiled

const Node* Patch::property(const std::string& name) const {
  for (const std::shared_ptr<const Tag>& tag : tags) {
    if (const auto found = tag->properties.find(name); found != tag->properties.end()) return &found->second;
  }
  return nullptr;
}

int TiledMap::hexes() const {
  return static_cast<int>(std::ranges::count_if(grid.hexes(), [&](grid::Hex hex) { return has_tile[hex]; }));
}

int TiledMap::adjacent_pairs() const {
  int ends = 0;
  for (const grid::Hex hex : grid.hexes()) {
    for (const grid::Direction side : grid::DirectionSet::all()) ends += has_tile[hex] && beyond(hex, side) ? 1 : 0;
  }
  return ends / 2;
}

std::optional<grid::Hex> TiledMap::beyond(grid::Hex hex, grid::Direction side) const {
  if (!grid.inner_sides(hex).contains(side) || !has_tile[grid.neighbour(hex, side)]) return std::nullopt;
  return grid.neighbour(hex, side);
}

bool is_tiled(const File& file) {
  const std::string extension = extension_of(file.name);
  if (extension == "tmx" || extension == "tmj") return true;
  const std::string text = text_or_bytes(file.bytes);
  const auto has = [&](std::string_view word) { return text.find(word) != std::string::npos; };
  if (trimmed(text).starts_with('<')) return has("<map") && has("orientation");
  return trimmed(text).starts_with('{') && has("\"layers\"") && has("\"orientation\"");
}

TiledMap read_tiled(const File& file, const SiblingReader& read_sibling, Findings& findings) {
  const Markup markup = tiled::markup_of(file);
  return tiled::MapReader(tiled::Element(markup), read_sibling, findings).read();
}

}  // namespace hexumpire::formats
