#include "os/worker_threads.hpp"

#include <algorithm>

#include "os/system.hpp"

namespace hexumpire::os {
namespace {

/// The scheduler's clock need not keep pace with the one that threads sleep by.
constexpr Scheduler::Time longest_sleep = std::chrono::seconds(1);
/// So that a write which waits for a busy game slows the slices, and never stops them.
constexpr Scheduler::Time longest_wait_for_a_write = std::chrono::milliseconds(20);

}  // namespace

WorkerThreads::WorkerThreads(Scheduler& scheduler, int slice_threads) : scheduler_(scheduler) {
  scheduler_.on_work([this](Lane lane) {
    const std::scoped_lock lock(mutex_);
    if (lane == Lane::writes) ++writes_;
    ++signal_of(lane).count;
    signal_of(lane).changed.notify_one();
  });
  const auto start = [this](Lane lane, int count) {
    for (int number = 0; number < count; ++number) threads_.emplace_back([this, lane, number] { work(lane, number); });
  };
  start(Lane::timers, 1);
  start(Lane::writes, 2);  // so that one which waits for a busy game holds up no other
  start(Lane::slices, slice_threads);
}

WorkerThreads::~WorkerThreads() {
  scheduler_.on_work([](Lane) {});
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  for (Signal& signal : signals_) signal.changed.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void WorkerThreads::work(Lane lane, int number) {
  if (lane == Lane::slices) lower_thread_priority();
  Signal& signal = signal_of(lane);
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    // A write takes a slice's place, or busy bots would have the core that is left to the players too.
    if (lane == Lane::slices) written_.wait_for(lock, longest_wait_for_a_write, [&] { return writes_ <= number; });
    const std::uint64_t seen = signal.count;
    lock.unlock();
    const bool ran = scheduler_.run_one(lane);
    const std::optional<Scheduler::Time> next = lane == Lane::timers ? scheduler_.time_to_next_timer() : std::nullopt;
    lock.lock();
    if (ran && lane == Lane::writes) {
      --writes_;
      written_.notify_all();
    }
    if (ran) continue;
    signal.changed.wait_for(lock, std::min(next.value_or(longest_sleep), longest_sleep),
                            [&] { return stopping_ || signal.count != seen; });
  }
}

}  // namespace hexumpire::os
