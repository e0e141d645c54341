#pragma once

// Each appends a run of actions for a seat that is waited for.

#include <vector>

#include "core/bot.hpp"
#include "core/rng.hpp"
#include "core/task.hpp"
#include "games/battle/rules/action.hpp"
#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// An element at random, then one of its actions. It spends its PIPs before it ends its moves.
void decide_at_random(const View& view, Rng& rng, std::vector<Action>& run);
/// `quick` plays like a sensible beginner.
void decide(Bot bot, const View& view, Rng& rng, std::vector<Action>& run);

namespace strong {
/// Appends the best of a few plans, by at most `playouts` in a phase; with 0, by a number that suits the armies.
Task<> decide(const View& view, int playouts, Rng& rng, std::vector<Action>& run);
}  // namespace strong

}  // namespace hexumpire::battle
