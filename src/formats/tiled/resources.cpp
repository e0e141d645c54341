#include "formats/tiled/resources.hpp"

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats::tiled {
namespace {

constexpr std::size_t most_other_files = 100;
constexpr std::size_t most_other_mib = 8;
constexpr std::size_t most_points = 2000;

std::shared_ptr<const Tileset> read_tileset(const Element& element) {
  Tileset tileset;
  for (const Element& tile : element.children("tile")) {
    std::shared_ptr<const Tag> tag = tile.tag();
    if (!tag->class_name.empty() || !tag->properties.empty())
      tileset.tags[tile.tile_in(tile.raw("id"))] = std::move(tag);
  }
  const std::string_view alignment = element.raw("objectalignment");
  if (!alignment.empty() && alignment != "unspecified") {
    const auto share = [](bool is_first, bool is_last) { return is_first ? 0 : is_last ? 1 : 0.5; };
    tileset.anchor = {share(alignment.ends_with("left"), alignment.ends_with("right")),
                      share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
  }
  return std::make_shared<const Tileset>(std::move(tileset));
}

/// TMX has one element with all the points, and JSON has one for each.
std::vector<Point> points_of(const std::vector<Element>& elements) {
  std::vector<Point> points;
  for (const Element& element : elements) {
    if (!element.has("points")) points.push_back({element.real("x"), element.real("y")});
    for (const std::string_view pair : words_of(element.raw("points"))) {
      const std::size_t comma = pair.find(',');
      if (comma == std::string_view::npos) element.fail("a point is two numbers with a comma between");
      points.push_back({element.real_in(pair.substr(0, comma)), element.real_in(pair.substr(comma + 1))});
    }
    if (points.size() > most_points) element.fail(fmt::format("a shape may have at most {} points", most_points));
  }
  return points;
}

}  // namespace

Resources::Resources(const Element& map, const SiblingReader& read_sibling, Findings& findings)
    : read_sibling_(read_sibling), findings_(findings) {
  tilesets_ = tilesets_of(map, "");
}

std::optional<Markup> Resources::open(const std::string& path, std::string_view what, const Element& naming) {
  if (++files_ > most_other_files) naming.fail(fmt::format("a map may name at most {} other files", most_other_files));
  // Files that are picked one by one arrive without their folders.
  for (const std::string& tried : {path, path.substr(path.find_last_of("/\\") + 1)}) {
    File file;
    if (!Findings{}.attempt([&] { file = read_sibling_(tried); })) continue;
    bytes_ += file.bytes.size();
    if (bytes_ > most_other_mib << 20U)
      naming.fail(fmt::format("a map's tilesets and templates may have at most {} MiB between them", most_other_mib));
    return markup_of(file);
  }
  findings_.note(
      naming.place(),
      fmt::format("the {} {} was not found, so what it says is unknown; put it beside the map", what, in_quotes(path)));
  return std::nullopt;
}

Resources::Tilesets Resources::tilesets_of(const Element& parent, const std::string& folder) {
  Tilesets tilesets;
  for (const Element& element : parent.children("tileset")) {
    std::shared_ptr<const Tileset>& tileset =
        tilesets[static_cast<std::uint32_t>(element.integer("firstgid", 1, tile_bits))];
    if (!element.has("source")) {
      tileset = read_tileset(element);
      continue;
    }
    const std::string path = folder + element.text("source");
    if (!opened_tilesets_.contains(path)) {
      const std::optional<Markup> markup = open(path, "tileset", element);
      opened_tilesets_[path] = markup ? read_tileset(Element(*markup)) : std::make_shared<const Tileset>();
    }
    tileset = opened_tilesets_[path];
  }
  return tilesets;
}

Tile Resources::tile_among(const Tilesets& tilesets, std::uint32_t number) {
  const auto after = tilesets.upper_bound(number);
  if (after == tilesets.begin()) return {};
  const auto& [first, tileset] = *std::prev(after);
  const auto found = tileset->tags.find(number - first);
  return {found == tileset->tags.end() ? nullptr : found->second, tileset->anchor};
}

void Resources::describe(Object& drawn, const Element& object, const Tilesets& tilesets) {
  drawn.tags.insert(drawn.tags.begin(), object.tag());
  drawn.size = {object.real("width", drawn.size.x), object.real("height", drawn.size.y)};
  drawn.degrees = object.real("rotation", drawn.degrees);
  if (object.has("gid")) drawn.tile = tile_among(tilesets, object.tile_in(object.raw("gid")));
  if (object.child("ellipse") || object.raw("ellipse") == "true") drawn.shape = Object::Shape::ellipse;
  if (object.child("text")) drawn.shape = Object::Shape::text;
  for (const std::string_view kind : {"polygon", "polyline"}) {
    std::vector<Point> points = points_of(object.children(kind));
    if (points.empty()) continue;
    drawn.shape = kind == "polygon" ? Object::Shape::polygon : Object::Shape::polyline;
    drawn.points = std::move(points);
  }
}

const Object& Resources::template_of(const Element& object) {
  const std::string path = object.text("template");
  const auto [found, is_new] = templates_.try_emplace(path);
  if (!is_new || path.empty()) return found->second;
  if (const std::optional<Markup> markup = open(path, "template", object)) {
    const Element file(*markup);
    describe(found->second, file.child("object"), tilesets_of(file, path.substr(0, path.rfind('/') + 1)));
  }
  return found->second;
}

Object Resources::object_of(const Element& object) {
  Object drawn = template_of(object);
  describe(drawn, object, tilesets_);
  if (drawn.tile && drawn.tile->tag) drawn.tags.push_back(drawn.tile->tag);
  return drawn;
}

}  // namespace hexumpire::formats::tiled
