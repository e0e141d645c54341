#pragma once

#include <future>
#include <vector>

#include "lab/executor.hpp"

namespace hexumpire::workers {

/// Plays on threads that it starts for each batch. They inherit the priority of the thread that calls start().
class ThreadExecutor final : public lab::Executor {
 public:
  explicit ThreadExecutor(unsigned threads) : count_(threads) {}
  void start(std::shared_ptr<lab::BatchQueue> queue) override;

 private:
  unsigned count_;
  std::vector<std::future<void>> threads_;  ///< each joins its thread when it is destroyed
};

}  // namespace hexumpire::workers
