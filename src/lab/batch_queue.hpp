#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <vector>

#include "core/playout.hpp"

namespace hexumpire::lab {

/// The places from `begin` up to, but not including, `end`.
struct IndexRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
  [[nodiscard]] bool empty() const { return begin == end; }
};

/// Deals out numbered places to any number of threads, and gives their results back in order.
class BatchQueue {
 public:
  explicit BatchQueue(IndexRange game_count)
      : end_(game_count.end), dealt_(game_count.begin), collected_(game_count.begin) {}

  /// At most that many. Empty if none is left, or if dealing must wait for collect().
  IndexRange take(std::uint64_t most);
  /// One, waiting for collect() if need be. Empty if none is left.
  IndexRange await_one();
  void put(std::uint64_t place, Playout game);
  /// Nothing more is dealt. A fault is thrown again by the next collect().
  void halt(std::exception_ptr fault = nullptr);
  [[nodiscard]] const std::atomic<bool>& halted() const { return halted_; }

  /// The results that come next, after waiting that long for more.
  std::vector<Playout> collect(std::chrono::milliseconds patience);

 private:
  /// The most places that are dealt and not collected, which bounds the memory that results take.
  static constexpr std::uint64_t window = 8192;

  IndexRange deal_locked(std::uint64_t most);
  /// Whether nothing is to be gained by waiting.
  [[nodiscard]] bool is_ripe() const;

  std::mutex lock_;
  std::condition_variable has_room_;
  std::condition_variable ripened_;
  std::uint64_t end_;
  std::uint64_t dealt_;
  std::uint64_t collected_;
  std::vector<Playout> in_order_;
  std::map<std::uint64_t, Playout> early_;
  std::atomic<bool> halted_ = false;
  std::exception_ptr fault_;
};

}  // namespace hexumpire::lab
