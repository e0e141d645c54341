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
    threads_.clear();
    while (threads_.size() < count_) threads_.push_back(std::async(std::launch::async, play, queue));
  }

 private:
  static void play(const std::shared_ptr<lab::BatchQueue>& queue) try {
    while (const std::optional<lab::IndexRange> next = queue->take(1)) {
      if (next->empty()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
      } else {
        queue->put(next->begin, run_to_end(queue->batch().play(next->begin), &queue->cancelled()));
      }
    }
  } catch (const std::exception&) {
    queue->cancel(std::current_exception());  // ignored if it is Halted, since the queue is cancelled already
  }

  unsigned count_;
  std::vector<std::future<void>> threads_;  ///< each joins its thread when it is destroyed
};

}  // namespace hexumpire::workers
