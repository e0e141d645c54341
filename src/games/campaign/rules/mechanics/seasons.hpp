#pragma once

// C31, C32: what the seasons change.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// C32: it is winter, and nobody marches.
inline bool is_in_quarters(const Position& position) {
  return position.settings().winter == Winter::quarters && position.is_winter();
}
/// C32: whether a turn in winter quarters waits for orders at all.
bool winter_has_orders(const Settings& settings);
/// A site that the nation or an ally controls.
bool is_friendly(const Position& position, Seat nation, Hex hex);
/// C32: troops that end this turn there lose elements to the winter.
bool is_exposed(const Position& position, Seat nation, Hex hex);

/// C31: whether the recruit tables are rolled in this turn.
inline bool recruits_are_due(const Position& position) {
  return position.settings().recruiting == Recruiting::each_turn || position.begins_a_year();
}
void recruit_if_due(Referee& referee);
/// C32: lifts the sieges, and sends each group to the nearest friendly site.
void go_into_quarters(Referee& referee);
void suffer_winter(Referee& referee);

/// The nation loses that many elements from all that it has there.
void lose_elements_in(Referee& referee, Seat nation, Hex hex, int count, Loss cause);
/// Where the nation has groups, each place once, in the order of their numbers.
Hexes places_of(const Dossier& dossier);

}  // namespace hexumpire::campaign
