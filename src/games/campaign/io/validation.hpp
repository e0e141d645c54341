#pragma once

// The checks of play/validation.hpp. Each throws InputError.

#include "games/campaign/rules/events.hpp"

namespace hexumpire::campaign {

/// All that its files would have been held to.
void validate_scenario(const Scenario& scenario);
/// All that broken_invariant() and the rules take for granted.
void validate_state(const Scenario& scenario, const State& state);
void validate_recall(const Scenario& scenario, const Recall& recall);

}  // namespace hexumpire::campaign
