#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "lab/batch.hpp"

namespace hexumpire::lab {

/// From `begin` up to, but not including, `end`.
struct IndexRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  [[nodiscard]] bool empty() const { return begin == end; }
};

/// Hands a batch's games out to workers, and gives their results back in order. Safe on any thread; no call waits.
class BatchQueue {
 public:
  /// `on_ready` is told when it is time to collect(), on a worker's thread. It must not call the queue.
  BatchQueue(Batch batch, IndexRange games, std::function<void()> on_ready)
      : batch_(std::move(batch)), on_ready_(std::move(on_ready)), untaken_(games), collected_(games.begin) {}

  [[nodiscard]] const Batch& batch() const { return batch_; }
  /// Up to that many games to play; an empty range while too many results wait for collect(). Nothing if none is left.
  std::optional<IndexRange> take(std::uint64_t most);
  /// Games that were taken, and will not be put. They are the next to be taken.
  void give_back(IndexRange games);
  void put(std::uint64_t index, Playout game);
  /// The results that come next. Throws the fault that cancel() was given.
  std::vector<Playout> collect();
  /// Tells the workers to drop their games. `on_ready` is never called after this returns.
  void cancel(const std::exception_ptr& fault = nullptr);
  [[nodiscard]] const std::atomic<bool>& cancelled() const { return cancelled_; }

 private:
  /// The most games that are taken and not collected, which bounds the memory that results take.
  static constexpr std::uint64_t window = 8192;

  Batch batch_;
  std::function<void()> on_ready_;
  std::mutex lock_;
  IndexRange untaken_;
  std::set<std::uint64_t> given_back_;
  std::uint64_t collected_;
  std::vector<Playout> in_order_;
  std::map<std::uint64_t, Playout> early_;
  std::atomic<bool> cancelled_ = false;
  std::exception_ptr fault_;
};

}  // namespace hexumpire::lab
