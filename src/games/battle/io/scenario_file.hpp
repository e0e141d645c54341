#pragma once

// The scenario format of docs/scenarios.md. Each of these throws InputError.

#include <filesystem>

#include "formats/document.hpp"
#include "formats/folder.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

Scenario read_scenario(const formats::Node& file, const formats::Folder& folder);

/// `[[seat]]`, or Blue and Red.
std::vector<Contingent> read_seats(const formats::Node& file);
/// `[troops]`, `[field]` and `[settings]`, once the scenario has its seats and armies.
void read_changes(Scenario& scenario, const formats::Node& file);
Square read_square(const Field& field, const formats::Node& node);

/// Gives the seat an army of its own.
void bring_army(Scenario& scenario, const std::string& seat, const std::filesystem::path& list);
/// B1: for armies that are brought to be tried against each other, whatever their size.
void raise_limit_to_fit(Scenario& scenario);
/// B1, B2, B5.
void check_playable(const Scenario& scenario);

}  // namespace hexumpire::battle
