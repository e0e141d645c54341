#pragma once

// The lab's JSON as text for a terminal.

#include <string>

#include "core/json.hpp"

namespace hexumpire::cli {

std::string findings_in_words(const Json& found);
/// The log of each table of a replay.
std::string story_of(const Json& replay);

}  // namespace hexumpire::cli
