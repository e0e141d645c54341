#pragma once

// The lab's JSON as text for a terminal.

#include <string>
#include <vector>

#include "core/json.hpp"

namespace hexumpire::cli {

using Lines = std::vector<std::string>;

Lines results_text(const Json& results);
/// The log of each table of a replay.
Lines replay_text(const Json& replay);

}  // namespace hexumpire::cli
