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
  if (due) {
    due_[job] = *due;
    changed_.notify_one();
  } else {
    due_.erase(job);
  }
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

Agenda::Times::iterator Agenda::next_job() {
  auto next = due_.end();
  for (auto job = due_.begin(); job != due_.end(); ++job) {
    if ((next == due_.end() || job->second < next->second) && !in_hand_.contains(job->first)) next = job;
  }
  return next;
}

bool Agenda::do_one(Lock& lock) {
  const auto next = next_job();
  if (next == due_.end() || next->second > duties_.now()) return false;
  const std::string job = next->first;
  due_.erase(next);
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
    due_[job] = duties_.now() + delay;
  }
  return true;
}

void Agenda::work() {
  Lock lock(mutex_);
  while (!stopping_) {
    if (do_one(lock)) continue;
    const auto next = next_job();
    changed_.wait_for(lock, next == due_.end() ? longest_sleep : std::min(next->second - duties_.now(), longest_sleep));
  }
}

}  // namespace hexumpire::host
