#pragma once

// C34, C35: the standing choices `shelter` and `guard`.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

extern const ActionHandler postures_handler;

/// A group's first `shelter` and first `guard` in its move count as plotting. Any other is a change of mind.
bool posture_advances(const View& view, const Action& action);

}  // namespace hexumpire::campaign
