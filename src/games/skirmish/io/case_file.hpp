#pragma once

#include "formats/document.hpp"
#include "games/skirmish/rules/state.hpp"

namespace hexumpire::skirmish {

/// Sets up the position of a rule case (docs/cases.md). `scenario` comes in as the one that the case starts from, or
/// empty, and goes out as the case's own, precomputed. Throws InputError.
State read_case_position(Scenario& scenario, const formats::Node& file);

}  // namespace hexumpire::skirmish
