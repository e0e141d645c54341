#pragma once

// Lists made from other lists. `items` is anything that a for loop takes, a SeatSet too.

#include <functional>
#include <vector>

#include "core/json.hpp"

namespace hexumpire::play {

template <class Items, class Convert>
auto mapped(const Items& items, const Convert& convert) {
  std::vector<std::decay_t<std::invoke_result_t<const Convert&, decltype(*items.begin())>>> results;
  for (const auto& item : items) results.push_back(std::invoke(convert, item));  // NOLINT(performance-*): no size()
  return results;
}

template <class Items, class Write>
Json json_array(const Items& items, const Write& write) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(write(item));
  return array;
}

}  // namespace hexumpire::play
