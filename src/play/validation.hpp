#pragma once

// Checks of a scenario or a state that comes from outside, such as from a record. The rules and bots trust both, so
// whatever they take for granted is checked here first. Each check throws InputError.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/seat.hpp"
#include "play/mapped.hpp"
#include "play/settings.hpp"

namespace hexumpire::play {

inline void require(bool holds, std::string_view fault) {
  if (!holds) throw InputError(std::string(fault));
}

inline void require_range(std::string_view what, long long value, long long least, long long most) {
  if (value >= least && value <= most) return;
  throw InputError(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, value));
}

inline void require_in_range(const std::vector<Setting>& settings) {
  for (const Setting& setting : settings) {
    if (setting.words.empty()) {
      require_range(setting.key, setting.value, setting.least, setting.most);
    } else {
      require_range(setting.key, setting.value, 0, std::ssize(setting.words) - 1);
    }
  }
}

/// A file's ready armies, and those that seats were given. The ones that a lobby adds must still fit in a byte.
inline void require_army_count(std::size_t armies) {
  require_range("the number of armies", static_cast<long long>(armies), 1, 255 - max_seats);
}

template <class Items, class Key = std::identity>
bool all_differ(const Items& items, const Key& key = {}) {
  auto keys = mapped(items, key);
  std::ranges::sort(keys);
  return std::ranges::adjacent_find(keys) == keys.end();
}

}  // namespace hexumpire::play
