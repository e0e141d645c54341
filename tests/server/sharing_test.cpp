// One game against the others: slow bots and long reads. The tests count slices, and never ask how long one took.

#include <SQLiteCpp/Database.h>
#include <poll.h>
#include <sys/socket.h>

#include "server/midplay.hpp"
#include "server/test_server.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
using server::RemoteGame;
using server::TestServer;

/// Each takes millions of steps over its first move.
Created game_of_slow_bots(TestHost& hosted) {
  return hosted->create(
      {.scenario = "pitched-battle", .seats = {{"blue", "bot:strong:20000"}, {"red", "bot:strong:20000"}}});
}

/// False if the scheduler ran out of work first.
bool run_slices(TestHost& hosted, int count) {
  while (count > 0 && hosted->scheduler().run_one()) --count;
  return count == 0;
}

/// The highlands are having their look, which lasts 30 seconds.
Created campaign_with_a_look(TestHost& hosted) {
  Created game = hosted->create({.scenario = "three-crowns", .seed = "1"});
  const Caller highlands = seat(game, "highlands");
  EXPECT_TRUE(play_on_until(hosted, game, "highlands", [&](const Json& picture) {
    return picture["your_turn"] == true && hosted.hint(highlands) == "spot";
  }));
  EXPECT_TRUE(hosted.play(highlands, {"spot"}).at("view").contains("glimpse"));
  return game;
}

TEST(SlowBots, HoldUpNoTimerAndNoOtherBot) {
  TestHost hosted(bundled_games);
  const Pushes pushes(hosted, seat(campaign_with_a_look(hosted), "highlands"));
  for (int slow = 0; slow < 8; ++slow) game_of_slow_bots(hosted);
  ASSERT_TRUE(run_slices(hosted, 20));

  hosted.tick(30s);
  while (hosted->scheduler().run_one(Lane::timers)) {
  }
  EXPECT_FALSE(pushes.seen.back().at("view").contains("glimpse"));

  const Created quick =
      hosted->create({.scenario = "pitched-battle", .seats = {{"blue", "bot:quick"}, {"red", "bot:quick"}}});
  const std::int64_t before = hosted.revision(organiser(quick));
  ASSERT_TRUE(run_slices(hosted, 12));  // one for each game, and a write
  EXPECT_GT(hosted.revision(organiser(quick)), before);
}

TEST(SlowBots, StopThinkingInAPauseOrWhenTheirSeatIsTaken) {
  TestHost hosted(bundled_games);
  const Caller hosting = organiser(game_of_slow_bots(hosted));
  ASSERT_TRUE(run_slices(hosted, 10));
  hosted->set_paused(hosting, true);
  EXPECT_FALSE(run_slices(hosted, 2));
  hosted->set_paused(hosting, false);
  ASSERT_TRUE(run_slices(hosted, 10));
  for (const char* name : {"blue", "red"}) hosted->invite(hosting, name);
  EXPECT_FALSE(run_slices(hosted, 2));
  EXPECT_EQ(hosted.reports(), Lines{});
}

TEST(SlowBots, PlayASeededGameAlikeHoweverTheyAreInterrupted) {
  const NewGame wanted{.scenario = "three-crowns",
                       .seats = {{"marches", "bot:strong:8"}, {"greenwood", "bot:quick"}, {"highlands", "bot:quick"}},
                       .settings = {{"turns", 3}},
                       .seed = "5"};
  const auto play_of = [](TestHost& hosted, const Created& game) {
    Json play = Json::array();
    const Json record = hosted->record(organiser(game));
    for (const Json& entry : record.at("entries")) {
      if (entry.at("actor") != "host") play.push_back({entry.value("battle", 0), entry.at("action")});
    }
    return play;
  };
  TestHost hosted(bundled_games);
  const Created calm = hosted->create(wanted);
  hosted.catch_up();
  const Json expected = play_of(hosted, calm);
  EXPECT_TRUE(std::ranges::any_of(expected, [](const Json& step) { return step[0] != 0; }));

  const Created paused = hosted->create(wanted);
  for (int slices = 1; run_slices(hosted, slices) && hosted->picture(organiser(paused)).at("over") == false; ++slices) {
    for (const bool pause : {true, false}) hosted->set_paused(organiser(paused), pause);
  }
  EXPECT_EQ(play_of(hosted, paused), expected);

  hosted.open(2);
  const Caller slow = organiser(game_of_slow_bots(hosted));
  const Created crowded = hosted->create(wanted);
  while (hosted->picture(organiser(crowded)).at("over") == false) std::this_thread::sleep_for(20ms);
  hosted->set_paused(slow, true);
  EXPECT_EQ(play_of(hosted, crowded), expected);
}

TEST(Glimpse, IsNotShownPastItsTimeThoughNoTimerRunsNorInAPause) {
  TestHost hosted(bundled_games);
  const Created game = campaign_with_a_look(hosted);
  const Caller hosting = organiser(game);
  const auto sees = [&] { return hosted->picture(seat(game, "highlands")).at("view").contains("glimpse"); };
  hosted->set_paused(hosting, true);
  EXPECT_FALSE(sees());
  hosted->set_paused(hosting, false);
  hosted.tick(29s);
  EXPECT_TRUE(sees());
  hosted.tick(1s);
  EXPECT_FALSE(sees());
}

/// Between bots, played to its end.
Created finished(TestHost& hosted, NewGame game) {
  const auto scenario = bundled_games.open(game.scenario, {});
  for (const std::string& name : scenario->seats()) game.seats[name] = "bot:quick";
  game.seed = "5";
  Created created = hosted->create(game);
  hosted.catch_up();
  return created;
}

RemoteGame finished_battle(TestServer& test_server) {
  return {finished(test_server.hosted(), {.scenario = "pitched-battle"}), test_server};
}

std::string taking_gzip(std::string request, const std::string& codings = "gzip, deflate") {
  return request.insert(request.find("\r\n") + 2, "Accept-Encoding: " + codings + "\r\n");
}

TEST(LongReads, KeepNoThreadFromOtherGamesAndAreAllAnswered) {
  TestServer test_server(bundled_games);
  const RemoteGame old = finished_battle(test_server);
  const RemoteGame other(test_server, {{"scenario", "convoy-ambush"}});
  const std::array expected{old.get("host", "/replay").body, old.get("host", "/record").body};

  test_server.holds_long_work = true;
  std::vector<std::unique_ptr<server::Client>> readers;
  for (int number = 0; number < 16; ++number) {
    readers.push_back(std::make_unique<server::Client>(test_server.port()));
    readers.back()->send(
        test_server.request("GET", old.path(number % 2 == 0 ? "/replay" : "/record"), old.token("host")));
  }
  for (const char* name : {"blue", "red"}) EXPECT_EQ(other.get(name, "/actions").summary(), "200");
  EXPECT_EQ(old.get("host").summary(), "200");
  for (const auto& reader : readers) {
    pollfd file{reader->descriptor(), POLLIN, 0};
    EXPECT_EQ(poll(&file, 1, 0), 0);
  }
  test_server.holds_long_work = false;
  for (std::size_t number = 0; number < readers.size(); ++number) {
    EXPECT_TRUE(Json::parse(readers[number]->receive().body) == expected.at(number % 2)) << number;
    EXPECT_EQ(readers[number]->exchange(test_server.request("GET", old.path(), old.token("host"))).status, 200);
  }
}

TEST(LongReads, CountAgainstTheirLinkAndReachAClientThatHasStoppedSending) {
  TestServer test_server(bundled_games, {}, {}, {.requests_of_a_link = 1});
  const RemoteGame old = finished_battle(test_server);
  test_server.holds_long_work = true;
  server::Client reader(test_server.port());
  reader.send(test_server.request("GET", old.path("/replay"), old.token("host")));
  shutdown(reader.descriptor(), SHUT_WR);
  while (!test_server.hosted()->scheduler().has_tasks(TaskKind::read)) std::this_thread::sleep_for(1ms);
  EXPECT_EQ(old.get("host").summary(), "429 too_many_requests");
  test_server.holds_long_work = false;
  EXPECT_TRUE(Json::parse(reader.receive().body).contains("frames"));
  EXPECT_EQ(old.get("host").summary(), "200");
}

TEST(LongReads, OfOneBattleLeaveTheOthersUnread) {
  TestHost hosted(bundled_games);
  const Created game = finished(hosted, {.scenario = "three-crowns", .settings = {{"turns", 4}}});
  const Json battles = hosted->replay(organiser(game), {}).at("battles");
  ASSERT_GT(battles.size(), 1U);
  const Caller first{game.id, game.host_token, battles[0].at("battle")};
  const Json replay = hosted->replay(first, {});
  // All but where each begins.
  SQLite::Database file(hosted.db().string(), SQLite::OPEN_READWRITE);
  ASSERT_GT(file.exec(fmt::format("UPDATE entries SET body = x'00' WHERE key != {} AND sheaf > 0", *first.battle)), 0);
  EXPECT_TRUE(hosted->replay(first, {}) == replay);
  EXPECT_EQ(refusal_of([&] { hosted->record(organiser(game)); }), "store_failed");
}

TEST(Replies, AreCompressedForThoseWhoTakeIt) {
  const std::string script(5000, 'x');
  const std::array files{BundledFile{"assets/a.js", script}};
  TestServer test_server(bundled_games, {}, {files});
  const RemoteGame old = finished_battle(test_server);
  server::Client client(test_server.port());
  for (const std::string& request : {test_server.request("GET", old.path(), old.token("host")),
                                     test_server.request("GET", old.path("/record"), old.token("host")),
                                     test_server.request("GET", old.path("/replay"), old.token("host")),
                                     "GET /assets/a.js HTTP/1.1\r\n" + test_server.own_host() + "\r\n"}) {
    const server::Reply plain = client.exchange(request);
    EXPECT_FALSE(plain.headers.contains("content-encoding"));
    server::Reply packed = client.exchange(taking_gzip(request));
    EXPECT_EQ(packed.headers["content-encoding"], "gzip");
    EXPECT_EQ(packed.headers["vary"], "Accept-Encoding");
    EXPECT_LT(std::stoul(packed.headers["content-length"]), plain.body.size() / 2);
    EXPECT_TRUE(packed.body == plain.body);
    EXPECT_FALSE(client.exchange(taking_gzip(request, "br, gzip;q=0")).headers.contains("content-encoding"));
  }
}

}  // namespace
}  // namespace hexumpire::host
