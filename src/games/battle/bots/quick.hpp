#pragma once

// The quick bot, step by step. Apart from its army it leaves nothing to chance, so a run that
// is taken one action at a time comes out the same.

#include "games/battle/bots/appraisal.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle::quick {

// quick_deploy.cpp
void deploy(const View& view, Actions& run);
void bring_on_late_troops(const View& view, Actions& run);

// quick_moves.cpp
/// The move that does most for its PIPs, or `done`.
void spend_pips(const View& view, Actions& run);

}  // namespace hexumpire::battle::quick
