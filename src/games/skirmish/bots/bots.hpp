#pragma once

// A bot sees a View, and nothing else. Its viewer is a seat that is waited for.

#include "core/bot.hpp"
#include "core/rng.hpp"
#include "core/task.hpp"
#include "games/skirmish/rules/action.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// Picks a piece, then one of its actions. It ends a step only when no piece is left to act.
Action random_action(const View& view, Rng& rng);

/// Appends one action or a run. `quick` plays like a sensible beginner, by rules of thumb and with no search.
void decide(Bot bot, const View& view, Rng& rng, std::vector<Action>& run);

namespace strong {
/// Appends the best of a few plans, by at most `playouts` in a phase; with 0, by a number that suits the armies.
Task<> decide(const View& view, int playouts, Rng& rng, std::vector<Action>& run);
}  // namespace strong

}  // namespace hexumpire::skirmish
