#include "runtime/task_queue.hpp"

#include <utility>

namespace hexumpire {

void TaskQueue::add(Entry entry) {
  const auto [owner, is_new] = by_owner_.try_emplace(entry.owner);
  owner->second.push_back(std::move(entry));
  if (is_new) waiting_.push_back(owner->first);
  admit();
}

TaskQueue::Entry* TaskQueue::take_turn() {
  if (admitted_.empty()) return nullptr;
  Entry* entry = &by_owner_.at(admitted_.front()).front();
  admitted_.pop_front();
  return entry;
}

std::optional<TaskQueue::Entry> TaskQueue::end_turn(Entry& entry, bool goes_on) {
  if (goes_on) {
    admitted_.push_back(entry.owner);
    return std::nullopt;
  }
  std::optional<Entry> ended(std::move(entry));
  std::deque<Entry>& others = by_owner_.at(ended->owner);
  others.pop_front();
  if (others.empty()) {
    by_owner_.erase(ended->owner);
  } else {
    waiting_.push_back(ended->owner);
  }
  ++free_places_;
  admit();
  return ended;
}

void TaskQueue::admit() {
  for (; free_places_ > 0 && !waiting_.empty(); --free_places_) {
    admitted_.push_back(std::move(waiting_.front()));
    waiting_.pop_front();
  }
}

}  // namespace hexumpire
