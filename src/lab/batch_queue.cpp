#include "lab/batch_queue.hpp"

#include <algorithm>
#include <utility>

namespace hexumpire::lab {

std::optional<IndexRange> BatchQueue::take(std::uint64_t most) {
  const std::lock_guard lock(lock_);
  if (cancelled_) return std::nullopt;
  if (!given_back_.empty()) {
    const std::uint64_t index = given_back_.extract(given_back_.begin()).value();
    return IndexRange{index, index + 1};
  }
  if (untaken_.empty()) return std::nullopt;
  const std::uint64_t end = std::min({untaken_.begin + most, untaken_.end, collected_ + window});
  return IndexRange{std::exchange(untaken_.begin, end), end};
}

void BatchQueue::give_back(IndexRange games) {
  const std::lock_guard lock(lock_);
  for (std::uint64_t index = games.begin; index < games.end; ++index) given_back_.insert(index);
}

void BatchQueue::put(std::uint64_t index, Playout game) {
  const std::lock_guard lock(lock_);
  if (cancelled_) return;
  const bool was_ready = in_order_.size() >= window / 4;
  early_.emplace(index, std::move(game));
  while (auto next = early_.extract(collected_ + in_order_.size())) in_order_.push_back(std::move(next.mapped()));
  if (!was_ready && (in_order_.size() >= window / 4 || collected_ + in_order_.size() == untaken_.end)) on_ready_();
}

std::vector<Playout> BatchQueue::collect() {
  const std::lock_guard lock(lock_);
  if (fault_) std::rethrow_exception(fault_);
  collected_ += in_order_.size();
  return std::exchange(in_order_, {});
}

void BatchQueue::cancel(const std::exception_ptr& fault) {
  const std::lock_guard lock(lock_);
  if (cancelled_.exchange(true)) return;
  fault_ = fault;
  if (fault) on_ready_();
}

}  // namespace hexumpire::lab
