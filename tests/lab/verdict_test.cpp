// What the lab concludes from its levels of play, on a coin whose true rates are known at each.

#include "lab/verdict.hpp"

#include "lab/serialization.hpp"
#include "lab/skill_check.hpp"
#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

using Tosses = std::pair<std::uint64_t, std::uint64_t>;

/// As if Heads and Tails had won so many games at each level.
Json after_tosses(Tosses weak, Tosses better, bool is_finished = true) {
  Study study(spec_for({}), Detail::result);
  StudyState state = study.state();
  const auto add = [&](Tally& tally, Tosses won) {
    for (std::uint64_t game = 0; game < won.first + won.second; ++game)
      tally.add(study.spec().matchup, game, {{true, {seat_at(game < won.first ? 0 : 1)}}});
  };
  add(state.points[0].tally, weak);
  add(state.check.tallies[0][0], better);
  state.finished = is_finished;
  study.resume(state);
  return results_without_times(study);
}

/// Heads wins `weak` games in 100 between quick bots, and `better` between strong ones.
Request coin_of(int weak, int better, Command command = Command::simulate, const std::string& handicaps = "") {
  Request request{.command = command,
                  .games = 2000,
                  .settings = {{"bias", std::to_string(weak)}, {"skill", std::to_string(better - weak)}}};
  if (!handicaps.empty()) request.vary = {{"handicap", handicaps}};
  return request;
}

TEST(Verdict, FollowsFromBothLevels) {
  // The standard error is 1.6 points of 1,000 games, and 5 of 100.
  const std::vector<std::tuple<Tosses, Tosses, std::string, std::string>> cases{
      {{520, 480}, {490, 510}, "fair", "Coin is fair: with quick bots, Heads won 52.0% of 1,000 games"},
      {{420, 580}, {30, 70}, "unfair", "Coin is not fair: with quick bots, Tails won 58.0%"},
      {{420, 580}, {5, 5}, "unfair", "; with strong:30 bots, Tails won 50.0% of 10 games"},
      {{100, 900}, {3, 1}, "unfair", "Coin is not fair"},
      {{520, 480}, {23, 77}, "depends_on_skill", "The balance of Coin depends on skill: "},
      {{540, 460}, {23, 77}, "depends_on_skill", "; with strong:30 bots, Heads won 23.0% of 100 games"},
      {{700, 300}, {23, 77}, "depends_on_skill", "depends on skill"},
      {{700, 300}, {500, 500}, "depends_on_skill", "depends on skill"},
      {{520, 480}, {50, 50}, "unsure", "More games between better players would tell"},
      {{528, 472}, {500, 500}, "unsure", "The verdict on Coin is unsure: "},
      {{550, 450}, {55, 45}, "unsure", "The verdict on Coin is unsure, but it leans to Heads: "},
      // Wilson's interval for 100 of 100 begins at 100 / (100 + 1.96²).
      {{100, 0}, {9, 0}, "unfair", "Heads won 100.0% of 100 games (95% interval 96.3 to 100.0%)"}};
  for (const auto& [weak, better, verdict, words] : cases) {
    const Json found = after_tosses(weak, better);
    EXPECT_EQ(found.at("verdict"), verdict) << found.at("answer");
    EXPECT_TRUE(says(found, words));
  }
}

TEST(Verdict, IsNeverFairFromWeakPlayMixedBotsOrAStoppedStudy) {
  EXPECT_EQ(after_tosses({500, 500}, {0, 0}, false).at("verdict"), "unsure");
  EXPECT_EQ(after_tosses({500, 500}, {500, 500}, false).at("verdict"), "unsure");
  const auto with = [](const char* heads, const char* tails) {
    const Json found = studied({.games = 10'000, .bots = {{"heads", heads}, {"tails", tails}}});
    EXPECT_EQ(found.at("points")[0].at("fairness").at("verdict"), "even");
    EXPECT_EQ(found.at("levels").size(), 1U);
    return found.at("verdict");
  };
  for (const char* weak : {"random", "quick", "careful", "strong:1"}) EXPECT_EQ(with(weak, weak), "unsure") << weak;
  EXPECT_EQ(with("strong", "quick"), "unsure");
  EXPECT_EQ(with("strong", "strong"), "fair");
  EXPECT_EQ(studied({.games = 10'000, .better_games = 0}).at("verdict"), "unsure");
}

TEST(Verdict, IsSeldomWrongThoughPlayMayEndEarly) {
  const auto times = [](int weak, int better, Verdict verdict) {
    Request request = coin_of(weak, better);
    request.games = 1000;
    int count = 0;
    for (request.seed = 0; request.seed < 100; ++request.seed) {
      Study study(spec_for(request), Detail::result);
      run_on_threads(study, 1);
      count += Assessment(study.spec(), study.state(), 0).verdict == verdict ? 1 : 0;
    }
    return count;
  };
  // At the margin itself, a test at 95% errs 5 times in 100, give or take 2.
  EXPECT_LE(times(50, 55, Verdict::fair), 11);
  EXPECT_LE(times(50, 55, Verdict::depends_on_skill), 11);
  EXPECT_EQ(times(53, 23, Verdict::depends_on_skill), 100);
  // Each level shows it 87 times in 100, and both 76, give or take 4.
  EXPECT_GE(times(50, 50, Verdict::fair), 63);
}

TEST(SkillCheck, LeavesTheFirstLevelsFiguresAndRowsAsTheyWere) {
  for (const Command command : {Command::simulate, Command::sweep, Command::balance}) {
    Request request = coin_of(60, 30, command, command == Command::simulate ? "" : "0..20:5");
    Study study(spec_for(request), Detail::notes);
    int rows = 0;
    run_on_threads(study, 2, [&](std::size_t, std::uint64_t, const Playout&) { ++rows; });
    const Json both = results_without_times(study);
    request.better_games = 0;
    const Json alone = studied(request);
    for (const char* key : {"games", "planned", "wins", "actions", "digest"}) EXPECT_EQ(both.at(key), alone.at(key));
    EXPECT_EQ(both.at("games"), rows);
    EXPECT_EQ(both.at("levels").at(0).at("wins"), both.at("wins"));
    EXPECT_GT(both.at("levels").at(1).at("games"), 0);
  }
}

TEST(SkillCheck, IsBoundedByTheRequestAndByTheLengthOfAGame) {
  const auto played = [](const Request& request) { return studied(request).at("levels").at(1).at("games"); };
  EXPECT_EQ(played(coin_of(50, 10)), 100) << "a clear result ends it";
  EXPECT_EQ(played({.games = 1000}), 1000);
  EXPECT_EQ(played({.games = 40}), 10) << "so few could never show it fair";
  EXPECT_EQ(played({.games = 4000, .better_games = 150}), 150);
  Request wide = coin_of(50, 50, Command::sweep, "0..99");
  for (const std::uint64_t most : {1U, 7U, 500U}) {
    wide.games = 50;
    wide.better_games = most;
    EXPECT_LE(played(wide), most);
  }

  // The bound is 200,000 actions. Of fewer than 385 games it plays a quarter, or 20.
  const Study study(spec_for({}), Detail::result);
  StudyState state = study.state();
  state.points[0].tally.games = 10;
  for (const auto& [actions_a_game, most] : {std::pair{400U, 500U}, {1000U, 50U}, {5000U, 20U}, {5'000'000U, 2U}}) {
    state.points[0].tally.actions = std::uint64_t{10} * actions_a_game;
    EXPECT_EQ(most_better_games(study.spec(), state), most);
  }
}

TEST(SkillCheck, KeepsBalanceFromRecommendingWhatIsFairOnlyForBeginners) {
  const Json found = studied(coin_of(70, 45, Command::balance, "0..40:10"));
  EXPECT_EQ(found.at("nearest"), 20);
  EXPECT_TRUE(found.at("value").is_null());
  EXPECT_LT(found.at("sure"), 0.05);
  EXPECT_EQ(found.at("verdict"), "depends_on_skill");
  EXPECT_TRUE(says(found, "depends on skill, and handicap = 20 evens it only for quick bots: "));

  const Json for_all = studied(coin_of(70, 70, Command::balance, "0..40:10"));
  EXPECT_EQ(for_all.at("value"), 20);
  EXPECT_EQ(for_all.at("verdict"), "fair");
}

TEST(SkillCheck, FindsTheVariantThatSuitsEveryLevel) {
  // Beginners play all of these alike.
  Request request{.command = Command::sweep, .games = 4000, .vary = {{"skill", "-30,-15,0,20"}}};
  request.settings["skill"] = "-30";
  const Json swept = studied(request);
  EXPECT_EQ(swept.at("points")[0].at("verdict"), "depends_on_skill");
  EXPECT_EQ(swept.at("chosen"), 2);
  EXPECT_EQ(swept.at("verdict"), "fair");
  EXPECT_TRUE(says(swept, "Of 4 variants, Coin is fair with skill = 0: "));

  request.command = Command::balance;
  const Json balanced = studied(request);
  EXPECT_TRUE(balanced.at("value").is_null());
  EXPECT_TRUE(says(balanced, " Simulate skill = 0, which may suit all: "));
  EXPECT_EQ(balanced.at("runner_up"), 0);
}

TEST(SkillCheck, StartsAgainByItselfWhenItsTermsChange) {
  Request request = coin_of(50, 50);
  request.better_games = 100;
  Study earlier(spec_for(request), Detail::notes);
  run_on_threads(earlier);
  Json without_levels = serialize(earlier.state());
  without_levels.erase("check");

  request.better_games = 300;
  for (const Json& saved : {serialize(earlier.state()), without_levels}) {
    Study study(spec_for(request), Detail::notes);
    study.resume(deserialize_state(saved));
    run_on_threads(study, 2, [](std::size_t, std::uint64_t, const Playout&) { ADD_FAILURE() << "played again"; });
    EXPECT_EQ(results_without_times(study), studied(request));
  }
}

TEST(SkillCheck, FindsTheSameWhereverItIsStopped) {
  const Request request = coin_of(60, 58, Command::sweep, "0..20:5");
  // After 170 of the better players' games, the next wait until the study is stopped.
  std::atomic<int> allowed = 0;
  const Coins halting(
      [&](const PlayoutRequest& game) { return game.bots[0] == Bot::quick || (allowed >= 0 && --allowed >= 0); });
  const StudySpec spec(request, [&](const auto& options) { return halting.open("coin", options); });
  Study study(spec, Detail::notes);
  int runs = 0;
  for (; !study.state().finished; ++runs) {
    const std::string saved = serialize(study.state()).dump();
    study = Study(spec, Detail::notes);
    study.resume(deserialize_state(Json::parse(saved)));
    allowed = 170;
    run_on_threads(study, 3, {}, [&] { return allowed >= 0; });
    EXPECT_TRUE(study.state().finished || results_without_times(study).at("verdict") != "fair");
  }
  EXPECT_GT(runs, 2);
  EXPECT_EQ(results_without_times(study), studied(request, 1));
}

}  // namespace
}  // namespace hexumpire::lab
