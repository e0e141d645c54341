// The bundled scenarios through the real host, store and routes.

#include "games/registry.hpp"
#include "server/test_server.hpp"

namespace hexumpire::server {
namespace {

using namespace std::chrono_literals;

const games::Registry registry;

/// Posts one hint. False once the game is over.
bool follow_a_hint(TestServer& server, const RemoteGame& game) {
  server.hosted().catch_up();
  for (const auto& [seat, link] : game.created.at("seats").items()) {
    const Answer hint = game.get(seat, "/hint");
    if (hint.status != 200) continue;
    EXPECT_EQ(game.post(seat, "/actions", hint.body).summary(), "200") << hint.body;
    return true;
  }
  return false;
}

Json between_people(const Json& settings) {
  return {{"scenario", "convoy-ambush"}, {"seed", 7}, {"settings", settings}};
}

void play_until(TestServer& server, const RemoteGame& game, const std::function<bool(const Json&)>& is_there,
                const char* seat = "red") {
  for (server.hosted().catch_up(); !is_there(game.get(seat).body); server.hosted().catch_up())
    ASSERT_TRUE(follow_a_hint(server, game));
}

int minutes_left(const RemoteGame& game) {
  return game.get("blue").body.at("clock").at("timers").at(0).at("remaining_ms").get<int>() / 60'000;
}

TEST(Advice, IsAPlanInWordsThatChangesNothingUntilItIsPosted) {
  TestServer server(registry);
  const RemoteGame game(server, {{"scenario", "three-crowns"}, {"seed", 1}, {"settings", {{"turns", 1}}}});
  const std::string seat = game.created.at("seats").begin().key();
  const Json look = game.get(seat, "/advice").body;
  ASSERT_EQ(look.at("steps"), Json::parse(R"([{"action": "spot", "text": "Look at the enemy first"}])"));
  EXPECT_EQ(game.post(seat, "/actions", {{"revision", look.at("revision")}, {"action", "spot"}}).summary(), "200");

  const Json before = game.get(seat).body.at("view");
  const Json plan = game.get(seat, "/advice").body;
  EXPECT_EQ(game.get(seat).body.at("view"), before);
  EXPECT_EQ(plan.at("steps").back(), Json::parse(R"({"action": "commit", "text": "Commit"})"));
  for (const Json& step : plan.at("steps")) {
    const Json post = {{"revision", game.get(seat).body.at("revision")}, {"action", step.at("action")}};
    EXPECT_EQ(game.post(seat, "/actions", post).summary(), "200") << step;
  }
  EXPECT_EQ(game.get(seat, "/advice").summary(), "409 not_your_turn");
}

TEST(Campaign, HintsFinishOneWhoseNamesAreNotEnglish) {
  TestServer server(registry);
  const Json files = {{"scenario.toml", R"(format = 1
game = "campaign"
name = "abroad"
unit = [{ id = "jäger", cost = 2 }]
site = [{ name = "Köln", control = "ash" }, { name = "Москва", points = 1 }, { name = "Århus", control = "birch" }]
map.links = [{ between = ["Köln", "Москва"] }, { between = ["Москва", "Århus"] }]
settings = { turns = 2, purchases = true, starting_gold = 10 }
nation = [
  { id = "ash", centres = ["Köln"], army = [{ at = "Köln", troops = "4 jäger" }] },
  { id = "birch", centres = ["Århus"], army = [{ at = "Århus", troops = "1 jäger" }] },
])"}};
  const RemoteGame game(server, {{"scenario", {{"files", files}}}, {"seed", 1}});
  for (const char* action : {"move ash-1 МОСКВА", "buy jäger köln"}) {
    const Json post = {{"revision", game.get("ash").body.at("revision")}, {"action", action}};
    EXPECT_EQ(game.post("ash", "/actions", post).summary(), "200") << action;
  }
  for (int hints = 0; hints < 200 && follow_a_hint(server, game); ++hints) {
  }
  EXPECT_EQ(game.get("ash").body.at("over"), true);
}

TEST(Battle, HintsFinishAGameAgainstAStrongBotThatKeepsItsName) {
  TestServer server(registry);
  const RemoteGame game(server, {{"scenario", "pitched-battle"}, {"seed", 1}, {"seats", {{"red", "bot:strong:8"}}}});
  while (follow_a_hint(server, game)) {
  }
  EXPECT_EQ(game.get("blue").body.at("over"), true);
  EXPECT_EQ(game.get("blue", "/record").body.at("players").at("red"), "bot:strong:8");
}

TEST(Ambush, HintsFinishAGameAgainstTheComputerWithinTheStorageBudget) {
  TestServer server(registry);
  const RemoteGame game(server, {{"scenario", "convoy-ambush"}, {"seed", 1}, {"seats", {{"red", "bot:quick"}}}});
  EXPECT_EQ(game.get("blue", "/record").summary(), "403 not_over");
  while (follow_a_hint(server, game)) {
    // A15: no clock against a bot.
    ASSERT_TRUE(server.hosted()->picture({game.created.at("id"), game.token("blue")}).at("clock").at("timers").empty());
  }
  const Json picture = game.get("blue").body;
  EXPECT_EQ(picture.at("over"), true);
  EXPECT_EQ(picture.at("winners").size(), 1U);
  EXPECT_EQ(game.get("blue", "/record").body.at("winners"), picture.at("winners"));
  EXPECT_EQ(server.reports(), host::Lines{});
  server.hosted().close();
  EXPECT_LT(std::filesystem::file_size(server.hosted().db()), 1'000'000U);
}

TEST(Ambush, AnIllegalActionNamesItsRuleAndChangesNothing) {
  TestServer server(registry);
  const RemoteGame game(server, between_people({{"protector", "blue"}}));
  play_until(server, game, [](const Json& picture) { return picture.at("phase") == "groups"; });
  const Json before = game.get("red").body;
  const Answer answer = game.post("red", "/actions", {{"revision", before.at("revision")}, {"action", "done"}});
  EXPECT_EQ(answer.status, 422);
  EXPECT_EQ(answer.body.at("error").at("rule"), "A4");
  EXPECT_EQ(game.get("red").body, before);
}

TEST(Ambush, TheClockEndsTheGameWithItsRoundButTheDestroyerCannotRunItDown) {
  TestServer server(registry);
  const RemoteGame game(server, between_people({{"protector", "blue"}}));
  server.hosted().wait(2h);  // set-up is not timed
  play_until(server, game, [](const Json& picture) {
    return picture.at("view").at("round") == 1 && picture.at("your_turn") == true;
  });
  EXPECT_EQ(minutes_left(game), 50);

  // A15: of an hour spent waiting for the Destroyer, half of the 50 minutes count.
  server.hosted().wait(1h);
  EXPECT_EQ(minutes_left(game), 25);

  play_until(server, game, [](const Json& picture) { return picture.at("your_turn") == false; });
  const Json round = game.get("red").body.at("view").at("round");
  server.hosted().wait(25min);
  EXPECT_EQ(game.get("red").body.at("over"), false);
  play_until(server, game, [](const Json& picture) { return picture.at("over") == true; });
  EXPECT_EQ(game.get("red").body.at("view").at("round"), round);
  EXPECT_EQ(game.get("red").body.at("winners"), Json::array({"red"}));
}

TEST(PitchedBattle, HintsFinishABattleAgainstTheComputer) {
  TestServer server(registry);
  const RemoteGame game(
      server, {{"scenario", "pitched-battle"}, {"seed", 1}, {"lobby", true}, {"seats", {{"red", "bot:quick"}}}});
  play_until(
      server, game,
      [](const Json& picture) { return picture.at("phase") == "moves" && picture.at("your_turn") == true; }, "blue");
  const Json before = game.get("blue").body;
  const Answer refused =
      game.post("blue", "/actions", {{"revision", before.at("revision")}, {"action", "move r1 0812"}});
  EXPECT_EQ(refused.summary(), "422 not_yours");
  EXPECT_EQ(refused.body.at("error").at("rule"), "B2");
  EXPECT_EQ(game.get("blue").body, before);
  play_until(server, game, [](const Json& picture) { return picture.at("over") == true; }, "blue");
  EXPECT_EQ(game.get("blue", "/record").body.at("winners").size(), 1U);
  EXPECT_EQ(server.reports(), host::Lines{});
}

TEST(PitchedBattle, TheCalculatorNeedsNoToken) {
  TestServer server(registry);
  const Json odds = server.get("/odds/battle?a=warband&b=blades&supported_a=yes&flanks_b=1", "").body;
  // Warband 3 + 1 against blades 5 - 1: blades that are beaten by warband are destroyed.
  EXPECT_EQ(odds.at("b").at("destroyed"), 15);
  EXPECT_EQ(odds.at("rolls").at(2).at(1), (Json{{"a", "nothing"}, {"b", "destroyed"}, {"doubled", false}}));
  EXPECT_EQ(odds.at("rolls").at(1).at(2), (Json{{"a", "recoils"}, {"b", "nothing"}, {"doubled", false}}));
  for (const char* route :
       {"/odds/battle?a=warband", "/odds/battle?a=god&b=god&luck=1", "/odds/chess", "/odds/skirmish"})
    EXPECT_EQ(server.get(route, "").summary(), "422 bad_input") << route;
}

TEST(Bundled, NoNameOrSettingIsAPathOnTheServer) {
  TestServer server(registry);
  // These are there, as the command line shows, and yet each is only an unknown word.
  const std::string folder = "tests/games/skirmish/crossing";
  ASSERT_NE(games::open_name_or_path(folder, {}), nullptr);
  const auto expect_refused = [&](const std::string& path, const std::function<Json(const std::string&)>& wanted) {
    const Answer answer = server.post("/games", "", wanted(path));
    EXPECT_EQ(answer.summary(), "422 bad_input") << wanted(path);
    EXPECT_TRUE(answer.body.at("error").at("message").get<std::string>().starts_with("unknown ")) << answer.body;
  };
  for (const std::string& path : {folder, folder + "/scenario.toml", std::filesystem::absolute(folder).string(),
                                  std::string("scenarios/uprising"), std::string("uprising/../uprising")}) {
    expect_refused(path, [](const std::string& name) { return Json{{"scenario", name}}; });
  }
  const Json offered = server.get("/scenarios", "").body.at("scenarios");
  ASSERT_GE(offered.size(), 3U);
  for (const Json& scenario : offered) {
    host::Lines keys{"map", "profiles", "army", "list"};
    for (const Json& setting : scenario.at("settings")) {
      if (setting.contains("choices")) keys.push_back(setting.at("key"));  // the others take only numbers
    }
    const char* list = scenario.at("game") == "skirmish" ? "skirmish/crossing/guards.csv" : "battle/mix-24.csv";
    for (const std::string& key : keys) {
      expect_refused(std::string("tests/games/") + list, [&](const std::string& path) {
        return Json{{"scenario", scenario.at("name")}, {"settings", {{key, path}}}};
      });
    }
  }
}

/// The first nation is a person's, and `quick` plays the rest.
Json uprising_against_bots(const Json& settings) {
  Json wanted = {{"scenario", "uprising"}, {"seed", 1}, {"settings", settings}};
  const std::vector<std::string> nations = registry.open("uprising", {})->seats();
  for (const std::string& nation : nations) wanted["seats"][nation] = nation == nations.front() ? "human" : "bot:quick";
  return wanted;
}

/// Returns the record.
Json finished_by_hints(TestServer& server, const RemoteGame& game) {
  while (follow_a_hint(server, game)) {
  }
  const Answer record = game.get("host", "/record");
  EXPECT_EQ(record.summary(), "200");
  EXPECT_EQ(server.reports(), host::Lines{});
  EXPECT_EQ(server.hosted().reports(), host::Lines{});
  return record.body;
}

TEST(Uprising, HintsFinishAShortCampaignAgainstThreeBots) {
  TestServer server(registry);
  const RemoteGame game(server, uprising_against_bots({{"turns", 2}}));
  EXPECT_FALSE(finished_by_hints(server, game).at("winners").empty());
}

TEST(Uprising, AWholeCampaignWithItsBattlesIsWithinTheStorageBudget) {
  TestServer server(registry);
  const RemoteGame game(server, uprising_against_bots({{"battles", "auto"}}));
  EXPECT_GE(finished_by_hints(server, game).at("battles").size(), 5U);
  server.hosted().close();
  EXPECT_LT(std::filesystem::file_size(server.hosted().db()), 5'000'000U);
}

}  // namespace
}  // namespace hexumpire::server
