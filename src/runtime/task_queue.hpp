#pragma once

#include <cstddef>
#include <deque>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "core/task.hpp"

namespace hexumpire {

/// Round robin among the owners of long tasks. An owner's tasks go one after another, so a flood delays only its owner.
/// For one thread at a time.
class TaskQueue {
 public:
  struct Entry {
    std::string owner;
    Task<> task;
    std::weak_ptr<void> wanted;
  };

  /// At most so many tasks are begun and not ended. Other owners wait in line.
  explicit TaskQueue(std::size_t at_once = std::numeric_limits<std::size_t>::max()) : free_places_(at_once) {}

  void add(Entry entry);
  /// The task whose turn it is, which is nobody else's until end_turn(). Null if there is none.
  Entry* take_turn();
  /// Gives up a task that does not go on.
  std::optional<Entry> end_turn(Entry& entry, bool goes_on);
  [[nodiscard]] bool empty() const { return by_owner_.empty(); }

 private:
  void admit();

  std::map<std::string, std::deque<Entry>> by_owner_;
  std::deque<std::string> waiting_;
  std::deque<std::string> admitted_;  ///< less those that are taking their turn
  std::size_t free_places_;
};

}  // namespace hexumpire
