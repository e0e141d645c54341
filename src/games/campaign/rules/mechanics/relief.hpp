#pragma once

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// C35: after a step, groups on guard march to the friendly sites that an enemy has just entered.
void march_to_relieve(Referee& referee);

}  // namespace hexumpire::campaign
