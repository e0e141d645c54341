#include "host/agenda.hpp"

#include <algorithm>

namespace hexumpire::host {
namespace {

constexpr Uptime first_retry = std::chrono::seconds(1);
constexpr Uptime slowest_retry = std::chrono::minutes(1);
/// The clock that we are given need not keep pace with the one that threads sleep by.
constexpr Uptime longest_sleep = std::chrono::seconds(1);

}  // namespace

void Agenda::start(int threads) {
  for (int thread = 0; thread < threads; ++thread) threads_.emplace_back([this] { work(); });
}

void Agenda::stop() {
  {
    const Lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

void Agenda::set(const std::string& job, std::optional<Uptime> due) {
  const Lock lock(mutex_);
  move(job, due);
  if (due) changed_.notify_one();
}

void Agenda::move(const std::string& job, std::optional<Uptime> due) {
  if (const auto old = due_.extract(job)) queue_.erase({old.mapped(), job});
  if (!due) return;
  due_.emplace(job, *due);
  queue_.emplace(*due, job);
}

bool Agenda::has_other_than(const std::string& job) {
  const Lock lock(mutex_);
  return due_.size() > due_.count(job) || in_hand_.size() > in_hand_.count(job);
}

void Agenda::catch_up() {
  Lock lock(mutex_);
  while (do_one(lock)) {
  }
}

Agenda::Queue::iterator Agenda::next_job() {
  return std::ranges::find_if(queue_, [&](const auto& job) { return !in_hand_.contains(job.second); });
}

bool Agenda::do_one(Lock& lock) {
  const auto next = next_job();
  if (next == queue_.end() || next->first > duties_.now()) return false;
  const std::string job = next->second;
  move(job, std::nullopt);
  in_hand_.insert(job);

  lock.unlock();
  bool done = false;
  try {
    duties_.attend(job);
    done = true;
  } catch (const std::exception& error) {
    duties_.failed(job, error.what());
  }
  lock.lock();

  in_hand_.erase(job);
  if (done) {
    retry_delays_.erase(job);
  } else {
    Uptime& delay = retry_delays_[job];
    delay = std::clamp(2 * delay, first_retry, slowest_retry);
    move(job, duties_.now() + delay);
  }
  return true;
}

void Agenda::work() {
  Lock lock(mutex_);
  while (!stopping_) {
    if (do_one(lock)) continue;
    const auto next = next_job();
    changed_.wait_for(lock,
                      next == queue_.end() ? longest_sleep : std::min(next->first - duties_.now(), longest_sleep));
  }
}

}  // namespace hexumpire::host
