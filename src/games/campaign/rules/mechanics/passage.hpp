#pragma once

// C51: entering the sites of a nation at peace needs its leave.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Whether the place is closed to the nation, as the treaties stand.
bool lacks_passage(const Position& position, Seat nation, Hex hex);
/// The same while orders are plotted, when it may count on a war that it is about to start.
Verdict check_passage(const Position& position, const Dossier& own, Seat nation, Hex hex);
/// The nation's drafts take effect.
void change_passage(Referee& referee, Seat nation);
/// When execution starts, marches stop short of closed sites, and those who would stay in one go home.
void enforce_passage(Referee& referee);

}  // namespace hexumpire::campaign
