#include "host/worker_threads.hpp"

#include <algorithm>

#include "core/os.hpp"

namespace hexumpire::host {
namespace {

/// The scheduler's clock need not keep pace with the one that threads sleep by.
constexpr Uptime longest_sleep = std::chrono::seconds(1);

}  // namespace

WorkerThreads::WorkerThreads(Scheduler& scheduler, int slice_threads) : scheduler_(scheduler) {
  scheduler_.on_work([this](Lane lane) {
    const std::scoped_lock lock(mutex_);
    ++signal_of(lane).count;
    signal_of(lane).changed.notify_one();
  });
  // Two write, so that one which waits for a busy game holds up no other.
  std::vector<Lane> wanted{Lane::timers, Lane::writes, Lane::writes};
  wanted.insert(wanted.end(), static_cast<std::size_t>(slice_threads), Lane::slices);
  for (const Lane lane : wanted) threads_.emplace_back([this, lane] { work(lane); });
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

void WorkerThreads::work(Lane lane) {
  if (lane == Lane::slices) os::lower_thread_priority();
  Signal& signal = signal_of(lane);
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const std::uint64_t seen = signal.count;
    lock.unlock();
    const bool ran = scheduler_.run_one(lane);
    const std::optional<Uptime> next = lane == Lane::timers ? scheduler_.time_to_next_timer() : std::nullopt;
    lock.lock();
    if (ran) continue;
    signal.changed.wait_for(lock, std::min(next.value_or(longest_sleep), longest_sleep),
                            [&] { return stopping_ || signal.count != seen; });
  }
}

}  // namespace hexumpire::host
