#include "runtime/scheduler.hpp"

#include <algorithm>

namespace hexumpire {
namespace {

// A slice is bounded in steps too, since the clock that we are given may stand still.
constexpr std::chrono::milliseconds longest_slice{4};
constexpr int most_steps_in_a_slice = 500;

}  // namespace

std::chrono::milliseconds longer_delay(std::chrono::milliseconds last) {
  return std::clamp<std::chrono::milliseconds>(2 * last, std::chrono::seconds(1), std::chrono::minutes(1));
}

void Scheduler::set_timer(const std::string& key, std::optional<Time> due, std::function<void()> action) {
  const Lock lock(mutex_);
  move_timer(key, due, std::move(action));
}

void Scheduler::move_timer(const std::string& key, std::optional<Time> due, std::function<void()> action) {
  if (const auto old = timers_by_key_.extract(key)) timers_.erase({old.mapped().due, key});
  if (!due) return;
  timers_by_key_.emplace(key, Timer{*due, std::move(action)});
  const auto placed = timers_.emplace(*due, key).first;
  if (placed == timers_.begin()) wake_(Lane::timers);
}

void Scheduler::post(std::string key, std::function<void()> job) {
  const Lock lock(mutex_);
  jobs_.emplace_back(std::move(key), std::move(job));
  wake_(Lane::writes);
}

std::shared_ptr<void> Scheduler::start(TaskKind kind, std::string owner, Task<> task) {
  auto wanted = std::make_shared<bool>();
  const Lock lock(mutex_);
  tasks_.at(static_cast<std::size_t>(kind)).add(TaskQueue::Entry{std::move(owner), std::move(task), wanted});
  wake_(Lane::slices);
  return wanted;
}

bool Scheduler::run_one(Lane lane) {
  Lock lock(mutex_);
  return lane == Lane::timers ? run_timer(lock) : lane == Lane::writes ? run_job(lock) : run_slice(lock);
}

bool Scheduler::run_one(TaskKind kind) {
  Lock lock(mutex_);
  return run_slice(lock, tasks_.at(static_cast<std::size_t>(kind)));
}

bool Scheduler::run_one() {
  return std::ranges::any_of(lanes, [&](Lane lane) { return run_one(lane); });
}

void Scheduler::run_until_idle() {
  while (run_one()) {
  }
}

std::optional<Scheduler::Time> Scheduler::time_to_next_timer() const {
  const Lock lock(mutex_);
  return timers_.empty() ? std::nullopt : std::optional(timers_.begin()->first - clock_.monotonic());
}

bool Scheduler::has_work() const {
  const Lock lock(mutex_);
  return !timers_.empty() || !jobs_.empty() || !std::ranges::all_of(tasks_, &TaskQueue::empty);
}

bool Scheduler::has_tasks(TaskKind kind) const {
  const Lock lock(mutex_);
  return !tasks_.at(static_cast<std::size_t>(kind)).empty();
}

void Scheduler::on_work(std::function<void(Lane)> wake) {
  const Lock lock(mutex_);
  wake_ = std::move(wake);
}

bool Scheduler::attempt(const std::string& key, const std::function<void()>& work) const {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    report(key, error.what());
    return false;
  }
}

bool Scheduler::run_timer(Lock& lock) {
  if (timers_.empty() || timers_.begin()->first > clock_.monotonic()) return false;
  const std::string key = timers_.begin()->second;
  std::function<void()> action = std::move(timers_by_key_.at(key).action);
  move_timer(key, std::nullopt, {});
  lock.unlock();
  const bool done = attempt(key, action);
  lock.lock();
  if (done) {
    retry_delays_.erase(key);
  } else {
    Time& delay = retry_delays_[key];
    delay = longer_delay(delay);
    move_timer(key, clock_.monotonic() + delay, std::move(action));
  }
  return true;
}

bool Scheduler::run_job(Lock& lock) {
  if (jobs_.empty()) return false;
  const auto [key, job] = std::move(jobs_.front());
  jobs_.pop_front();
  lock.unlock();
  attempt(key, job);
  return true;
}

bool Scheduler::run_slice(Lock& lock) {
  for (std::size_t tried = 0; tried < tasks_.size(); ++tried) {
    if (run_slice(lock, tasks_.at(next_kind_++ % tasks_.size()))) return true;
  }
  return false;
}

bool Scheduler::run_slice(Lock& lock, TaskQueue& queue) {
  TaskQueue::Entry* entry = queue.take_turn();
  if (entry == nullptr) return false;
  lock.unlock();
  const bool goes_on = step_for_a_while(*entry);
  lock.lock();
  const std::optional<TaskQueue::Entry> ended = queue.end_turn(*entry, goes_on);
  if (ended) wake_(Lane::slices);
  lock.unlock();  // what it holds is freed with nobody waiting
  return true;
}

bool Scheduler::step_for_a_while(TaskQueue::Entry& entry) const {
  const Time until = clock_.monotonic() + longest_slice;
  for (int steps = 0; !entry.wanted.expired(); ++steps) {
    if (steps == most_steps_in_a_slice || (steps > 0 && clock_.monotonic() >= until)) return true;
    if (entry.task.step()) continue;
    attempt(entry.owner, [&] { entry.task.take(); });
    break;
  }
  return false;
}

}  // namespace hexumpire
