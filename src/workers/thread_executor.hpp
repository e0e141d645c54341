#pragma once

#include <future>
#include <thread>

#include "lab/executor.hpp"
#include "os/system.hpp"

namespace hexumpire::workers {

enum class Priority : std::uint8_t { usual, low };

/// Plays on threads that it starts for each batch.
class ThreadExecutor final : public lab::Executor {
 public:
  explicit ThreadExecutor(unsigned threads, Priority priority = Priority::usual)
      : count_(threads), priority_(priority) {}

  void start(std::shared_ptr<lab::BatchQueue> queue) override {
    const auto play = [queue, priority = priority_] {
      if (priority == Priority::low) os::lower_thread_priority();
      run_to_end(lab::play_games(queue, pause));
    };
    threads_.clear();
    while (threads_.size() < count_) threads_.push_back(std::async(std::launch::async, play));
  }

 private:
  static void pause() { std::this_thread::sleep_for(std::chrono::milliseconds(5)); }

  unsigned count_;
  Priority priority_;
  std::vector<std::future<void>> threads_;  ///< each joins its thread when it is destroyed
};

}  // namespace hexumpire::workers
