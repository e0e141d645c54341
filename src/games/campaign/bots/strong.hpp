#pragma once

#include "core/task.hpp"
#include "games/campaign/bots/quick.hpp"

namespace hexumpire::campaign::strong {

/// The true AP under each counter, for a playout in a sampled world.
quick::Beliefs strengths_in(const Scenario& scenario, const State& world);

/// Appends the best of a few plans, by at most `playouts` in a phase; with 0, by a number that suits the map.
Task<> decide(const View& view, const Recall& recall, int playouts, Rng& rng, Actions& run);

}  // namespace hexumpire::campaign::strong
