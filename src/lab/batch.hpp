#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/game.hpp"

namespace hexumpire::lab {

/// Games in a fixed order, each known by its index. Every entry plays a game's seed before any plays the next, so that
/// wherever the work stops, the entries can be compared.
struct Batch {
  struct Entry {
    std::shared_ptr<const Scenario> scenario;
    Detail detail = Detail::result;
  };
  std::vector<Entry> entries;
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t seed = 0;
  std::uint64_t first_game = 0;
  std::shared_ptr<const StartPosition> from;  ///< where to play on from, if not from the start

  [[nodiscard]] std::size_t entry_at(std::uint64_t index) const { return index % entries.size(); }
  [[nodiscard]] std::uint64_t game_at(std::uint64_t index) const { return first_game + index / entries.size(); }
  Task<Playout> play(std::uint64_t index) const {
    const Entry& entry = entries[entry_at(index)];
    return entry.scenario->play_out({bots, derive_seed(seed, game_at(index)), entry.detail, from.get()});
  }
};

}  // namespace hexumpire::lab
