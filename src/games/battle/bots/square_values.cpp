#include "games/battle/bots/square_values.hpp"

namespace hexumpire::battle::quick {
namespace {

using enum TroopType;

/// Within this of the enemy, an element leaves the line more readily.
constexpr int near_range = 6;
/// An enemy this near the stronghold is a raider.
constexpr int raiding_range = 7;
constexpr int widest_gap = 30;

bool minds_bad_going(TroopType type) { return !is_any(type, shooters, warband, beasts, lurkers); }

/// Unrounded, so that a step aside to line up counts for something.
double way_between(Square from, Square to) {
  const int columns = grid::gap(from.column, to.column);
  const int rows = grid::gap(from.row, to.row);
  return std::max(columns, rows) + 0.5 * std::min(columns, rows);
}

}  // namespace

SquareValues::SquareValues(const Position& position, Side side, const Weights& weights)
    : position_(position),
      side_(side),
      weights_(weights),
      match_ups_(position),
      aggression_(weights.aggression +
                  weights.aggression_by_nightfall * position.progress().bound / position.settings().bounds),
      is_patient_(has_the_numbers(position, side, weights.odds_for_waiting)),
      first_(index(*position.elements(side).begin())) {
  const bool guards = position.open().stronghold.corner && side == position.progress().defender;
  for (const ElementId id : position.elements(other(side))) {
    if (!position.element(id).on_field()) continue;
    const Square square = position.element(id).square;
    enemies_.push_back({id, square, position.troop(id).speeds.good + 1, !position.front_to_front(id),
                        guards && position.distance_to_stronghold(square) <= raiding_range, position.is_general(id)});
  }
  int standing = 0;
  for (const ElementId id : position.elements(side)) {
    const Square here = start_of(id);
    int gap = widest_gap;
    for (const Enemy& enemy : enemies_) gap = std::min(gap, distance(here, enemy.square));
    aims_.emplace_back().gap = gap;
    if (!position.element(id).on_field()) continue;
    mean_gap_ += gap;
    ++standing;
  }
  mean_gap_ /= std::max(standing, 1);
  for (const ElementId id : position.elements(side)) {
    if (!position.element(id).doings.moved) take_aim(id, aims_[index(id) - first_]);
  }
}

Square SquareValues::start_of(ElementId id) const {
  const Element& element = position_.element(id);
  return element.on_field() ? element.square : square_at(position_.field().width() / 2, row_at(side_, 1));
}

/// The slow and the stragglers are hurried, and the fast held back, so that the army arrives together.
double SquareValues::pull_on(ElementId id, int gap) const {
  if (position_.command(id).demoralised) return 0;
  const double own = 0.02 * std::clamp(gap - mean_gap_, -4.0, 4.0) - 0.03 * (position_.troop(id).speeds.good - 2) -
                     (position_.is_general(id) ? 0.03 : 0);
  const int bound = position_.progress().bound;
  if (!is_patient_) return std::max(weights_.least_pull, own + weights_.pull) + weights_.impatience * bound;
  const bool is_far = mean_gap_ > near_range + 1;
  const int patience = std::min(weights_.bounds_of_patience, position_.settings().bounds / 3);
  return std::max(0.0, own + (is_far ? 0 : weights_.patient_pull)) +
         2 * weights_.impatience * std::max(0, bound - patience);
}

void SquareValues::take_aim(ElementId id, Aim& aim) const {
  const Element& element = position_.element(id);
  const Square here = start_of(id);
  const std::optional<Square> stronghold = position_.open().stronghold.corner;
  const bool guards = side_ == position_.progress().defender;
  const int speed = position_.troop(id).speeds.good;

  aim.goal = here;
  aim.pull = pull_on(id, aim.gap);
  double least = 1000;
  for (const Enemy& enemy : enemies_) {
    const double advantage = edge(id, enemy.id);
    const int apart = distance(here, enemy.square);
    if (enemy.is_free && apart <= enemy.reach + speed + 2) aim.threats.add(enemy.square, enemy.reach, -advantage);
    const double remoteness =
        apart - weights_.squares_per_edge * advantage - (enemy.raids ? 5 : 0) + (enemy.is_general ? 2 : 0);
    if (remoteness >= least) continue;
    least = remoteness;
    aim.goal = enemy.square;
  }
  // Sneakers prefer the stronghold, and others go for it when it is nearer than any enemy.
  if (stronghold && !guards && position_.distance_to_stronghold(here) + (element.type == sneakers ? -6 : 3) < least) {
    aim.goal = square_at(std::clamp<int>(here.column, stronghold->column, stronghold->column + 1),
                         std::clamp<int>(here.row, stronghold->row, stronghold->row + 1));
    return;
  }
  const Settings& settings = position_.settings();
  if (element.type == shooters) aim.stand_off = settings.shooters_range;
  if (element.type == artillery) aim.stand_off = settings.artillery_range - 1;
  if (element.type == magician) aim.stand_off = settings.spell_range - 1;
  if (position_.is_aerial(id)) aim.stand_off = std::max(1, speed * 2 / 3);
}

Square SquareValues::making_for(ElementId id) const {
  const Aim& own = aim(id);
  const Element& element = position_.element(id);
  const Square wanted = ahead(own.goal, element.facing, -own.stand_off);
  Square at = element.square;
  for (int halves = 2 * position_.troop(id).speeds.good + 1; halves >= 2 && at != wanted;) {
    int across = std::clamp(wanted.column - at.column, -1, 1);
    int down = std::clamp(wanted.row - at.row, -1, 1);
    if (halves < 3 && across != 0 && down != 0)
      (grid::gap(wanted.column, at.column) > grid::gap(wanted.row, at.row) ? down : across) = 0;
    halves -= across != 0 && down != 0 ? 3 : 2;
    at = square_at(at.column + across, at.row + down);
  }
  return at;
}

double SquareValues::at_best(ElementId id) const {
  const Aim& own = aim(id);
  const double to_go = way_between(position_.element(id).square, own.goal) - position_.troop(id).speeds.good;
  return -own.pull * std::max<double>(to_go, own.stand_off);
}

double SquareValues::of_square(ElementId id, Square square, Facing facing) const {
  const Aim& aim = this->aim(id);
  const double to_go = way_between(square, aim.goal);
  double merit = -aim.pull * std::max<double>(to_go, aim.stand_off);
  if (depth_along(facing, square, aim.goal) < 0) merit -= 0.1;

  const auto [threats, harm] = aim.threats.at(square);
  merit -= weights_.worst_threat * harm + weights_.each_threat * std::min(threats, 4);
  if (to_go > 2 && position_.field().obstructed(square).contains(facing)) merit -= 0.035;
  if (!position_.at(ahead(square, facing)) && position_.at(ahead(square, facing, 2), other(side_)))
    merit -= weights_.stopping_short;

  const Terrain terrain = position_.field().terrain(square);
  if (to_go <= 4 && is_bad_going(terrain))
    merit += minds_bad_going(position_.type(id)) ? -0.085 * worth_of(position_, id) : 0.07;
  if (to_go <= 4 && terrain == Terrain::hill) merit += weights_.high_ground;
  return merit;
}

double SquareValues::of_company(ElementId id, Square square, Facing facing, const Elements& fellows) const {
  double merit = 0;
  int open_flanks = 0;
  const double beside = aim(id).gap <= near_range ? weights_.side_by_side : weights_.side_by_side_on_the_march;
  for (const Facing side : all_facings) {
    const bool is_flank = side != facing && side != about(facing);
    const std::optional<ElementId> next = position_.at(ahead(square, side), side_);
    if (!next && is_flank && position_.field().contains(ahead(square, side))) ++open_flanks;
    if (!next || position_.element(*next).facing != facing || std::ranges::count(fellows, *next) > 0) continue;
    const bool guards_a_general = position_.is_general(id) || position_.is_general(*next);
    merit += (is_flank ? beside : weights_.rank_behind_rank) * (guards_a_general ? 2.4 : 1);
  }
  if (open_flanks == 0) return merit;
  // Two enemies can hold it in front and take it in the flank, where any defeat is fatal (B23).
  const int enemies = aim(id).threats.at(square).count + (position_.at(ahead(square, facing), other(side_)) ? 1 : 0);
  return enemies < 2 ? merit : merit - weights_.open_flank * open_flanks * worth_of(position_, id);
}

}  // namespace hexumpire::battle::quick
