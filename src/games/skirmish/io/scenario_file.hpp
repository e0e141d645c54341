#pragma once

#include <filesystem>

#include "formats/document.hpp"
#include "formats/folder.hpp"
#include "games/skirmish/rules/piece.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {

// Each throws InputError.

/// The scenario format of docs/scenarios.md. It is not yet surveyed, as its settings may still change.
Scenario read_scenario(const formats::Node& file, const formats::Folder& folder);
/// Applies a file's `[settings]`, if it has any.
void read_settings(Scenario& scenario, const formats::Node& file);
/// Gives a seat the army in a list of the user's own.
void bring_army(Scenario& scenario, Seat seat, const std::filesystem::path& list);

/// Refuses a surveyed scenario whose armies break A1, or whose set-up could not be finished from either entry.
void check_playable(const Scenario& scenario);

int points_of(const Scenario& scenario, const Army& army);

}  // namespace hexumpire::skirmish
