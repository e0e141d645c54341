#pragma once

// The campaign's scenario format of docs/scenarios.md. What is read is whole only if there were no errors.

#include "core/playout.hpp"
#include "formats/document.hpp"
#include "games/campaign/io/map_file.hpp"
#include "games/campaign/rules/state.hpp"

namespace hexumpire::campaign {

/// Of a table that a die is rolled on.
constexpr std::size_t most_faces = 100;
constexpr std::size_t most_starting_groups = 50;
constexpr int most_storm_dice = 20;

std::optional<std::string> fault_in_nation_id(const std::string& id);
/// Like "#24569b".
bool is_colour(std::string_view text);

/// The file has its map in it: see with_its_map().
Scenario read_scenario(const formats::Node& written, Findings& findings);
/// Puts an army list in the nation's first centre, in place of its starting army. Throws InputError for an unknown one.
void bring_army(Scenario& scenario, const std::string& nation, const formats::File& list, Findings& findings);

// The parts of it, which case_file.cpp uses too.
/// `[[nation]]`: ids and names, and then, once there are sites, the rest.
void name_nations(Scenario& scenario, const formats::Node& file, Findings& findings);
void read_nations(Scenario& scenario, const formats::Node& file, Findings& findings);
/// One with the troop types' own names, and nothing to recruit.
Nation plain_nation(const std::string& id, std::size_t number);
/// C54: the same for the scenario's next neutral power.
Nation plain_neutral(const Scenario& scenario, const std::string& id);
void read_battle_changes(Scenario& scenario, const formats::Node& file, Findings& findings);
/// `[silhouettes]`, `sights` and `storms`.
void read_tables(Scenario& scenario, const formats::Node& file, Findings& findings);
void read_settings(Scenario& scenario, const formats::Node& file, Findings& findings);

// troops_file.cpp
/// "3 spears, 2 riders, hero", or for bare points "1500". Throws InputError.
Troops read_troops(const Scenario& scenario, const formats::Node& node, Findings& findings);
/// For an editor: all the nations' troops that can be read, as "3 spears, 1 hero".
void write_troops_plainly(formats::Node& file);

// case_file.cpp: the position of a rule case (docs/cases.md). Both throw InputError.
/// For a case that names no scenario.
Scenario read_case_scenario(const formats::Node& file, Findings& findings);
State read_case_position(const Scenario& scenario, const formats::Node& file);

// unit_counts.cpp: the numbers in the starting armies, as something that the lab can vary.
Matchup matchup(const Scenario& scenario);
/// Has the nation start with so many elements of each type. More join its first group; fewer are taken from its last.
void set_unit_counts(Scenario& scenario, const std::string& nation, const std::map<std::string, int>& counts);

}  // namespace hexumpire::campaign
