#pragma once

// C33: who moves, and when.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Whether this turn has a move for each nation. One in winter quarters never has.
bool moves_in_turn(const Position& position);
void settle_move_order(Referee& referee);
/// Gives the move to the next nation, or the first move to all. False once the turn has none left.
bool call_next_mover(Referee& referee);
/// Why the viewer cannot plot in this move, if it cannot. It may have committed.
Verdict check_plotting(const View& view);

}  // namespace hexumpire::campaign
