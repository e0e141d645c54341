#include "games/battle/bots/attack_squares.hpp"

namespace hexumpire::battle::quick {
namespace {

/// What 1 on the dice comes to in an even fight, in AP.
constexpr double one_factor = 0.25;

bool is_free(const Position& position, Square square) {
  return position.field().contains(square) && !position.occupant(square).is_anybody();
}

void add_if_free(const Position& position, const AttackSquare& attack, AttackSquares& attacks) {
  if (is_free(position, attack.square)) attacks.push_back(attack);
}

/// B15: the flanks on which a fight there would be overlapped, the enemy's less its own.
int balance_of_overlaps(const Position& position, const Element& enemy, Facing side) {
  int balance = 0;
  for (const Facing flank : {left_of(side), right_of(side)}) {
    const Square beside = ahead(enemy.square, flank);
    const std::optional<ElementId> ally = position.at(ahead(beside, side), other(enemy.side));
    const bool theirs = side == enemy.facing && position.at(beside, enemy.side);
    balance += (ally ? 1 : 0) - (theirs ? 1 : 0);
  }
  return balance;
}

/// B19: the factors that the ground gives an attacker of any type.
int advantage_of_ground(const Position& position, Square square, ElementId enemy) {
  const auto height = [](Terrain terrain) { return terrain == Terrain::hill ? 1 : 0; };
  const Terrain theirs = position.terrain_under(enemy);
  return height(position.field().terrain(square)) - height(theirs) + (is_bad_going(theirs) ? 2 : 0);
}

/// Having turned to that side, it would have something at its back that it cannot push.
bool is_cornered(const Position& position, ElementId enemy, Facing side) {
  const Element& element = position.element(enemy);
  const Square behind = ahead(element.square, about(side));
  const std::optional<ElementId> met = position.at(behind);
  if (!met) return !position.may_stand(enemy, behind);
  return position.element(*met).side != element.side || position.element(*met).facing != side;
}

}  // namespace

AttackSquares attack_squares_against(const Position& position, ElementId enemy) {
  const Element& element = position.element(enemy);
  AttackSquares attacks;
  const std::optional<ElementId> ally = position.front_to_front(enemy);
  // B23: with no room to recoil, or held in front and touched elsewhere, it dies of any defeat.
  double trap = 0.35 * worth_of(position, enemy);
  if (!ally) {
    for (const Facing side : all_facings) {
      const Square square = ahead(element.square, side);
      if (!is_free(position, square)) continue;
      const int factors = balance_of_overlaps(position, element, side) + advantage_of_ground(position, square, enemy);
      attacks.push_back({square, enemy, one_factor * factors + (is_cornered(position, enemy, side) ? trap : 0)});
    }
    return attacks;
  }
  if (!position.outflanked(enemy).empty()) trap = 0;
  add_if_free(position, {ahead(element.square, about(element.facing)), {}, one_factor + trap}, attacks);
  const Square front = position.element(*ally).square;
  for (const Facing flank : {left_of(element.facing), right_of(element.facing)}) {
    add_if_free(position, {ahead(element.square, flank), {}, one_factor + trap}, attacks);
    add_if_free(position, {ahead(front, flank), {}, one_factor}, attacks);
  }
  if (is_any(position.type(*ally), TroopType::spears, TroopType::warband))
    add_if_free(position, {ahead(front, element.facing), {}, 0.5 * one_factor}, attacks);
  return attacks;
}

AttackSquares attack_squares_at_stronghold(const Position& position) {
  const Square corner = *position.open().stronghold.corner;
  AttackSquares attacks;
  for (const int along : {0, 1}) {
    for (const int across : {-1, 2}) {
      add_if_free(position, {square_at(corner.column + along, corner.row + across), {}, 1}, attacks);
      add_if_free(position, {square_at(corner.column + across, corner.row + along), {}, 1}, attacks);
    }
  }
  return attacks;
}

}  // namespace hexumpire::battle::quick
