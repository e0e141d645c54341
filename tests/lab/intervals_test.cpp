// The intervals are honest: about 95 in 100 of them cover a truth that is known exactly.

#include "lab/fairness.hpp"
#include "lab/simulation.hpp"
#include "lab/studied.hpp"

namespace hexumpire::lab {
namespace {

constexpr std::uint64_t samples = 1000;

bool covers(const Estimate& estimate, double truth) { return estimate.low <= truth && truth <= estimate.high; }

/// Of a thousand, within three standard errors of 95%.
void expect_honest(int covered, const char* what) { EXPECT_NEAR(covered, 950, 21) << what; }

StudyState state_of(StudySpec spec, std::uint64_t seed, Detail detail) {
  spec.request.seed = seed;
  spec.levels.resize(1);
  Study study(std::move(spec), detail);
  run_on_threads(study, 1);
  return study.state();
}

TEST(Intervals, AreWilsons) {
  // Newcombe (1998), "Two-sided confidence intervals for the single proportion", table II.
  for (const auto [hits, trials, low, high] : {std::array{81.0, 263.0, 0.2553, 0.3662},
                                               {15.0, 148.0, 0.0624, 0.1605},
                                               {0.0, 20.0, 0.0, 0.1611},
                                               {1.0, 29.0, 0.0061, 0.1718}}) {
    EXPECT_NEAR(rate_of(hits, trials).low, low, 5e-5);
    EXPECT_NEAR(rate_of(hits, trials).high, high, 5e-5);
  }
}

TEST(Intervals, CoverARateAndItsPairedChangeDespiteDraws) {
  const StudySpec spec = spec_for({Command::sweep, "", 150, 1, {}, {{"draws", "20"}}, {}, {{"bias", "8,30,50"}}});
  std::array<int, 4> covered{};
  for (std::uint64_t seed = 0; seed < samples; ++seed) {
    const StudyState state = state_of(spec, seed, Detail::result);
    covered[0] += covers(Fairness(spec, state.points[0].tally).shares[0], 0.08) ? 1 : 0;
    covered[1] += covers(Fairness(spec, state.points[2].tally).shares[0], 0.5) ? 1 : 0;
    covered[2] += covers(state.points[0].pairings[0].change().value_or(Estimate{}), -0.42) ? 1 : 0;
    covered[3] += covers(state.points[1].pairings[1].change().value_or(Estimate{}), 0.2) ? 1 : 0;
  }
  expect_honest(covered[0], "a rare win");
  expect_honest(covered[1], "an even game");
  expect_honest(covered[2], "a large change");
  expect_honest(covered[3], "a small change");
}

TEST(Intervals, CoverNotesOnThingsThatShareAGamesLuck) {
  const StudySpec spec = spec_for({.games = 50});
  std::array<int, 4> covered{};
  for (std::uint64_t seed = 0; seed < samples; ++seed) {
    const auto notes = state_of(spec, seed, Detail::notes).points[0].tally.notes;
    const Moments& caught = notes.at({"fish", "caught", Notes::Kind::share});
    covered[0] += covers(caught.share(), 0.3) ? 1 : 0;
    covered[1] += covers(notes.at({"fish", "weight", Notes::Kind::mean}).mean().value_or(Estimate{}), 2) ? 1 : 0;
    covered[2] += covers(notes.at({"fish", "seen", Notes::Kind::count}).count(50), 3) ? 1 : 0;
    covered[3] += covers(rate_of(caught.a, caught.b), 0.3) ? 1 : 0;
  }
  expect_honest(covered[0], "a share");
  expect_honest(covered[1], "a mean");
  expect_honest(covered[2], "a count");
  EXPECT_LT(covered[3], 900) << "counting each fish as a trial of its own should fail this test";
}

TEST(Intervals, CoverTheRateOfARealGame) {
  // The Destroyer wins at the end of round 1, and a fair roll and a random choice say who that is.
  const auto scenario = games::open_name_or_path(
      small_ambush, {.settings = {{"rounds", 1}, {"carts", 0}, {"carts_to_exit", 0}, {"elimination", false}}});
  int covered = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Tally tally = simulate(*scenario, {{Bot::random, Bot::random}, 25, seed, 1});
    covered += covers(rate_of(static_cast<double>(tally.wins[0]), 25), 0.5) ? 1 : 0;
  }
  EXPECT_NEAR(covered, 380, 13);
}

TEST(Intervals, SeldomCallAGameFairThatIsJustOutsideTheMarginOrUnfairOneJustInside) {
  const StudySpec spec = spec_for({Command::sweep, "", 600, 1, {}, {}, {}, {{"bias", "55"}}});
  std::map<Fairness::Verdict, int> verdicts;
  for (std::uint64_t seed = 0; seed < 400; ++seed)
    ++verdicts[Fairness(spec, state_of(spec, seed, Detail::result).points[0].tally).verdict];
  // 5% of 400, and three standard errors.
  EXPECT_LE(verdicts[Fairness::Verdict::even], 33);
  EXPECT_LE(verdicts[Fairness::Verdict::uneven], 33);
}

}  // namespace
}  // namespace hexumpire::lab
