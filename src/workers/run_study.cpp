#include "workers/run_study.hpp"

#include <condition_variable>

#include "os/system_clock.hpp"

namespace hexumpire::workers {

void run_study(lab::Study& study, lab::Executor& executor, const lab::Study::OnGame& on_game,
               const std::function<bool()>& should_continue) {
  const os::SystemClock clock;
  std::mutex mutex;
  std::condition_variable changed;
  bool is_ready = false;
  const auto on_ready = [&] {
    const std::lock_guard lock(mutex);
    is_ready = true;
    changed.notify_one();
  };
  for (Task<> run = study.run(executor, clock, on_ready, on_game);;) {
    if (!run.step()) return run.take();
    if (!should_continue()) return;
    std::unique_lock lock(mutex);
    changed.wait_for(lock, std::chrono::milliseconds(100), [&] { return std::exchange(is_ready, false); });
  }
}

}  // namespace hexumpire::workers
