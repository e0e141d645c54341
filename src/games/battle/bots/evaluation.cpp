#include "games/battle/bots/evaluation.hpp"

#include <memory>

namespace hexumpire::battle::quick {
namespace {

constexpr double chiefs_worth = 3.5;
constexpr double generals_worth = 3;
constexpr double strongholds_worth = 20;

/// The share of its worth that a fighter can expect to lose.
double risk_in(const Chances& chances) {
  const int lost = chances.of(Effect::destroyed) + chances.of(Effect::leaves) + chances.of(Effect::captured);
  return (lost + 0.9 * chances.of(Effect::ensorcelled) + 0.2 * chances.of(Effect::flees) +
          0.06 * chances.of(Effect::recoils)) /
         36;
}

/// A long fight favours the side with more free elements near it.
double value_of_surroundings(const Position& position, ElementId id) {
  const Element& fighter = position.element(id);
  int friends = 0;
  int foes = 0;
  for (const ElementId other : position.elements()) {
    const Element& element = position.element(other);
    if (!element.on_field()) continue;
    const bool is_friend = element.side == fighter.side;
    const Square goal = is_friend ? ahead(fighter.square, fighter.facing) : fighter.square;
    if (distance(element.square, goal) <= position.troop(other).speeds.good + 1 && !position.enemy_before(other))
      ++(is_friend ? friends : foes);
  }
  double value = 0.04 * std::min(friends, 3) - 0.035 * std::min(foes, 3) - (position.is_general(id) ? 0.15 : 0);
  for (const Facing flank : {left_of(fighter.facing), right_of(fighter.facing)}) {
    const Square beside = ahead(fighter.square, flank);
    if (foes > 0 && position.field().contains(beside) && !position.at(beside)) value -= 0.035 * worth_of(position, id);
  }
  return value;
}

}  // namespace

bool has_the_numbers(const Position& position, Side side, double odds) {
  return position.losses(side).of >= odds * position.losses(other(side)).of;
}

double worth_of(const Position& position, ElementId id) {
  const double ap = position.troop(id).ap;
  if (position.is_general(id))
    return ap + (&position.command(id) == position.chiefs_command(position.element(id).side) ? chiefs_worth
                                                                                             : generals_worth);
  // Hordes and lurkers can be brought back, so losing one costs less.
  return is_any(position.type(id), TroopType::hordes, TroopType::lurkers) ? 0.7 * ap : ap;
}

double value_of(const Position& position, const Engagement& engagement, double caution) {
  std::array<Chances, 2> chances = chances_in(position.scenario().troops, engagement.clash);
  const auto loss = [&](std::size_t fighter) {
    const std::optional<ElementId> id = engagement.fighter(fighter);
    if (!id) return strongholds_worth * risk_in(chances[fighter]);
    if (!room_to_recoil(position, *id)) chances[fighter].trap();
    const double support = has_support(engagement.clash, fighter) ? position.troop(*id).ap : 0;
    return (worth_of(position, *id) + support) * risk_in(chances[fighter]);
  };
  return loss(1) - caution * loss(0);
}

double value_of(const Position& position, const Volley& volley, const Elements& aiders) {
  const double value = value_of(position, engagement_of(position, volley, aiders));
  if (!volley.is_spell) return value;
  return value - worth_of(position, volley.by) * (position.element(volley.by).ones > 0 ? 1.0 / 6 : 0.02);
}

double value_of_missiles(const Position& position, ElementId id) {
  const bool casts = position.type(id) == TroopType::magician;
  if (!casts && !is_any(position.type(id), TroopType::shooters, TroopType::artillery)) return 0;
  const Settings& settings = position.settings();
  const int range = casts ? settings.spell_range : std::max(settings.shooters_range, settings.artillery_range);
  double best = 0;
  for (const ElementId enemy : position.elements(other(position.element(id).side))) {
    if (distance(position.element(id).square, position.element(enemy).square) > range) continue;
    if (!(casts ? check_spell : check_line_of_fire)(position, id, enemy))
      best = std::max(best, value_of(position, Volley{casts, id, enemy}));
  }
  return best;
}

double value_of_fights(Board& board, Side side, double aggression, double caution) {
  boost::container::small_vector<std::pair<ElementId, Facing>, 8> turned;
  while (const std::optional<ElementId> id = next_to_turn(board))
    turned.emplace_back(*id, std::exchange(board.element(*id).facing, sides_to_turn_to(board, *id).first()));

  double value = 0;
  for (const ElementId id : board.elements(side)) {
    if (board.element(id).on_field() && board.front_to_front(id))
      value += aggression + value_of(board, close_combat(board, id), caution) + value_of_surroundings(board, id);
  }
  const Side attacker = other(board.progress().defender);
  const Elements stormers = board.elements(attacker).those(
      [&](ElementId id) { return board.element(id).on_field() && board.faces_stronghold(id); });
  if (!stormers.empty())
    value += (side == attacker ? 1 : -1) * value_of(board, strongest_assault(board, stormers), caution);

  for (; !turned.empty(); turned.pop_back()) board.element(turned.back().first).facing = turned.back().second;
  return value;
}

MatchUps::MatchUps(const Position& position) : risks_(risks_under(position.scenario().troops)) {
  for (const ElementId id : position.elements()) {
    const bool leads = position.is_general(id);
    fighters_.push_back(
        {static_cast<std::size_t>(position.type(id)), worth_of(position, id), leads ? 0.55 : 1, leads ? 1.5 : 1});
  }
}

const MatchUps::Risks& MatchUps::risks_under(const TroopTable& troops) {
  // Working them out takes as long as a battle, and the table hardly ever changes.
  thread_local std::unique_ptr<std::pair<TroopTable, Risks>> known;
  if (known != nullptr && known->first.rows == troops.rows) return known->second;
  known = std::make_unique<std::pair<TroopTable, Risks>>(troops, Risks{});
  for (std::size_t loser = 0; loser < troop_types; ++loser) {
    for (std::size_t winner = 0; winner < troop_types; ++winner) {
      const Clash clash{Mode::close_combat, {{{static_cast<TroopType>(loser)}, {static_cast<TroopType>(winner)}}}};
      known->second[loser][winner] = risk_in(chances_in(troops, clash)[0]);
    }
  }
  return known->second;
}

}  // namespace hexumpire::battle::quick
