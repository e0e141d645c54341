#pragma once

// Who a caller is, and whether that lets it in.

#include <optional>
#include <string>
#include <vector>

#include "host/picture.hpp"
#include "host/venue.hpp"

namespace hexumpire::host {

/// A caller whose link is good, inside the locked room.
struct Guest {
  Visit room;
  Reader reader;
  std::optional<int> battle;

  [[nodiscard]] const Match& match() const { return room->match; }
  [[nodiscard]] const Chair& chair() const { return match().chair(reader.viewer); }
  [[nodiscard]] const play::Table& table() const { return table_for(match(), reader.viewer, battle); }
  [[nodiscard]] Turn turn() const { return {table().key, *reader.viewer.seat}; }
};

Guest let_in(Venue& venue, const Caller& caller);
/// Also with the token that a pending lock has replaced.
Guest let_in_to_lock(Venue& venue, const Caller& caller);
/// A seat, or the umpire acting as one.
Guest let_player_in(Venue& venue, const Caller& caller);
Guest let_organiser_in(Venue& venue, const Caller& caller);

Rejection not_a_seat();
void require_unfinished(const Match& match);
std::size_t seat_named(const std::vector<std::string>& seats, const std::string& name);
Written picture_for(Venue& venue, const Guest& guest);

}  // namespace hexumpire::host
