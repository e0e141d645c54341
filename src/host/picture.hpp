#pragma once

// All that a viewer is ever sent about a game in play. Nothing here reads a true state.

#include <optional>
#include <string>
#include <vector>

#include "host/match.hpp"

namespace hexumpire::host {

/// The table that a request is about: the one named, or else the first battle that waits for the viewer, or else the
/// main game. A battle of others is refused just as one that does not exist.
const play::Table& table_for(const Match& match, Viewer viewer, std::optional<int> battle);

Json picture_of(const Match& match, const Log& log, const play::Table& table, Viewer viewer, Uptime now);
/// The viewer's lines with numbers above `after`.
Json log_of(const Log& log, const play::Table& table, Viewer viewer, std::size_t after);
Json actions_of(const Match& match, const play::Table& table, Viewer viewer);
Json scenario_of(const Scenario& scenario);
/// By seat: "human" or "bot:NAME".
Json players_of(const Match& match);
Json names_of(const Match& match, SeatSet seats);

/// What a bot does in a turn: one action or a run. It depends only on what the seat knows and has itself done.
std::vector<std::string> bot_run(const Match& match, Turn turn, Bot bot);

/// Whether any table looks different to the viewer, logs aside.
bool looks_different(const play::Driver& before, const play::Driver& after, Viewer viewer);
bool legal_actions_differ(const play::Driver& before, const play::Driver& after, Seat seat);

}  // namespace hexumpire::host
