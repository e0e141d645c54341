#pragma once

// The quick bot, step by step. Apart from its army it leaves nothing to chance.

#include "games/battle/bots/evaluation.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle::quick {

// quick_deploy.cpp
void deploy(const View& view, const Weights& weights, Actions& run);
void bring_on_late_troops(const View& view, Actions& run);

// quick_moves.cpp
/// All the moves of a bound, and `done`; or those up to one that calls an element on.
void move_quickly(const View& view, const Weights& weights, Actions& run);

// careful_moves.cpp
/// The move that does most for its PIPs, or `done`.
void move_carefully(const View& view, const Weights& weights, Actions& run);

// quick.cpp
const Weights& weights_for(const View& view);
bool has_orders_to_give(const View& view);
/// Any decision at all.
void decide(const View& view, const Weights& weights, Rng& rng, Actions& run);

}  // namespace hexumpire::battle::quick
