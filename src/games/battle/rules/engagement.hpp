#pragma once

// Who can fight, shoot at and bespell whom on the board, and on what terms (B14 to B19).

#include "games/battle/rules/clash.hpp"
#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// A clash, and the elements in it.
struct Engagement {
  Clash clash;
  ElementId first{};
  std::optional<ElementId> second;  ///< nothing for the stronghold
  Elements aiders;                  ///< the first's

  [[nodiscard]] std::optional<ElementId> fighter(std::size_t number) const { return number == 0 ? first : second; }
  bool operator==(const Engagement&) const = default;
};

/// B14: the sides that the element must turn to, one of them. Empty if it need not turn.
FacingSet sides_to_turn_to(const Position& position, ElementId id);
/// B14: the element that turns next, if any must.
std::optional<ElementId> next_to_turn(const Position& position);

/// B19: the friend behind, if it could give rear support.
std::optional<ElementId> rear_rank(const Position& position, ElementId id);
/// For an element that is front to front with an enemy.
Engagement close_combat(const Position& position, ElementId id);
/// B16: `attackers` face the stronghold, and hold `leader`.
Engagement assault(const Position& position, ElementId leader, const Elements& attackers);
/// The same, led by the one with the best factors. `attackers` is not empty.
Engagement strongest_assault(const Position& position, const Elements& attackers);

/// B17: range, arc and sight, whoever's bound it is and whatever the shooter has done in it.
Verdict check_line_of_fire(const Position& position, ElementId shooter, ElementId target);
/// B17: the element could shoot in this bound, given a target.
Verdict check_shooter(const Position& position, ElementId id);
/// B18: the magician could bespell the target, if it had the PIPs.
Verdict check_spell(const Position& position, ElementId caster, ElementId target);
Engagement engagement_of(const Position& position, const Volley& volley, const Elements& aiders);

/// B23: how many friends a recoil would push back, or nothing if it would destroy the element.
std::optional<int> room_to_recoil(const Position& position, ElementId id);
/// B23: for each fighter, whether a recoil would destroy it.
inline std::array<bool, 2> trapped_in(const Position& position, const Engagement& engagement) {
  return {!room_to_recoil(position, engagement.first),
          engagement.second && !room_to_recoil(position, *engagement.second)};
}

}  // namespace hexumpire::battle
