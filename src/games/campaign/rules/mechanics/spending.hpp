#pragma once

// C45 to C47: the draft orders that spend gold or save it.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// C46: what the troops cost there.
int price_of(const Position& position, Seat nation, const Dossier& own, const Levy& levy);
/// The treasury, less what the draft orders will cost.
int gold_unspent(const Position& position, Seat nation, const Dossier& own);
/// The nation's draft purchases there.
Troops troops_ordered(const Dossier& own, Hex hex);

/// When execution starts: pays for what was ordered, and puts it on the map.
void carry_out_spending(Referee& referee);

extern const ActionHandler spending_handler;

}  // namespace hexumpire::campaign
