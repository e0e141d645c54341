#include <algorithm>
#include <cmath>
#include <map>
#include <string>

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "games/skirmish/skirmish.hpp"
#include "lab/simulation.hpp"
#include "os/system.hpp"
#include "search/search.hpp"

namespace hexumpire {
namespace {

/// `./test --long balance` plays the full series.
std::uint64_t games(std::uint64_t brief, std::uint64_t full) {
  return os::environment("HEXUMPIRE_LONG") ? full : brief;
}

/// Blue protects.
double protectors_share(Bot protector, Bot destroyer, std::uint64_t count, Json settings = Json::object()) {
  settings["protector"] = "blue";
  const auto scenario = games::Registry{}.open("convoy-ambush", {.settings = settings});
  const lab::Tally tally = lab::simulate(*scenario, {{protector, destroyer}, count, 1});
  return static_cast<double>(tally.wins[0]) / static_cast<double>(count);
}

TEST(QuickBot, BeatsRandomAsProtector) { EXPECT_GE(protectors_share(Bot::quick, Bot::random, games(100, 1000)), 0.95); }

TEST(QuickBot, BeatsRandomAsDestroyer) { EXPECT_LE(protectors_share(Bot::random, Bot::quick, games(100, 1000)), 0.05); }

TEST(QuickBot, FindsConvoyAmbushFair) {
  const auto scenario = games::Registry{}.open("convoy-ambush", {});
  const lab::Tally tally = lab::simulate(*scenario, {{Bot::quick, Bot::quick}, games(200, 1000), 1});
  EXPECT_NEAR(static_cast<double>(tally.wins_by_role.at("protector")) / static_cast<double>(tally.games), 0.5, 0.15);
}

TEST(RandomBot, DrawsAPieceEvenlyAndThenEachOfItsActions) {
  using namespace skirmish;
  const auto scenario = load_scenario(games::Registry{}.open("convoy-ambush", {})->save());
  search::Simulator<Rules> game(scenario);
  game.start(start(scenario), 1);
  game.apply(Actor::system(), Rules::begin());
  Rng rng{1};
  const Progress& progress = game.state().open.progress;
  while (progress.round < 3 || progress.step != Step::action || progress.turn != progress.protector) {
    std::vector<Action> run;
    decide(Bot::quick, game.view(progress.turn), rng, run);
    game.follow(progress.turn, run);
  }
  const View view = game.view(progress.turn);
  std::vector<Action> legal;
  list_actions(view, legal);
  std::erase(legal, Action{Verb::done});
  std::map<std::string, int> actions_of;
  for (const Action& action : legal) ++actions_of[id_of(view, action.piece)];

  constexpr int draws = 60'000;
  std::map<std::string, int> drawn;
  for (int draw = 0; draw < draws; ++draw) ++drawn[write_action(view, random_action(view, rng))];
  double chi_squared = 0;
  for (const Action& action : legal) {
    const double expected = draws / static_cast<double>(actions_of.size()) / actions_of[id_of(view, action.piece)];
    const double astray = drawn[write_action(view, action)] - expected;
    chi_squared += astray * astray / expected;
  }
  EXPECT_EQ(drawn.size(), legal.size()) << "it drew an action that is not listed";
  const auto freedom = static_cast<double>(legal.size() - 1);
  EXPECT_NEAR(chi_squared, freedom, 4 * std::sqrt(2 * freedom));
}

/// How often each seat's actions begin with each word, or with `use` and each ability, in games of quick against quick.
std::map<std::string, int> habits(const char* blue_army, const char* red_army) {
  const auto scenario = games::Registry{}.open(
      "convoy-ambush", {.settings = {{"protector", "blue"}, {"blue_army", blue_army}, {"red_army", red_army}}});
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Dice dice{Rng{seed}};
    const auto game = scenario->start();
    game->apply(Actor::system(), game->begin(), dice);
    for (std::uint64_t turn = 0; !game->outcome().over; ++turn) {
      const Seat seat = game->waiting_for().first();
      const auto view = game->seen_by(Viewer::of(seat));
      const std::string action = view->bot_actions(Bot::quick, derive_seed(seed, turn)).at(0);
      ++counts[scenario->seats()[index(seat)] + " " + action];
      game->apply(Actor::of(seat), action, dice);
    }
  }
  return counts;
}

bool does(const std::map<std::string, int>& counts, const std::string& start, const std::string& part = "") {
  return std::ranges::any_of(counts, [&](const auto& count) {
    return count.first.starts_with(start) && count.first.find(part) != std::string::npos;
  });
}

TEST(QuickBot, BreaksTheRoadblockAndSpringsTheAmbushOnTheCarts) {
  const auto counts = habits("wardens", "clans");
  EXPECT_TRUE(does(counts, "blue attack", "roadblock"));
  EXPECT_TRUE(does(counts, "red activate"));
  EXPECT_TRUE(does(counts, "red attack", " c"));
  for (const char* verb : {"blue shoot", "blue glance", "blue critical", "blue reroll", "red glance"}) {
    EXPECT_TRUE(does(counts, verb)) << verb;
  }
  EXPECT_TRUE(does(counts, "blue use", "stalwart") || does(counts, "red use", "stalwart"));
  EXPECT_TRUE(does(counts, "red use", "berserker"));
}

TEST(QuickBot, UsesTheLightTroopsAbilities) {
  const auto counts = habits("company", "raiders");
  EXPECT_TRUE(does(counts, "blue strike"));
  EXPECT_TRUE(does(counts, "blue move", "sneak") || does(counts, "red move", "sneak"));
}

}  // namespace
}  // namespace hexumpire
