#include "games/battle/rules/reach.hpp"

namespace hexumpire::battle {
namespace {

Path fly(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  Path path = {element.square};
  while (position.field().contains(path.back()) &&
         (std::ssize(path) <= position.settings().flee || !position.may_stop(id, path.back()))) {
    path.push_back(ahead(path.back(), element.facing));
  }
  return path;
}

/// The edge is no obstacle.
bool is_obstacle(const Position& position, ElementId id, Square square) {
  if (!position.field().contains(square)) return false;
  const std::optional<ElementId> met = position.at(square);
  return !position.may_cross(id, square) || (met && met != id && !position.passes_through(id, *met));
}

/// However far round, it could get as deep as a clear run would take it, or over the edge.
bool has_way_through(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  std::vector<Square> reached = {element.square};
  for (std::size_t next = 0; next < reached.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const Square here = reached[next];
    if (depth_along(element.facing, element.square, here) == position.settings().flee ||
        !position.field().contains(ahead(here, element.facing))) {
      return true;
    }
    for (const Facing side : {element.facing, left_of(element.facing), right_of(element.facing)}) {
      const Square square = ahead(here, side);
      if (position.field().contains(square) && !is_obstacle(position, id, square) &&
          std::ranges::count(reached, square) == 0) {
        reached.push_back(square);
      }
    }
  }
  return false;
}

/// The shortest way to each square within the run, by steps that never go back.
std::vector<Path> ways_onward(const Position& position, ElementId id) {
  const Facing onward = position.element(id).facing;
  const auto is_blocked = [&](Square square) { return is_obstacle(position, id, square); };
  std::vector<Path> ways = {{position.element(id).square}};
  const auto extend = [&](Path way, Square square) {
    way.push_back(square);
    if (is_blocked(square) || length_of(way) > position.settings().flee) return;
    const auto is_as_good = [&](const Path& known) {
      return known.back() == square && halves_in(known) <= halves_in(way);
    };
    if (std::ranges::none_of(ways, is_as_good)) ways.push_back(std::move(way));
  };
  for (std::size_t next = 0; next < ways.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    const Square here = ways[next].back();
    if (!position.field().contains(here)) continue;
    extend(ways[next], ahead(here, onward));
    for (const Facing side : {left_of(onward), right_of(onward)}) {
      // It goes round obstacles, but does not dodge off the side of the field.
      if (!position.field().contains(ahead(here, side))) continue;
      extend(ways[next], ahead(here, side));
      if (!is_blocked(ahead(here, side)) || !is_blocked(ahead(here, onward)))
        extend(ways[next], ahead(ahead(here, side), onward));
    }
  }
  const std::vector<Path> all = ways;
  std::erase_if(ways, [&](const Path& way) {
    return std::ranges::any_of(
        all, [&](const Path& known) { return known.back() == way.back() && halves_in(known) < halves_in(way); });
  });
  return ways;
}

/// It spends its whole run, and gets as far as it can, as straight as it can.
Path run(const Position& position, ElementId id) {
  if (!has_way_through(position, id)) return {};
  const Element& element = position.element(id);
  const auto merit = [&](const Path& way) {
    const int aside = depth_along(right_of(element.facing), element.square, way.back());
    return std::tuple{depth_along(element.facing, element.square, way.back()), -grid::gap(aside, 0), -aside};
  };
  Path best;
  for (const Path& way : ways_onward(position, id)) {
    const bool can_end = !position.field().contains(way.back()) ||
                         (length_of(way) == position.settings().flee && position.may_stop(id, way.back()));
    if (can_end && (best.empty() || merit(way) > merit(best))) best = way;
  }
  return best;
}

}  // namespace

Path flight_of(const Position& position, ElementId id) {
  return position.is_aerial(id) ? fly(position, id) : run(position, id);
}

}  // namespace hexumpire::battle
