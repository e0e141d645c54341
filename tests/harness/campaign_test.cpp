#include <gtest/gtest.h>

#include "harness/campaign_io.hpp"

namespace hexumpire::campaign {
namespace {

using harness::games_for;
using harness::Player;

harness::Counts campaign_through(const Scenario& scenario, const harness::Config& config) {
  harness::Counts counts = harness::run<TestableIo>(scenario, config);
  EXPECT_EQ(counts["games"], config.games);
  for (const char* tried : {"recruits", "contents", "orders", "twins played on", "refused"})
    EXPECT_GT(counts[tried], 0) << tried;
  return counts;
}

TEST(CampaignHarness, AnyoneOnTablesAndScreensAgainstTheClock) {
  const Json settings = {{"order_minutes", 1}, {"choice_minutes", 1}, {"battle_minutes", 1}};
  harness::Counts counts =
      campaign_through(open_campaign(straits, settings), {Player::anyone, games_for(2, 60), 1, 60});
  for (const char* tried : {"reversals", "time-ups", "child games"}) EXPECT_GT(counts[tried], 0) << tried;
}

TEST(CampaignHarness, AnyoneOnTablesAgainstTheComputer) {
  const Scenario scenario = open_campaign(straits, {{"battles", "table"}, {"spotting", "table"}, {"turns", 1}});
  // Random play seldom gets as far as a witness, so games go on until enough have.
  int witnessed = 0;
  for (std::uint64_t seed = 1; witnessed < games_for(2, 20) && seed <= 500; ++seed) {
    harness::Counts counts = harness::run<TestableIo>(scenario, {Player::anyone, 1, seed});
    witnessed += counts["a battle that needs a witness"] > 0 ? 1 : 0;
  }
  EXPECT_EQ(witnessed, games_for(2, 20));
}

TEST(CampaignHarness, BotsInTheStraits) {
  const Json settings = {{"spotting", "report"}, {"order_minutes", 1}, {"missing", "quick"}};
  EXPECT_GT(campaign_through(open_campaign(straits), {Player::random_bot, games_for(2, 60), 2})["choices at meetings"],
            0);
  campaign_through(open_campaign(straits, settings), {Player::quick_bot, games_for(1, 30), 3, 30});
}

TEST(CampaignHarness, NationsThatAreShortOfFigures) {
  const Scenario scenario = short_of_figures(open_campaign(straits, {{"turns", games_for(2, 4)}}));
  campaign_through(scenario, {Player::random_bot, games_for(1, 40), 6});
  if (games_for(0, 1) > 0) campaign_through(scenario, {Player::anyone, 20, 7});
}

TEST(CampaignHarness, TheBundledCampaigns) {
  for (const char* name : {"uprising", "three-crowns"}) {
    const Scenario scenario = open_campaign(name, {{"turns", games_for(2, 8)}});
    campaign_through(scenario, {Player::quick_bot, games_for(1, 2), 4});
    if (games_for(0, 1) > 0) campaign_through(scenario, {Player::random_bot, 2, 5});
  }
}

TEST(CampaignHarness, TheBundledCampaignsThatHaveNoRecruitTables) {
  for (const char* name : {"amber-sea", "ducats"}) {
    const Scenario scenario = open_campaign(name, {{"turns", games_for(2, 8)}});
    harness::Counts counts = harness::run<TestableIo>(scenario, {Player::quick_bot, games_for(1, 2), 4});
    for (const char* tried : {"contents", "orders", "twins played on", "refused"}) EXPECT_GT(counts[tried], 0) << tried;
  }
}

}  // namespace
}  // namespace hexumpire::campaign
