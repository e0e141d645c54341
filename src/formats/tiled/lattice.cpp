#include "formats/tiled/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "core/words.hpp"

namespace hexumpire::formats::tiled {
namespace {

using grid::Axial;
using grid::Direction;
using grid::DirectionSet;

constexpr int most_pixels = 100'000;
constexpr std::size_t most_steps = 20'000'000;
/// A step along a line, against testing one hex with one side of a shape.
constexpr std::size_t walking_cost = 100;

/// A hex's corner or centre on the plane.
struct Corner {
  int x = 0;
  int y = 0;
  bool operator==(const Corner&) const = default;
  [[nodiscard]] Point point() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

Corner centre_on_plane(Axial hex) { return {3 * hex.q, 2 * hex.r + hex.q}; }

/// Squared, and true to scale.
double apart(Point from, Point to) { return (from.x - to.x) * (from.x - to.x) + 3 * (from.y - to.y) * (from.y - to.y); }

Axial nearest_hex(Point point) {
  const int left = static_cast<int>(std::floor(point.x / 3));
  const auto in_column = [&](int q) { return Axial{q, static_cast<int>(std::lround((point.y - q) / 2))}; };
  return std::ranges::min({in_column(left), in_column(left + 1)}, {},
                          [&](Axial hex) { return apart(centre_on_plane(hex).point(), point); });
}

Corner nearest_corner(Point point) {
  const auto [x, y] = centre_on_plane(nearest_hex(point));
  const std::initializer_list<Corner> corners = {{x + 1, y - 1}, {x + 2, y}, {x + 1, y + 1},
                                                 {x - 1, y + 1}, {x - 2, y}, {x - 1, y - 1}};
  return std::ranges::min(corners, {}, [&](Corner corner) { return apart(corner.point(), point); });
}

/// Of the corners beside `at` that are nearer to `goal`, the one that strays least from the line from `start`.
Corner next_corner(Corner at, Corner start, Corner goal) {
  const int fork = (at.x % 3 + 3) % 3 == 1 ? 1 : -1;
  const std::initializer_list<Corner> corners = {
      {at.x + fork, at.y - 1}, {at.x + fork, at.y + 1}, {at.x - 2 * fork, at.y}};
  return std::ranges::min(corners, {}, [&](Corner next) {
    const int stray = (next.x - start.x) * (goal.y - start.y) - (next.y - start.y) * (goal.x - start.x);
    return std::pair{apart(next.point(), goal.point()) >= apart(at.point(), goal.point()), std::abs(stray)};
  });
}

bool encloses(const std::vector<Point>& outline, Point point) {
  bool inside = false;
  Point from = outline.back();
  for (const Point to : outline) {
    if ((from.y > point.y) != (to.y > point.y) &&
        point.x < from.x + (point.y - from.y) * (to.x - from.x) / (to.y - from.y))
      inside = !inside;
    from = to;
  }
  return inside;
}

/// Whether the map gives `key` the second of its two values.
bool is_unusual(const Element& map, const char* key, const std::string& usual, const std::string& other) {
  const std::string value = map.has(key) ? map.text(key) : usual;
  if (value != usual && value != other) map.fail(unknown_word(key, value, {usual, other}));
  return value == other;
}

}  // namespace

Lattice::Lattice(const Element& map) : place_(map.place()) {
  if (!map.has("orientation")) map.fail("this is not a map made with Tiled");
  if (const std::string orientation = map.text("orientation"); orientation != "hexagonal") {
    map.fail(fmt::format("this map's orientation is {}; in Tiled's map properties, make it hexagonal",
                         in_quotes(orientation)));
  }
  is_pointed_ = !is_unusual(map, "staggeraxis", "y", "x");
  shifts_even_ = is_unusual(map, "staggerindex", "odd", "even") ? 1 : 0;
  const int across = map.integer(is_pointed_ ? "tileheight" : "tilewidth", 2, most_pixels);
  side_ = map.has("hexsidelength") ? std::min(map.integer("hexsidelength", 0, most_pixels), across) : 0;
  // Tiled rounds both down.
  pitch_ = (across - side_) / 2 + side_;
  half_ = map.integer(is_pointed_ ? "tilewidth" : "tileheight", 2, most_pixels) / 2;
}

Axial Lattice::axial_of(const Cell& cell) const {
  const int line = is_pointed_ ? cell.y : cell.x;
  const int halves = 2 * (is_pointed_ ? cell.x : cell.y) + std::abs(line + shifts_even_) % 2;
  const int q = is_pointed_ ? -line : line;
  return Axial{q, (halves - shifts_even_ - q) / 2} - origin_;
}

void Lattice::fit(const std::vector<Cell>& cells) {
  if (cells.empty()) throw InputError(place_, "this map has no tiles");
  std::vector<Axial> hexes(cells.size());
  std::ranges::transform(cells, hexes.begin(), [&](const Cell& cell) { return axial_of(cell); });
  const auto [west, east] = std::ranges::minmax(hexes, {}, &Axial::q);
  constexpr int longest = grid::HexGrid::longest_side;
  std::string size;
  // If the first column is a low one, the others get a gap at one end. An empty column in front does as well.
  for (const int left : {west.q, west.q - 1}) {
    const auto row_of = [&](Axial hex) { return hex.r + (hex.q - left) / 2; };
    const auto [north, south] = std::ranges::minmax(hexes, {}, row_of);
    const int columns = std::max(east.q - left + 1, 2);
    const int rows = row_of(south) - row_of(north) + 1;
    if (size.empty()) size = fmt::format("{} columns and {} rows", columns, rows);
    if (columns > longest || rows > longest) continue;
    origin_ = {left, row_of(north)};
    grid_ = {columns, rows};
    return;
  }
  throw InputError(place_, fmt::format("this map needs {}, and a map may have at most {} of each", size, longest));
}

Point Lattice::on_plane(Point pixel) const {
  const double across = (is_pointed_ ? pixel.y : pixel.x) - (pitch_ - side_ / 2.0);
  const double line = std::round(across / pitch_);
  const double off_centre = std::abs(across - line * pitch_);
  // The flat sides and the slanting ones are stretched apart, so that each corner lands on its place.
  const double stretched =
      off_centre < side_ / 2.0 ? 2 * off_centre / side_ : 1 + (off_centre - side_ / 2.0) / std::max(pitch_ - side_, 1);
  const double x = 3 * line + std::copysign(stretched, across - line * pitch_);
  const double y = (is_pointed_ ? pixel.x : pixel.y) / half_ - 1 - shifts_even_;
  const Corner origin = centre_on_plane(origin_);
  constexpr double far_off = 5000;
  return {std::clamp((is_pointed_ ? -x : x) - origin.x, -far_off, far_off),
          std::clamp(y - origin.y, -far_off, far_off)};
}

Point Lattice::centre_of(grid::Hex hex) const {
  const auto [q, r] = grid_.axial(hex) + origin_;
  const double across = ((is_pointed_ ? -q : q) + 1.0) * pitch_ - side_ / 2.0;
  const double along = (2.0 * r + q + 1 + shifts_even_) * half_;
  return is_pointed_ ? Point{along, across} : Point{across, along};
}

void Lattice::spend(std::size_t steps) {
  steps_ += steps;
  if (steps_ > most_steps) throw InputError(place_, "this map's shapes and lines are too many, or too large");
}

std::optional<grid::Hex> Lattice::hex_at(Point pixel) const { return grid_.at(nearest_hex(on_plane(pixel))); }

std::vector<grid::Hex> Lattice::hexes_inside(const std::vector<Point>& outline) {
  Corner least{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Corner most{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};
  for (const Point pixel : outline) {
    const Point point = on_plane(pixel);
    const Corner near{static_cast<int>(point.x / 3) + 1, static_cast<int>(point.y / 2) + 1};
    least = {std::min(least.x, near.x - 1), std::min(least.y, near.y - 1)};
    most = {std::max(most.x, near.x + 1), std::max(most.y, near.y + 1)};
  }
  std::vector<grid::Hex> hexes;
  for (int column = std::max(least.x, 1); column <= std::min(most.x, grid_.columns()); ++column) {
    for (int row = std::max(least.y, 1); row <= std::min(most.y, grid_.rows()); ++row) {
      spend(outline.size() + 10);
      if (const grid::Hex hex = *grid_.at(column, row); encloses(outline, centre_of(hex))) hexes.push_back(hex);
    }
  }
  return hexes;
}

std::vector<grid::Hex> Lattice::hexes_along(const std::vector<Point>& line) {
  std::vector<grid::Hex> hexes;
  Axial at = nearest_hex(on_plane(line.front()));
  const auto arrive = [&](Axial place) {
    spend(walking_cost);
    at = place;
    if (const auto hex = grid_.at(place)) hexes.push_back(*hex);
    return true;
  };
  arrive(at);
  for (const Point pixel : line) {
    walk_line(at, nearest_hex(on_plane(pixel)), grid::Nudge::left,
              [&](Direction side) { return arrive(at + step(side)); });
  }
  return hexes;
}

std::vector<HexSide> Lattice::sides_along(const std::vector<Point>& line) {
  std::vector<Corner> path{nearest_corner(on_plane(line.front()))};
  for (const Point pixel : line) {
    const Corner start = path.back();
    for (const Corner goal = nearest_corner(on_plane(pixel)); path.back() != goal;) {
      spend(walking_cost);
      const Corner next = next_corner(path.back(), start, goal);
      // A line drawn by hand may go out along a side and straight back, which does not count.
      if (path.size() > 1 && path[path.size() - 2] == next) {
        path.pop_back();
      } else {
        path.push_back(next);
      }
    }
  }
  std::vector<HexSide> sides;
  for (std::size_t at = 1; at < path.size(); ++at) {
    // A side's middle is halfway between its corners, and also between its hexes.
    const Corner twice{path[at - 1].x + path[at].x, path[at - 1].y + path[at].y};
    const Axial beside = nearest_hex({twice.x / 2.0, twice.y / 2.0});
    const std::optional<grid::Hex> hex = grid_.at(beside);
    for (const Direction side : DirectionSet::all()) {
      if (hex && centre_on_plane(beside * 2 + step(side)) == twice) sides.emplace_back(*hex, side);
    }
  }
  return sides;
}

}  // namespace hexumpire::formats::tiled
