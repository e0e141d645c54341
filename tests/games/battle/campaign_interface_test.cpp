// What a campaign hands to a battle, and gets back.

#include "games/battle/rules/campaign_interface.hpp"

#include <set>

#include <gtest/gtest.h>

#include "games/battle/test_battle.hpp"

namespace hexumpire::battle {
namespace {

using enum TroopType;

/// 26 AP of Blue allies, some of them late, attack 8 AP and their militia.
BattleSpec storming() {
  const Recruit late_riders{.type = riders, .command = 1, .due = 4};
  return {.title = "The storming",
          .forces =
              {{"rome",
                Side::blue,
                {{.type = blades, .general = true},
                 {.type = blades, .command = 0},
                 {.type = god, .command = 0},
                 {.type = riders, .general = true, .due = 4},
                 late_riders,
                 late_riders}},
               {"persia",
                Side::red,
                {{.type = knights, .general = true},
                 {.type = behemoth},
                 {.type = hordes, .militia = true},
                 {.type = hordes, .militia = true}}},
               {"gaul",
                Side::blue,
                {{.type = hero, .general = true}, {.type = warband}, {.type = warband}, {.type = magician, .due = 7}}}},
          .defender = Side::red,
          .landscape = Landscape::hills,
          .field_seed = 9};
}

TEST(CampaignInterface, GivesEachNationASeatAndKeepsLateTroopsBack) {
  ASSERT_FALSE(check_spec(storming()));
  const Scenario scenario = scenario_for(storming());
  EXPECT_EQ(seat_names(scenario), (std::vector<std::string>{"rome", "persia", "gaul"}));
  EXPECT_EQ(scenario.field, scenario_for(storming()).field);
  EXPECT_EQ(save_scenario(load_scenario(save_scenario(scenario))), save_scenario(scenario));
  std::set<int> arrivals;
  Scenario slow = scenario;
  slow.settings.deploy_depth = 2;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    play_with_bots(slow, Bot::random, seed, [&](const View& view, const Action& action) {
      EXPECT_EQ(view.progress().defender, Side::red);
      if (action.verb != Verb::place) return;
      EXPECT_EQ(view.element(action.element).nation, view.seat());
      EXPECT_EQ(view.progress().bound, view.recruit(action.element).due);
      arrivals.insert(view.progress().bound);
    });
  }
  EXPECT_EQ(arrivals, (std::set{0, 4, 7}));
}

TEST(CampaignInterface, TellsTheWinnerAndEachRecruitsFate) {
  const BattleSpec spec = storming();
  const Scenario scenario = scenario_for(spec);
  std::set<RecruitStatus> met;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const State state = play_with_bots(scenario, Bot::quick, seed);
    const Position end(scenario, state.open);
    const Result result = result_of(scenario, state);
    std::array<int, 2> lost{};
    for (std::size_t force = 0; force < spec.forces.size(); ++force) {
      const Force& own = spec.forces[force];
      EXPECT_EQ(outcome(end).winners.contains(seat_at(force)), result.winner == own.side);
      ASSERT_EQ(result.statuses[force].size(), own.recruits.size());
      for (std::size_t number = 0; const Recruit& recruit : own.recruits) {
        const RecruitStatus status = result.statuses[force][number++];
        met.insert(status);
        if (recruit.due > end.progress().bound) {
          EXPECT_EQ(status, RecruitStatus::absent);
        }
        if (status != RecruitStatus::stood && status != RecruitStatus::absent)
          lost[index(own.side)] += scenario.troops[recruit.type].ap;
      }
    }
    EXPECT_EQ(lost, (std::array{end.losses(Side::blue).lost, end.losses(Side::red).lost}));
  }
  EXPECT_TRUE(met.contains(RecruitStatus::stood) && met.contains(RecruitStatus::absent) &&
              met.contains(RecruitStatus::destroyed));
}

TEST(CampaignInterface, RefusesWhatCannotBeFought) {
  const auto refusal_of = [](void (*spoil)(BattleSpec&)) {
    BattleSpec spec = storming();
    spoil(spec);
    return check_spec(spec).value_or(Refusal{"accepted"}).code;
  };
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[0].recruits[2].general = true; }), "unfit_general");
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[1].recruits[0].general = false; }), "no_general");
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[0].recruits[1].command = 2; }), "no_such_command");
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[0].recruits[0].due = 4; }), "late_chief");
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[1].side = Side::blue; }), "empty_side");
  // The army limits (B1) do not bind a campaign, and an army with nobody eligible needs no general (B2).
  EXPECT_EQ(refusal_of([](BattleSpec& spec) { spec.forces[1].recruits = {{.type = dragon}, {.type = paladin}}; }),
            "accepted");
}

TEST(CampaignInterface, AnyTwoForcesFightToAnEnd) {
  Rng rng{1};
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    BattleSpec spec{
        .defender = rng.pick(both_sides), .landscape = static_cast<Landscape>(seed % 8), .field_seed = seed};
    for (const Side side : both_sides) {
      Force& force = spec.forces.emplace_back(Force{name_of(side), side});
      bool is_led = false;
      for (std::size_t left = 1 + rng.below(seed == 0 ? 150 : 4); left > 0; --left) {
        const auto type = static_cast<TroopType>(rng.below(troop_types));
        force.recruits.push_back({.type = type, .general = can_be_general(type) && !std::exchange(is_led, true)});
      }
    }
    ASSERT_FALSE(check_spec(spec));
    spec.settings.bounds = seed == 0 ? 1 : 24;
    const Scenario scenario = scenario_for(spec);
    const State end = play_with_bots(scenario, Bot::quick, seed, [&](const View& view, const Action& action) {
      ASSERT_FALSE(refusal(view, Actor::of(view.seat()), action)) << seed << ": " << write_action(view, action);
    });
    EXPECT_EQ(broken_invariant(scenario, end), std::nullopt) << seed;
  }
}

}  // namespace
}  // namespace hexumpire::battle
