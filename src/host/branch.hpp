#pragma once

// A match as it stood at a point of its record, to be played on from there.

#include <map>
#include <string_view>

#include "host/match.hpp"

namespace hexumpire::host {

/// How the announcement of a branch begins. The seed of the dice to come follows, in hex.
constexpr std::string_view branch_command = "branch ";

struct Branch {
  /// A sandbox with a new id and new dice, and nobody in its slots. Its chain goes on from the old match's.
  Match match;
  std::map<int, ScenarioRow> scenarios;  ///< by table
  Entries entries;
};

/// Just after that entry, and whatever the rules did by themselves because of it. Throws InputError if there is no such
/// entry, or if the game was over by then.
Task<Branch> branch_of(const Store& store, const Match& trunk, std::int64_t entry);

}  // namespace hexumpire::host
