#pragma once

// The numbers in the seats' armies, as something that the lab can vary.

#include <map>
#include <string>

#include "core/playout.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {

Matchup matchup(const Scenario& scenario);
/// Gives the seat a copy of its army with so many figures of each profile. The names are those of matchup().
void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts);
/// A1: raises `points`, with a warning, to what the dearer army costs.
void raise_limit_to_fit(Scenario& scenario);

}  // namespace hexumpire::skirmish
