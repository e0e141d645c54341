#include "core/complaint.hpp"
#include "lab/csv_columns.hpp"
#include "lab/report.hpp"
#include "lab/serialization.hpp"
#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

Request of_coin(Command command, std::uint64_t games, int bias, const std::string& handicaps = "") {
  Request request{.command = command, .games = games, .settings = {{"bias", std::to_string(bias)}}};
  if (!handicaps.empty()) request.vary = {{"handicap", handicaps}};
  return request;
}

TEST(Study, AnswersInItsFirstSentence) {
  EXPECT_TRUE(says(studied({.settings = {{"draws", "100"}}}), "Nobody won any game of Coin"));
  EXPECT_TRUE(says(studied({.settings = {{"draws", "30"}}}), "games that had a winner"));
  EXPECT_TRUE(says(studied({.bots = {{"tails", "strong:9"}}}), "with quick as Heads and strong:9 as Tails, "));
  EXPECT_TRUE(
      says(studied(of_coin(Command::sweep, 2000, 70, "0..40:20")), "Of 3 variants, Coin is fair with handicap = 20: "));
  EXPECT_TRUE(says(studied(of_coin(Command::sweep, 2000, 90, "0,10")), "Coin is not fair in any of 2 variants"));
  EXPECT_TRUE(says(studied(of_coin(Command::sweep, 4000, 50, "0,1,30")), "Coin is fair as it stands: "));
}

TEST(Study, DoesNotCallAGameFairWhoseRolesAreEvenOnlyBecauseOneSeatAlwaysWins) {
  const Json lopsided = studied(
      {.scenario = small_ambush, .games = 400, .settings = {{"red.knife", "0"}, {"red.axe", "0"}}, .within = 25});
  EXPECT_EQ(lopsided.at("points")[0].at("fairness").at("verdict"), "even");
  EXPECT_EQ(lopsided.at("verdict"), "unfair");
  EXPECT_TRUE(says(lopsided, " Between the seats it is not fair: Blue won "));
  EXPECT_FALSE(
      spec_for({.command = Command::balance, .scenario = small_ambush, .vary = {{"red.axe", "0..2"}}}).between_roles);
}

TEST(Study, DoesNotMistakeDrawsOrAnIdleSettingForAnEvenGame) {
  EXPECT_TRUE(says(studied({.games = 4000, .settings = {{"draws", "60"}}}), " had no winner."));
  const Json drawn = studied({Command::sweep, "", 300, 1, {}, {}, {}, {{"draws", "0,80,100"}, {"bias", "20,70"}}});
  EXPECT_TRUE(says(drawn, "comes nearest with draws = 0 and bias = 70"));
  const Json unseen =
      studied({Command::sweep, "", 300, 1, {}, {{"draws", "100"}}, {}, {{"draws", "0,100"}, {"bias", "50,90"}}});
  EXPECT_EQ(unseen.at("answer").get<std::string>().find("no sure difference"), std::string::npos);

  const Json idle = studied({Command::sweep, small_ambush, 20, 1, {}, {}, {}, {{"minutes", "5,50"}}});
  EXPECT_TRUE(says(idle, "went the same way in all 2 variants"));
  EXPECT_TRUE(idle.at("warnings").at(0).get<std::string>().starts_with("no time passes for a bot"));
  EXPECT_TRUE(idle.at("warnings").at(0).get<std::string>().ends_with("; vary rounds instead"));
}

TEST(Study, PlaysEveryVariantOnTheSameSeeds) {
  // The first and the last are the same coin.
  const Json found = studied({Command::sweep, "", 300, 7, {}, {}, {}, {{"bias", "50,60"}, {"handicap", "0,10"}}});
  const Json& points = found.at("points");
  ASSERT_EQ(points.size(), 4U);
  EXPECT_EQ(points[1].at("values"), (Json{{"bias", 50}, {"handicap", 10}}));
  EXPECT_EQ(points[3].at("digest"), points[0].at("digest"));
  EXPECT_EQ(points[3].at("change").at("heads").at("value"), 0);
  EXPECT_NE(points[2].at("digest"), points[0].at("digest"));
  EXPECT_EQ(points[0].at("digest"), studied({.games = 300, .seed = 7}).at("digest"));
  EXPECT_EQ(found.at("games"), 1200);
}

TEST(Study, FindsTheSameToTheLastBitOnAnyThreads) {
  const Request request{Command::sweep, small_ambush, 30, 1, {}, {}, {}, {{"cart_wounds", "1..3"}}};
  EXPECT_EQ(studied(request, 1), studied(request, 5));
}

TEST(Study, FindsTheSameHoweverOftenItIsStoppedAndResumed) {
  // After 1,000 games, the next wait until the study is stopped.
  std::atomic<int> left = 0;
  const Coins rationed([&](const PlayoutRequest& /*game*/) { return left > 0 && --left >= 0; });
  for (const Command command : {Command::sweep, Command::balance}) {
    const Request request = of_coin(command, command == Command::sweep ? 700 : 3000, 80, "0..60:3");
    Study study(spec_for(request), Detail::notes);
    int runs = 0;
    for (; !study.state().finished; ++runs) {
      const std::string saved = serialize(study.state()).dump();
      left = 1000;
      study = Study({request, [&](const auto& options) { return rationed.open("coin", options); }}, Detail::notes);
      study.resume(deserialize_state(Json::parse(saved)));
      run_on_threads(study, 2, {}, [&] { return left > 0; });
    }
    EXPECT_GT(runs, 1);
    EXPECT_EQ(results_without_times(study), studied(request));
  }
}

TEST(Study, DropsTheGamesUnderWayWhenItIsStopped) {
  const Coins slow([](const PlayoutRequest& /*game*/) { return false; });
  Study study({{}, [&](const auto& options) { return slow.open("coin", options); }}, Detail::notes);
  run_on_threads(study, 2, {}, [] { return false; });
  EXPECT_TRUE(says(results_without_times(study), "No game of Coin has been played"));
  EXPECT_EQ(results_without_times(study).at("stopped"), true);
}

TEST(Balance, FindsAPlantedImbalanceWithoutTryingEveryValue) {
  for (const int bias : {53, 71, 87}) {
    const Json found = studied(of_coin(Command::balance, 4000, bias, "0..100"));
    EXPECT_NEAR(found.at("value").get<int>(), bias - 50, 2);
    EXPECT_GT(found.at("sure"), 0.95);
    EXPECT_LT(found.at("points").size(), 25U);
    EXPECT_EQ(found.at("proof").at("games"), 8000);
    EXPECT_GT(found.at("proof").at("endings")[0].at("example"), 4000) << "the proof must be on fresh games";
    EXPECT_TRUE(says(found, " evens Coin, and makes it fair: "));
  }
}

TEST(Balance, SaysSoWhenNoValueWillDo) {
  const Json too_short = studied(of_coin(Command::balance, 1000, 90, "0..20"));
  EXPECT_TRUE(too_short.at("value").is_null());
  EXPECT_EQ(too_short.at("nearest"), 20);
  EXPECT_TRUE(says(too_short, "No value of handicap from 0 to 20 evens Coin: the nearest is 20"));

  const Json too_coarse = studied(of_coin(Command::balance, 1000, 95, "0..90:30"));
  EXPECT_TRUE(too_coarse.at("value").is_null());
  EXPECT_TRUE(says(too_coarse, "None of the 4 values given for handicap evens Coin"));
  EXPECT_TRUE(says(too_coarse, "the lead passes from Heads to Tails between 30 and 60, so try the values between"));
  EXPECT_TRUE(says(too_coarse, "with handicap = 30..60."));

  const Json too_few = studied(of_coin(Command::balance, 1, 0, "0..3"));
  EXPECT_TRUE(too_few.at("value").is_null());
  EXPECT_TRUE(says(too_few, "It takes more games to say which value of handicap evens Coin"));
}

TEST(Balance, GivesBackTheSpearsThatWereTakenFromAMirroredArmy) {
  const Json own = games::Registry{}.open("pitched-battle", {})->describe().at("settings");
  const std::string army =
      std::ranges::find(own, "blue_army", [](const Json& each) { return each.at("key"); })->at("value");
  const int spears = games::Registry{}.open("pitched-battle", {})->matchup().counts.at("blue.spears");
  const Json found = studied({Command::balance,
                              "pitched-battle",
                              160,
                              1,
                              {},
                              {{"red_army", army}, {"red.spears", "0"}},
                              {},
                              {{"red.spears", "0..12:3"}}});
  EXPECT_EQ(found.at("value"), spears);
  EXPECT_EQ(found.at("points")[0].at("fairness").at("verdict"), "uneven");
}

std::vector<Json> values_of(const std::string& text, const std::string& scenario = small_ambush) {
  const std::size_t sign = text.find('=');
  return spec_for({.command = Command::sweep,
                   .scenario = scenario,
                   .vary = {{text.substr(0, sign), text.substr(sign + 1)}},
                   .may_name_files = true})
      .axes[0]
      .values;
}

TEST(StudySpec, ReadsRangesListsWordsCountsAndFiles) {
  using Values = std::vector<Json>;
  EXPECT_EQ(values_of("rounds=2..8:3"), (Values{2, 5, 8}));
  EXPECT_EQ(values_of("rounds=9, 4..2 ,3"), (Values{2, 3, 4, 9}));
  EXPECT_EQ(values_of("limit_winner=Protector..draw"), (Values{"protector", "draw"}));
  EXPECT_EQ(values_of("elimination=true,no"), (Values{"yes", "no"}));
  EXPECT_EQ(values_of("red.pike=0..1"), (Values{0, 1}));
  EXPECT_EQ(values_of("red_army=guards,tests/../tests/games/skirmish/crossing/thieves.csv").size(), 2U);
  EXPECT_EQ(values_of("orcs.aerial-hero=0,2", "uprising"), (Values{0, 2}));
}

TEST(StudySpec, ChangesHowManyOfAUnitASeatHasInEachGame) {
  for (const auto& [scenario, unit] :
       {std::pair{small_ambush, "red.pike"}, {"pitched-battle", "blue.spears"}, {"uprising", "orcs.hordes"}}) {
    const StudySpec spec = spec_for({.command = Command::sweep, .scenario = scenario, .vary = {{unit, "0,2"}}});
    std::map<std::string, int> expected = spec.matchup.counts;
    for (const Variant& variant : spec.variants) {
      expected.at(unit) = variant.values.at(unit);
      EXPECT_EQ(variant.scenario->matchup().counts, expected);
    }
  }
}

TEST(StudySpec, MayLeaveOutWhatCannotBePlayed) {
  const StudySpec spec =
      spec_for({.command = Command::balance, .vary = {{"bias", "99..102"}}, .skips_unplayable = true});
  EXPECT_EQ(spec.axes[0].values, (std::vector<Json>{99, 100}));
  EXPECT_EQ(spec.variants.size(), 2U);
  EXPECT_EQ(spec.warnings.size(), 2U);
  EXPECT_THROW(spec_for({.command = Command::sweep, .vary = {{"bias", "101..102"}}, .skips_unplayable = true}),
               InputError);
}

TEST(StudySpec, RefusesWhatItCannotPlayAndNamesTheNearest) {
  expect_complaints([](const std::string& text) { values_of(text); },
                    {{"ruonds=1..3", R"(unknown setting "ruonds"; did you mean "rounds"?)"},
                     {"rde.pike=1..3", R"(unknown seat "rde"; did you mean "red"?)"},
                     {"red.pkie=1..3", R"(unknown unit "pkie"; did you mean "pike"?)"},
                     {"red_army=thiefs", R"(unknown red_army "thiefs"; did you mean "thieves"?)"},
                     {"red_army=none.csv", "with red_army = none.csv: none.csv: there is no such file"},
                     {"rounds=0..3", "with rounds = 0: rounds must be a whole number from 1 to 200"},
                     {"red.pike=-1..3", "with red.pike = -1: red.pike must be a whole number from 0"},
                     {"rounds=1..", "vary rounds over whole numbers"},
                     {"rounds=", "vary rounds over whole numbers"},
                     {"rounds=1..5:0", "vary rounds over whole numbers"},
                     {"rounds=1.5..3", "vary rounds over whole numbers"},
                     {"rounds=-2000000000..2000000000", "rounds would take more than 400 values"}});
  const auto complaint = [](const Request& request) { return complaint_of([&] { spec_for(request); }); };
  EXPECT_EQ(complaint({.command = Command::sweep, .vary = {{"bias", "1"}, {"bias", "2"}}}),
            "bias is varied twice; give its values in one list");
  EXPECT_EQ(complaint({.command = Command::balance, .vary = {{"bias", "1"}, {"draws", "2"}}}),
            "balance varies just one thing; sweep can vary several");
  EXPECT_EQ(complaint({.between = "roles"}), "this game has no roles; compare its seats");
}

TEST(Report, KeepsWhatUsersTypedAsText) {
  const Json shown = {{"title", "<b>@@answer@@"}, {"answer", "A & \"B\""}, {"more", "</script><!--"}};
  EXPECT_EQ(
      report_page("a@@@title@@ @@answer@@ @@x @@findings@@", shown),
      R"(a@&#60;b&#62;@@answer@@ A &#38; &#34;B&#34; @@x {"answer":"A & \"B\"","more":"\u003c/script>\u003c!--","title":"\u003cb>@@answer@@"})");

  StudySpec spec = spec_for(of_coin(Command::sweep, 1, 50, "3"));
  spec.variants[0].values["handicap"] = "=cmd|\"a\",b";
  EXPECT_EQ(csv_header(spec),
            "game,handicap,winner,winner_role,ending,rounds_played,actions,heads_bot,heads_role,heads_score,tails_bot,"
            "tails_role,tails_score\n");
  EXPECT_EQ(csv_row(spec, 0, 4, {{true, {seat_at(1)}}, 2, 9, "flat", {}, {-1, 3}}),
            "5,\"'=cmd|\"\"a\"\",b\",tails,,flat,2,9,quick,,-1,quick,,3\n");
}

}  // namespace
}  // namespace hexumpire::lab
