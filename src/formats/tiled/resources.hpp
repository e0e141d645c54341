#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "formats/tiled/lattice.hpp"

namespace hexumpire::formats::tiled {

struct Tileset {
  std::map<std::uint32_t, std::shared_ptr<const Tag>> tags;  ///< of the tiles that have any
  Point anchor{0, 1};  ///< the point of an object's picture at which it stands, from 0 to 1
};

struct Tile {
  std::shared_ptr<const Tag> tag;  ///< may be null
  Point anchor{0, 1};
};

/// What an object says for itself, or what its template says for it.
struct Object {
  enum class Shape : std::uint8_t { rectangle, ellipse, polygon, polyline, text };

  std::vector<std::shared_ptr<const Tag>> tags;
  Shape shape = Shape::rectangle;
  std::vector<Point> points;
  Point size;
  double degrees = 0;
  std::optional<Tile> tile;
};

/// The tilesets and templates of one map, in it or in other files. Throws InputError.
class Resources {
 public:
  Resources(const Element& map, const SiblingReader& read_sibling, Findings& findings);

  [[nodiscard]] Tile tile(std::uint32_t number) const { return tile_among(tilesets_, number); }
  Object object_of(const Element& object);

 private:
  /// By the number of each one's first tile.
  using Tilesets = std::map<std::uint32_t, std::shared_ptr<const Tileset>>;

  static Tile tile_among(const Tilesets& tilesets, std::uint32_t number);
  static void describe(Object& drawn, const Element& object, const Tilesets& tilesets);
  /// `folder` is that of the file that holds `parent`.
  Tilesets tilesets_of(const Element& parent, const std::string& folder);
  const Object& template_of(const Element& object);
  std::optional<Markup> open(const std::string& path, std::string_view what, const Element& naming);

  const SiblingReader& read_sibling_;
  Findings& findings_;
  std::size_t files_ = 0;
  std::size_t bytes_ = 0;
  std::map<std::string, std::shared_ptr<const Tileset>> opened_tilesets_;
  std::map<std::string, Object> templates_;
  Tilesets tilesets_;
};

}  // namespace hexumpire::formats::tiled
