#pragma once

// People at many games, each with two pages open, who post their hints at a steady pace.

#include <chrono>
#include <cstdint>
#include <vector>

#include "core/json.hpp"

namespace hexumpire::bench {

using Clock = std::chrono::steady_clock;

struct LoadOptions {
  int games = 0;
  int actions_a_second = 0;
  int seconds = 0;
  int most_actions_before = 0;  ///< each game is first played on by up to so many
};

struct Measured {
  /// In ms, from when each was due to be sent, so that a slow reply cannot hide those that queue behind it.
  std::vector<double> actions;
  std::vector<double> hints;
  int sockets = 0;
  int stale = 0;  ///< posts that a bot's move overtook, and that were made again
  std::uint64_t pushed_bytes = 0;
};

/// Of each ten: five ambushes, three battles, and two campaigns with two people and two bots.
Json nth_game(int number);

class LoadGenerator {
 public:
  /// Creates the games, plays them on and opens their WebSockets.
  LoadGenerator(std::uint16_t port, const LoadOptions& options);
  ~LoadGenerator();

  /// Throws if a request is refused or a WebSocket is dropped.
  Measured play();

 private:
  class SimulatedGame;
  LoadOptions options_;
  std::vector<SimulatedGame> games_;
};

}  // namespace hexumpire::bench
