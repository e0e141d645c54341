// A campaign with all the seats and neutral powers that it may have, from the host to the record.

#include <fmt/format.h>

#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

/// Nations n1 and on, and neutrals w1 and on. The last nation starts among the last neutral's troops.
formats::Files crowded_campaign(int nations, int neutrals) {
  const auto home = [](int number) {
    return fmt::format("{:02}{:02}", 1 + (number - 1) % 6 * 2, 1 + (number - 1) / 6 * 2);
  };
  std::string text =
      "format = 1\ngame = 'campaign'\nname = 'crowd'\n[settings]\nturns = 1\nbattles = "
      "'screen'\n[battle.settings]\nbounds = 2\n[map]\nterrain = '''\n";
  for (int row = 0; row < 9; ++row) text += ". . . . . . . . . . .\n";
  text += "'''\n";
  for (int number = 1; number <= neutrals; ++number) {
    text += fmt::format("[[nation]]\nid = 'w{}'\nneutral = true\narmy = [{{ at = '{}', troops = '2 beasts' }}]\n",
                        number, home(number == neutrals ? nations : nations + number));
  }
  for (int number = 1; number <= nations; ++number) {
    text += fmt::format(
        "[[site]]\nname = 'Town {0}'\nhex = '{1}'\npoints = {0}\ncontrol = 'n{0}'\n"
        "[[nation]]\nid = 'n{0}'\ncentres = ['Town {0}']\nrecruits = ['hordes', 'spears']\narmy = [{{ at = '{1}', "
        "troops = '3 blades' }}]\n",
        number, home(number));
  }
  return {{"scenario.toml", text}};
}

class ManyNations : public testing::Test {
 protected:
  /// People hold the first and the last seat, and the last is in a battle with a neutral.
  void SetUp() override {
    NewGame wanted{.seed = "3", .upload = crowded_campaign(16, 8)};
    for (int number = 2; number < 16; ++number) wanted.seats[fmt::format("n{}", number)] = "bot:random";
    game = hosted->create(wanted);
    hosted.play(seat(game, "n16"), {"forgo", "spot"});
    hosted.wait(std::chrono::seconds(31));
    ASSERT_EQ(hosted->picture(seat(game, "n16"))["view"]["nations"][15]["look"], "taken");
    for (const char* name : {"n1", "n16"}) hosted.play(seat(game, name), {"commit"});
    ASSERT_TRUE(play_on_until(hosted, game, "n16", [](const Json& picture) { return picture.contains("battle"); }));
    battle = hosted->picture(seat(game, "n16")).at("battle");
  }

  TestHost hosted{bundled_games};
  Created game;
  int battle = 0;
};

TEST_F(ManyNations, ABattleAgainstANeutralIsStoredMovedAndPlayedOut) {
  EXPECT_EQ(hosted->picture(organiser(game)).at("players").size(), 16U);
  EXPECT_EQ(hosted->scenario(seat(game, "n16", 0)).at("nations").size(), 24U);
  EXPECT_EQ(refusal_of([&] { hosted->invite(organiser(game), "w8"); }).find("unknown seat"), 0U);
  follow_hints(hosted, game, 6);
  hosted.restart();

  TestHost elsewhere{bundled_games};
  const Created moved =
      import_into(elsewhere, bundled_games, storage::export_game(bundled_games, hosted.db(), game.id));
  follow_hints(elsewhere, moved);
  const Json record = elsewhere->record(organiser(moved));
  const Verified verified = verify(bundled_games, record);
  EXPECT_EQ(verified.warnings, Lines{});
  EXPECT_EQ(verified.replayed, std::ssize(record.at("entries")));
  const auto listing =
      std::ranges::find(record.at("battles"), Json(battle), [](const Json& each) { return each.at("battle"); });
  EXPECT_EQ(listing->at("seats").front(), "n16");
  EXPECT_EQ(listing->at("seats").back(), "(computer)");
  EXPECT_EQ(elsewhere.reports(), Lines{});
}

TEST_F(ManyNations, ABattleAgainstANeutralIsReplayedAndBranchedFrom) {
  follow_hints(hosted, game);
  const Json record = hosted->record(organiser(game));
  const auto by_the_neutral = std::ranges::find_if(
      record.at("entries"), [](const Json& entry) { return entry.value("seat", "") == "(computer)"; });
  ASSERT_NE(by_the_neutral, record.at("entries").end());
  EXPECT_GT(hosted->replay(seat(game, "n16", battle), "n16").at("frames").size(), 2U);
  EXPECT_EQ(hosted->replay(seat(game, "n16", 0), "n16").at("dice").back().at("seats"), Json{"n16"});

  const StartPosition position = hosted->start_position(organiser(game), by_the_neutral->at("n"));
  const Playout playout =
      run_to_end(position.at(0)->scenario().play_out({.bots = std::vector(16, Bot::quick), .from = &position}));
  EXPECT_TRUE(playout.outcome.over);
  EXPECT_EQ(playout.scores.size(), 16U);
  EXPECT_EQ(hosted.reports(), Lines{});
}

TEST(TooManyNations, AreRefusedWithTheLimit) {
  TestHost hosted{bundled_games};
  const auto refusal = [&](int nations, int neutrals) {
    return refusal_of([&] { hosted->create({.upload = crowded_campaign(nations, neutrals)}); });
  };
  EXPECT_NE(refusal(17, 1).find("needs 2 to 16 nations"), std::string::npos);
  EXPECT_NE(refusal(16, 9).find("at most 8 neutral powers"), std::string::npos);
}

}  // namespace
}  // namespace hexumpire::host
