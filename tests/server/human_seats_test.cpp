// A hosted campaign knows which nations people hold: results against the computer, and who gave the orders.

#include "core/words.hpp"
#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

/// Arabia meets the Barbarians on a table.
class TableResults : public testing::Test {
 protected:
  void start() {
    game = hosted->create({"uprising", {}, {{"battles", "table"}, {"missing", "quick"}}, false, "7"});
    const Caller umpire{game.id, hosted->appoint_umpire(organiser(game))};
    hosted.play(umpire, {"add arabia spears 0403", "add barbarians knights 0403"});
    hosted->dismiss_umpire(organiser(game));
    for (const auto& [name, token] : game.tokens) hosted.play(nation(name), {"commit"});
    hosted.catch_up();
    ASSERT_EQ(battle()["way"], "table");
  }
  /// They have committed before the computer takes over, so they hold their ground.
  void hand_over(const Lines& nations) {
    for (const std::string& name : nations) hosted->hand_to_bot(organiser(game), name, "quick");
    hosted.catch_up();
  }
  void enter_a_draw() {
    hosted.play(nation("arabia"), {"result 1 draw"});
    hosted.catch_up();
  }

  Caller nation(const std::string& name) { return seat(game, name, 0); }
  Json battle() { return hosted->picture(organiser(game))["view"]["battles"].at(0); }
  bool is_in_log(const std::string& name, const std::string& words) {
    return std::ranges::any_of(hosted.log(nation(name)),
                               [&](const std::string& line) { return line.find(words) != line.npos; });
  }
  void TearDown() override {
    const Json record = storage::export_game(bundled_games, hosted.db(), game.id);
    const Verified verified = verify(bundled_games, record);
    EXPECT_EQ(verified.replayed, std::ssize(record["entries"]));
    EXPECT_EQ(verified.warnings, Lines{});
    EXPECT_EQ(hosted.reports(), Lines{});
  }

  TestHost hosted{bundled_games};
  Created game;
};

TEST_F(TableResults, WaitForAPersonAcrossARestartAndAnImport) {
  start();
  hand_over({"barbarians", "orcs"});
  enter_a_draw();
  hosted.restart();
  game = import_into(hosted, bundled_games, storage::export_game(bundled_games, hosted.db(), game.id));
  EXPECT_EQ(battle()["over"], false);
  EXPECT_EQ(hosted->picture(nation("lizards"))["your_turn"], true);
  EXPECT_EQ(refusal_of([&] { hosted.play(nation("arabia"), {"confirm 1"}); }), "not_a_witness");
  hosted.play(nation("lizards"), {"confirm 1"});
  EXPECT_EQ(battle()["over"], true);
  EXPECT_TRUE(is_in_log("arabia", "stands on the word of Lizards."));
}

TEST_F(TableResults, GetNobodysWordFromTheComputersHelp) {
  start();
  hand_over({"barbarians"});
  hosted->set_automatic(nation("lizards"), true);
  enter_a_draw();
  hosted->delegate(nation("lizards"), hosted.revision(nation("lizards")));
  hosted.play(nation("orcs"), {"resign"});
  hosted.catch_up();
  EXPECT_EQ(battle()["over"], false);
  EXPECT_EQ(hosted.hint(nation("arabia")), "auto 1");
  EXPECT_EQ(hosted.play(organiser(game), {"confirm 1"})["view"]["battles"][0]["over"], true);
  const Json log = hosted->log(nation("lizards"), 0)["log"];
  EXPECT_EQ(
      std::ranges::count_if(log, [](const Json& line) { return line["type"] == "vouched" && line.contains("loud"); }),
      1);
}

TEST_F(TableResults, AreSimplyEnteredByOneWhoPlaysAlone) {
  start();
  hand_over({"barbarians", "lizards", "orcs"});
  enter_a_draw();
  EXPECT_TRUE(is_in_log("arabia", "was drawn"));
}

TEST_F(TableResults, ThatNeverComeCanBeHurried) {
  start();
  hand_over({"barbarians"});
  hosted.play(organiser(game), {"hurry"});
  hosted.catch_up();
  EXPECT_TRUE(is_in_log("lizards", "The host hurried"));
  EXPECT_EQ(battle()["over"], true);
}

TEST(LateOrders, AreToldAsTheComputersInAGameThatWasStoredBeforeItsPeopleWereNamed) {
  TestHost hosted(bundled_games);
  const Created game =
      hosted->create({.scenario = "uprising", .settings = {{"missing", "quick"}, {"battles", "auto"}}, .seed = "7"});
  Json record = storage::export_game(bundled_games, hosted.db(), game.id);
  ASSERT_EQ(record["entries"].back()["action"], "people arabia,barbarians,lizards,orcs");
  record["entries"].erase(record["entries"].size() - 1);
  record["unfinished"]["after"] = record["entries"].back()["hash"];
  const Created old = import_into(hosted, bundled_games, record);

  hosted.play(seat(old, "arabia"), {"commit"});
  hosted.play(organiser(old), {"hurry"});
  hosted.catch_up();
  const auto orders_of = [&](const char* name) {
    return hosted.log(seat(old, name, 0)).at(index_in(hosted.log(seat(old, name, 0), "type"), "ordered"));
  };
  EXPECT_EQ(orders_of("arabia"), "Arabia ordered every group to hold.");
  EXPECT_TRUE(orders_of("orcs").starts_with("The computer gave the orders for Orcs: ")) << orders_of("orcs");
}

}  // namespace
}  // namespace hexumpire::host
