#pragma once

#include "games/campaign/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

/// Whether a scenario that has been read makes a campaign: sites that nobody can reach, nations with nothing to do.
void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

}  // namespace hexumpire::campaign
