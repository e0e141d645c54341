#pragma once

// The checks of play/validation.hpp. Each throws InputError.

#include "games/skirmish/rules/state.hpp"

namespace hexumpire::skirmish {

/// All that its files would have been held to.
void validate_scenario(const Scenario& scenario);
/// K3: that an army list could hold it.
void validate_units(const Scenario& scenario, const Army& army);
/// All that broken_invariant() and the rules take for granted, of a state that load_state() has given.
void validate_state(const Scenario& scenario, const State& state);

}  // namespace hexumpire::skirmish
