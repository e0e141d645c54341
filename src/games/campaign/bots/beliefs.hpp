#pragma once

#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign::quick {

/// The AP that a nation believes to be under each counter that it sees, in their order.
using Beliefs = SmallVector<double, 64>;
/// From its spotter's looks.
Beliefs beliefs_of(const View& view, const Recall& recall);
/// The true AP under them, for a playout in a sampled world.
Beliefs strengths_in(const View& view, const State& world);

}  // namespace hexumpire::campaign::quick
