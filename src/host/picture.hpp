#pragma once

// All that a viewer is ever sent about a game in play. Nothing here reads a true state.

#include <optional>
#include <string>
#include <vector>

#include "host/match.hpp"
#include "host/raw_json.hpp"
#include "play/mapped.hpp"

namespace hexumpire::host {

/// The table that a request is about: the one named, or else the first battle that waits for the viewer, or else the
/// main game. A battle of others is refused just as one that does not exist.
const play::Table& table_for(const Match& match, Viewer viewer, std::optional<int> battle);

/// Whether the table waits for the viewer in person, and not for a bot that plays its seat.
bool waits_for(const Match& match, const play::Table& table, Viewer viewer);
/// The duty that reserves the action, if the team has left it to another member; or null.
const play::TeamDuty* barring_duty(const Match& match, const Identity& identity, std::string_view action);
void require_not_barred(const Match& match, const Identity& identity, std::string_view action);

/// `log` is the table's.
RawJson picture_of(const Match& match, const Log& log, const play::Table& table, const Identity& identity, Uptime now);
/// The viewer's lines with numbers above `after`, as a JSON list.
std::string log_of(const Log& log, Viewer viewer, std::size_t after);
Json actions_of(const Match& match, const play::Table& table, const Identity& identity);
/// Its name, its notes, and a flag for each duty.
Json member_json(const Match& match, const Member& member);
/// By seat: "human" or "bot:NAME".
Json players_of(const Match& match);
Json names_of(const Match& match, const auto& seats) {
  return play::json_array(seats, [&](Seat seat) { return match.seat_name(seat); });
}

/// Whether any table looks different to the viewer, logs aside.
bool looks_different(const play::Driver& before, const Match& after, Viewer viewer);
/// The tables at which the viewer's legal actions are not what they were.
std::vector<int> where_actions_differ(const play::Driver& before, const Match& after, Viewer viewer);

}  // namespace hexumpire::host
