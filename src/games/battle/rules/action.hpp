#pragma once

#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

/// docs/notation.md has what each one takes.
enum class Verb : std::uint8_t {
  begin,
  resign,
  army,
  assign,
  stronghold,
  place,
  move,
  turn,
  face,
  pick,
  unpick,
  advance,
  wheel,
  column,
  bring,
  free,
  cast,
  shoot,
  aid,
  fight,
  assault,
  lead,
  done,
};

enum class Veer : std::uint8_t { none, left, right };

/// The fields that its verb does not take keep their defaults, so equal actions compare equal.
struct Action {
  Verb verb = Verb::done;
  ElementId element{};  ///< a group's first corner, or a column's leader
  ElementId other{};    ///< a target, a general, a group's other corner, or a column's last
  Square square;
  Facing facing{};
  std::uint8_t number = 0;  ///< an army, from 0, or an advance's steps
  Veer veer = Veer::none;
  bool picked = false;  ///< the group is those that have been picked, and has no corners

  bool operator==(const Action&) const = default;
};

}  // namespace hexumpire::battle
