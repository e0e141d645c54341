#pragma once

// C50 to C56 in a scenario: neutral powers, starting relations, garrisons, and nations that come and go.

#include "core/playout.hpp"
#include "games/campaign/rules/state.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::campaign {

// powers_file.cpp
/// For a `[[nation]]`. It never throws.
bool is_neutral(const formats::Node& nation);
/// The file with its nations in the order of their numbers.
formats::Node with_neutrals_last(formats::Node file);
/// Each nation's `joins`, `leaves` and relations, once all have their ids.
void read_powers(Scenario& scenario, const formats::Node& file, Findings& findings);
/// Each site's `garrison`, once there are nations and units.
void read_garrisons(Scenario& scenario, const formats::Node& file, Findings& findings);
/// What follows from the settings, once they are final.
void fill_in_powers(Scenario& scenario);
void check_powers(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings);
/// Allies that are fixed and share a victory are one side.
void name_teams(const Scenario& scenario, Matchup& matchup);

// powers_stored.cpp
/// Into a scenario's JSON that has its nations and sites.
void write_powers(const Scenario& scenario, Json& json);
void load_powers(Scenario& scenario, const Json& saved);
/// Whether following overlords up from the nation never ends.
bool is_in_a_ring_of_vassals(const Scenario& scenario, Seat nation);
// These throw InputError.
void validate_powers(const Scenario& scenario);
void validate_powers(const Scenario& scenario, const State& state);

}  // namespace hexumpire::campaign
