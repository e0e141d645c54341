#pragma once

// The position of a rule case. docs/cases.md has the format. Both throw InputError.

#include "formats/document.hpp"
#include "games/campaign/rules/state.hpp"

namespace hexumpire::campaign {

/// For a case that names no scenario.
Scenario read_case_scenario(const formats::Node& file, Findings& findings);
State read_case_position(const Scenario& scenario, const formats::Node& file);

}  // namespace hexumpire::campaign
