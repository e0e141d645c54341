#pragma once

// C49: the reserve.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

constexpr std::size_t largest_reserve = 1000;

/// Lost troops go there, but for ships.
void add_to_reserve(const Scenario& scenario, Seat nation, Dossier& own, const Troops& troops);
/// The elements that the nation's sites bring back each time.
int reserve_allowance(const Position& position, Seat nation);
/// At the start of a turn, if it is the time for it.
void recall_reserve(Referee& referee, Seat nation);

}  // namespace hexumpire::campaign
