#pragma once

// C28: counters that are seen only from nearby.

#include "core/rng.hpp"
#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Null if the position does not show it.
const Counter* counter_of(const Position& position, Seat nation, GroupId group);
/// Puts it among the others, by nation and number.
void add_counter(std::vector<Counter>& counters, const Counter& counter);

/// Those in sight of the counters, sites and centres of the nation and its allies. It is the same in that nation's
/// view.
HexSet places_seen_by(const Position& position, Seat nation);
/// The board, less the counters and meetings that the nation does not see. With no nation it has none of either.
Public as_seen_by(const Position& position, std::optional<Seat> nation);
/// Tells of a happening that has changed the counters, with an entry of its own for each nation that saw anything.
void show_as_far_as_seen(Referee& referee, const EventData& what, std::vector<Counter> before);

// guessed_counters.cpp
/// Those that the view shows, and others out of its sight that would account for all that it knows.
std::vector<Counter> guess_counters(const View& view, Rng& rng);

}  // namespace hexumpire::campaign
