#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "core/findings.hpp"
#include "core/playout.hpp"
#include "formats/folder.hpp"
#include "games/skirmish/io/abilities.hpp"
#include "games/skirmish/rules/scenario.hpp"

namespace hexumpire::skirmish {

constexpr int most_figures = 500;  ///< in one army

/// A number in a profile, under its name in army lists and rule cases.
struct ProfileNumber {
  std::string_view name;
  int Profile::* member;
  int least;
  int most;
  bool optional = false;
};
constexpr std::array<ProfileNumber, 8> profile_numbers = {{
    {"points", &Profile::points, 0, 10000},
    {"move", &Profile::move, 1, 30},
    {"attacks", &Profile::attacks, 0, 12},
    {"toughness", &Profile::toughness, 1, 7},
    {"wounds", &Profile::wounds, 1, 99},
    {"action_points", &Profile::action_points, 0, 30},
    {"ranged_dice", &Profile::ranged_dice, 0, 12, true},
    {"range", &Profile::range, 0, 200, true},
}};

/// Reads the army list formats of docs/lists.md, and adds the profiles that the scenario lacks to it. A row with
/// only a name takes the scenario's profile of that name. A bad row is a finding, and is left out.
std::vector<Unit> read_army_list(Scenario& scenario, const formats::File& file, Findings& findings,
                                 std::vector<int>* lines = nullptr);
/// The same for a list that only gives profiles, and needs no counts.
void read_profiles(Scenario& scenario, const formats::File& file, Findings& findings);
/// Sheet::json(). Throws InputError.
Json rows_of_list(const std::vector<Profile>& profiles, const formats::File& file, Findings& findings);

/// Its place among the scenario's, to which it is added if it is new.
std::uint16_t add_profile(Scenario& scenario, const Profile& profile);

// lobby_army.cpp: the armies of a lobby, both brought (play/game_io.hpp's ArmyIo) and ready.
Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings);
void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings);
void enlist(Scenario& scenario, Seat seat, const Json& army);

/// A1: for a lobby, in which a bot or a hint must find every ready army legal, whatever limit the host has set.
void cut_armies_to_fit(Scenario& scenario);

// unit_counts.cpp: the numbers in the armies, as something that the lab can vary.
Matchup matchup(const Scenario& scenario);
/// Gives the seat a copy of its army with so many figures of each profile. The names are those of matchup().
void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts);
/// A1: raises `points`, with a warning, to what the dearer army costs.
void raise_limit_to_fit(Scenario& scenario);

}  // namespace hexumpire::skirmish
