#pragma once

#include <array>

#include "core/dice.hpp"

namespace hexumpire::search {

/// The dice of one sampled world. The streams are independent, so plans that are compared in it get the same luck in
/// each turn, however many dice they have rolled before.
class WorldDice final : public DieSource {
 public:
  explicit WorldDice(std::uint64_t seed) : seed_(seed) {}

  int roll(Stream stream, int sides) override {
    const std::size_t slot = stream.purpose % 16U * 16U + stream.who % 16U;
    Count& count = counts_[slot];
    if (count.turn != stream.turn) count = {stream.turn};
    const std::uint64_t die = std::uint64_t{slot} << 48U | std::uint64_t{stream.turn} << 32U | count.rolled++;
    return 1 + static_cast<int>(Rng{derive_seed(seed_, die)}.below(static_cast<std::size_t>(sides)));
  }

 private:
  struct Count {
    std::uint16_t turn = 0;
    std::uint32_t rolled = 0;
  };
  std::uint64_t seed_;
  std::array<Count, 256> counts_{};  ///< by purpose and roller, of the turn in which each last rolled
};

}  // namespace hexumpire::search
