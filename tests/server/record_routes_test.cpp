// Games in and out through the routes, as the browser's "Save this game" and "Load a game" move them.

#include "api/gzip.hpp"
#include "formats/long_json.hpp"
#include "server/forger.hpp"
#include "server/midplay.hpp"
#include "server/test_server.hpp"
#include "toy/io.hpp"

namespace hexumpire::server {
namespace {

constexpr const char* keepers_key = "the-key-of-whoever-started-it";
const AccessPolicy with_an_organiser{.organiser_key = keepers_key};
const AccessPolicy as_in_a_browser{.everyone_is_organiser = true};

Answer load_file(const TestServer& server, const std::string& file, const std::string& token = keepers_key,
                 const std::string& query = "") {
  return server.call("POST", "/records" + query, token, file);
}

RemoteGame loaded_game(const TestServer& server, const Json& record, const std::string& query = "") {
  RemoteGame game({}, server);
  game.created = load_file(server, record.dump(), keepers_key, query).body;
  EXPECT_EQ(game.created.value("loaded", false), true) << game.created;
  return game;
}

Json saved_record(const RemoteGame& game) {
  const Answer answer = game.server.post(game.path("/export"), keepers_key, Json::object());
  EXPECT_EQ(answer.summary(), "200");
  return answer.body;
}

Json games_kept_by(const TestServer& server) { return server.get("/games", keepers_key).body.at("games"); }

host::Created links_in(const RemoteGame& game) {
  host::Created links{game.created.at("id"), game.token("host")};
  for (const auto& [name, link] : game.created.at("seats").items()) links.tokens[name] = link.at("token");
  return links;
}

/// The entries, less what moving a game announces or shifts.
Json played_in(const Json& record) {
  Json played = Json::array();
  for (Json entry : record.at("entries")) {
    entry.erase("n");
    entry.erase("hash");
    if (entry["action"] != "import" && entry["action"] != "export") played.push_back(std::move(entry));
  }
  return played;
}

class ThereAndBack : public testing::TestWithParam<std::string> {};

TEST_P(ThereAndBack, AGameHasTheEntriesAndDiceOfOneThatStayed) {
  TestServer first(host::bundled_games, as_in_a_browser);
  TestServer club(host::bundled_games, with_an_organiser);
  TestServer last(host::bundled_games, as_in_a_browser);
  const host::Created stayed = host::games_in_midplay.at(GetParam())(first.hosted());
  const Json at_first = saved_record({stayed, first});
  EXPECT_TRUE(at_first == storage::export_game(host::bundled_games, first.hosted().db(), stayed.id));

  const RemoteGame at_the_club = loaded_game(club, at_first);
  host::follow_hints(club.hosted(), links_in(at_the_club), 5);
  const Json later = saved_record(at_the_club);
  EXPECT_TRUE(later == storage::export_game(host::bundled_games, club.hosted().db(), stayed.id));
  EXPECT_GT(played_in(later).size(), played_in(at_first).size());

  const RemoteGame back = loaded_game(last, later);
  EXPECT_EQ(back.created.at("id"), stayed.id);
  host::follow_hints(last.hosted(), links_in(back), 5);
  host::follow_hints(first.hosted(), stayed, 10);
  EXPECT_TRUE(played_in(saved_record(back)) == played_in(saved_record({stayed, first})));
}

INSTANTIATE_TEST_SUITE_P(EachKind, ThereAndBack, testing::Values("skirmish", "battle", "campaign"),
                         [](const auto& kind) { return kind.param; });

class RecordRoutes : public testing::Test {
 protected:
  [[nodiscard]] std::string complaint_about(const std::string& file, const std::string& token = keepers_key) const {
    const Answer answer = load_file(other, file, token);
    EXPECT_EQ(answer.summary(), "422 bad_input");
    return answer.body.value("/error/message"_json_pointer, "");
  }

  toy::Toys toys;
  TestServer server{toys, with_an_organiser};
  TestServer other{toys, with_an_organiser};
  RemoteGame game{server, {{"scenario", "feud"}}};
};

TEST_F(RecordRoutes, EveryPlayerIsToldOfAnExportAndItsFileSaysSoToo) {
  const auto page = game.socket("birch");
  heard(*page);
  const Json record = saved_record(game);
  const Json told = heard(*page).at("picture").at("log").back();
  EXPECT_TRUE(told.at("text").get<std::string>().starts_with("This game has been saved to a file."));
  EXPECT_EQ(told.at("loud"), true);
  EXPECT_EQ(record.at("entries").back().at("action"), "export");
}

TEST_F(RecordRoutes, OnlyABrowserKeepsQuietAboutAnExportWithOnePlayerOrWhenAsked) {
  const TestServer browser(toys, as_in_a_browser);
  const auto is_announced = [](const TestServer& where, const Json& seats, const std::string& query) {
    const RemoteGame made(where, {{"scenario", "feud"}, {"seats", seats}});
    return where.post(made.path("/export" + query), keepers_key, {}).body.at("entries").back().at("action") == "export";
  };
  const Json two_people = {{"cedar", "bot:quick"}};
  const Json one_person = {{"birch", "bot:quick"}, {"cedar", "bot:quick"}};
  EXPECT_TRUE(is_announced(browser, two_people, ""));
  EXPECT_FALSE(is_announced(browser, one_person, ""));
  EXPECT_FALSE(is_announced(browser, two_people, "?announce=no"));
  EXPECT_TRUE(is_announced(server, one_person, "?announce=no"));
}

TEST_F(RecordRoutes, AnExportIsOfTheGameAsItStoodThoughBattlesBeginBeforeItIsWritten) {
  for (const char* action : {"done", "aim 1", "commit"}) game.act("ash", action);
  for (const char* action : {"aim 2", "commit"}) game.act("birch", action);
  game.act("cedar", "aim 2");
  std::string text;
  Task<> writing = server.hosted()->export_record(game.created.at("id"), host::Announce::always,
                                                  [&](std::string_view piece) { text += piece; });
  game.act("cedar", "commit");
  ASSERT_EQ(saved_record(game).at("battles").size(), 2U);
  run_to_end(std::move(writing));
  EXPECT_EQ(Json::parse(text).at("battles"), Json::array());
  EXPECT_EQ(load_file(other, text).body.at("loaded"), true);
}

TEST_F(RecordRoutes, AFinishedGameMovesUnchanged) {
  game.act("ash", "resign");
  const Json record = game.get("birch", "/record").body;
  EXPECT_EQ(saved_record(game), record);
  const RemoteGame moved = loaded_game(other, record);
  EXPECT_EQ(moved.created.at("verification").at("seed_hash"), game.get("ash").body.at("seed_hash"));
  EXPECT_EQ(moved.get("host", "/record").body, record);
}

TEST_F(RecordRoutes, PlayersAreToldOfALoadSinceItsFileMayHaveAChosenSeed) {
  Json record = saved_record(RemoteGame(server, {{"scenario", "feud"}, {"seed", 42}}));
  record["entries"] = Json::array({record["entries"][1]});
  record["practice"] = false;
  const Json picture = loaded_game(other, host::rechained(record)).get("birch").body;
  EXPECT_EQ(picture.at("practice"), false);
  EXPECT_NE(picture.at("log").back().at("text").get<std::string>().find("the dice to come"), std::string::npos);
  EXPECT_EQ(picture.at("log").back().at("loud"), true);
}

TEST_F(RecordRoutes, AFileNeitherTakesAnotherGamesIdNorChoosesAnOddOne) {
  const RemoteGame victim(other, {{"scenario", "feud"}});
  const Json before = other.hosted().everything(links_in(victim));
  Json record = saved_record(game);
  for (const Json& id : {victim.created.at("id"), Json("constructor")}) {
    record["id"] = id;
    const RemoteGame forged = loaded_game(other, host::rechained(record));
    EXPECT_NE(forged.created.at("id"), id);
    EXPECT_EQ(forged.created.at("copies"), Json::array());
    EXPECT_EQ(other.get(victim.path(), forged.token("host")).summary(), "401 wrong_token");
    EXPECT_EQ(host::verify(toys, saved_record(forged)).parsed.first_id, id.get<std::string>());
  }
  EXPECT_EQ(other.hosted().everything(links_in(victim)), before);
}

TEST_F(RecordRoutes, AGameThatIsHereAlreadyIsLeftAloneAndComparedWithTheFile) {
  const Json older = saved_record(game);
  const RemoteGame elsewhere = loaded_game(other, older);
  game.act("ash", "step");
  elsewhere.act("ash", "step");
  const Json same = saved_record(elsewhere);
  elsewhere.act("ash", "done");
  const Json newer = saved_record(elsewhere);
  const RemoteGame aside = loaded_game(other, older, "?copy=yes");
  aside.act("ash", "roll");

  const Json before = server.hosted().everything(links_in(game));
  const std::map<std::string, Json> files{
      {"older", older}, {"same", same}, {"newer", newer}, {"diverged", saved_record(aside)}};
  for (const auto& [age, record] : files) {
    const Json reply = load_file(server, record.dump()).body;
    EXPECT_EQ(reply.at("loaded"), false);
    EXPECT_EQ(reply.at("copies"), (Json{{{"id", game.created.at("id")}, {"record_is", age}}}));
  }
  EXPECT_EQ(games_kept_by(server).size(), 1U);

  const RemoteGame copy = loaded_game(server, newer, "?copy=yes");
  EXPECT_EQ(server.hosted().everything(links_in(game)), before);
  // The copy is known under its new id.
  EXPECT_EQ(server.post(game.path("/remove"), keepers_key, Json::object()).summary(), "200");
  EXPECT_EQ(load_file(server, newer.dump()).body.at("copies"),
            (Json{{{"id", copy.created.at("id")}, {"record_is", "same"}}}));
}

TEST_F(RecordRoutes, AMadeUpFileCannotTestAGuessAtASecret) {
  const Json start = saved_record(game);
  const RemoteGame twin = loaded_game(other, start);
  game.act("ash", "hide 1");
  for (const char* action : {"hide 2", "undo", "hide 3"}) twin.act("ash", action);
  const std::string guess = storage::export_game(toys, server.hosted().db(), game.created.at("id")).dump();

  const Answer answer = load_file(server, guess, "");
  EXPECT_EQ(answer.body.at("copies").at(0).at("record_is"), "unknown");
  EXPECT_EQ(answer.body, load_file(other, guess, "").body);
  EXPECT_EQ(games_kept_by(server), games_kept_by(other));
  EXPECT_NE(load_file(server, guess).body, load_file(other, guess).body);
}

TEST_F(RecordRoutes, ABranchIsNoCopyAndASandboxComesWithItsLink) {
  const RemoteGame sandbox(server, {{"scenario", "feud"}, {"sandbox", true}});
  const Json from = {{"game", sandbox.created.at("id")}, {"token", sandbox.token("ash")}, {"entry", 2}};
  const RemoteGame branch(server, {{"from", from}});
  for (const RemoteGame* each : {&sandbox, &branch}) {
    const RemoteGame moved = loaded_game(other, saved_record(*each));
    EXPECT_EQ(other.get(moved.path("?as=ash"), moved.created.at("sandbox").at("token")).body.at("your_turn"), true);
  }
}

TEST_F(RecordRoutes, AFileLoadsAsPeopleKeepIt) {
  const Json record = saved_record(game);
  std::string windows = "\xEF\xBB\xBF";
  std::string utf16 = "\xFF\xFE";
  for (const char letter : record.dump(2, ' ', true)) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    utf16 += {letter, '\0'};
  }
  for (const std::string& file : {windows, utf16, gzip(windows)}) {
    EXPECT_EQ(load_file(other, file).body.at("verification").at("last_hash"), record["entries"].back()["hash"]);
  }
}

TEST_F(RecordRoutes, ABadFileIsRefusedWithItsCauseAndAddsNothing) {
  const Json record = saved_record(game);
  const std::string text = record.dump(1);
  Json altered = record;
  altered["entries"].back()["action"] = "pause";
  Json later_rules = record;
  later_rules["entries"][0]["rules"] = 999;
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"", "is empty"},
      {text.substr(0, text.size() / 2), "cut short"},
      {gzip(text).substr(0, 100), "cut short"},
      {"{\"entries\": [\n{},\n{\"n\": oops}]}", "line 3"},
      {"{\n\"title\": \"M\xF2rag\"}", "line 2"},
      {"\x89PNG\r\n", "not the record of a game"},
      {"name,count\nSlinger,4\n", "not the record of a game"},
      {"PK\x03\x04", "a zip"},
      {"SQLite format 3", "backup"},
      {R"({"hexumpire_browser_data": 1})", "Save and restore"},
      {R"({"format": 2})", "use a newer version"},
      {host::rechained(later_rules).dump(), "use a newer version"},
      {altered.dump(), "has been changed"}};
  for (const auto& [file, cause] : refusals) EXPECT_NE(complaint_about(file).find(cause), std::string::npos) << cause;
  EXPECT_EQ(games_kept_by(other), Json::array());
}

TEST_F(RecordRoutes, AFileHasALimitPackedAndUnpacked) {
  const std::string too_much = gzip(std::string((std::size_t{32} << 20U) + 1, ' '));
  EXPECT_NE(complaint_about(too_much, "").find("larger than 32 MiB"), std::string::npos);

  const TestServer keyed(toys, {.key = "the-key"}, {}, {.body = 1000, .upload = 2000, .record = 3000});
  const auto post = [&](const char* key, std::size_t bytes) {
    return load_file(keyed, std::string(bytes, ' '), key).summary();
  };
  EXPECT_EQ(post("a-guess", 1001), "413 too_large");
  EXPECT_EQ(post("the-key", 3000), "422 bad_input");
  EXPECT_EQ(post("the-key", 3001), "413 too_large");
}

TEST_F(RecordRoutes, AFullServerTakesNoMore) {
  const TestServer full(toys, with_an_organiser, {}, {.host = {.games = 0}});
  EXPECT_EQ(load_file(full, saved_record(game).dump()).summary(), "503 too_many_games");
}

TEST_F(RecordRoutes, ALoadTakesManyStepsAndOneThatIsDroppedLeavesNothing) {
  for (int round = 0; round < 10; ++round) {
    for (const char* action : {"step", "undo"}) game.act("ash", action);
  }
  const Json record = saved_record(game);
  const auto file_of = [](std::string text) -> Task<std::string> { co_return text; };
  const auto start = [&] { return other.hosted()->load(file_of(record.dump()), {}); };
  {
    std::vector<Task<host::Loaded>> loads;
    while (loads.size() < host::Limits{}.records_being_loaded) loads.push_back(start());
    EXPECT_EQ(load_file(other, record.dump()).summary(), "429 too_many_loads");
    // Reading, checking, replaying and restoring each take a step for an entry.
    for (std::size_t step = 0; step < 4 * (record.at("entries").size() - 1); ++step) ASSERT_TRUE(loads.front().step());
  }
  EXPECT_EQ(games_kept_by(other), Json::array());
  EXPECT_TRUE(run_to_end(start()).imported.has_value());
}

TEST_F(RecordRoutes, SavingAndRehostingALoadedGameStartsNeitherItsBotsNorItsClocks) {
  const RemoteGame with_bots(server, {{"scenario", "feud"}, {"seats", {{"birch", "bot:quick"}}}});
  with_bots.act("ash", "done");
  const Json record = saved_record(with_bots);
  const RemoteGame moved = loaded_game(other, record);
  for (const char* route : {"/export", "/rehost"}) {
    other.hosted().wait(std::chrono::seconds(20));
    EXPECT_EQ(other.post(moved.path(route), keepers_key, Json::object()).summary(), "200");
  }
  other.hosted().wait(std::chrono::minutes(5));
  const Json again = saved_record(moved);
  EXPECT_EQ(again.at("unfinished").at("tables"), record.at("unfinished").at("tables"));
  EXPECT_EQ(played_in(again).size(), played_in(record).size() + 1);  // the new host's link
}

TEST_F(RecordRoutes, TheOrganiserFindsAGameAndHostsItAgain) {
  const Json people = {{"ash", "human"}, {"birch", "human"}, {"cedar", "human"}};
  EXPECT_EQ(games_kept_by(server), (Json{{{"id", game.created.at("id")},
                                          {"title", "Feud"},
                                          {"players", people},
                                          {"over", false},
                                          {"damaged", false}}}));
  const std::string token = server.post(game.path("/rehost"), keepers_key, Json::object()).body.at("token");
  EXPECT_EQ(server.get(game.path(), token).body.at("role"), "host");
  EXPECT_EQ(game.get("host").summary(), "401 wrong_token");
  EXPECT_EQ(game.get("ash").body.at("log").back().at("loud"), true);
}

TEST_F(RecordRoutes, ARemovedGameIsGoneForItsOpenPagesToo) {
  const auto page = game.socket("birch");
  heard(*page);
  for (const char* summary : {"200", "404 unknown_game"})
    EXPECT_EQ(server.post(game.path("/remove"), keepers_key, Json::object()).summary(), summary);
  EXPECT_EQ(heard(*page).at("error").at("code"), "unknown_game");
  EXPECT_EQ(games_kept_by(server), Json::array());
}

TEST(LongJson, IsReadAsInOneGo) {
  for (const char* text : {R"({"b": [{"x": "]\"}"}, [[1]], 2, []], "a": {"k": [0], "l": {}}, "c": "["})", "[[[7]]]",
                           "3", R"({"a": [[1]], "a": [[2]]})"}) {
    EXPECT_EQ(run_to_end(formats::parse_long_json(text)), Json::parse(text));
  }
  for (const char* text : {"{\"a\": [[1] [2]]}", "{\"a\": [[1}]}", "[[[1]]]]", "[[[\"1]]]"})
    EXPECT_THROW(run_to_end(formats::parse_long_json(text)), InputError) << text;
}

}  // namespace
}  // namespace hexumpire::server
