#pragma once

#include "formats/folder.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

/// Reads the army list format of docs/scenarios.md. Throws InputError.
std::vector<Recruit> read_army_list(const formats::File& file, std::vector<std::string>& warnings);
/// B2. Returns the element that has been made general, if one has.
const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits);

}  // namespace hexumpire::battle
