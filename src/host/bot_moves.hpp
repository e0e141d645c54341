#pragma once

// The bots' thinking. It needs only a copy of the match, so nobody waits for it.

#include <memory>
#include <string>
#include <vector>

#include "core/task.hpp"
#include "host/match.hpp"

namespace hexumpire::host {

/// What a bot does in a turn: one action or a run. It depends only on what the seat knows and has itself done.
std::vector<std::string> bot_run(const Match& match, PendingTurn turn, Bot bot);

/// What the strong bot would do in the turn, step by step and in words.
Task<Json> advice_for(const Match& match, PendingTurn turn);

/// What the bots mean to do at one table.
struct BotMoves {
  struct Move {
    Seat seat{};
    Bot bot = Bot::quick;
    std::string action;
  };
  std::shared_ptr<const play::Table> table;  ///< as they found it
  std::vector<Move> moves;
  std::size_t first_run = 0;  ///< how many of the moves were chosen on that very position

  /// How many of the moves still hold, after whatever has happened since.
  [[nodiscard]] std::size_t still_valid_in(const Match& match) const;
};

/// Plays on from a bot's turn, for a bounded number of actions and of steps.
Task<BotMoves> think_ahead(Match match, PendingTurn turn);

}  // namespace hexumpire::host
