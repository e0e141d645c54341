#include "workers/thread_executor.hpp"

#include <thread>

namespace hexumpire::workers {
namespace {

void play_all(const std::shared_ptr<lab::BatchQueue>& queue) try {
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

}  // namespace

void ThreadExecutor::start(std::shared_ptr<lab::BatchQueue> queue) {
  threads_.clear();
  while (threads_.size() < count_) threads_.push_back(std::async(std::launch::async, play_all, queue));
}

}  // namespace hexumpire::workers
