// What the games note for a report agrees with what can be counted another way.

#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

double total_of(const Json& point, const char* topic, std::string_view start = "") {
  double total = 0;
  for (const auto& [subject, note] : point.at("notes").at(topic).items())
    total += subject.starts_with(start) ? note.at("n").get<double>() : 0;
  return total;
}

/// Of a share or a mean, over all its subjects.
double amount_of(const Json& point, const char* topic) {
  double total = 0;
  for (const Json& note : point.at("notes").at(topic))
    total += note.at("n").get<double>() * note.at("value").get<double>();
  return total;
}

TEST(Notes, LeaveTheGamesAsTheyWere) {
  for (const char* scenario : {small_ambush, "pitched-battle", "uprising"}) {
    const Request request{.scenario = scenario, .games = 2};
    Study plain(spec_for(request), Detail::result);
    run_on_threads(plain);
    EXPECT_EQ(results_without_times(plain).at("digest"), studied(request).at("digest"));
  }
}

TEST(Notes, TheClockCurveIsWhatAShorterGameWouldGive) {
  // The random bot does not look at the round limit, so a shorter game is the start of the longer one.
  for (const char* at_limit : {"destroyer", "protector"}) {
    const Json found =
        studied({Command::sweep,
                 small_ambush,
                 150,
                 1,
                 {{"blue", "random"}, {"red", "random"}},
                 {{"limit_winner", at_limit}, {"cart_move", "9"}, {"cart_wounds", "1"}, {"roadblock_wounds", "1"}},
                 {},
                 {{"rounds", "2,6,20"}}});
    const Json& clock = found.at("points")[2].at("notes").at("clock");
    for (const Json& point : found.at("points"))
      EXPECT_DOUBLE_EQ(clock.at(point.at("values").at("rounds").dump()).at("value"),
                       point.at("rates").at("roles").at("protector").at("value"));
    EXPECT_NE(clock.at("2").at("value"), clock.at("20").at("value"));
  }
}

TEST(Notes, AnAmbushCountsEachFigureWreckAndSiteOnce) {
  constexpr int games = 60;
  const Json point = studied({.scenario = small_ambush, .games = games}).at("points")[0];
  // The two lists have 6 and 7 figures, and the scenario has 3 tokens and 2 carts.
  EXPECT_EQ(total_of(point, "fielded"), 13 * games);
  EXPECT_EQ(total_of(point, "tokens"), 3 * games);
  EXPECT_EQ(total_of(point, "roadblocks"), games);
  EXPECT_NEAR(amount_of(point, "lost"), total_of(point, "falls"), 1e-6);
  EXPECT_NEAR(amount_of(point, "roadblocks"), point.at("wins_by_role").at("destroyer"), 1e-6);
  EXPECT_EQ(point.at("notes").at("points").at("Captain").at("value"), 60);
  int wrecked_convoys = 0;
  for (const Json& ending : point.at("endings"))
    wrecked_convoys += ending.at("ending") == "carts_destroyed" ? ending.at("count").get<int>() : 0;
  EXPECT_GE(total_of(point, "wrecks"), 2 * wrecked_convoys);
  EXPECT_LE(total_of(point, "wrecks"), games + wrecked_convoys);
}

TEST(Notes, WhatIsEarnedIsWhatTheEnemyLost) {
  // Knives, pikes and bows have one wound, and these troops are never lost but to the enemy.
  const std::vector<Request> requests{
      {Command::simulate,
       small_ambush,
       30,
       1,
       {},
       {{"blue.captain", "0"}, {"blue.shield", "0"}, {"red.axe", "0"}, {"red.thug", "0"}}},
      {Command::simulate, "pitched-battle", 30}};
  for (const Request& request : requests) {
    Study study(spec_for(request), Detail::notes);
    int destroyed = 0;
    run_on_threads(study, 2, [&](std::size_t, std::uint64_t, const Playout& game) {
      destroyed += game.scores[0] + game.scores[1];
    });
    EXPECT_GT(destroyed, 0);
    EXPECT_NEAR(amount_of(results_without_times(study).at("points")[0], "earned"), destroyed, 1e-6) << request.scenario;
  }
}

TEST(Notes, ACampaignsLastScoresAndItsBattlesAreThoseOfItsReplay) {
  const Request request{.scenario = "uprising", .games = 1, .seed = 5, .settings = {{"turns", "3"}}};
  Study study(spec_for(request), Detail::notes);
  Playout game;
  run_on_threads(study, 2, [&](std::size_t, std::uint64_t, const Playout& played) { game = played; });
  const Json notes = results_without_times(study).at("points")[0].at("notes");
  const Json reels = run_to_end(replay(study.spec(), 1)).at("reels");
  EXPECT_EQ(notes.at("battles").at("all").at("n"), reels.size() - 1);

  Json view = Json::object();
  for (const Json& frame : reels[0].at("frames")) view = view.patch(frame.at("change"));
  for (std::size_t seat = 0; seat < 4; ++seat) {
    const Json& nation = view.at("nations").at(seat);
    EXPECT_EQ(nation.at("score"), game.scores[seat]);
    EXPECT_EQ(notes.at("scores").at(nation.at("id").get<std::string>() + " 3").at("value"), game.scores[seat]);
  }
}

TEST(Notes, EachExampleOfAnEndingIsReplayedFromItsNumber) {
  const Request request{.scenario = small_ambush, .games = 20, .between = "seats"};
  const Json endings = studied(request).at("points")[0].at("endings");
  EXPECT_GT(endings.size(), 2U);
  for (const Json& ending : endings)
    EXPECT_EQ(run_to_end(replay(spec_for(request), ending.at("example"))).at("reels")[0].at("winners"),
              Json::array({ending.at("winner")}));
}

}  // namespace
}  // namespace hexumpire::lab
