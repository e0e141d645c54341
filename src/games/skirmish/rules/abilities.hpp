#pragma once

// The list of abilities. docs/game-code.md, "Adding a skirmish ability", names each file that a new one touches.

#include "core/enum_set.hpp"

namespace hexumpire::skirmish {

/// K19 to K26: the abilities, in that order. Stored games hold their numbers, so add a new one at the end.
enum class Ability : std::uint8_t {
  aggressive_strategy,
  assassin,
  fast_strike,
  sneak,
  stalwart,
  spearman,
  berserker,
  dirty_fighting,
};
constexpr std::size_t ability_count = static_cast<std::size_t>(Ability::dirty_fighting) + 1;
constexpr std::size_t index(Ability ability) { return static_cast<std::size_t>(ability); }

using AbilitySet = EnumSet<Ability, ability_count>;

}  // namespace hexumpire::skirmish
