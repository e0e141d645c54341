#pragma once

// Whether a scenario that has been read makes a battle.

#include "games/battle/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::battle {

/// B1: elements this dear may make up only half an army.
constexpr int least_costly_ap = 3;
/// B2: an army may have one general for each so many AP.
constexpr int ap_for_each_general = 24;

inline bool is_costly(const Scenario& scenario, const Recruit& recruit) {
  return scenario.troops[recruit.type].ap >= least_costly_ap;
}

int costly_points_of(const Scenario& scenario, const Army& army);

/// B1, B2: each limit that the army breaks, as a finding of that level.
void check_army(const Scenario& scenario, const Army& army, const Place& place, Findings& findings,
                Finding::Level level = Finding::Level::error);

/// B1, B2, B5: errors for the armies, and `spoils` findings for a field on which they could not fight.
void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);
/// `spoils` findings for the ready armies that no seat has, and none could choose.
void check_spare_armies(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

}  // namespace hexumpire::battle
