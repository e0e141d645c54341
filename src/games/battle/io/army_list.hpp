#pragma once

#include "core/findings.hpp"
#include "core/playout.hpp"
#include "formats/folder.hpp"
#include "games/battle/rules/scenario.hpp"

namespace hexumpire::battle {

constexpr int latest_arrival = 200;

/// A row of a list that gives elements.
struct ListedUnit {
  Recruit first;  ///< of a row that supplies a general, only this one is
  int count = 0;
  int line = 0;
  bool is_chief = false;
};

/// The army list formats of docs/lists.md. A bad row is a finding, and is left out.
std::vector<ListedUnit> read_units(const TroopTable& troops, const formats::File& file, Findings& findings);
/// In the list's order, but with the chief before any other general.
std::vector<Recruit> recruits_of(std::vector<ListedUnit> units);
inline std::vector<Recruit> read_army_list(const TroopTable& troops, const formats::File& file, Findings& findings) {
  return recruits_of(read_units(troops, file, findings));
}
/// As Sheet::json(), with each thing that a row says in its own column. Throws InputError.
Json rows_of_list(const TroopTable& troops, const formats::File& file, Findings& findings);

/// B2: makes a general of the first that can be one, if none is. Gives that recruit, or null.
const Recruit* promote_if_leaderless(std::vector<Recruit>& recruits);

// lobby_army.cpp: the armies of a lobby, both brought (play/game_io.hpp's ArmyIo) and ready.
Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings);
void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings);
void enlist(Scenario& scenario, Seat seat, const Json& army);

/// B1: for a lobby, in which a bot or a hint must find every ready army legal, whatever limit the host has set.
void cut_armies_to_fit(Scenario& scenario);

// unit_counts.cpp: the numbers in the armies, as something that the lab can vary.
/// The key in Matchup::counts of a seat's elements of one type.
std::string count_key(const std::string& seat, TroopType type);

Matchup matchup(const Scenario& scenario);
/// Gives the seat a copy of its army with so many elements of each type. A general is the last of its type to go.
void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts);

/// B1: raises `points`, with a warning, to what the dearest army costs.
void raise_limit_to_fit(Scenario& scenario);

}  // namespace hexumpire::battle
