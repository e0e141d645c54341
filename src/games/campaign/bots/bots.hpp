#pragma once

#include "core/task.hpp"
#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

/// Whether the nation has orders to give, and its look still to take.
bool spots_first(const View& view);

// Each is for a nation that is waited for, and appends one action or a run of them.
void decide_at_random(const View& view, Rng& rng, Actions& run);
void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, Actions& run);

namespace strong {
/// Appends the best of a few plans, by at most `playouts` in a phase; with 0, by a number that suits the map.
Task<> decide(const View& view, const Recall& recall, int playouts, Rng& rng, Actions& run);
}  // namespace strong

}  // namespace hexumpire::campaign
