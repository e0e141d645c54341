#include "server/turns.hpp"

#include <utility>

namespace hexumpire::server {
namespace {

/// To forget one costs its next request a wait among the strangers, and no more.
constexpr std::size_t links_remembered = 100'000;

}  // namespace

std::size_t Turns::requests_of(const std::string& link) const {
  const auto found = requests_.find(link);
  return found == requests_.end() ? 0 : found->second;
}

void Turns::add(const std::string& link, Start start) {
  if (!link.empty()) ++requests_[link];
  const auto [queue, is_new] = queues_.try_emplace(good_links_.contains(link) ? link : "");
  if (is_new) order_.push_back(queue->first);
  queue->second.push_back({link, std::move(start)});
  start_next();
}

void Turns::finish(const std::string& link, Standing standing) {
  if (good_links_.size() >= links_remembered) good_links_.clear();
  if (standing == Standing::good) good_links_.insert(link);
  if (standing == Standing::bad) good_links_.erase(link);
  count_off(link);
  ++idle_workers_;
  start_next();
}

void Turns::start_next() {
  while (idle_workers_ > 0 && !order_.empty()) {
    const auto queue = queues_.find(order_.front());
    order_.pop_front();
    const Job job = std::move(queue->second.front());
    queue->second.pop_front();
    if (queue->second.empty()) {
      queues_.erase(queue);
    } else {
      order_.push_back(queue->first);
    }
    if (job.start()) {
      --idle_workers_;
    } else {
      count_off(job.link);
    }
  }
}

void Turns::count_off(const std::string& link) {
  if (!link.empty() && --requests_.at(link) == 0) requests_.erase(link);
}

}  // namespace hexumpire::server
