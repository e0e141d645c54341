#pragma once

// New troops that do not come from a nation's table, and the limits on them.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// C46: whether the nation may have those as well as its army and its draft purchases.
Verdict check_room(const Position& position, Seat nation, const Dossier& own, const Troops& troops);

/// Whether the nation holds the site there, with no siege and none but friends in it.
bool is_secure(const Position& position, Seat nation, Hex hex);
/// C46: whether the nation can buy that unit there now.
bool can_muster(const Position& position, Seat nation, Hex hex, UnitType type);

/// Puts the troops on the map as a new group, swapped for the figures that the nation has (C24), and returns them. The
/// caller sets out the counters.
Troops muster(Referee& referee, Seat nation, Levy levy);

}  // namespace hexumpire::campaign
