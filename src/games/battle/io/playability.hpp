#pragma once

// Whether a scenario that has been read makes a battle.

#include "games/battle/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::battle {

/// B1, B2: each limit that the army breaks, as a finding of that level.
void check_army(const Scenario& scenario, const Army& army, const Place& place, Findings& findings,
                Finding::Level level = Finding::Level::error);

/// B1, B2, B5: errors for the armies, and spoilers for a field on which they could not fight.
void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);
/// Spoilers for the ready armies that no seat has, and none could choose.
void check_spare_armies(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

/// B1: for a lobby, in which a bot or a hint must find every ready army legal, whatever limit the host has set.
void cut_armies_to_fit(Scenario& scenario);

}  // namespace hexumpire::battle
