#pragma once

// C52: vassals. A nation with no overlord is a sovereign, and it and all beneath it are a realm.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

Seat sovereign_of(const Position& position, Seat nation);
/// Whether it is the lord's vassal, or a vassal of one, and so on.
bool is_beneath(const Position& position, Seat nation, Seat lord);
SeatSet vassals_of(const Position& position, Seat overlord);

/// At any stage. With no overlord the nation is freed. An overlord that was beneath it is freed first.
void set_overlord(Referee& referee, Seat vassal, std::optional<Seat> overlord);
void rebel(Referee& referee, Seat vassal);
/// If the site is a capital that falls to the taker, its nation submits and keeps it. False if not.
bool submit_with_capital(Referee& referee, Hex hex, Seat taker);
/// A realm's nations are allies, and have their sovereign's relations with all others.
void follow_overlords(const Scenario& scenario, Public& open);

void pay_tribute_in_points(Referee& referee, ByNation<int>& gains);
/// Gold is secret, so only the two are told.
void pay_tribute_in_gold(Referee& referee, Seat nation, int income);

}  // namespace hexumpire::campaign
