#pragma once

#include <boost/container/static_vector.hpp>

#include "games/battle/bots/square_values.hpp"

namespace hexumpire::battle::quick {

/// A free square from which an element would fight an enemy, or help a friend who does.
struct AttackSquare {
  Square square;
  std::optional<ElementId> foe;  ///< the one that it would fight itself, if any
  double value = 0;              ///< roughly, and apart from how the two are matched
};
using AttackSquares = boost::container::static_vector<AttackSquare, 8>;

/// Before and around an enemy on the field; or, if it has a fight already, on its flanks and in support.
AttackSquares attack_squares_against(const Position& position, ElementId enemy);
/// Around the enemy's stronghold.
AttackSquares attack_squares_at_stronghold(const Position& position);

}  // namespace hexumpire::battle::quick
