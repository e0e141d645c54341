#pragma once

#include "lab/executor.hpp"
#include "runtime/scheduler.hpp"

namespace hexumpire::lab {

/// Needs no thread: the games are a task that takes its turn among a scheduler's others.
class SchedulerExecutor final : public Executor {
 public:
  explicit SchedulerExecutor(Scheduler& scheduler) : scheduler_(scheduler) {}

  void start(std::shared_ptr<BatchQueue> queue) override {
    task_ = scheduler_.start(TaskKind::lab, "lab games", play_games(std::move(queue), [] {}));
  }

 private:
  Scheduler& scheduler_;
  std::shared_ptr<void> task_;
};

}  // namespace hexumpire::lab
