#include "games/skirmish/rules/odds.hpp"

namespace hexumpire::skirmish {
namespace {

/// The upper tail of the binomial distribution.
double at_least(int successes, int tries, double chance) {
  if (successes > tries) return 0;
  if (chance >= 1) return 1;
  double exactly = 1;
  for (int attempt = 0; attempt < tries; ++attempt) exactly *= 1 - chance;
  double tail = 0;
  for (int count = 0; count <= tries; ++count) {
    if (count >= successes) tail += exactly;
    exactly *= chance / (1 - chance) * (tries - count) / (count + 1);
  }
  return tail < 1 ? tail : 1;
}

}  // namespace

Odds odds_of(const Settings& settings, int dice, int toughness, int wounds) {
  const double chance = wound_chance(settings, toughness);
  return {dice, at_least(1, dice, chance), at_least(wounds, dice, chance)};
}

}  // namespace hexumpire::skirmish
