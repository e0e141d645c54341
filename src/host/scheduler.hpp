#pragma once

// All that the host does unasked, or that takes long. It starts no thread: whoever has one calls run_one().

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/task.hpp"
#include "host/task_queue.hpp"
#include "host/uptime.hpp"

namespace hexumpire::host {

/// Kinds of work, the most urgent first. With threads, each has its own; with one, it takes them in this order.
enum class Lane : std::uint8_t {
  timers,
  writes,  ///< short jobs that lock a game
  slices,  ///< a few milliseconds of a long task, which others need not wait for
};
inline constexpr std::array lanes{Lane::timers, Lane::writes, Lane::slices};

/// Long tasks of each kind get the same share of the slices, however many the others have.
enum class TaskKind : std::uint8_t { bot, advice, read };

/// Safe on any thread.
class Scheduler {
 public:
  struct Callbacks {
    std::function<Uptime()> now;
    /// If it throws, it is tried again, ever more seldom.
    std::function<void(const std::string& key)> on_timer;
    /// Told of whatever a timer, job or task lets escape.
    std::function<void(const std::string& key, const std::string& cause)> on_failure;
  };

  explicit Scheduler(Callbacks callbacks) : callbacks_(std::move(callbacks)) {}

  /// Each key has at most one. No time takes it off.
  void set_timer(const std::string& key, std::optional<Uptime> due);
  void post(std::string key, std::function<void()> job);
  /// The task goes on for as long as the result is kept. Owners take turns, and each has one task going at a time.
  [[nodiscard]] std::shared_ptr<void> start(TaskKind kind, std::string owner, Task<> task);

  /// False if the lane had nothing to do. Only one thread may run the timers.
  bool run_one(Lane lane);
  /// A slice of a task of that kind.
  bool run_one(TaskKind kind);
  /// From the most urgent lane that has anything to do.
  bool run_one();
  /// How long until a timer is due; nothing if none is set.
  [[nodiscard]] std::optional<Uptime> time_to_next_timer() const;
  /// Whether any timer, job or task is waiting.
  [[nodiscard]] bool has_work() const;
  [[nodiscard]] bool has_tasks(TaskKind kind) const;
  /// `wake` is told whenever a lane may have more to do. It must be quick, and must not call the scheduler.
  void on_work(std::function<void(Lane)> wake);

 private:
  using Lock = std::unique_lock<std::mutex>;

  /// So few reads go on at once because each holds all that it has written.
  static constexpr std::size_t reads_at_once = 4;

  bool run_timer(Lock& lock);
  bool run_job(Lock& lock);
  bool run_slice(Lock& lock);
  bool run_slice(Lock& lock, TaskQueue& queue);
  bool step_for_a_while(TaskQueue::Entry& entry) const;
  bool attempt(const std::string& key, const std::function<void()>& work) const;
  void move_timer(const std::string& key, std::optional<Uptime> due);

  Callbacks callbacks_;
  mutable std::mutex mutex_;
  std::function<void(Lane)> wake_ = [](Lane) {};
  std::map<std::string, Uptime> due_;
  std::set<std::pair<Uptime, std::string>> timers_;  ///< the same, by time
  std::map<std::string, Uptime> retry_delays_;
  std::deque<std::pair<std::string, std::function<void()>>> jobs_;
  std::array<TaskQueue, 3> tasks_{TaskQueue(), TaskQueue(), TaskQueue(reads_at_once)};  ///< by TaskKind
  std::size_t next_kind_ = 0;
};

/// The wait before something that has failed again is tried once more.
Uptime longer_delay(Uptime last);

}  // namespace hexumpire::host
