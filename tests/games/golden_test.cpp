// Golden games prove no rule. They show when play has changed: by an edit, or with another compiler or library.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "lab/simulation.hpp"

namespace hexumpire {
namespace {

/// An FNV-1a hash of every action that was offered, in games whose players draw among them.
std::string signature(const Scenario& scenario, std::uint64_t seed, int games = 20) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  const auto add = [&](const std::string& line) {
    for (const char letter : line + "\n") hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
  };
  Rng rng{seed};
  Dice dice{Rng{~seed}};
  for (int left = games; left > 0; --left) {
    const auto game = scenario.start();
    game->apply(Actor::system(), game->begin(), dice);
    while (!game->outcome().over) {
      const Seat seat = game->waiting_for().first();
      const std::vector<std::string> actions = game->seen_by(Viewer::of(seat))->actions();
      std::ranges::for_each(actions, add);
      game->apply(Actor::of(seat), rng.pick(actions), dice);
    }
    add(std::to_string(game->outcome().winners.bits()));
  }
  return fmt::format("{:016x}", hash);
}

// When a rule is changed on purpose, take the new signatures; once games are stored, raise Io::rules_version too.
TEST(GoldenGames, GoAsTheyDid) {
  const auto play = [](const Json& settings) {
    return signature(*games::open_name_or_path("tests/games/skirmish/crossing", {.settings = settings}), 1);
  };
  EXPECT_EQ(play(Json::object()), "7e19c4a87b9884cb");
  EXPECT_EQ(play({{"groups", 0}, {"rounds", 12}}), "7ca07d9ceb26340e");
  EXPECT_EQ(signature(*games::open_name_or_path("tests/games/battle/allies", {}), 1, 4), "f066a013e5c04ecd");
}

// The other bots' strength is given against `careful`, so it must play as it did unless a rule changes.
TEST(GoldenGames, TheCarefulBotPlaysAsItAlwaysHas) {
  const auto digest = [](const char* folder, std::uint64_t games) {
    const auto scenario = games::open_name_or_path(folder, {});
    return fmt::format("{:016x}",
                       lab::simulate(*scenario, {{scenario->seats().size(), Bot::careful}, games, 1}).digest);
  };
  EXPECT_EQ(digest("tests/games/skirmish/crossing", 20), "e55ee7f373c22565");
  EXPECT_EQ(digest("tests/games/battle/allies", 20), "0feb7f63906f9ab8");
  EXPECT_EQ(digest("tests/games/campaign/straits", 5), "5a9fd263e60e2350");
}

}  // namespace
}  // namespace hexumpire
