#include "server/fair_queue.hpp"

#include <algorithm>
#include <utility>

namespace hexumpire::server {
namespace {

/// To forget one costs its next request a wait in the shared queue, and no more.
constexpr std::size_t links_remembered = 100'000;

}  // namespace

std::size_t FairQueue::requests_of(const std::string& link) const {
  const auto found = requests_.find(link);
  return found == requests_.end() ? 0 : found->second;
}

void FairQueue::add(const std::string& link, Start start, const std::string& game) {
  count_on(link);
  const auto [queue, is_new] = queues_.try_emplace(good_links_.contains(link) ? link : "");
  if (is_new) order_.push_back(queue->first);
  queue->second.push_back({link, std::move(start), queue->first.empty() || game.empty() ? queue->first : game});
  start_next();
}

void FairQueue::finish(const std::string& link, api::AuthResult auth) {
  if (good_links_.size() >= links_remembered) good_links_.clear();
  if (auth == api::AuthResult::good) good_links_.insert(link);
  if (auth == api::AuthResult::bad) good_links_.erase(link);
  count_off(link);
  at_work_.erase(at_work_.find(link));
  ++idle_workers_;
  start_next();
}

bool FairQueue::has_room(const std::string& group) const {
  const auto busy = std::ranges::count_if(at_work_, [&](const auto& job) { return job.second == group; });
  return busy == 0 || std::cmp_less(busy, group.empty() ? workers_ * 3 / 4 : workers_ / 4);
}

void FairQueue::start_next() {
  while (idle_workers_ > 0) {
    const auto next =
        std::ranges::find_if(order_, [&](const std::string& name) { return has_room(queues_.at(name).front().group); });
    if (next == order_.end()) return;
    const auto queue = queues_.find(*next);
    order_.erase(next);
    const Job job = std::move(queue->second.front());
    queue->second.pop_front();
    if (queue->second.empty()) {
      queues_.erase(queue);
    } else {
      order_.push_back(queue->first);
    }
    if (job.start()) {
      --idle_workers_;
      at_work_.emplace(job.link, job.group);
    } else {
      count_off(job.link);
    }
  }
}

void FairQueue::count_on(const std::string& link) {
  if (!link.empty()) ++requests_[link];
}

void FairQueue::count_off(const std::string& link) {
  if (!link.empty() && --requests_.at(link) == 0) requests_.erase(link);
}

}  // namespace hexumpire::server
