#pragma once

// Each appends a run of actions for a seat that is waited for.

#include <vector>

#include "core/rng.hpp"
#include "games/battle/rules/action.hpp"
#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// An element at random, then one of its actions. It spends its PIPs before it ends its moves.
void decide_at_random(const View& view, Rng& rng, std::vector<Action>& run);
/// A sensible beginner.
void decide_quickly(const View& view, Rng& rng, std::vector<Action>& run);

}  // namespace hexumpire::battle
