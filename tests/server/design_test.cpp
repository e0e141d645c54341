// Armies and scenarios that come by upload.

#include "games/registry.hpp"
#include "host/verify.hpp"
#include "server/studies.hpp"
#include "server/test_server.hpp"

namespace hexumpire::server {
namespace {

const games::Registry designs;

struct ListCase {
  const char* scenario;
  const char* list;        ///< legal, and holds "Ghoul"
  const char* other_list;  ///< legal
  const char* costly_list;
};

class OwnArmy : public testing::TestWithParam<ListCase> {
 protected:
  [[nodiscard]] RemoteGame lobby() const {
    return {server, {{"scenario", GetParam().scenario}, {"lobby", true}, {"seed", 3}}};
  }

  static Answer bring(const RemoteGame& game, const char* seat, const char* list) {
    return game.post(seat, "/army",
                     {{"revision", game.get(seat).body.at("revision")}, {"list", list}, {"name", "<Mine>"}});
  }

  static Json all_seen_by(const RemoteGame& game, const char* who) {
    Json seen;
    for (const char* route : {"", "/scenario", "/actions", "/hint", "/log"}) seen.push_back(game.get(who, route).body);
    seen[0].erase("id");
    seen.push_back(game.post(who, "/army/check", {{"list", "name,count\nGhoul,1"}}).body);
    const std::size_t ready = seen[1].at("armies").size();
    for (const std::string& action : {std::string("army own"), fmt::format("army {}", ready + 1)})
      seen.push_back(game.post(who, "/actions", {{"revision", seen[0].at("revision")}, {"action", action}}).body);
    return seen;
  }

  TestServer server{designs};
};

TEST_P(OwnArmy, ANameThatIsNoTextIsRefusedAfterTheListIsRead) {
  const RemoteGame game = lobby();
  const Json body = {{"revision", game.get("blue").body.at("revision")}, {"list", GetParam().list}, {"name", 5}};
  EXPECT_EQ(game.post("blue", "/army", body).summary(), "400 bad_field");
  EXPECT_EQ(bring(game, "blue", GetParam().list).summary(), "200");
}

TEST_P(OwnArmy, LooksToTheOthersLikeAnyOtherChoiceUntilAllHaveChosen) {
  const std::array games = {lobby(), lobby(), lobby()};
  ASSERT_EQ(bring(games[0], "blue", GetParam().list).summary(), "200");
  ASSERT_EQ(bring(games[1], "blue", GetParam().other_list).summary(), "200");
  games[2].act("blue", "army 1");
  EXPECT_EQ(games[0].get("blue").body.at("log").back().at("text"), "Blue brings <Mine>.");
  for (const char* who : {"red", "host"}) {
    EXPECT_EQ(all_seen_by(games[0], who), all_seen_by(games[1], who)) << who;
    EXPECT_EQ(all_seen_by(games[0], who), all_seen_by(games[2], who)) << who;
  }
  EXPECT_EQ(games[0].get("red", "/scenario").body.dump().find("Ghoul"), std::string::npos);
  games[0].act("red", "army 1");
  const Json armies = games[0].get("red", "/scenario").body.at("armies");
  EXPECT_EQ(armies.at(games[0].get("red").body.at("view").at("armies").at("blue").get<std::size_t>()).at("name"),
            "<Mine>");
  EXPECT_NE(games[0].get("red", "/scenario").body.dump().find("Ghoul"), std::string::npos);
}

TEST_P(OwnArmy, LeavesNoPlaceholderInSightForASeatThatBroughtNone) {
  const RemoteGame game = lobby();
  const std::size_t ready = game.get("blue", "/scenario").body.at("armies").size();
  game.act("blue", "army 2");
  ASSERT_EQ(bring(game, "red", GetParam().list).summary(), "200");
  const Json scenario = game.get("blue", "/scenario").body;
  EXPECT_EQ(scenario.at("armies").size(), ready + 1);
  const Json places = game.get("blue").body.at("view").at("armies");
  EXPECT_EQ(places, (Json{{"blue", 1}, {"red", ready}}));
  EXPECT_EQ(scenario.at("armies").at(ready).at("name"), "<Mine>");
  game.act("blue", "resign");
  for (const char* route : {"", "/scenario", "/log", "/replay", "/record"})
    EXPECT_EQ(game.get("blue", route).body.dump().find("unused-"), std::string::npos) << route;
}

TEST_P(OwnArmy, IsRefusedWithItsCauseOrOutOfTurnAndChangesNothing) {
  const RemoteGame game = lobby();
  const Json before = game.get("red").body;
  const Answer costly = bring(game, "red", GetParam().costly_list);
  EXPECT_EQ(costly.summary(), "422 bad_input");
  EXPECT_NE(costly.body.dump().find("but the limit is"), std::string::npos);
  EXPECT_EQ(bring(game, "red", "no list").summary(), "422 bad_input");
  EXPECT_EQ(game.get("red").body, before);

  const Json post = {{"revision", before.at("revision")}, {"list", GetParam().list}};
  const Answer first = game.post("red", "/army", post);
  EXPECT_EQ(game.post("red", "/army", post).body, first.body);
  EXPECT_EQ(bring(game, "red", GetParam().other_list).summary(), "422 wrong_step");
}

TEST_P(OwnArmy, OutlivesRestartsAndIsVerifiedWithTheRecord) {
  host::TestHost hosted(designs);
  const host::Created game = hosted->create({.scenario = GetParam().scenario, .lobby = true, .seed = "3"});
  const auto seat = [&](const char* name) { return host::Caller{game.id, game.tokens.at(name)}; };
  hosted->bring(seat("red"), hosted.revision(seat("red")), {{"a.csv", GetParam().list}, "Reds"});
  hosted.restart();
  hosted->bring(seat("blue"), hosted.revision(seat("blue")), {{"b.csv", GetParam().other_list}, "Blues"});
  for (int move = 0; move < 30; ++move) {
    const host::Caller mover = seat(hosted->picture(seat("red")).at("your_turn") == true ? "red" : "blue");
    hosted->post(mover, hosted.revision(mover), hosted->hint(mover).at("action"));
  }
  const Json seen = {hosted->scenario(seat("red")), hosted->picture(seat("red")).at("view")};
  hosted.restart();
  EXPECT_EQ(Json({hosted->scenario(seat("red")), hosted->picture(seat("red")).at("view")}), seen);
  hosted->post(seat("red"), hosted.revision(seat("red")), "resign");
  const Json record = hosted->record(seat("red"));
  EXPECT_EQ(host::verify(designs, record).replayed, std::ssize(record.at("entries")));
}

INSTANTIATE_TEST_SUITE_P(
    EachGame, OwnArmy,
    testing::Values(ListCase{"convoy-ambush",
                             "name,count,points,move,attacks,toughness,wounds,ap\nGhoul,12,9,5,1,3,1,0",
                             "name,count\nSlinger,14", "name,count\nOutrider,16"},
                    ListCase{"pitched-battle", "name,type,count\nGhoul,hordes,9", "type,count\nspears,5",
                             "type,count\nspears,13"}));

/// "name,count\nSlinger,12" in UTF-16.
constexpr const char* slingers = "//5uAGEAbQBlACwAYwBvAHUAbgB0AAoAUwBsAGkAbgBnAGUAcgAsADEAMgA=";

TEST(Uploads, ArePlayedAndSimulated) {
  const TestServer server(designs);
  Json files;
  for (const char* name : {"scenario.toml", "map.toml", "guards.csv", "thieves.csv"})
    files[std::string("mine/") + name] = formats::read_file(std::string("tests/games/skirmish/crossing/") + name).bytes;
  const Json upload = {{"files", files}};
  EXPECT_EQ(server.post("/check", "", {{"scenario", upload}}).body.at("scenario").at("name"), "crossing");
  EXPECT_EQ(RemoteGame(server, {{"scenario", upload}}).get("red", "/scenario").body.at("map").at("columns"), 10);
  EXPECT_EQ(ended_study(server, {{"scenario", upload}, {"games", 3}}).get().body.at("findings").at("games"), 3);

  const Json army = {{"list", {{"base64", slingers}}}, {"name", "Slings"}};
  const RemoteGame game(server, {{"scenario", "convoy-ambush"}, {"armies", {{"red", army}}}});
  const Json brought = game.get("red", "/scenario").body.at("armies").back();
  EXPECT_EQ(brought.at("name"), "Slings");
  EXPECT_EQ(brought.at("points"), 12 * 20);
}

TEST(Uploads, NeedTheKeyButAnArmyForABundledScenarioDoesNot) {
  const TestServer server(designs, {.key = "the-key"});
  const Json list = {{"base64", slingers}};
  EXPECT_EQ(server.post("/armies/check", "", {{"scenario", "convoy-ambush"}, {"list", list}}).body.at("figures"), 12);
  const Json upload = {{"files", {{"scenario.toml", "#" + std::string(300'000, ' ')}}}};
  EXPECT_EQ(server.post("/armies/check", "", {{"scenario", {{"files", Json::object()}}}, {"list", list}}).summary(),
            "401 needs_key");
  EXPECT_EQ(server.post("/check", "the-key", {{"scenario", upload}}).body.at("ok"), false);
  const auto announce = [&](const char* key, std::size_t bytes) {
    return summary_of(server.send(
        "POST /api/v1/check",
        fmt::format("{}Authorization: Bearer {}\r\nContent-Length: {}\r\n", server.own_host(), key, bytes)));
  };
  EXPECT_EQ(announce("a-guess", Limits{}.body + 1), "413 too_large");
  EXPECT_EQ(announce("the-key", Limits{}.upload + 1), "413 too_large");
}

TEST(Uploads, MayNameTheEncodingOfAText) {
  const TestServer server(designs);
  // A row of two blades, named "Jäger" in Mac Roman.
  Json list = {{"base64", "bmFtZSx0eXBlLGNvdW50CkqKZ2VyLGJsYWRlcywyCg=="}};
  const auto checked = [&] {
    return server.post("/armies/check", "", {{"scenario", "pitched-battle"}, {"list", list}});
  };
  EXPECT_EQ(checked().body.at("ok"), false);
  EXPECT_EQ(checked().body.at("findings").at(0).at("line"), 2);
  list["encoding"] = "macintosh";
  EXPECT_EQ(checked().body.at("units").at(0).at("name"), "Jäger");
  list["encoding"] = "runes";
  EXPECT_EQ(checked().summary(), "422 bad_input");
}

TEST(Uploads, AreRefusedIfMalformed) {
  const TestServer server(designs);
  for (const char* scenario :
       {R"({"file": {}})", R"({"files": []})", R"({"files": {"a": 1}})", R"({"files": {"a": {"base64": "?"}}})", "7"})
    EXPECT_EQ(server.post("/games", "", {{"scenario", Json::parse(scenario)}}).summary(), "400 bad_field") << scenario;
  EXPECT_EQ(server.post("/games", "", {{"scenario", {{"files", {{"../scenario.toml", ""}}}}}}).summary(),
            "422 bad_input");
}

}  // namespace
}  // namespace hexumpire::server
