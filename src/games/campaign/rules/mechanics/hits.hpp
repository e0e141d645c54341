#pragma once

// C41: partial losses.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// What it was worth when the battle began.
inline int ap_of(const Scenario& scenario, const Combatant& each) {
  return scenario.unit(each.type).worth(each.hits_before);
}
/// What it has lost of that. One that left the field counts as lost until the battle is over.
inline int ap_lost(const Scenario& scenario, const Combatant& each) {
  return ap_of(scenario, each) - (each.fate == Fate::stands ? scenario.unit(each.type).worth(each.hits) : 0);
}
/// What does not come back after the battle.
int ap_fallen(const Scenario& scenario, const Combatant& each);

/// Gives it that many hits in all. The last destroys it.
void set_hits(const Scenario& scenario, Combatant& each, int hits);
/// C40: makes the nation's losses in the battle exactly that many bare points, or all that it has.
void set_points_lost(const Scenario& scenario, LineUp& line_up, Seat nation, int points);
/// The bare points that the nation brought to the battle, and has lost in it.
battle::Losses points_lost(const Scenario& scenario, const LineUp& line_up, Seat nation);

/// C20, C41: the nations' elements take the hits and the fates that the line-up shows.
void suffer_losses(Referee& referee, const Battle& battle);
/// At the start of a turn, a nation's units recover as the setting says.
void mend(Referee& referee, Seat nation);

}  // namespace hexumpire::campaign
