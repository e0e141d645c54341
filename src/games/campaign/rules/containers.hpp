#pragma once

// The lists and sets that a campaign's data is made of.

#include <algorithm>
#include <array>
#include <cstdint>

#include <boost/container/small_vector.hpp>

#include "core/seat.hpp"

namespace hexumpire::campaign {

using hexumpire::index;

/// Those that have a seat.
constexpr std::size_t most_nations = max_seats;
constexpr std::size_t most_neutrals = 8;
constexpr std::size_t most_powers = most_nations + most_neutrals;

template <class Value>
using ByNation = std::array<Value, most_powers>;
/// A list that needs no allocation while it is of an ordinary length, so that playouts make none.
template <class Item, std::size_t Ordinary>
using SmallVector = boost::container::small_vector<Item, Ordinary>;

/// A bit for each of Scenario::tags.
using Tags = std::uint64_t;
constexpr std::size_t most_tags = 64;

template <class Items, class Test>
void drop_if(Items& items, const Test& holds) {
  items.erase(std::remove_if(items.begin(), items.end(), holds), items.end());
}

/// The first item whose member has that value, or null.
auto find_by(auto& items, auto member, auto value) -> decltype(items.data()) {
  const auto item = std::ranges::find(items, value, member);
  return item == items.end() ? nullptr : &*item;
}

template <class Test>
SeatSet nations_where(SeatSet nations, const Test& holds) {
  SeatSet found;
  for (const Seat nation : nations) {
    if (holds(nation)) found.add(nation);
  }
  return found;
}

}  // namespace hexumpire::campaign
