#pragma once

// Who fights whom, and with how many dice.

#include <boost/container/small_vector.hpp>

#include "games/skirmish/rules/board.hpp"

namespace hexumpire::skirmish {

/// K15: gives each linked figure its chain's number, in the order of their lowest ids, and counts the chains.
void mark_chains(Board& board);

/// What one figure adds to a pool, line by line.
struct Contribution {
  int attacks = 0;
  int flanking = 0;
  int elevation = 0;
  int fouled = 0;

  [[nodiscard]] int dice() const { return std::max(0, attacks + flanking + elevation - fouled); }
};

/// K16, K25, K26, A13: attacks and bonuses, after Berserker and Dirty Fighting; none if it attacks a cart.
Contribution contribution(const Position& position, FigureId id);
bool adds_dice(const Position& position, FigureId id);

/// K24: this Spearman adds its attacks to the chain.
bool supports_chain(const Position& position, FigureId id, int chain);
/// K16, K24: one side's dice in a chain.
int pool(const Position& position, int chain, Seat seat);

/// K12: the dice of a shot.
int shot_dice(const Position& position, FigureId shooter, FigureId target);
/// K21: the dice of a Fast Strike.
int strike_dice(const Position& position, FigureId striker, FigureId target);

/// K17, A13: the figure added dice to this attack, so it may pay for them.
bool takes_part(const Position& position, const Attack& attack, FigureId id);

template <class Visit>
void for_each_striker(const Position& position, const Attack& attack, const Visit& visit) {
  if (attack.kind != AttackKind::chain) return visit(attack.striker.figure());
  for (const FigureId id : position.figures(attack.seat)) {
    if (position.figure(id).chain == attack.chain && adds_dice(position, id)) visit(id);
  }
}

using Targets = boost::container::small_vector<Piece, 64>;
/// K17: where this attack's damage dice may go, in the order of their ids.
Targets targets_of(const Position& position, const Attack& attack);
/// Of the attack's targets; past any die if it has none.
int least_toughness(const Position& position, const Targets& targets);
inline int least_toughness(const Position& position, const Attack& attack) {
  return least_toughness(position, targets_of(position, attack));
}

/// K11, K20: the wounds that a damage die of the attack in hand takes from this target.
int wounds_from(const Position& position, const Die& die, Piece target);

}  // namespace hexumpire::skirmish
