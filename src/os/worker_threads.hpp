#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

#include "runtime/scheduler.hpp"

namespace hexumpire::os {

/// Threads that run a scheduler's lanes. Those for the slices give way to everything else. Stopping waits only for the
/// job or slice in hand.
class WorkerThreads {
 public:
  WorkerThreads(Scheduler& scheduler, int slice_threads);
  WorkerThreads(const WorkerThreads&) = delete;
  ~WorkerThreads();

 private:
  struct Signal {
    std::condition_variable changed;
    std::uint64_t count = 0;
  };

  Signal& signal_of(Lane lane) { return signals_.at(static_cast<std::size_t>(lane)); }
  /// `number` counts from 0 in each lane.
  void work(Lane lane, int number);

  Scheduler& scheduler_;
  std::mutex mutex_;
  std::array<Signal, lanes.size()> signals_;
  int writes_ = 0;  ///< waiting or under way
  std::condition_variable written_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace hexumpire::os
