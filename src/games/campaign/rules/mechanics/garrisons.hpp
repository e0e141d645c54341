#pragma once

// C55: garrisons. They belong to their sites and not to a nation's dossier, so everybody knows their strength.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// What is left of the garrison of any place.
Troops garrison_of(const Position& position, Hex hex);
int garrison_ap(const Position& position, Hex hex);
/// Whom it would defend the place for: the holder, or else the locals. Nothing if none of it is left.
std::optional<Seat> garrison_holder(const Position& position, Hex hex);
/// During execution and battles: the garrison there fights for that nation.
bool fields_garrison(const Position& position, Seat nation, Hex hex);

/// When execution starts.
void field_garrisons(Referee& referee);
/// When a turn begins, a garrison with no enemy at its gates gets some of its losses back.
void reinforce_garrisons(Referee& referee);
/// Adds the garrison to the nation's force, if it is the nation's.
void add_garrison(const Position& position, const Battle& battle, Seat nation, Combatants& force);
/// A garrison keeps its losses, and one that is beaten is lost altogether.
void count_garrison_losses(Referee& referee, const Battle& battle, const LineUp& line_up);
/// So is one whose site an enemy takes.
void surrender_garrison(Referee& referee, Hex hex, Seat taker);

}  // namespace hexumpire::campaign
