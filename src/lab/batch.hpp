#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "core/game.hpp"
#include "lab/batch_queue.hpp"

namespace hexumpire::lab {

/// Games in a fixed order. Every entrant plays a game's seed before any plays the next, so that wherever the work
/// stops, the entrants can be compared.
struct Batch {
  struct Entry {
    std::shared_ptr<const Scenario> scenario;
    Detail detail = Detail::result;
  };
  std::vector<Entry> entries;
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t seed = 0;
  std::uint64_t first_game = 0;
  std::shared_ptr<const StartPosition> from;  ///< never for other machines

  [[nodiscard]] std::size_t entry_at(std::uint64_t place) const { return place % entries.size(); }
  [[nodiscard]] std::uint64_t game_at(std::uint64_t place) const { return first_game + place / entries.size(); }
  /// Throws Halted once `halt` is set.
  [[nodiscard]] Playout play(std::uint64_t place, const std::atomic<bool>& halt) const;
};

/// Hands on other machines.
class RemoteWorkers {
 public:
  virtual ~RemoteWorkers() = default;
  virtual void begin(const Batch& batch) = 0;
  /// Takes in what they have played, and deals them more. It does not wait for them.
  virtual void attend(BatchQueue& queue) = 0;
};

/// Who plays the games.
struct Crew {
  unsigned threads = 0;  ///< 0 for one on each core
  RemoteWorkers* remote_workers = nullptr;
};

/// Both are called only on the thread that calls work().
struct Clerk {
  /// In the order of the places, whoever played them.
  std::function<void(std::uint64_t place, const Playout& game)> record;
  /// Asked about ten times a second. At a no, the games under way are dropped.
  std::function<bool()> goes_on = [] { return true; };
};

/// Whether all the places were played. Throws what a game or the clerk throws.
bool work(const Batch& batch, IndexRange game_count, const Crew& crew, const Clerk& clerk);

}  // namespace hexumpire::lab
