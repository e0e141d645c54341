#include <gtest/gtest.h>

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

/// The most AP that some of the figures come to without passing `ap`, by trying every choice of them.
int nearest_sum(const Scenario& scenario, const Troops& figures, int ap) {
  int nearest = 0;
  for (unsigned choice = 0; choice < 1U << figures.size(); ++choice) {
    int sum = 0;
    for (std::size_t place = 0; place < figures.size(); ++place)
      sum += (choice >> place & 1U) != 0 ? scenario.ap(figures[place]) : 0;
    if (sum <= ap) nearest = std::max(nearest, sum);
  }
  return nearest;
}

TEST(CampaignFigures, ARecruitIsMadeUpAsNearlyAsAnyChoiceOfFiguresCould) {
  Scenario scenario = open_campaign(straits);
  Rng rng{1};
  const auto any_type = [&] { return static_cast<UnitType>(rng.below(battle::troop_types)); };
  std::map<bool, int> exact;
  for (int trial = 0; trial < 500; ++trial) {
    const UnitType wanted = any_type();
    scenario.unit(wanted).ap = 1 + static_cast<int>(rng.below(12));
    Troops owned(rng.below(7));
    std::ranges::generate(owned, any_type);
    scenario.nations[0].figures = Figures::of(owned);
    State state = start(scenario);
    Dice dice{Rng{0}};
    Events<Event> discarded;
    Referee referee(scenario, state, dice, discarded);
    Levy levy{scenario.nations[0].centres[0], {wanted}};
    fit_to_figures(referee, seat_at(0), {&levy, 1});
    ASSERT_EQ(scenario.ap(levy.troops), nearest_sum(scenario, owned, scenario.ap(wanted))) << trial;
    for (const UnitType type : levy.troops)
      ASSERT_LE(std::ranges::count(levy.troops, type), std::ranges::count(owned, type)) << trial;
    ++exact[scenario.ap(levy.troops) == scenario.ap(wanted)];
  }
  EXPECT_GT(exact[true], 50);
  EXPECT_GT(exact[false], 50);
}

TEST(CampaignFigures, SwapsAreSecretAndEverySampleKeepsToTheFigures) {
  const Scenario scenario = short_of_figures(open_campaign(straits));
  int swaps = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    TestCampaign game(scenario, all(seed % 2 == 0 ? Bot::random : Bot::quick, scenario), seed);
    for (Rng rng{seed}; game.stage() != Stage::over; game.step()) {
      for (const Seat nation : scenario.seats())
        ASSERT_EQ(broken_invariant(scenario, sample(game.view(nation), game.recall(nation), rng)), std::nullopt);
    }
    for (const Event& event : game.told) {
      const auto* swapped = std::get_if<event::Swapped>(&event.what);
      if (swapped == nullptr) continue;
      ++swaps;
      EXPECT_LE(scenario.ap(swapped->instead), scenario.ap(swapped->lacking));
      EXPECT_FALSE(event.audience.is_public);
      EXPECT_EQ(event.audience.seats, SeatSet{swapped->nation});
    }
  }
  EXPECT_GT(swaps, 20);
}

TEST(CampaignFigures, AListIsStoredOnlyWhereThereIsOne) {
  Scenario scenario = short_of_figures(open_campaign(straits));
  scenario.nations[1].figures = Figures{};
  scenario.nations[2].figures.reset();
  const Json saved = save_scenario(scenario);
  EXPECT_FALSE(saved.at("nations").at(2).contains("figures"));
  EXPECT_EQ(load_scenario(saved).nations, scenario.nations);
}

}  // namespace
}  // namespace hexumpire::campaign
