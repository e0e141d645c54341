#include "games/battle/bots/outlook.hpp"

namespace hexumpire::battle::quick {
namespace {

using enum TroopType;

// The weights were fitted in games of the bot against itself.

/// Within this of the enemy, an element leaves the line more readily.
constexpr int near_range = 6;
constexpr int bounds_of_patience = 8;
/// How far out of its way an element goes for 1 AP of edge.
constexpr double squares_per_edge = 3;
constexpr double side_by_side = 0.085;
constexpr double side_by_side_on_the_march = 0.18;
constexpr double rank_behind_rank = 0.04;
/// As a share of the element's worth.
constexpr double open_flank = 0.05;
/// An enemy this near the stronghold is a raider.
constexpr int raiding_range = 7;

bool minds_bad_going(TroopType type) { return !is_any(type, shooters, warband, beasts, lurkers); }

int gap_from(const Position& position, Side side, Square square) {
  return std::min(30, position.distance_to_enemy(side, square));
}

}  // namespace

Outlook::Outlook(const Position& position, Side side)
    : position_(position),
      side_(side),
      match_ups_(position),
      zeal_(0.02 + 0.6 * position.progress().bound / position.settings().bounds),
      is_patient_(has_the_numbers(position, side)),
      enemies_(position.elements(other(side)).those([&](ElementId id) { return position.element(id).on_field(); })),
      aims_(position.open().elements.size()) {
  int standing = 0;
  for (const ElementId id : position.elements(side)) {
    if (!position.element(id).on_field()) continue;
    mean_gap_ += gap_from(position, side, position.element(id).square);
    ++standing;
  }
  mean_gap_ /= std::max(standing, 1);
  for (const ElementId id : position.elements(side)) {
    if (!position.element(id).doings.moved) aims_[index(id)] = aim_of(id);
  }
}

/// The slow and the stragglers are hurried, and the fast held back, so that the army arrives together.
double Outlook::pull_on(ElementId id, int gap) const {
  if (position_.command(id).demoralised) return 0;
  const double own = 0.02 * std::clamp(gap - mean_gap_, -4.0, 4.0) - 0.03 * (position_.troop(id).speeds.good - 2) -
                     (position_.is_general(id) ? 0.03 : 0);
  const int bound = position_.progress().bound;
  constexpr double impatience = 0.006;
  if (!is_patient_) return std::max(0.04, own + 0.09) + impatience * bound;
  const bool is_far = mean_gap_ > near_range + 1;
  const int patience = std::min(bounds_of_patience, position_.settings().bounds / 3);
  return std::max(0.0, own + (is_far ? 0 : 0.035)) + 2 * impatience * std::max(0, bound - patience);
}

/// B10: a line could not go on from there.
bool Outlook::is_obstructed(Square square, Facing facing) const {
  return std::ranges::any_of(std::array{1, 2, 3}, [&](int steps) {
    const Square before = ahead(square, facing, steps);
    const Field& field = position_.field();
    return field.contains(before) && (is_bad_going(field.terrain(before)) || is_impassable(field.terrain(before)));
  });
}

Outlook::Aim Outlook::aim_of(ElementId id) const {
  const Element& element = position_.element(id);
  const Square here = element.on_field() ? element.square : square_at(position_.field().width() / 2, row_at(side_, 1));
  const std::optional<Square> stronghold = position_.open().stronghold.corner;
  const bool guards = stronghold && side_ == position_.progress().defender;
  const int speed = position_.troop(id).speeds.good;

  const int gap = gap_from(position_, side_, here);
  Aim aim{.quarry = here, .pull = pull_on(id, gap), .is_near = gap <= near_range};
  double least = 1000;
  for (const ElementId enemy : enemies_) {
    const Square there = position_.element(enemy).square;
    const double advantage = edge(id, enemy);
    const int reach = position_.troop(enemy).speeds.good + 1;
    if (!position_.front_to_front(enemy) && distance(here, there) <= reach + speed + 2)
      aim.threats.push_back({there, reach, -advantage});
    const bool raids = guards && position_.distance_to_stronghold(there) <= raiding_range;
    const double remoteness =
        distance(here, there) - squares_per_edge * advantage - (raids ? 5 : 0) + (position_.is_general(enemy) ? 2 : 0);
    if (remoteness >= least) continue;
    least = remoteness;
    aim.quarry = there;
  }
  // Sneakers live for it, and others take it when it is nearer than any enemy.
  if (stronghold && !guards && position_.distance_to_stronghold(here) + (element.type == sneakers ? -6 : 3) < least) {
    aim.quarry = square_at(std::clamp<int>(here.column, stronghold->column, stronghold->column + 1),
                           std::clamp<int>(here.row, stronghold->row, stronghold->row + 1));
    return aim;
  }
  const Settings& settings = position_.settings();
  if (element.type == shooters) aim.stand_off = settings.shooters_range;
  if (element.type == artillery) aim.stand_off = settings.artillery_range - 1;
  if (element.type == magician) aim.stand_off = settings.spell_range - 1;
  if (position_.is_aerial(id)) aim.stand_off = std::max(1, speed * 2 / 3);
  return aim;
}

double Outlook::of_square(ElementId id, Square square, Facing facing) const {
  const Aim& aim = aims_[index(id)];
  // Unrounded, so that a step aside to line up counts for something.
  const int columns = grid::gap(square.column, aim.quarry.column);
  const int rows = grid::gap(square.row, aim.quarry.row);
  const double to_go = std::max(columns, rows) + 0.5 * std::min(columns, rows);
  double merit = -aim.pull * std::max<double>(to_go, aim.stand_off);
  if (depth_along(facing, square, aim.quarry) < 0) merit -= 0.1;

  double harm = 0;
  int threats = 0;
  for (const Threat& threat : aim.threats) {
    if (distance(square, threat.from) > threat.reach) continue;
    harm = std::max(harm, threat.harm);
    ++threats;
  }
  merit -= 0.27 * harm + 0.05 * std::min(threats, 4);
  if (to_go > 2 && is_obstructed(square, facing)) merit -= 0.035;
  // Stopping just short leaves the enemy the choice of fights.
  if (!position_.at(ahead(square, facing)) && position_.at(ahead(square, facing, 2), other(side_))) merit -= 0.045;

  const Terrain terrain = position_.field().terrain(square);
  if (to_go <= 4 && is_bad_going(terrain))
    merit += minds_bad_going(position_.type(id)) ? -0.085 * worth_of(position_, id) : 0.07;
  if (to_go <= 4 && terrain == Terrain::hill) merit += 0.03;
  return merit;
}

double Outlook::of_company(ElementId id, Square square, Facing facing, const Elements& fellows) const {
  double merit = 0;
  int open_flanks = 0;
  const double beside = aims_[index(id)].is_near ? side_by_side : side_by_side_on_the_march;
  for (const Facing side : all_facings) {
    const bool is_flank = side != facing && side != about(facing);
    const std::optional<ElementId> next = position_.at(ahead(square, side), side_);
    if (!next && is_flank && position_.field().contains(ahead(square, side))) ++open_flanks;
    if (!next || position_.element(*next).facing != facing || std::ranges::count(fellows, *next) > 0) continue;
    const bool guards_a_general = position_.is_general(id) || position_.is_general(*next);
    merit += (is_flank ? beside : rank_behind_rank) * (guards_a_general ? 2.4 : 1);
  }
  if (open_flanks == 0) return merit;
  // Two enemies can hold it in front and take it in the flank, where any defeat is fatal (B23).
  const auto is_in_reach = [&](const Threat& threat) { return distance(square, threat.from) <= threat.reach; };
  const auto enemies = std::ranges::count_if(aims_[index(id)].threats, is_in_reach) +
                       (position_.at(ahead(square, facing), other(side_)) ? 1 : 0);
  return enemies < 2 ? merit : merit - open_flank * open_flanks * worth_of(position_, id);
}

}  // namespace hexumpire::battle::quick
