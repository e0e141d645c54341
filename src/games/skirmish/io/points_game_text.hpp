#pragma once

// A game for points, in words.

#include <string>

#include "games/skirmish/rules/events.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// What the lab calls the side in each zone. A zone's own name might be a seat's, or the other's.
constexpr std::array<std::string_view, 2> zone_roles = {"first_zone", "second_zone"};

/// For a sentence: "the west zone".
std::string words_for(const Zone& zone);
/// What a player who picks the zone should know of it.
std::string about_zone(const Scenario& scenario, std::size_t number);
std::string aim_for_points(const Position& position);
std::string score_sentence(const Position& position, const event::Scored& scored);
/// Why a game that nobody resigned ended as it did, to follow "Blue wins: ".
std::string outcome_on_points(const Position& position);

}  // namespace hexumpire::skirmish
