#pragma once

// An army that a player brings to a scenario which is already open: play/adapter.hpp's ArmyIo.

#include "core/findings.hpp"
#include "formats/folder.hpp"
#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings);
void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings);
void enlist(Scenario& scenario, Seat seat, const Json& army);

}  // namespace hexumpire::battle
