#pragma once

// C48: fleets.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

inline bool is_ship(const Scenario& scenario, UnitType type) {
  return scenario.settings.fleets && scenario.unit(type).carries > 0;
}
/// A port, or a place with a link by sea.
bool is_harbour(const Map& map, Hex hex);

/// In AP.
struct Cargo {
  int troops = 0;
  int room = 0;  ///< in its ships
  bool has_ships = false;

  [[nodiscard]] bool can_sail() const { return has_ships && troops <= room; }
};
Cargo cargo_of(const Scenario& scenario, const Dossier& dossier, GroupId group);

/// Whether the split that is picked only parts ships from troops, which no smallest size forbids.
bool splits_ships_off(const Scenario& scenario, const Dossier& dossier, GroupId group);

/// When execution starts: the ships of each group that is to march by land stay, as a new group.
void leave_ships_behind(Referee& referee);
/// At the start of a turn: those that a retreat or the like has taken from the sea make for the nearest harbour, or are
/// lost.
void recall_stranded_ships(Referee& referee, Seat nation);

}  // namespace hexumpire::campaign
