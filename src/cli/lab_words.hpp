#pragma once

// The lab's JSON as text for a terminal.

#include <string>
#include <vector>

#include "core/json.hpp"

namespace hexumpire::cli {

using Lines = std::vector<std::string>;

Lines findings_in_words(const Json& found);
/// The log of each table of a replay.
Lines story_of(const Json& replay);

}  // namespace hexumpire::cli
