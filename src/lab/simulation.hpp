#pragma once

#include <cstdint>
#include <vector>

#include "core/game.hpp"
#include "lab/tally.hpp"

namespace hexumpire::lab {

struct Series {
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  unsigned threads = 0;  ///< 0 for one on each core
};

/// The games of a Study of one scenario, and nothing more. Game n has a seed of its own, so the tally is the same for
/// any number of threads.
Tally simulate(const Scenario& scenario, const Series& series);

}  // namespace hexumpire::lab
