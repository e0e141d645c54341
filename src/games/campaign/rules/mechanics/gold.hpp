#pragma once

// C44, C45: income and upkeep.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// A treasury stays within this, and its debts too.
constexpr int most_gold = 100'000'000;

inline bool uses_gold(const Settings& settings) {
  return settings.income || settings.upkeep || settings.purchases || settings.building ||
         settings.mending == Mending::gold;
}

/// It controls the site there, or the site is one of its centres and nobody does.
bool holds_site(const Position& position, Seat nation, Hex hex);
/// A winter turn; or where no season is winter, the first turn of a year.
bool is_resting_time(const Position& position);

/// What a site yields to whoever holds it, with its buildings.
int yield_of(const Position& position, const Site& site);
/// C44: what its sites would yield as things stand, before any house rule. Anybody can add this up.
int revenue_of(const Position& position, Seat nation);
/// The same after the house rules.
int revenue_of(const Position& position, Seat nation, const Dossier& own);
/// C45: the bill for its troops, less those that it is disbanding.
int upkeep_of(const Position& position, Seat nation, const Dossier& own);

/// Unannounced. A negative amount takes no more than there is. Returns the change.
int add_gold(Referee& referee, Seat nation, int amount);

/// At the start of a turn, before recruits: disbanding, income, upkeep, mending and the reserve.
void open_accounts(Referee& referee);

}  // namespace hexumpire::campaign
