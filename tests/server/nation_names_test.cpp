// In a campaign, the battles and the host speak of nations by their names, never of colours or ids.

#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

/// The Highlands and The Greenwood meet The Marches at one hex, on screen.
class NationNames : public testing::Test {
 protected:
  void SetUp() override {
    game = hosted->create({"three-crowns", {}, {{"battles", "screen"}, {"turns", 1}}, false, "7"});
    umpire = {game.id, hosted->appoint_umpire(organiser(game)), 0};
    hosted.play(umpire, {"add highlands blades 0303", "add marches knights 0303", "add greenwood warband 0303"});
    for (const auto& [name, token] : game.tokens) hosted.play(seat(game, name, 0), {"commit"});
    while (hosted->picture(umpire).value("battles", Json::array()).empty()) {
      for (const auto& [name, token] : game.tokens) answer_for(seat(game, name, 0));
      ASSERT_LT(++answers, 20);
    }
  }

  /// It fights, and takes a side when it is asked to.
  void answer_for(const Caller& nation) {
    const Lines actions = hosted->actions(nation).at("actions");
    const auto action = std::ranges::find_if(
        actions, [](const std::string& each) { return each.starts_with("fight") || each.starts_with("side"); });
    if (!actions.empty()) hosted.play(nation, {action == actions.end() ? hosted.hint(nation) : *action});
  }

  /// Every sentence that the three are shown in the battle, to its end.
  std::string fight() {
    std::string shown;
    do {
      for (const auto& [name, token] : game.tokens) {
        const Json view = hosted->picture(seat(game, name, 1)).at("view");
        shown += Json{view.at("phase_name"), view.at("prompt"), view.at("objective")}.dump();
      }
    } while (hosted->picture(seat(game, "marches", 1))["view"]["step"] != "over" && hosted.follow_a_hint(game));
    return shown + Json(hosted.log(seat(game, "marches", 1))).dump();
  }

  TestHost hosted{bundled_games};
  Created game;
  Caller umpire;
  int answers = 0;
};

TEST_F(NationNames, TakeThePlaceOfBlueAndRedAllThroughABattleOfAllies) {
  ASSERT_EQ(hosted->scenario(seat(game, "marches", 1)).at("seats").size(), 3U);
  hosted.restart();
  const std::string shown = fight();
  for (const char* colour : {"Blue", "Red"}) EXPECT_EQ(shown.find(colour), std::string::npos) << colour;
  for (const char* words : {"Bound 1 of 24 for The ", " and The ", "The army of The Highlands rolls",
                            "Waiting for The ", "Moves, in the bound of The ", "The stronghold of The "})
    EXPECT_NE(shown.find(words), std::string::npos) << words;
  const Json record = storage::export_game(bundled_games, hosted.db(), game.id);
  EXPECT_EQ(verify(bundled_games, record).warnings, Lines{});
}

TEST_F(NationNames, AreInTheHostsAnnouncements) {
  hosted->hand_to_bot(organiser(game), "marches", "quick");
  hosted->reissue(organiser(game), "greenwood");
  const Lines log = hosted.log(organiser(game));
  for (const char* line : {"The host has handed The Marches to the computer (quick).",
                           "The host has replaced every link for The Greenwood with a new one."})
    EXPECT_EQ(std::ranges::count(log, line), 1) << line;
}

TEST_F(NationNames, ComeWithTheDetailOfACorrection) {
  const Json log = hosted.play(umpire, {"score marches 7"}).at("log");
  EXPECT_EQ(log.back().at("text"), "The umpire corrected the score of The Marches to 7.");
  EXPECT_EQ(log.back().at("detail"), (Json{{"nation", "marches"}, {"score", 7}}));
}

}  // namespace
}  // namespace hexumpire::host
