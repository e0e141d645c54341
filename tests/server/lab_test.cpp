#include <sys/resource.h>

#include "games/registry.hpp"
#include "lab/coin.hpp"
#include "lab/simulation.hpp"
#include "os/system.hpp"
#include "server/studies.hpp"

namespace hexumpire::server {
namespace {

constexpr std::array blank_report{BundledFile{"report.html", "<title>@@title@@</title>@@findings@@"}};

const play::Catalogue& every_game() {
  static const games::Registry all;
  return all;
}

/// It outlasts any test.
Json endless_study() { return {{"scenario", "uprising"}, {"games", 100'000}}; }

class Lab : public testing::Test {
 protected:
  TestServer server{every_game(), {}, {blank_report}};
};

TEST_F(Lab, PlaysTheSameGamesAsTheCommandLineAndGivesItsFiles) {
  const RemoteStudy study(server,
                          {{"scenario", "pitched-battle"}, {"games", 6}, {"seed", 3}, {"bots", {{"red", "random"}}}});
  const Json status = study.await_end();
  EXPECT_EQ(status.at("state"), "done");
  const lab::Tally tally = lab::simulate(*every_game().open("pitched-battle", {}), {{Bot::quick, Bot::random}, 6, 3});
  EXPECT_EQ(status.at("findings").at("digest"), fmt::format("{:016x}", tally.digest));
  EXPECT_EQ(status.at("findings").at("billing").at("game"), "battle");
  EXPECT_TRUE(study.get("/report").body.at("html").get<std::string>().starts_with("<title>Pitched Battle</title>{"));
  EXPECT_EQ(std::ranges::count(study.get("/csv").body.at("csv").get<std::string>(), '\n'), 7);
  EXPECT_EQ(server.send("GET /report.html", server.own_host()).status, 404);
}

TEST_F(Lab, RunsOneStudyAtATimeShowsItsProgressAndKeepsWhatIsDoneWhenStopped) {
  const RemoteStudy study(server, endless_study());
  const Json under_way = study.await(
      [](const Json& status) { return status["findings"].contains("games") && status["findings"]["games"] > 0; });
  EXPECT_EQ(under_way.at("state"), "running");
  EXPECT_EQ(under_way.at("findings").at("planned"), 100'000);
  EXPECT_EQ(server.post("/lab", "", endless_study()).summary(), "409 lab_busy");
  EXPECT_EQ(study.get("/report").summary(), "409 no_findings");
  EXPECT_EQ(RemoteGame(server, {{"scenario", "convoy-ambush"}}).get("blue", "").status, 200);

  study.stop();
  const Json last = study.await_end();
  EXPECT_EQ(last.at("state"), "stopped");
  EXPECT_GE(last.at("findings").at("games"), under_way.at("findings").at("games"));
  // The server must not wait for this one when it closes.
  EXPECT_EQ(server.post("/lab", "", endless_study()).status, 201);
}

TEST_F(Lab, RefusesABadRequestBeforeItStarts) {
  const std::vector<std::pair<Json, std::string>> refusals{
      {{{"scenario", "tests/games/skirmish/crossing"}}, "unknown scenario"},
      {{{"command", "swep"}}, "did you mean \"sweep\"?"},
      {{{"bots", {{"bleu", "quick"}}}}, "did you mean \"blue\"?"},
      {{{"settings", {{"round", 3}}}}, "did you mean \"rounds\"?"},
      {{{"command", "sweep"}, {"vary", {{"red_army", "tests/games/skirmish/crossing/guards.csv"}}}},
       "unknown red_army"},
      {{{"command", "sweep"}, {"vary", {{"rounds", "1..65"}}}}, "more than 64 variants"},
      {{{"command", "sweep"}, {"vary", {{"rounds", "1..3"}}}, {"games", 100'000}}, "300,000 games"},
      {{{"games", 0}}, "games must be from 1 to 200,000"},
      {{{"better_games", 199'001}}, "200,001 games"},
      {{{"better_games", 5}, {"bots", {{"red", "quick"}}}}, "with bots named, only they play"},
      {{{"seed", -1}}, "seed must be"},
      {{{"within", 0}}, "must be over 0"},
      {{{"watch", 0}}, "watch must be"},
      {{{"gamse", 5}}, "did you mean \"games\"?"}};
  for (const auto& [change, cause] : refusals) {
    Json wanted = {{"scenario", "convoy-ambush"}};
    wanted.update(change);
    const Answer answer = server.post("/lab", "", wanted);
    ASSERT_GE(answer.status, 400) << change;
    EXPECT_NE(answer.body.at("error").at("message").get<std::string>().find(cause), std::string::npos) << answer.body;
  }
}

TEST(LabLevels, HearsBetterPlayersByDefaultAndShowsTheirProgress) {
  std::atomic<bool> is_held = true;
  const lab::Coins coins([&](const PlayoutRequest& game) { return game.bots[0] == Bot::quick || !is_held; });
  const TestServer server(coins);
  const RemoteStudy study(server, {{"scenario", "coin"}, {"games", 4000}, {"settings", {{"skill", -27}}}});
  const Json half = study.await([](const Json& status) {
    return status.at("findings").is_object() && status.at("findings").value("/progress/level"_json_pointer, 0) == 1;
  });
  EXPECT_EQ(half.at("state"), "running");
  EXPECT_EQ(half.at("findings").at("points")[0].at("fairness").at("verdict"), "even");
  EXPECT_EQ(half.at("findings").at("verdict"), "unsure");
  is_held = false;
  const Json found = study.await_end().at("findings");
  EXPECT_EQ(found.at("verdict"), "depends_on_skill");
  EXPECT_EQ(found.at("levels")[1].at("bot"), "strong:30");
  EXPECT_EQ(std::ranges::count(study.get("/csv").body.at("csv").get<std::string>(), '\n'), 4001);
}

TEST(LabLimits, StopsAStudyOrAReplayThatTakesTooLong) {
  const TestServer server(every_game(), {}, {}, {.lab = {.time = Duration(1)}});
  EXPECT_EQ(RemoteStudy(server, endless_study()).await_end().at("state"), "stopped");
  const RemoteStudy replay(server, {{"scenario", "uprising"}, {"watch", 1}, {"bots", {{"orcs", "strong:200"}}}});
  EXPECT_EQ(replay.await_end().at("state"), "stopped");
  EXPECT_EQ(replay.get("/report").summary(), "409 no_findings");
}

TEST(LabLimits, ForgetsOldReplaysButNoStudy) {
  const TestServer server(every_game(), {}, {}, {.lab = {.kept = 2}});
  const Json small = {{"scenario", "pitched-battle"}, {"games", 1}, {"better_games", 0}};
  const RemoteStudy first = ended_study(server, small);
  const Json watching = {{"scenario", "pitched-battle"}, {"watch", 1}};
  const RemoteStudy replay = ended_study(server, watching);
  EXPECT_EQ(replay.get().body.at("findings").at("reels").size(), 1U);
  ended_study(server, watching);
  const RemoteStudy second = ended_study(server, small);
  EXPECT_EQ(replay.get().summary(), "404 unknown_study");
  EXPECT_EQ(first.get().status, 200);
  EXPECT_EQ(server.get("/lab/" + first.id, second.token).summary(), "401 wrong_token");
  ended_study(server, small);
  EXPECT_EQ(first.get().status, 200);
  EXPECT_EQ(server.post("/lab/" + first.id + "/remove", first.token, Json::object()).status, 200);
  EXPECT_EQ(first.get().summary(), "404 unknown_study");
  EXPECT_EQ(second.get("/summary").body.at("title"), "Pitched Battle");
}

#ifdef __linux__
TEST(LabLimits, PlaysAtLowPriorityAndLeavesACoreFree) {
  std::mutex lock;
  std::map<std::thread::id, int> niceness;
  const lab::Coins coins([&](const PlayoutRequest& /*game*/) {
    const std::lock_guard held(lock);
    niceness[std::this_thread::get_id()] = getpriority(PRIO_PROCESS, 0);
    return true;
  });
  const TestServer server(coins);
  ended_study(server, {{"scenario", "coin"}, {"games", 20'000}});
  ASSERT_FALSE(niceness.empty());
  EXPECT_LE(niceness.size(), std::max(1U, os::usable_cores() - 1));
  for (const auto& [thread, nice] : niceness) EXPECT_EQ(nice, std::min(19, getpriority(PRIO_PROCESS, 0) + 10));
}
#endif

TEST(LabLimits, TellsOnlyItsOwnerWhyAStudyFailed) {
  const lab::Coins coins(
      [](const PlayoutRequest& /*game*/) -> bool { throw std::logic_error("the coin stood on its edge"); });
  const TestServer server(coins);
  EXPECT_EQ(RemoteStudy(server, {{"scenario", "coin"}}).await_end(),
            (Json{{"state", "failed"}, {"findings", nullptr}}));
  EXPECT_EQ(server.reports(), host::Lines{"the coin stood on its edge"});
}

}  // namespace
}  // namespace hexumpire::server
