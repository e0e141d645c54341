#pragma once

#include "lab/batch_queue.hpp"

namespace hexumpire::lab {

/// Plays the lab's games: on a scheduler (scheduler_executor.hpp), or on threads or MPI ranks (src/workers).
class Executor {
 public:
  virtual ~Executor() = default;
  /// Returns at once, and plays what the queue hands out until it is empty or cancelled. A game that throws cancels it
  /// with that fault. Any earlier queue has been cancelled.
  virtual void start(std::shared_ptr<BatchQueue> queue) = 0;
};

}  // namespace hexumpire::lab
