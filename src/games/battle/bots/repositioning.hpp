#pragma once

#include "games/battle/bots/move_evaluator.hpp"

namespace hexumpire::battle::quick {

/// Where the element, moving alone, would be best off without starting a fight. It tries a few likely squares, and all
/// only if it can get to none of those. The move is legal, PIPs apart.
std::optional<Destination> best_place_for(const View& view, MoveEvaluator& evaluator, ElementId id);

}  // namespace hexumpire::battle::quick
