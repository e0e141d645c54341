#pragma once

// A game for points: who holds what (G4), and the score (G5, G6).

#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// By seat: what its figures on an objective count for.
using Presence = std::array<int, 2>;

struct Score {
  int ground = 0;  ///< G5: from objectives
  int kills = 0;   ///< G6, without the heroes' bonus
  int heroes = 0;
  int killed = 0;  ///< the army points of the enemy's dead

  [[nodiscard]] int total() const { return ground + kills + heroes; }
};

/// G4: how many figures it counts as on an objective.
inline int weight_of(const Position& position, FigureId id) {
  return position.profile(id).hero ? position.settings().hero_weight : 1;
}
Presence presence_on(const Position& position, const Objective& objective);
/// G4: who holds an objective with these figures on it.
std::optional<Seat> holder_by(const Settings& settings, const Presence& presence);

Score score_of(const Position& position, Seat seat);

}  // namespace hexumpire::skirmish
