#include "games/battle/rules/reach.hpp"

#include <limits>

#include "games/battle/rules/refusals.hpp"

namespace hexumpire::battle {
namespace {

// In half squares, so that every second diagonal step comes to 2 (B9).
constexpr int straight_step = 2;
constexpr int diagonal_step = 3;
/// B13: the fewest squares that an element goes to break off.
constexpr int least_break_off = 2;

/// B13: only a faster element with its flanks and rear free breaks off.
bool may_break_off(const Position& position, ElementId id, ElementId enemy) {
  const Going going = is_bad_going(position.terrain_under(id)) ? Going::bad : Going::good;
  return position.troop(id).speeds.in(going) > position.troop(enemy).speeds.in(going) &&
         position.outflanked(id).empty();
}

/// B12: how many squares before it are in the element's zone.
int depth_of_zone(const Position& position, const Element& element, std::span<const ElementId> moving) {
  const Square near = ahead(element.square, element.facing);
  if (!element.on_field() || !position.field().contains(near)) return 0;
  const std::optional<ElementId> between = position.at(near);
  const bool is_empty = !position.is_stronghold(near) && (!between || std::ranges::count(moving, *between) > 0);
  return is_empty && position.field().contains(ahead(near, element.facing)) ? 2 : 1;
}

/// What the way costs with nothing in it.
int least_cost(Square from, Square to) {
  const int columns = grid::gap(from.column, to.column);
  const int rows = grid::gap(from.row, to.row);
  return straight_step * std::max(columns, rows) + (diagonal_step - straight_step) * std::min(columns, rows);
}

/// No enemy beyond this has a zone that the move could enter. Distances are rounded down, and a zone is two deep.
int range_of_zones(const Position& position, ElementId id, const ReachOptions& options) {
  const Speeds speeds = options.column.value_or(position.troop(id).speeds);
  const bool on_a_road = position.terrain_under(id) == Terrain::road;
  return std::max(speeds.good, on_a_road ? speeds.road : 0) + 2;
}

}  // namespace

boost::container::small_vector<Square, 2> zone_of(const Position& position, ElementId id,
                                                  std::span<const ElementId> moving) {
  const Element& element = position.element(id);
  boost::container::small_vector<Square, 2> zone;
  for (int steps = 1; steps <= depth_of_zone(position, element, moving); ++steps)
    zone.push_back(ahead(element.square, element.facing, steps));
  return zone;
}

Zones::Zones(const Position& position, std::span<const ElementId> movers, int range) : field_(&position.field()) {
  std::fill_n(zones_.begin(), field_->size(), 0);
  if (movers.empty()) return;
  const Square from = position.element(movers[0]).square;
  const bool are_aerial = position.is_aerial(movers[0]);
  for (const ElementId id : position.elements(other(position.element(movers[0]).side))) {
    const Element& enemy = position.element(id);
    if (distance(enemy.square, from) > range || (are_aerial && !position.is_aerial(id))) continue;
    const int depth = depth_of_zone(position, enemy, movers);
    const std::uint8_t towards = FacingSet::only(about(enemy.facing)).bits;
    if (depth > 0) zones_[field_->number(ahead(enemy.square, enemy.facing))] |= towards;
    if (depth > 1)
      zones_[field_->number(ahead(enemy.square, enemy.facing, 2))] |=
          static_cast<std::uint8_t>(towards | towards << 4U);
  }
}

bool Zones::allow(const Path& path, Facing facing) const {
  std::optional<Facing> away;
  for (std::size_t next = 1; next < path.size(); ++next) {
    const Zone zone = at(path[next - 1]);
    const std::optional<Facing> step = side_towards(path[next - 1], path[next]);
    if (zone.any.empty()) {
      if (away && step != away) return false;
    } else if (step && zone.open.contains(*step) && next + 1 == path.size() && facing == *step) {
      return true;
    } else if (step && zone.any.contains(about(*step))) {
      away = step;
    } else {
      return false;
    }
  }
  return facings_at(path.back()).contains(facing);
}

/// The cheapest ways to move in one going. It tells `found` of each square to which it comes, perhaps more than once.
class Reach::Search {
 public:
  Search(const Reach& reach, Going going)
      : reach_(reach), position_(reach.position_), field_(position_.field()), id_(reach.id_), going_(going) {
    const int squares = allowance(reach.options_.column.value_or(position_.troop(id_).speeds), going);
    budget_ = straight_step * squares + 1;
  }

  /// `found` gets the square, the facings, and the last square before it from which the way on was a choice.
  template <class Found>
  void run(const Found& found) {
    const Square start = position_.element(id_).square;
    if (!suits_going(start)) return;
    std::fill_n(costs_.begin(), field_.size(), unreached);
    offer(start, start, 0);
    if (const auto enemy = position_.front_to_front(id_)) {
      if (!reach_.options_.column && may_break_off(position_, id_, *enemy)) break_off(start, found);
      return;
    }
    // A square is queued again when a cheaper way to it turns up, which is rare with only two prices.
    for (std::size_t next = 0; next < queue_.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
      const auto [here, before, cost] = queue_[next];
      if (cost != costs_[field_.number(here)]) continue;
      found(here, reach_.zones_.facings_at(here), before);
      if (here == reach_.options_.goal) continue;
      if (reach_.zones_.at(here).any.empty()) {
        step_freely(here, cost);
      } else {
        obey_zones(here, cost, found);
      }
    }
  }

  /// Once it has run. Squares that are left out lie on straight lines.
  [[nodiscard]] Path path(Square before, Square last) const {
    Path path = {last};
    for (Square corner = before; path.back() != position_.element(id_).square; corner = from(corner)) {
      while (path.back() != corner) {
        const Square at = path.back();
        path.push_back(square_at(at.column + std::clamp(corner.column - at.column, -1, 1),
                                 at.row + std::clamp(corner.row - at.row, -1, 1)));
      }
    }
    std::ranges::reverse(path);
    return path;
  }

 private:
  struct Arrival {
    Square square;
    Square from;
    int cost;
  };
  static constexpr std::uint8_t unreached = std::numeric_limits<std::uint8_t>::max();

  [[nodiscard]] Square from(Square square) const { return queue_[places_[field_.number(square)]].from; }
  [[nodiscard]] bool suits_going(Square square) const { return going_of(field_.terrain(square)) <= going_; }

  [[nodiscard]] bool is_blocked(Square square) const {
    if (reach_.options_.column) return !position_.may_stop(id_, square);
    if (!position_.may_cross(id_, square)) return true;
    const std::optional<ElementId> met = position_.at(square);
    return met && met != id_ && reach_.options_.heeds_troops && !position_.passes_through(id_, *met);
  }
  [[nodiscard]] bool can_enter(Square square, int cost) const {
    return cost <= budget_ && !is_blocked(square) && suits_going(square);
  }

  [[nodiscard]] bool is_a_better_way(Square square, int cost) const {
    const std::optional<Square>& goal = reach_.options_.goal;
    if (goal && cost + least_cost(square, *goal) > budget_) return false;
    return field_.contains(square) && cost < costs_[field_.number(square)] && can_enter(square, cost);
  }

  void offer(Square square, Square before, int cost) {
    if (cost >= costs_[field_.number(square)]) return;
    costs_[field_.number(square)] = static_cast<std::uint8_t>(cost);
    places_[field_.number(square)] = static_cast<std::uint16_t>(queue_.size());
    queue_.push_back({square, before, cost});
  }

  void step_freely(Square here, int cost) {
    if (cost + straight_step > budget_) return;
    for (const Facing side : all_facings) {
      if (is_a_better_way(ahead(here, side), cost + straight_step))
        offer(ahead(here, side), here, cost + straight_step);
    }
    if (reach_.options_.column || cost + diagonal_step > budget_) return;
    for (const Facing side : all_facings) {
      const Square next = ahead(ahead(here, side), right_of(side));
      if (!is_a_better_way(next, cost + diagonal_step)) continue;
      const bool squeezes = is_blocked(ahead(here, side)) && is_blocked(ahead(here, right_of(side)));
      if (!squeezes) offer(next, here, cost + diagonal_step);
    }
  }

  /// B12: in an enemy's zone an element closes, or goes directly away until its move ends or another zone binds it.
  template <class Found>
  void obey_zones(Square here, int cost, const Found& found) {
    const Zones::Zone zone = reach_.zones_.at(here);
    for (const Facing side : all_facings) {
      if (zone.open.contains(side) && can_enter(ahead(here, side), cost + straight_step)) {
        found(ahead(here, side), FacingSet::only(side), here);
      }
      if (!zone.any.contains(side)) continue;
      for (int steps = 1; can_enter(ahead(here, about(side), steps), cost + steps * straight_step); ++steps) {
        const Square next = ahead(here, about(side), steps);
        if (!reach_.zones_.at(next).any.empty()) {
          offer(next, here, cost + steps * straight_step);
          break;
        }
        found(next, FacingSet::all(), here);
      }
    }
  }

  /// B13: breaking off from close combat, straight back.
  template <class Found>
  void break_off(Square start, const Found& found) {
    const Facing front = position_.element(id_).facing;
    for (int steps = 1; can_enter(ahead(start, about(front), steps), steps * straight_step); ++steps) {
      const Square next = ahead(start, about(front), steps);
      if (steps >= least_break_off) found(next, reach_.zones_.facings_at(next), start);
      const FacingSet zones = reach_.zones_.at(next).any;
      if (!zones.empty() && !zones.contains(front)) return;
    }
  }

  const Reach& reach_;
  const Position& position_;
  const Field& field_;
  ElementId id_;
  Going going_;
  int budget_ = 0;
  boost::container::small_vector<Arrival, most_squares> queue_;
  std::array<std::uint8_t, most_squares> costs_;
  std::array<std::uint16_t, most_squares> places_;  ///< in the queue
};

Reach::Reach(const Position& position, ElementId id, const ReachOptions& options)
    : position_(position),
      id_(id),
      options_(options),
      zones_(position, {&id_, options.heeds_zones ? 1U : 0U}, range_of_zones(position, id, options)) {
  std::fill_n(places_.begin(), position.field().size(), 0);
  const Element& element = position.element(id);
  const FacingSet turns = position.front_to_front(id) ? FacingSet{} : zones_.facings_at(element.square);
  stops_.push_back({element.square, turns - FacingSet::only(element.facing), Going::good});

  const Speeds speeds = options.column.value_or(position.troop(id).speeds);
  int searched = 0;
  for (const Going going : {Going::bad, Going::good, Going::road}) {
    // Worse going takes in every path of the better, so the better matters only if it is faster.
    if (allowance(speeds, going) <= searched) continue;
    searched = allowance(speeds, going);
    if (options.goal && least_cost(element.square, *options.goal) > straight_step * searched + 1) continue;
    if (const Stop* known = options.goal ? find(*options.goal) : nullptr) {
      if (known->facings == zones_.facings_at(known->square)) break;
    }
    Search(*this, going).run([&](Square square, FacingSet facings, Square /*before*/) {
      if (options.goal.value_or(square) != square) return;
      if (square == element.square || !position.may_stop(id, square) || is_barred_by_morale(position, id, square))
        return;
      std::uint16_t& place = places_[position.field().number(square)];
      if (place != 0) return stops_[place - 1U].facings.add(facings);
      stops_.push_back({square, facings, going});
      place = static_cast<std::uint16_t>(stops_.size());
    });
  }
}

const Stop* Reach::find(Square square) const {
  const std::size_t place = position_.field().contains(square) ? places_[position_.field().number(square)] : 0;
  return place == 0 ? nullptr : &stops_[place - 1];
}

Path Reach::path_to(const Stop& stop) const {
  Search search(*this, stop.going);
  std::vector<Square> befores;
  search.run([&](Square square, FacingSet /*facings*/, Square before) {
    if (square == stop.square) befores.push_back(before);
  });
  Path shortest;
  for (const Square before : befores) {
    Path path = search.path(before, stop.square);
    if (shortest.empty() || halves_in(path) < halves_in(shortest)) shortest = std::move(path);
  }
  return shortest;
}

int halves_in(const Path& path) {
  int halves = 0;
  for (std::size_t next = 1; next < path.size(); ++next) {
    halves += side_towards(path[next - 1], path[next]) ? straight_step : diagonal_step;
  }
  return halves;
}

Verdict check_square(const Position& position, ElementId id, Square square) {
  if (position.may_stop(id, square)) return std::nullopt;
  if (!position.field().contains(square)) return no::off_the_field;
  if (position.may_stand(id, square) || position.is_stronghold(square)) return no::occupied;
  if (is_impassable(position.field().terrain(square))) return no::impassable;
  if (position.is_aerial(id)) return no::no_perch;
  return position.element(id).feature != 0 ? no::leaves_feature : no::barred;
}

bool is_barred_by_morale(const Position& position, ElementId id, Square square) {
  const Element& element = position.element(id);
  return position.command(id).demoralised &&
         position.distance_to_enemy(element.side, square) < position.distance_to_enemy(element.side, element.square);
}

Facing natural_facing(const Position& position, ElementId id, Square square, FacingSet allowed) {
  const Element& element = position.element(id);
  const Facing was = element.on_field() ? element.facing : forward(element.side);
  const std::optional<Square> threat = position.nearest_enemy(element.side, square);
  const auto appeal = [&](Facing facing) {
    const Square before = ahead(square, facing);
    if (const auto enemy = position.at(before, other(element.side))) {
      return position.element(*enemy).facing == about(facing) ? 3000 : 2000;
    }
    if (element.side != position.progress().defender && position.is_stronghold(before)) return 1000;
    const int depth = threat ? depth_along(facing, square, *threat) : 0;
    // A line keeps its front for as long as the enemy is anywhere ahead of it.
    return facing == was && depth >= 0 ? 500 : depth;
  };
  Facing best = allowed.contains(was) ? was : allowed.first();
  int most = appeal(best);
  for (const Facing facing : allowed) {
    if (facing == best) continue;
    if (const int own = appeal(facing); own > most) std::tie(best, most) = std::pair{facing, own};
  }
  return best;
}

}  // namespace hexumpire::battle
