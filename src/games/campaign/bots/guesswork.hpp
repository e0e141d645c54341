#pragma once

#include "games/campaign/rules/action.hpp"

namespace hexumpire::campaign {

/// A likely result of the first battle that is still to be fought, drawn from the sides' AP without fighting it.
/// `favourite` counts each AP of its side as `prowess`.
Action guess_outcome(const Scenario& scenario, const State& state, Seat favourite, double prowess, Rng& rng);

}  // namespace hexumpire::campaign
