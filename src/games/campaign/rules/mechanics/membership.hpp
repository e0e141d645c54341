#pragma once

// C56: nations that join and leave in mid-campaign.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

// These two may be called at any stage, and do nothing where the host's `join` or `leave` would be refused.
/// Once execution has started, the nation comes when the next turn begins.
void bring_in(Referee& referee, Seat nation);
/// Once execution has started, the referee sees its troops through the turn, and they go when the next begins.
void take_out(Referee& referee, Seat nation);

/// At the start, those that join later are absent, and nobody holds their sites.
void keep_out_latecomers(const Scenario& scenario, State& state);
/// When a turn begins: those that are due to come or to go do so.
void change_membership(Referee& referee);

}  // namespace hexumpire::campaign
