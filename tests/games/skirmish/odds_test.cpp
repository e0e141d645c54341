#include "games/skirmish/rules/odds.hpp"

#include <gtest/gtest.h>

namespace hexumpire::skirmish {
namespace {

TEST(Odds, MatchSumsDoneOnPaper) {
  // Against toughness 4 a die wounds one time in four. Of 256 rolls of four, 81 take no wound and 108 take one.
  EXPECT_DOUBLE_EQ(odds_of({}, 4, 4, 2).wound, 175.0 / 256);
  EXPECT_DOUBLE_EQ(odds_of({}, 4, 4, 2).kill, 67.0 / 256);
  // Three dice at the roadblock: each wounds one time in three.
  EXPECT_DOUBLE_EQ(odds_of({}, 3, 3, 3).kill, 1.0 / 27);
  EXPECT_DOUBLE_EQ(odds_of({}, 1, 6, 1).kill, 1.0 / 12);
}

TEST(Odds, HoldAtTheEnds) {
  EXPECT_EQ(odds_of({}, 0, 1, 1).wound, 0);
  EXPECT_EQ(odds_of({}, 2, 1, 3).kill, 0);
  EXPECT_EQ(odds_of({}, 50, 7, 1).wound, 0);
  EXPECT_EQ(odds_of({.hit_on = 1}, 3, 1, 3).kill, 1);
  // An odd number of fair coins shows more heads than tails half of the time.
  EXPECT_NEAR(odds_of({}, 999, 1, 500).kill, 0.5, 1e-12);
}

TEST(Odds, MatchACountOfEveryRollOfThreeDice) {
  constexpr int rolls = 36 * 36 * 36;
  for (int toughness = 1; toughness <= 7; ++toughness) {
    std::array<int, 4> taking_at_least{};
    for (int roll = 0; roll < rolls; ++roll) {
      std::size_t wounds = 0;
      for (const int pair : {roll % 36, roll / 36 % 36, roll / 36 / 36}) {
        if (pair % 6 + 1 >= 4 && pair / 6 + 1 >= toughness) ++taking_at_least[++wounds];
      }
    }
    for (int wounds = 1; wounds <= 3; ++wounds) {
      EXPECT_NEAR(odds_of({}, 3, toughness, wounds).kill * rolls, taking_at_least[std::size_t(wounds)], 1e-8);
    }
  }
}

}  // namespace
}  // namespace hexumpire::skirmish
