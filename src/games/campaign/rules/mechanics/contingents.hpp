#pragma once

// C53: allied contingents. Their elements fight in the battle, but never leave their group.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Before the battle is lined up, each willing ally with a group in reach rolls to come.
void send_contingents(Referee& referee, Battle& battle);
/// Whether the element is one of those that its group has sent: the dearest go.
bool is_in_contingent(const Scenario& scenario, const Dossier& dossier, const Battle& battle, const Element& element);

}  // namespace hexumpire::campaign
