#include "search/world_dice.hpp"

namespace hexumpire::search {

int WorldDice::roll(Stream stream, int sides) {
  const std::size_t slot = stream.purpose % 16U * 16U + stream.who % 16U;
  Count& count = counts_[slot];
  if (count.turn != stream.turn) count = {stream.turn};
  const std::uint64_t die = std::uint64_t{slot} << 48U | std::uint64_t{stream.turn} << 32U | count.rolled++;
  return 1 + static_cast<int>(Rng{derive_seed(seed_, die)}.below(static_cast<std::size_t>(sides)));
}

}  // namespace hexumpire::search
