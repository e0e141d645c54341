#pragma once

#include <future>
#include <thread>

#include "lab/executor.hpp"

namespace hexumpire::workers {

/// Plays on threads that it starts for each batch. They inherit the priority of the thread that calls start().
class ThreadExecutor final : public lab::Executor {
 public:
  explicit ThreadExecutor(unsigned threads) : count_(threads) {}

  void start(std::shared_ptr<lab::BatchQueue> queue) override {
    const auto play = [queue] { run_to_end(lab::play_games(queue, pause)); };
    threads_.clear();
    while (threads_.size() < count_) threads_.push_back(std::async(std::launch::async, play));
  }

 private:
  static void pause() { std::this_thread::sleep_for(std::chrono::milliseconds(5)); }

  unsigned count_;
  std::vector<std::future<void>> threads_;  ///< each joins its thread when it is destroyed
};

}  // namespace hexumpire::workers
