#include <gtest/gtest.h>

#include "search/sequential_halving.hpp"
#include "search/world_dice.hpp"

namespace hexumpire::search {
namespace {

template <class Judge>
std::size_t winner_of(std::size_t candidates, int playouts, double margin, const Judge& judge) {
  SequentialHalving halving(candidates, playouts, margin);
  while (!halving.is_decided()) halving.score(judge(halving.candidate(), halving.world()));
  return halving.candidate();
}

TEST(SequentialHalvingTest, NeverSpendsMoreThanItsPlayouts) {
  for (std::size_t candidates = 1; candidates <= 33; ++candidates) {
    for (const int playouts : {0, 1, 2, 3, 7, 30, 100, 1000}) {
      int spent = 0;
      const std::size_t winner = winner_of(candidates, playouts, 0, [&](std::size_t candidate, int /*world*/) {
        EXPECT_LT(candidate, candidates);
        ++spent;
        return 0.5;
      });
      EXPECT_LE(spent, playouts);
      EXPECT_EQ(winner, 0U) << "a tie goes to the favourite";
      EXPECT_TRUE(candidates == 1 ? spent == 0 : playouts < 100 || spent > playouts - 2)
          << candidates << " " << playouts;
    }
  }
}

TEST(SequentialHalvingTest, FindsTheOneThatWinsMostOften) {
  int found = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Rng rng{seed};
    const std::size_t best = rng.below(8);
    const auto judge = [&](std::size_t candidate, int /*world*/) {
      return rng.fraction() < (candidate == best ? 0.7 : 0.45);
    };
    found += winner_of(8, 1200, 0, judge) == best ? 1 : 0;
  }
  // In the first round alone, of 50 worlds, its lead over each other is 2.6 standard deviations.
  EXPECT_GE(found, 95);
}

TEST(SequentialHalvingTest, ComparesCandidatesInTheSameWorlds) {
  // The worlds differ far more than the candidates do.
  const auto judge = [](std::size_t candidate, int world) {
    return 0.9 * Rng{static_cast<std::uint64_t>(world)}.fraction() + (candidate == 5 ? 0.001 : 0);
  };
  EXPECT_EQ(winner_of(7, 40, 0, judge), 5U);
}

TEST(SequentialHalvingTest, KeepsTheFavouriteUnlessItIsBeatenByTheMargin) {
  const auto winner_if_ahead_by = [](double lead) {
    return winner_of(2, 200, 0.5, [&](std::size_t candidate, int /*world*/) { return candidate == 1 ? lead : 0; });
  };
  // 100 worlds each, so the margin comes to 0.05.
  EXPECT_EQ(winner_if_ahead_by(0.04), 0U);
  EXPECT_EQ(winner_if_ahead_by(0.06), 1U);
}

TEST(WorldDice, GivesAStreamTheSameDiceWhateverElseIsRolled) {
  WorldDice quiet{7};
  WorldDice busy{7};
  std::array<int, 7> faces{};
  for (std::uint16_t turn = 1; turn <= 600; ++turn) {
    for (int extra = 0; extra < turn % 5; ++extra) busy.roll({2, 0, turn}, 6);
    for (int die = 0; die < 10; ++die) {
      const int face = quiet.roll({1, 0, turn}, 6);
      ASSERT_EQ(busy.roll({1, 0, turn}, 6), face);
      ++faces.at(static_cast<std::size_t>(face));
    }
    busy.roll({1, 0, turn}, 6);
  }
  for (std::size_t face = 1; face <= 6; ++face)
    EXPECT_NEAR(faces[face], 1000, 120) << face;  // four standard deviations
}

}  // namespace
}  // namespace hexumpire::search
