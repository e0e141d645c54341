#pragma once

#include "formats/folder.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

/// Reads the army list format of docs/scenarios.md. Throws InputError.
std::vector<Recruit> read_army_list(const formats::File& file, std::vector<std::string>& warnings);

}  // namespace hexumpire::battle
