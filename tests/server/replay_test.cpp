// Replays, sandboxes, and playing on from a point.

#include <numeric>
#include <set>

#include "host/secrets.hpp"
#include "lab/serialization.hpp"
#include "server/midplay.hpp"
#include "server/studies.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
using server::TestServer;

Created short_ambush(TestHost& hosted, bool sandbox = false) {
  return hosted->create({.scenario = "convoy-ambush",
                         .settings = {{"protector", "blue"}, {"rounds", 2}},
                         .seed = "7",
                         .sandbox = sandbox});
}

/// Played to its end, with battles on screen.
Created short_campaign(TestHost& hosted) {
  Created game = campaign_in_midplay(hosted);
  follow_hints(hosted, game);
  return game;
}

std::vector<Json> views_in(const Json& replay) {
  std::vector<Json> views;
  for (const Json& frame : replay.at("frames"))
    views.push_back((views.empty() ? Json::object() : views.back()).patch(frame.at("change")));
  return views;
}

Json log_in(const Json& replay) {
  Json log = Json::array();
  for (const Json& frame : replay.at("frames")) log.insert(log.end(), frame.at("log").begin(), frame.at("log").end());
  return log;
}

Caller sandbox_of(const Created& game, std::optional<std::string> as = {}, std::optional<int> battle = {}) {
  return {game.id, game.sandbox_token, battle, std::move(as)};
}

/// Posts the hints of whichever seats the sandbox waits for.
void play_every_seat(TestHost& hosted, const Created& game, int most = 100'000) {
  hosted->picture(sandbox_of(game));
  for (hosted.catch_up(); most > 0; --most, hosted.catch_up()) {
    const Json picture = hosted->picture(sandbox_of(game));
    if (picture.at("over") == true) return;
    const Json& next = picture.at("waiting").at(0);
    const Caller caller = sandbox_of(game, next.at("seat"), next.at("battle"));
    hosted.play(caller, {hosted.hint(caller)});
  }
}

TEST(Replay, ShowsASeatJustWhatItSawAndTheUmpireMore) {
  TestHost hosted(bundled_games);
  const Created game = short_ambush(hosted);
  std::map<std::string, std::vector<Json>> seen;
  do {
    EXPECT_EQ(refusal_of([&] { hosted->replay(seat(game, "red"), "red"); }),
              hosted->picture(organiser(game)).at("over") == true ? "accepted" : "not_over");
    for (const char* name : {"blue", "red"}) seen[name].push_back(hosted->picture(seat(game, name)).at("view"));
  } while (hosted.follow_a_hint(game));

  for (const auto& [name, live] : seen) {
    const Json replay = hosted->replay(organiser(game), name);
    const std::vector<Json> views = views_in(replay);
    EXPECT_GT(views.size(), 40U);
    auto now = live.begin();
    for (const Json& view : views) ASSERT_NE(now = std::find(now, live.end(), view), live.end()) << name;
    EXPECT_EQ(views.back(), live.back());
    EXPECT_EQ(log_in(replay), hosted->log(seat(game, name), 0).at("log"));
  }
  const std::vector<Json> all = views_in(hosted->replay(seat(game, "blue"), {}));
  EXPECT_TRUE(std::ranges::any_of(all, [&](const Json& view) {
    return std::ranges::count(seen["blue"], view) + std::ranges::count(seen["red"], view) == 0;
  }));
  EXPECT_EQ(refusal_of([&] { hosted->replay(organiser(game), "rde"); }), R"(unknown seat "rde"; did you mean "red"?)");
}

TEST(Replay, CountsEachSidesDiceAsTheRecordHasThem) {
  TestHost hosted(bundled_games);
  const Created game = short_ambush(hosted);
  follow_hints(hosted, game);
  constexpr int shuffle = 2;
  std::array<std::array<int, 6>, 2> faces{};
  const Json record = hosted->record(organiser(game));
  for (const Json& entry : record.at("entries")) {
    for (const Json& die : entry.value("dice", Json::array())) {
      if (die[0] != shuffle) ++faces.at(die[1]).at(die[5].get<std::size_t>() - 1);
    }
  }
  EXPECT_GT(std::accumulate(faces[1].begin(), faces[1].end(), 0), 2);
  EXPECT_EQ(hosted->replay(organiser(game), {}).at("dice"),
            Json({{{"seats", {"blue"}}, {"faces", faces[0]}}, {{"seats", {"red"}}, {"faces", faces[1]}}}));
}

TEST(Replay, OpensACampaignsBattlesToThoseWhoFoughtThem) {
  TestHost hosted(bundled_games);
  const Created game = short_campaign(hosted);
  const Json whole = hosted->replay(organiser(game), {});
  ASSERT_FALSE(whole.at("battles").empty());
  for (const Json& battle : whole.at("battles")) {
    const Caller there{game.id, game.host_token, battle.at("battle")};
    EXPECT_EQ(hosted->replay(there, {}).at("frames").at(0).at("entry"), battle.at("entry"));
    for (const char* name : {"highlands", "marches", "greenwood"}) {
      const bool fought = std::ranges::count(battle.at("seats").get<Lines>(), name) > 0;
      EXPECT_EQ(refusal_of([&] { hosted->replay(there, name); }), fought ? "accepted" : "unknown_battle");
    }
  }
  const std::vector<Json> views = views_in(hosted->replay(organiser(game), "highlands"));
  EXPECT_TRUE(std::ranges::any_of(views, [](const Json& view) { return !view.value("glimpse", Json()).is_null(); }));
  EXPECT_EQ(whole.at("dice").size(), 3U);
}

TEST(Sandbox, OneLinkPlaysEverySeatAndNoClockRuns) {
  TestHost hosted(bundled_games);
  const Created game = short_ambush(hosted, true);
  while (hosted->picture(sandbox_of(game)).at("view").at("round") < 1) play_every_seat(hosted, game, 1);
  const Json before = hosted->picture(sandbox_of(game));
  EXPECT_EQ(before.at("clock").at("timers"), Json::array());
  EXPECT_TRUE(before.at("practice") == true && before.at("sandbox") == true);
  EXPECT_FALSE(hosted->picture(seat(game, "blue")).contains("waiting"));
  hosted.wait(100h);
  hosted.restart();
  hosted.wait(100h);
  EXPECT_EQ(hosted->picture(sandbox_of(game)), before);
  EXPECT_EQ(views_in(hosted->replay(sandbox_of(game), {})).back(), before.at("view"));

  play_every_seat(hosted, game);
  const Lines types = hosted.log(seat(game, "blue"), "type");
  EXPECT_EQ(std::ranges::count(types, "announcement"), 2) << "the practice game, and the sandbox";
  const Verified verified = verify(bundled_games, hosted->record(organiser(game)));
  EXPECT_TRUE(verified.match->sandbox);
  EXPECT_EQ(verified.warnings, Lines{});
}

class Branching : public testing::TestWithParam<std::string> {};

TEST_P(Branching, StandsWhereTheReplayDoesAndIsPlayedOutVerifiedAndMoved) {
  TestHost hosted(bundled_games);
  const Created game = games_in_midplay.at(GetParam())(hosted);
  follow_hints(hosted, game);
  const Json record = hosted->record(organiser(game));
  const Json replay = hosted->replay(organiser(game), {});
  const std::vector<Json> views = views_in(replay);
  const std::size_t middle = views.size() / 2;
  const Created early = hosted->branch(organiser(game), 1, {});
  EXPECT_EQ(hosted->picture(sandbox_of(early)).at("view"), views[0]);
  const Created halfway = hosted->branch(organiser(game), replay["frames"][middle].at("entry"), {});
  EXPECT_EQ(hosted->picture(sandbox_of(halfway)).at("view"), views[middle]);
  const Created late = hosted->branch(organiser(game), std::ssize(record["entries"]) * 3 / 4, {});

  play_every_seat(hosted, late, 10);
  hosted.restart();
  const Json unfinished = storage::export_game(bundled_games, hosted.db(), late.id);
  TestHost elsewhere(bundled_games);
  Created moved = import_into(elsewhere, bundled_games, unfinished);
  moved.sandbox_token = elsewhere->appoint_umpire(organiser(moved));
  play_every_seat(hosted, late);
  play_every_seat(elsewhere, moved);
  EXPECT_EQ(elsewhere->picture(sandbox_of(moved)).at("view"), hosted->picture(sandbox_of(late)).at("view"));

  // A branch of a branch.
  const Created twig = hosted->branch(organiser(late), std::ssize(unfinished["entries"]), {});
  play_every_seat(hosted, twig);
  const Json grown = hosted->record(organiser(twig));
  const Verified verified = verify(bundled_games, grown);
  EXPECT_EQ(verified.replayed, std::ssize(grown["entries"]));
  ASSERT_EQ(verified.warnings.size(), 2U);
  EXPECT_TRUE(verified.warnings[0].starts_with("this is a branch: from entry"));
  EXPECT_TRUE(hosted->record(organiser(game)) == record);
  EXPECT_EQ(hosted.reports(), Lines{});
}

INSTANTIATE_TEST_SUITE_P(EachKind, Branching, testing::Values("skirmish", "battle", "campaign"),
                         [](const auto& kind) { return kind.param; });

TEST(Branch, AtEveryTurnOfEventsInACampaignSomebodyIsWaitedForAndBotsCanFinishIt) {
  TestHost hosted(bundled_games);
  const Created game = short_campaign(hosted);
  const Json entries = hosted->record(organiser(game)).at("entries");
  int tried = 0;
  for (std::size_t at = 0; at + 1 < entries.size(); ++at) {
    if (entries[at + 1].at("actor") != "system" && at % 20 != 0) continue;
    const auto entry = static_cast<std::int64_t>(at + 1);
    const std::string refusal = refusal_of([&] {
      const Created branch = hosted->branch(organiser(game), entry, {});
      EXPECT_EQ(verify(bundled_games, storage::export_game(bundled_games, hosted.db(), branch.id)).warnings.size(), 1U)
          << entry;
      const StartPosition start_position = hosted->start_position(organiser(game), entry);
      const PlayoutRequest request{.bots = std::vector(3, Bot::quick), .from = &start_position};
      EXPECT_TRUE(run_to_end(start_position.at(0)->scenario().play_out(request)).outcome.over);
      ++tried;
    });
    if (refusal != "accepted") {
      EXPECT_EQ(refusal, "the game is over at that point; go back a little");
    }
  }
  EXPECT_GE(tried, 5);
}

TEST(Branch, BotsFinishACampaignThatWaitsForARealTable) {
  TestHost hosted(bundled_games);
  const Created game =
      hosted->create({.scenario = "three-crowns", .settings = {{"battles", "table"}}, .seed = "1", .sandbox = true});
  const Caller umpire = sandbox_of(game);
  for (int steps = 0; hosted->picture(umpire).at("phase") != "battles"; ++steps) {
    ASSERT_LT(steps, 1000);
    play_every_seat(hosted, game, 1);
  }
  const StartPosition start_position =
      hosted->start_position(umpire, hosted->replay(umpire, {}).at("frames").back().at("entry"));
  EXPECT_TRUE(run_to_end(start_position.at(0)->scenario().play_out(
                             {.bots = std::vector(3, Bot::quick), .from = &start_position}))
                  .outcome.over);
}

TEST(Branch, HasNewDiceEachTimeAndSeatsTheBotsThatAreAskedFor) {
  TestHost hosted(bundled_games);
  const Created game = short_ambush(hosted);
  follow_hints(hosted, game);
  std::set<Json> rolls;
  for (int branches = 0; branches < 2; ++branches) {
    const Created branch = hosted->branch(organiser(game), 2, {{"blue", "bot:quick"}, {"red", "bot:quick"}});
    play_every_seat(hosted, branch);
    Json dice = Json::array();
    const Json record = hosted->record(organiser(branch));
    for (const Json& entry : record.at("entries")) dice.push_back(entry.value("dice", Json()));
    rolls.insert(dice);
  }
  EXPECT_EQ(rolls.size(), 2U);
}

TEST(Branch, KeepsAnArmyThatWasBroughtJustOnce) {
  TestHost hosted(bundled_games);
  const Created game = hosted->create({.scenario = "pitched-battle", .lobby = true, .sandbox = true});
  const Caller blue = seat(game, "blue");
  hosted->bring(blue, hosted.revision(blue),
                {{"own.csv", "name,type,count,general\nFyrd,spears,1,yes\nMen,spears,11,\n"}, "Own"});
  const StartPosition lobby = hosted->start_position(blue, hosted->replay(blue, {}).at("frames").back().at("entry"));
  EXPECT_TRUE(
      run_to_end(lobby.at(0)->scenario().play_out({.bots = std::vector(2, Bot::quick), .from = &lobby})).outcome.over);

  play_every_seat(hosted, game, 5);
  const Json replay = hosted->replay(blue, {});
  const Created branch = hosted->branch(blue, replay.at("frames").back().at("entry"), {});
  EXPECT_EQ(hosted->scenario(sandbox_of(branch)), hosted->scenario(blue));
  EXPECT_EQ(replay.at("scenario"), hosted->scenario(blue));
  EXPECT_EQ(hosted->start_position(blue, replay.at("frames").back().at("entry")).at(0)->scenario().info(),
            hosted->scenario(blue));
}

TEST(FromAPoint, NeedsALinkToAGameWithoutSecretsAndAnEntryBeforeItsEnd) {
  TestServer server(bundled_games);
  const Created game = short_ambush(server.hosted());
  const auto asked = [&](const char* route, const std::string& token, const Json& entry, Json more = Json::object()) {
    more["from"] = {{"game", game.id}, {"token", token}, {"entry", entry}};
    return server.post(route, "", more).summary();
  };
  for (const char* route : {"/games", "/lab"}) EXPECT_EQ(asked(route, game.host_token, 2), "403 not_over");
  follow_hints(server.hosted(), game);
  const std::size_t last = server.hosted()->record(organiser(game)).at("entries").size();
  for (const char* route : {"/games", "/lab"}) {
    EXPECT_EQ(asked(route, new_token(), 2), "401 wrong_token");
    for (const Json& entry : {Json(0), Json(-1), Json(last), Json(last + 1), Json(UINT64_MAX)})
      EXPECT_EQ(asked(route, game.host_token, entry), "422 bad_input") << entry;
    EXPECT_EQ(asked(route, game.host_token, "2"), "400 bad_field");
    EXPECT_EQ(asked(route, game.host_token, 2, {{"settings", {{"rounds", 3}}}}), "400 bad_field");
  }
  EXPECT_EQ(asked("/games", game.host_token, 2, {{"seats", {{"red", "bot:slow"}}}}), "422 bad_input");
  EXPECT_EQ(storage::stored_games(server.hosted().db()).size(), 1U);
  EXPECT_EQ(asked("/games", game.host_token, 2), "201");
}

void expect_a_worker_plays_on_alike(const StartPosition& position) {
  const auto from = std::make_shared<const StartPosition>(position);
  const std::shared_ptr<const Scenario> scenario(from, &from->at(0)->scenario());
  const lab::Batch here{{{scenario}}, std::vector<Bot>(scenario->seats().size(), Bot::quick), 9, 0, from};
  const lab::Batch there = lab::deserialize_batch(Json::parse(lab::serialize(here).dump()), bundled_games);
  ASSERT_NE(there.from, nullptr);
  for (std::uint64_t game = 0; game < 3; ++game)
    EXPECT_EQ(lab::serialize(run_to_end(there.play(game))), lab::serialize(run_to_end(here.play(game))));
}

TEST(FromAPoint, AWorkerPlaysOnAlikeWithAnArmyThatWasBrought) {
  for (const auto& [name, list] : {std::pair{"convoy-ambush", "scenarios/convoy-ambush/armies/wardens.csv"},
                                   std::pair{"pitched-battle", "tests/server/every_step.csv"}}) {
    SCOPED_TRACE(name);
    TestHost hosted(bundled_games);
    const Json settings = std::string_view(name) == "pitched-battle" ? Json{{"points", 48}} : Json::object();
    const Created game =
        hosted->create({.scenario = name, .settings = settings, .lobby = true, .seed = "3", .sandbox = true});
    const Caller blue = seat(game, "blue");
    hosted->bring(blue, hosted.revision(blue), {formats::read_file(list), "Own"});
    for (const int actions : {0, 40}) {
      play_every_seat(hosted, game, actions);
      expect_a_worker_plays_on_alike(
          hosted->start_position(blue, hosted->replay(blue, {}).at("frames").back().at("entry")));
    }
  }
}

TEST(FromAPoint, AWorkerPlaysOnAlikeFromACampaignsBattle) {
  TestHost hosted(bundled_games);
  const Created game = short_campaign(hosted);
  const Json entries = hosted->record(organiser(game)).at("entries");
  const auto in_battle = std::ranges::find_if(entries, [](const Json& entry) { return entry.contains("battle"); });
  const StartPosition position = hosted->start_position(organiser(game), in_battle - entries.begin() + 15);
  ASSERT_GT(position.size(), 1U);
  expect_a_worker_plays_on_alike(position);
}

TEST(FromAPoint, ASimulationPlaysOnFromTheTruePosition) {
  TestServer server(bundled_games);
  // With the same army, the sides are level at the start. Just before the end, the game is as good as won.
  const Created game = server.hosted()->create(
      {.scenario = "pitched-battle", .settings = {{"blue_army", "cities"}, {"red_army", "cities"}}, .seed = "3"});
  follow_hints(server.hosted(), game);
  const Json record = server.hosted()->record(organiser(game));
  const std::string winner = record.at("winners").at(0);
  const auto wins_from = [&](std::size_t entry) {
    const Json from = {{"game", game.id}, {"token", game.tokens.at("red")}, {"entry", entry}};
    const server::RemoteStudy study(server, {{"from", from}, {"games", 200}});
    const Json found = study.await_end().at("findings");
    EXPECT_EQ(found.at("games"), 200);
    EXPECT_EQ(study.get("/report").summary(), "409 no_findings");
    return found.at("wins").at(winner).get<int>();
  };
  EXPECT_NEAR(wins_from(2), 100, 50);
  EXPECT_GT(wins_from(record.at("entries").size() - 1), 150);
}

}  // namespace
}  // namespace hexumpire::host
