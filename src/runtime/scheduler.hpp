#pragma once

// The executor of the host and the lab: timers, short jobs and long tasks. It starts no thread: its owner calls
// run_one(), on one thread or on many (os/worker_threads.hpp).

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
#include "runtime/clock.hpp"
#include "runtime/task_queue.hpp"

namespace hexumpire {

/// Kinds of work, the most urgent first. With threads, each has its own; with one, it takes them in this order.
enum class Lane : std::uint8_t {
  timers,
  writes,  ///< short jobs that lock a game
  slices,  ///< a few milliseconds of a long task, which others need not wait for
};
inline constexpr std::array lanes{Lane::timers, Lane::writes, Lane::slices};

/// Long tasks of each kind get the same share of the slices, however many the others have.
enum class TaskKind : std::uint8_t { bot, advice, read, lab };

/// Told of faults that no caller is waiting to hear of, on any thread. Never of a token.
using Report = std::function<void(const std::string&)>;

/// Safe on any thread. Stop running it before destroying anything that its work refers to.
class Scheduler {
 public:
  /// As Clock::monotonic() gives it.
  using Time = std::chrono::milliseconds;

  /// `report` is told of whatever a timer, job or task lets escape.
  Scheduler(const Clock& clock, Report report) : clock_(clock), report_(std::move(report)) {}

  [[nodiscard]] const Clock& clock() const { return clock_; }
  void report(const std::string& key, const std::string& cause) const { report_(key + ": " + cause); }

  // A key or owner also names the work in a report.
  /// In place of the key's last timer; no time takes that off. If `action` throws, it is tried again, ever more seldom.
  void set_timer(const std::string& key, std::optional<Time> due, std::function<void()> action = {});
  void post(std::string key, std::function<void()> job);
  /// The task goes on for as long as the result is kept. Owners take turns, and each has one task going at a time.
  [[nodiscard]] std::shared_ptr<void> start(TaskKind kind, std::string owner, Task<> task);

  /// False if the lane had nothing to do. Only one thread may run the timers.
  bool run_one(Lane lane);
  /// A slice of a task of that kind.
  bool run_one(TaskKind kind);
  /// From the most urgent lane that has anything to do.
  bool run_one();
  /// Until nothing is due.
  void run_until_idle();
  /// How long until a timer is due; nothing if none is set.
  [[nodiscard]] std::optional<Time> time_to_next_timer() const;
  /// Whether any timer, job or task is waiting.
  [[nodiscard]] bool has_work() const;
  [[nodiscard]] bool has_tasks(TaskKind kind) const;
  /// `wake` is told whenever a lane may have more to do. It must be quick, and must not call the scheduler.
  void on_work(std::function<void(Lane)> wake);

 private:
  using Lock = std::unique_lock<std::mutex>;
  struct Timer {
    Time due;
    std::function<void()> action;
  };

  /// So few reads go on at once because each holds all that it has written.
  static constexpr std::size_t reads_at_once = 4;

  bool run_timer(Lock& lock);
  bool run_job(Lock& lock);
  bool run_slice(Lock& lock);
  bool run_slice(Lock& lock, TaskQueue& queue);
  bool step_for_a_while(TaskQueue::Entry& entry) const;
  bool attempt(const std::string& key, const std::function<void()>& work) const;
  void move_timer(const std::string& key, std::optional<Time> due, std::function<void()> action);

  const Clock& clock_;
  Report report_;
  mutable std::mutex mutex_;
  std::function<void(Lane)> wake_ = [](Lane) {};
  std::map<std::string, Timer> timers_by_key_;
  std::set<std::pair<Time, std::string>> timers_;  ///< the same, by time
  std::map<std::string, Time> retry_delays_;
  std::deque<std::pair<std::string, std::function<void()>>> jobs_;
  std::array<TaskQueue, 4> tasks_{TaskQueue(), TaskQueue(), TaskQueue(reads_at_once), TaskQueue()};  ///< by TaskKind
  std::size_t next_kind_ = 0;
};

/// The wait before something that has failed again is tried once more.
std::chrono::milliseconds longer_delay(std::chrono::milliseconds last);

}  // namespace hexumpire
