#pragma once

#include <cstdint>
#include <optional>

#include "games/skirmish/rules/map.hpp"
#include "games/skirmish/rules/piece.hpp"
#include "games/skirmish/rules/profile.hpp"

namespace hexumpire::skirmish {

/// docs/notation.md has what each one takes.
enum class Verb : std::uint8_t {
  begin,
  time_up,
  resign,
  army,
  role,
  entry,
  zone,
  choose,
  group,
  place,
  lift,
  move,
  exit,
  turn,
  face,
  shoot,
  strike,
  activate,
  use,
  attack,
  glance,
  mark,
  reroll,
  critical,
  put,
  done,
};

// The `number` of `role`, `choose` and `time_up`.
constexpr std::uint8_t as_protector = 0;
constexpr std::uint8_t as_destroyer = 1;
constexpr std::uint8_t as_attacker = 0;
constexpr std::uint8_t as_defender = 1;
constexpr std::uint8_t game_clock = 0;
constexpr std::uint8_t destroyer_clock = 1;

/// The fields that its verb does not take keep their defaults, so equal actions compare equal.
struct Action {
  Verb verb = Verb::done;
  Piece piece;
  Piece target;
  Hex hex{};
  std::optional<Hex> tail;  ///< the other end of a cart or the roadblock
  Direction facing{};
  Ability ability{};
  std::uint8_t number = 0;  ///< an army, road end, zone or group, from 0, or one of the constants above
  bool sneak = false;       ///< pays for Sneak

  bool operator==(const Action&) const = default;
};

}  // namespace hexumpire::skirmish
