#pragma once

#include <boost/container/static_vector.hpp>

#include "games/battle/bots/outlook.hpp"

namespace hexumpire::battle::quick {

/// A free square from which an element would take a hand against an enemy.
struct Opening {
  Square square;
  std::optional<ElementId> foe;  ///< the one that it would fight itself, if any
  double promise = 0;            ///< roughly, and apart from how the two are matched
};
using Openings = boost::container::static_vector<Opening, 8>;

/// Before and around an enemy on the field; or, if it has a fight already, on its flanks and in support.
Openings openings_against(const Position& position, ElementId enemy);
/// Around the enemy's stronghold.
Openings openings_at_the_stronghold(const Position& position);

}  // namespace hexumpire::battle::quick
