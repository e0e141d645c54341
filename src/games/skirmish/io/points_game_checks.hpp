#pragma once

// Whether a scenario with deployment zones can be played, and played well.

#include <optional>
#include <string>

#include "games/skirmish/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::skirmish {

/// The scenario is precomputed, and has `deployment` = "zones". `locator` has its file, and `on_map` its map's.
void check_points_game(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                       Findings& findings);

/// G3: the cause, to follow the army's name: "has 30 figures, but the west zone has room for 24". Nothing if it can
/// deploy, or the scenario has no zones to deploy in.
std::optional<std::string> why_army_cannot_deploy(const Scenario& scenario, int figures);

}  // namespace hexumpire::skirmish
