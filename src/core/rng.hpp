#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <utility>

namespace hexumpire {

/// SplitMix64: for simulations and bots, never for hosted dice. The standard distributions and std::shuffle are
/// avoided because they differ between standard libraries.
class Rng {
 public:
  explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// 0 to bound - 1, with a bias below bound / 2^32.
  constexpr std::size_t below(std::size_t bound) { return ((next() >> 32U) * bound) >> 32U; }

  /// At least 0 and under 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11U) * 0x1.0p-53; }

  template <class Items>
  constexpr const auto& pick(const Items& items) {
    return items[below(std::size(items))];
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

/// An independent seed for the numbered part of something seeded: a game of a run, a decision of a bot.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t part) {
  return Rng{Rng{seed}.next() ^ Rng{~part}.next()}.next();
}

}  // namespace hexumpire
