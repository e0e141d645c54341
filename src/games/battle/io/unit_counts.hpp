#pragma once

// The numbers in the seats' armies, as something that the lab can vary.

#include <map>
#include <string>

#include "core/playout.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

/// The key in Matchup::counts of a seat's elements of one type.
std::string count_key(const std::string& seat, TroopType type);

Matchup matchup(const Scenario& scenario);
/// Gives the seat a copy of its army with so many elements of each type. A general is the last of its type to go.
void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts);

/// B1: raises `points`, with a warning, to what the dearest army costs.
void raise_limit_to_fit(Scenario& scenario);

}  // namespace hexumpire::battle
