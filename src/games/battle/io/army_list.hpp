#pragma once

#include "core/findings.hpp"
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

}  // namespace hexumpire::battle
