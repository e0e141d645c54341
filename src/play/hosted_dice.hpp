#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "core/dice.hpp"

namespace hexumpire::play {

using Seed = std::array<std::uint8_t, 32>;

/// The die numbered `index`, from 0, of one stream at one table: 1 to `sides`. docs/records.md defines it for ever.
int hosted_die(const Seed& seed, std::uint32_t table, Stream stream, std::uint32_t index, int sides);

struct Roll {
  Stream stream;
  std::uint32_t index = 0;
  int sides = 0;
  int face = 0;
};

/// How many dice each stream has given.
using StreamPositions = std::map<std::uint32_t, std::uint32_t>;

/// Rolls on from `positions`, moving them, and notes each roll.
class HostedDice final : public DieSource {
 public:
  HostedDice(const Seed& seed, std::uint32_t table, StreamPositions& positions)
      : seed_(seed), table_(table), positions_(positions) {}

  int roll(Stream stream, int sides) override;
  [[nodiscard]] const std::vector<Roll>& rolls() const { return rolls_; }

 private:
  Seed seed_;
  std::uint32_t table_;
  StreamPositions& positions_;
  std::vector<Roll> rolls_;
};

}  // namespace hexumpire::play
