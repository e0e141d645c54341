#pragma once

// The numbers in the nations' starting armies, as something that the lab can vary.

#include <map>
#include <string>

#include "core/playout.hpp"
#include "games/campaign/rules/scenario.hpp"

namespace hexumpire::campaign {

Matchup matchup(const Scenario& scenario);
/// Has the nation start with so many elements of each type. More join its first group; fewer are taken from its last.
void set_unit_counts(Scenario& scenario, const std::string& nation, const std::map<std::string, int>& counts);

}  // namespace hexumpire::campaign
