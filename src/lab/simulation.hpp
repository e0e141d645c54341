#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace hexumpire::lab {

struct Series {
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  unsigned threads = 0;  ///< 0 for one on each core
};

struct Tally {
  std::uint64_t games = 0;
  std::vector<std::uint64_t> wins;  ///< sole wins, by seat
  std::map<std::string, std::uint64_t> wins_by_role;
  std::uint64_t draws = 0;  ///< games with no sole winner
  std::uint64_t actions = 0;
  std::uint64_t rounds = 0;
  /// A sum of hashes, each of one result and its game's number. It pins every result to its place, yet games can be
  /// added in any order.
  std::uint64_t digest = 0;
};

/// Game n has a seed of its own, so the tally is the same for any number of threads.
Tally simulate(const Scenario& scenario, const Series& series);

}  // namespace hexumpire::lab
