#pragma once

#include "lab/executor.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::lab {

/// Needs no thread: the games are a task that takes its turn among a scheduler's others.
class SchedulerExecutor final : public Executor {
 public:
  explicit SchedulerExecutor(Scheduler& scheduler) : scheduler_(scheduler) {}

  void start(std::shared_ptr<BatchQueue> queue) override {
    task_ = scheduler_.start(TaskKind::lab, "lab games", play(std::move(queue)));
  }

 private:
  static Task<> play(std::shared_ptr<BatchQueue> queue) try {
    while (const std::optional<IndexRange> next = queue->take(1)) {
      co_await checkpoint;
      if (next->empty()) continue;
      Task<Playout> game = queue->batch().play(next->begin);
      while (game.step()) {
        if (queue->cancelled()) co_return;
        co_await checkpoint;
      }
      queue->put(next->begin, game.take());
    }
  } catch (const std::exception&) {
    queue->cancel(std::current_exception());
  }

  Scheduler& scheduler_;
  std::shared_ptr<void> task_;
};

}  // namespace hexumpire::lab
