#pragma once

#include "core/findings.hpp"
#include "formats/folder.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

constexpr int latest_arrival = 200;

/// The army list format of docs/scenarios.md. A bad row is a finding, and is left out. `lines` gets each recruit's.
std::vector<Recruit> read_army_list(const formats::File& file, Findings& findings, std::vector<int>* lines = nullptr);
/// Sheet::json(). Throws InputError.
Json rows_of_list(const formats::File& file, Findings& findings);

/// B2: makes a general of the first that can be one, if none is. Gives that recruit, or null.
const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits);

}  // namespace hexumpire::battle
