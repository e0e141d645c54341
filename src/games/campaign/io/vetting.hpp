#pragma once

// The checks of play/vetting.hpp. Each throws InputError.

#include "games/campaign/rules/events.hpp"

namespace hexumpire::campaign {

/// All that its files would have been held to.
void vet_scenario(const Scenario& scenario);
/// All that broken_invariant() and the rules take for granted.
void vet_state(const Scenario& scenario, const State& state);
void vet_recall(const Scenario& scenario, const Recall& recall);

}  // namespace hexumpire::campaign
