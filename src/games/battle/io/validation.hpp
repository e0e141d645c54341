#pragma once

// The checks of play/validation.hpp. Each throws InputError.

#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

/// All that its files, or a campaign's set-up, would have been held to.
void validate_scenario(const Scenario& scenario);
/// The part of that which a campaign keeps for its battles.
void validate_troops_and_settings(const TroopTable& troops, const Settings& settings);
/// B1: that a list or a campaign could field it.
void validate_recruits(const Army& army);
/// All that broken_invariant() and the rules take for granted.
void validate_state(const Scenario& scenario, const State& state);

}  // namespace hexumpire::battle
