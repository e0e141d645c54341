#pragma once

// C34: walls, those who shelter behind them, and the rolls that take them.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// As the scenario has it: by default, a centre or a site that scores.
bool is_walled(const Scenario& scenario, const Site& site);
/// In a campaign with sieges, by the scenario or by a building.
bool has_walls(const Position& position, Hex hex);
/// Whether the nation must besiege the place to take it. A centre that nobody holds opens its gates to its own nation.
bool resists(const Position& position, Hex hex, Seat nation);
/// Troops or a garrison are inside.
bool is_defended(const Position& position, const Siege& siege);
/// What the besieger's die must show at the next roll, before any house rule. Above 6, none is rolled.
int roll_needed(const Position& position, const Siege& siege);
/// Whether the besieger has waited long enough to roll.
bool is_ready_to_assault(const Position& position, const Siege& siege);
/// Whether its besieger is still at war with the holder. One that is not is lifted when the next orders are carried
/// out.
bool is_in_force(const Position& position, const Siege& siege);
/// C21: a beaten group that goes back behind the walls, and does not retreat.
bool falls_back_inside(const Position& position, Seat nation, const Group& group);

/// Before meetings: settles who is behind the walls of each site that an enemy stands in.
void take_shelter(Referee& referee);
/// After a move: lays and lifts sieges, and rolls for those of the movers.
void press_sieges(Referee& referee);
void lift_all_sieges(Referee& referee);
/// Lifts those that losses, vassalage or peace have ended since.
void review_sieges(Referee& referee);

}  // namespace hexumpire::campaign
