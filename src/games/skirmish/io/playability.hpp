#pragma once

// Whether a scenario that has been read and precomputed makes a game.

#include "games/skirmish/rules/scenario.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::skirmish {

/// A1: each limit that the army breaks, as a finding of that level.
void check_army(const Scenario& scenario, const Army& army, const Place& place, Findings& findings,
                Finding::Level level = Finding::Level::error);

/// Errors for armies over the limits (A1) and a set-up that could not be finished, and `spoils` findings for a game
/// whose result is foregone. `locator` has the scenario's file, and `on_map` the map's.
void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                       Findings& findings);
/// `spoils` findings for the ready armies that no seat has, and none could choose.
void check_spare_armies(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);

// points_game_checks.cpp
/// The scenario is precomputed, and has `deployment` = "zones". `locator` has its file, and `on_map` its map's.
void check_points_game(const Scenario& scenario, const play::ErrorLocator& locator, const play::ErrorLocator& on_map,
                       Findings& findings);

/// G3: the cause, to follow the army's name: "has 30 figures, but the west zone has room for 24". Nothing if it can
/// deploy, or the scenario has no zones to deploy in.
std::optional<std::string> why_army_cannot_deploy(const Scenario& scenario, int figures);

}  // namespace hexumpire::skirmish
