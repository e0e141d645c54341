#pragma once

#include "games/campaign/rules/action.hpp"

namespace hexumpire::campaign {

/// A likely result of the first battle that is still to be fought, drawn from the sides' AP without fighting it.
/// Each AP on the side of `favourite` counts `strength_factor` times.
Action estimate_battle(const Scenario& scenario, const State& state, Seat favourite, double strength_factor, Rng& rng);

}  // namespace hexumpire::campaign
