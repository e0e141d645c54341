#include "lab/batch_queue.hpp"

#include <algorithm>
#include <utility>

namespace hexumpire::lab {

IndexRange BatchQueue::take(std::uint64_t most) {
  const std::lock_guard lock(lock_);
  return deal_locked(most);
}

IndexRange BatchQueue::await_one() {
  std::unique_lock lock(lock_);
  has_room_.wait(lock, [&] { return halted_ || dealt_ == end_ || dealt_ < collected_ + window; });
  return deal_locked(1);
}

IndexRange BatchQueue::deal_locked(std::uint64_t most) {
  if (halted_) return {};
  const IndexRange dealt{dealt_, std::min({dealt_ + most, end_, collected_ + window})};
  dealt_ = dealt.end;
  return dealt;
}

void BatchQueue::put(std::uint64_t place, Playout game) {
  const std::lock_guard lock(lock_);
  early_.emplace(place, std::move(game));
  while (auto next = early_.extract(collected_ + in_order_.size())) in_order_.push_back(std::move(next.mapped()));
  if (is_ripe()) ripened_.notify_one();
}

void BatchQueue::halt(std::exception_ptr fault) {
  const std::lock_guard lock(lock_);
  halted_ = true;
  if (!fault_) fault_ = std::move(fault);
  has_room_.notify_all();
  ripened_.notify_one();
}

bool BatchQueue::is_ripe() const {
  return halted_ || collected_ + in_order_.size() == end_ || in_order_.size() >= window / 4;
}

std::vector<Playout> BatchQueue::collect(std::chrono::milliseconds patience) {
  std::unique_lock lock(lock_);
  ripened_.wait_for(lock, patience, [&] { return is_ripe(); });
  if (fault_) std::rethrow_exception(fault_);
  collected_ += in_order_.size();
  has_room_.notify_all();
  return std::exchange(in_order_, {});
}

}  // namespace hexumpire::lab
