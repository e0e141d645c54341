#pragma once

// The armies of a lobby: one that a player brings (play/game_io.hpp's ArmyIo), and the ready ones.

#include "core/findings.hpp"
#include "formats/folder.hpp"
#include "games/skirmish/rules/state.hpp"

namespace hexumpire::skirmish {

Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings);
void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings);
void enlist(Scenario& scenario, Seat seat, const Json& army);

/// A1: for a lobby, in which a bot or a hint must find every ready army legal, whatever limit the host has set.
void cut_armies_to_fit(Scenario& scenario);

}  // namespace hexumpire::skirmish
