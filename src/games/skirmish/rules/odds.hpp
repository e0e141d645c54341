#pragma once

#include "games/skirmish/rules/settings.hpp"

namespace hexumpire::skirmish {

/// Exact chances against one target, with no AP spent.
struct Odds {
  int dice = 0;
  double wound = 0;  ///< of at least one wound
  double kill = 0;
};

/// K10, K11: the chance that one attack die takes a wound.
constexpr double wound_chance(const Settings& settings, int toughness) {
  const auto at_least = [](int face) { return face > 6 ? 0.0 : (7 - face) / 6.0; };
  return at_least(settings.hit_on) * at_least(toughness);
}

Odds odds_of(const Settings& settings, int dice, int toughness, int wounds);

}  // namespace hexumpire::skirmish
