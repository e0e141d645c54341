#pragma once

#include "formats/document.hpp"
#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

/// The position of a rule case (docs/cases.md). `scenario` is the one that it names, or empty, and gets the case's
/// changes. Throws InputError.
State read_case_position(Scenario& scenario, const formats::Node& file);

}  // namespace hexumpire::battle
