#pragma once

// C40: bare points. On the map they stand in blocks, each with a hit for every point. A list of troops holds an odd
// amount as smaller units, like coins.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

constexpr UnitType points_block = first_own_unit;

/// Blocks and coins that add up to that.
Troops troops_worth(const Scenario& scenario, int points);
/// The same troops, with their points in as few pieces as can be.
Troops consolidated(const Scenario& scenario, const Troops& troops);
/// Those of the troops that are bare points, added up.
int points_among(const Scenario& scenario, const Troops& troops);

/// Packs a group's points into full blocks and one that is not. All its elements are under its own counter.
void pack_points(const Scenario& scenario, Dossier& dossier, GroupId group);
/// If the element is a block with more points than that, cuts them off as a new one. Returns the piece.
ElementId cut_points(const Scenario& scenario, Dossier& dossier, ElementId id, int points);
/// Picks exactly that many points in those groups, or all that there are, and nothing else.
void pick_points(const Scenario& scenario, Dossier& dossier, std::span<const GroupId> groups, int points);

extern const ActionHandler detach_handler;

}  // namespace hexumpire::campaign
