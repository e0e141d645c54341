#pragma once

// The actions and events that the toy game and its child share.

#include <cstdint>

#include "core/rules.hpp"

namespace hexumpire::toy {

enum class Verb : std::uint8_t {
  begin,
  time,
  result,
  step,
  hide,
  peek,
  roll,
  done,
  aim,
  commit,
  resign,
  feint,
  strike,
  spot,
  relax,
  wake,
  hurry,
  award
};

struct Action {
  Verb verb = Verb::begin;
  int number = 0;
  bool operator==(const Action&) const = default;
};

/// An action as it is told, with the number that came of it.
struct Event {
  Verb verb = Verb::begin;
  int seat = -1;  ///< -1 for the system
  int number = 0;
  Disclosure disclosure;
};

constexpr Refusal not_now{"not_now", "T1", "That cannot be done now."};

}  // namespace hexumpire::toy
