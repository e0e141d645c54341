#include "games/battle/battle.hpp"

#include <gtest/gtest.h>

#include "games/battle/io/validation.hpp"
#include "games/battle/test_battle.hpp"
#include "harness/harness.hpp"

namespace hexumpire::battle {
namespace {

using harness::games_for;
using harness::Player;

struct TestableIo : Io {
  static constexpr auto load_scenario = &battle::load_scenario;
  static constexpr auto validate_scenario = &battle::validate_scenario;
  static constexpr auto validate_state = &battle::validate_state;

  /// Single elements, and groups both likely and unlikely.
  static std::vector<std::string> subjects(const View& view) {
    std::vector<std::string> ids = {"b1", "r2", "r999", "b1,r1", "b1,b2,b3", "r2,r3", ","};
    for (const ElementId id : view.elements()) {
      if (!view.element(id).on_field()) continue;
      std::string group = id_of(view, id);
      for (const ElementId next : neighbours_in_group(view, id)) group += "," + id_of(view, next);
      ids.push_back(group);
    }
    return ids;
  }

  static std::vector<std::string> secrets_apart(const State& one, const State& other, Viewer /*viewer*/) {
    if (one.chosen_armies == other.chosen_armies) return {};
    return {"armies in the lobby"};
  }
};

harness::Counts fight_out(Scenario scenario, const harness::Config& config) {
  harness::Counts counts = harness::run<TestableIo>(std::move(scenario), config);
  EXPECT_EQ(counts["games"], config.games);
  EXPECT_GT(counts["refused"], counts["actions"]);
  return counts;
}

TEST(BattleHarness, PitchedBattleFromTheLobby) {
  Scenario scenario = open_battle("pitched-battle", {{"bounds", games_for(4, 24)}});
  scenario.lobby = true;
  int secrets = 0;
  for (std::uint64_t seed = 1; const Player player : {Player::anyone, Player::random_bot, Player::quick_bot}) {
    secrets += fight_out(scenario, {player, games_for(1, 10), seed++})["armies in the lobby"];
  }
  EXPECT_GT(secrets, 0);
}

TEST(BattleHarness, AlliesWithCommandsAndLateTroops) {
  EXPECT_GT(fight_out(open_battle(allies), {Player::anyone, games_for(1, 30), 4})["reversals"], 0);
  fight_out(open_battle(allies), {Player::random_bot, games_for(1, 30), 5});
  fight_out(open_battle(allies), {Player::quick_bot, games_for(1, 30), 6});
}

}  // namespace
}  // namespace hexumpire::battle
