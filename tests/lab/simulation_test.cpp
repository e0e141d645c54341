#include "lab/simulation.hpp"

#include <gtest/gtest.h>

#include "games/registry.hpp"

namespace hexumpire::lab {
namespace {

Tally crossings(const Json& settings, std::uint64_t seed, unsigned threads) {
  const auto scenario = games::open_name_or_path("tests/games/skirmish/crossing", {.settings = settings});
  return simulate(*scenario, {{Bot::quick, Bot::random}, 61, seed, threads});
}

TEST(Simulation, DependsOnTheSeedAndNotOnTheThreads) {
  const auto results = [](std::uint64_t seed, unsigned threads) {
    const Tally tally = crossings(Json::object(), seed, threads);
    return std::tuple{tally.digest, tally.games, tally.wins, tally.wins_by_role, tally.actions, tally.rounds};
  };
  EXPECT_EQ(results(1, 1), results(1, 2));
  EXPECT_EQ(results(1, 1), results(1, 7));
  EXPECT_NE(std::get<0>(results(1, 1)), std::get<0>(results(2, 1)));
}

TEST(Simulation, CountsEachGameOnceBySeatAndByRole) {
  // Nothing but the round limit can end these games.
  Json settings = {{"protector", "red"}, {"rounds", 2}, {"carts", 0}, {"carts_to_exit", 0}, {"elimination", false}};
  const Tally won = crossings(settings, 1, 2);
  EXPECT_EQ(won.wins, (std::vector<std::uint64_t>{61, 0}));
  EXPECT_EQ(won.wins_by_role, (std::map<std::string, std::uint64_t>{{"destroyer", 61}, {"protector", 0}}));
  EXPECT_EQ(won.rounds, 122U);
  EXPECT_EQ(won.draws, 0U);

  settings["limit_winner"] = "draw";
  const Tally drawn = crossings(settings, 1, 2);
  EXPECT_EQ(drawn.wins, (std::vector<std::uint64_t>{0, 0}));
  EXPECT_EQ(drawn.draws, 61U);
  EXPECT_NE(drawn.digest, won.digest);
}

}  // namespace
}  // namespace hexumpire::lab
