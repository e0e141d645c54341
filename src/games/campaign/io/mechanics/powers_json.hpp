#pragma once

// C54 to C56 as players are shown them: neutral powers, garrisons, and nations that come and go.

#include "games/campaign/io/affairs.hpp"
#include "games/campaign/io/rule_book.hpp"

namespace hexumpire::campaign {

/// To a nation's line of the view: whether it is neutral or absent, and its treaties.
void add_standing_of_power(const Position& position, Seat nation, Json& json);
void add_garrisons(const View& view, Affairs& affairs);
/// The prompt of a nation that is not in the campaign.
std::string words_for_absence(const Position& position, Seat nation);
Json write_membership(const Scenario& scenario, const event::Membership& change);
void describe_powers(const Scenario& scenario, RuleBook& book);

}  // namespace hexumpire::campaign
