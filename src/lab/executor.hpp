#pragma once

#include "lab/batch_queue.hpp"

namespace hexumpire::lab {

/// Plays the lab's games: on a scheduler, on a browser's workers, or on threads or MPI ranks (src/workers).
class Executor {
 public:
  virtual ~Executor() = default;
  /// Returns at once, and plays what the queue hands out until it is empty or cancelled. A game that throws cancels it
  /// with that fault. Any earlier queue has been cancelled.
  virtual void start(std::shared_ptr<BatchQueue> queue) = 0;
};

/// One worker of an executor. It calls `wait_for_room` whenever the queue is too full to hand out a game.
inline Task<> play_games(std::shared_ptr<BatchQueue> queue, void (*wait_for_room)()) try {
  while (const std::optional<IndexRange> next = queue->take(1)) {
    if (next->empty()) {
      wait_for_room();
    } else {
      Task<Playout> game = queue->batch().play(next->begin);
      while (game.step()) {
        if (queue->cancelled()) co_return;
        co_await checkpoint;
      }
      queue->put(next->begin, game.take());
    }
    co_await checkpoint;
  }
} catch (const std::exception&) {
  queue->cancel(std::current_exception());
}

}  // namespace hexumpire::lab
