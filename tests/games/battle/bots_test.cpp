#include <map>

#include <gtest/gtest.h>

#include "games/battle/test_battle.hpp"
#include "lab/simulation.hpp"
#include "os/system.hpp"

namespace hexumpire::battle {
namespace {

const std::vector<std::string> ready_armies = {"cities", "clans", "kingdom", "sorcerer", "dwarves", "elves", "temple"};

struct Shares {
  double blue;
  double red;
  double drawn;
};

/// `./test --long balance` plays the full series.
Shares shares_of(const play::ScenarioOptions& options, Bot blue, Bot red) {
  const std::uint64_t games = os::environment("HEXUMPIRE_LONG") ? 1000 : 40;
  const lab::Tally tally = lab::simulate(*games::Registry{}.open("pitched-battle", options), {{blue, red}, games, 1});
  const auto share = [&](std::uint64_t count) { return static_cast<double>(count) / static_cast<double>(games); };
  return {share(tally.wins[0]), share(tally.wins[1]), share(tally.draws)};
}

Json mirror(const std::string& army) { return {{"blue_army", army}, {"red_army", army}}; }

TEST(QuickBattleBot, BeatsRandomAndSeldomDrawsWithEveryArmy) {
  for (const std::string& army : ready_armies) {
    EXPECT_GE(shares_of({.settings = mirror(army)}, Bot::quick, Bot::random).blue, 0.9) << army;
    EXPECT_LT(shares_of({.settings = mirror(army)}, Bot::quick, Bot::quick).drawn, 0.1) << army;
  }
}

TEST(QuickBattleBot, MakesNumbersTell) {
  const play::ScenarioOptions options{
      .settings = {{"points", 36}},
      .army_files = {{"blue", "tests/games/battle/mix-24.csv"}, {"red", "tests/games/battle/mix-36.csv"}}};
  EXPECT_GE(shares_of(options, Bot::quick, Bot::quick).red, 0.75);
}

TEST(QuickBattleBot, DeploysALineAndAdvancesInGroups) {
  const Scenario scenario =
      open_battle("pitched-battle", {{"terrain", "plains"}, {"blue_army", "cities"}, {"red_army", "clans"}});
  std::map<std::string, int> counts;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    play_with_bots(scenario, Bot::quick, seed, [&](const View& view, const Action& action) {
      if (view.progress().bound > 2) return;
      if (action.verb == Verb::move) ++counts["alone"];
      if (action.verb == Verb::advance) counts["in groups"] += static_cast<int>(members_of(view, action).size());
      if (action.verb != Verb::done || view.progress().step > Step::moves) return;
      for (const ElementId id : view.elements(view.side())) {
        const auto is_friend = [&](Facing side) {
          return view.at(ahead(view.element(id).square, side), view.side()).has_value();
        };
        ++counts[std::ranges::any_of(all_facings, is_friend) ? "in line" : "astray"];
      }
    });
  }
  EXPECT_GT(counts["in groups"], 4 * counts["alone"]);
  EXPECT_GT(counts["in line"], 9 * counts["astray"]);
}

TEST(QuickBattleBot, UsesItsSpecialTroops) {
  std::map<std::string, int> verb_counts;
  for (std::uint64_t seed = 0; seed < 80; ++seed) {
    const Json armies = {{"blue_army", seed % 2 == 0 ? "temple" : "dwarves"},
                         {"red_army", seed % 4 < 2 ? "sorcerer" : "elves"}};
    play_with_bots(open_battle("pitched-battle", armies), Bot::quick, seed,
                   [&](const View& view, const Action& action) {
                     if (action.verb >= Verb::move && action.verb < Verb::assault && !action.picked)
                       ++verb_counts[name_of(view.type(action.element)) + " " + std::string(word_for(action.verb))];
                   });
  }
  for (const char* verb :
       {"god bring", "dragon bring", "lurkers bring", "hordes bring", "magician cast", "artillery shoot",
        "shooters shoot", "shooters aid", "sneakers move", "aerial-hero fight", "airboat fight", "god fight"}) {
    EXPECT_GT(verb_counts[verb], 0) << verb;
  }
}

}  // namespace
}  // namespace hexumpire::battle
