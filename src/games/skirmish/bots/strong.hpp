#pragma once

#include "core/task.hpp"
#include "games/skirmish/bots/bots.hpp"

namespace hexumpire::skirmish::strong {

/// Appends the best of a few plans, by at most `playouts` in a phase; with 0, by a number that suits the armies.
Task<> decide(const View& view, int playouts, Rng& rng, std::vector<Action>& run);

}  // namespace hexumpire::skirmish::strong
