#pragma once

#include <algorithm>

#include "os/system.hpp"
#include "os/worker_threads.hpp"
#include "workers/thread_executor.hpp"

namespace hexumpire::workers {

/// What a server's LabService runs on. Its scheduler is not the host's, so that a save or a replay never holds up a
/// bot. Its games have the low priority of that scheduler's tasks, and leave a core free.
struct LabThreads {
  LabThreads(const Clock& clock, Report report) : scheduler(clock, std::move(report)) {}

  Scheduler scheduler;
  ThreadExecutor executor{std::max(2U, os::usable_cores()) - 1, Priority::low};
  os::WorkerThreads threads{scheduler, 1};
};

}  // namespace hexumpire::workers
