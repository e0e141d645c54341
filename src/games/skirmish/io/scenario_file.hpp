#pragma once

#include "formats/document.hpp"
#include "games/skirmish/rules/piece.hpp"
#include "games/skirmish/rules/state.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::skirmish {

/// The scenario format of docs/scenarios.md. It is not yet precomputed, as its settings may still change, and it is
/// whole only if there were no errors. `map_file` gets the map's file.
Scenario read_scenario(const formats::Node& written, const formats::Folder& folder, Findings& findings,
                       formats::Node* map_file = nullptr);
/// Applies a file's `[settings]`, if it has any.
void read_settings(Scenario& scenario, const formats::Node& file, Findings& findings);
/// Gives a seat the army in a list of the user's own. Throws InputError for an unknown seat.
void bring_army(Scenario& scenario, const std::string& seat, const play::ArmyList& list, Findings& findings);
/// With its map in our own form.
Json draft_scenario(const play::ScenarioFiles& files);

int figures_in(const Army& army);
int points_of(const Scenario& scenario, const Army& army);

// case_file.cpp
/// Sets up the position of a rule case (docs/cases.md). `scenario` comes in as the one that the case starts from, or
/// empty, and goes out as the case's own, precomputed. Throws InputError.
State read_case_position(Scenario& scenario, const formats::Node& file);

}  // namespace hexumpire::skirmish
