#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "host/uptime.hpp"

namespace hexumpire::host {

/// When each job is next due, and the few threads that do them: the longest due first, and never one job on two
/// threads. A job that throws is reported and tried again, ever more seldom.
class Agenda {
 public:
  struct Duties {
    std::function<Uptime()> now;
    std::function<void(const std::string& job)> attend;
    std::function<void(const std::string& job, const std::string& cause)> failed;
  };

  explicit Agenda(Duties duties) : duties_(std::move(duties)) {}
  ~Agenda() { stop(); }

  void start(int threads);
  /// Waits for the jobs in hand.
  void stop();

  /// A job is done once for each time that it is set. No time takes it off.
  void set(const std::string& job, std::optional<Uptime> due);
  /// Whether any job is set or in hand, other than this one.
  [[nodiscard]] bool has_other_than(const std::string& job);
  /// Does jobs on this thread until none is due.
  void catch_up();

 private:
  using Lock = std::unique_lock<std::mutex>;
  using Queue = std::set<std::pair<Uptime, std::string>>;

  void move(const std::string& job, std::optional<Uptime> due);
  Queue::iterator next_job();
  bool do_one(Lock& lock);
  void work();

  Duties duties_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, Uptime> due_;
  Queue queue_;  ///< the same jobs, by time
  std::set<std::string> in_hand_;
  std::map<std::string, Uptime> retry_delays_;
  bool stopping_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace hexumpire::host
