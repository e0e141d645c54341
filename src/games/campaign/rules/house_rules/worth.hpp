#pragma once

// What a scenario's house rules make things worth to the viewer, in hundredths of a victory point. Each is 0, for the
// cost of a branch, in a scenario that has no such rule. A win counts as 100 points.

#include "games/campaign/rules/action.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

/// What one AP and one gold piece are worth, in the same hundredths.
struct Prices {
  int ap = 0;
  int gold = 0;
};

/// To march a group into the place.
int worth_of_entering(const View& view, const Prices& prices, Hex hex);
/// To have a group there for a turn.
int worth_of_staying(const View& view, const Prices& prices, Hex hex);
/// To take the site from whoever holds it now.
int worth_of_taking(const View& view, const Prices& prices, Hex hex);
/// To hold the site for a turn, against nobody's holding it.
int worth_of_holding(const View& view, const Prices& prices, Hex hex);
/// To win a battle there, against losing it.
int worth_of_winning(const View& view, const Prices& prices, Hex hex);
/// To keep one more gold piece unspent.
int worth_of_keeping_gold(const View& view, const Prices& prices);
/// To give that `act`, less its cost.
int worth_of_act(const View& view, const Prices& prices, const Action& act);

// acts.cpp
/// Appends each `act` that the viewer may give now.
void offer_acts(const View& view, Actions& actions);

}  // namespace hexumpire::campaign
