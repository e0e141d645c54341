#include <gtest/gtest.h>

#include "games/campaign/io/validation.hpp"
#include "games/campaign/test_campaign.hpp"
#include "harness/harness.hpp"

namespace hexumpire::campaign {
namespace {

using harness::games_for;
using harness::Player;

struct TestableIo : Io {
  /// As a host would say: the second nation is the computer's, and people hold the rest.
  struct Rules : campaign::Rules {
    static State start(const Scenario& scenario) {
      State state = campaign::start(scenario);
      state.open.progress.people = scenario.seats() - SeatSet{seat_at(1)};
      return state;
    }
  };

  static constexpr auto load_scenario = &campaign::load_scenario;
  static constexpr auto validate_scenario = &campaign::validate_scenario;
  static constexpr auto validate_state = &campaign::validate_state;

  static std::vector<std::string> subjects(const View& view) {
    std::vector<std::string> subjects = {"", "0101", "nobody-1,0101"};
    for (const Counter& counter : view.open().counters) {
      for (const char* hex : {",0101", ",0303", ",0501"})
        subjects.push_back(id_of(view.scenario(), counter.nation, counter.group) + hex);
    }
    return subjects;
  }

  static std::vector<std::string> secrets_apart(const State& one, const State& other, Viewer /*viewer*/) {
    std::set<std::string> secrets;
    for (std::size_t nation = 0; nation < one.dossiers.size(); ++nation) {
      const Dossier& real = one.dossiers[nation];
      const Dossier& drawn = other.dossiers[nation];
      if (real.row != drawn.row) secrets.insert("recruits");
      if (!std::ranges::equal(real.elements, drawn.elements, {}, &Element::type, &Element::type))
        secrets.insert("contents");
      if (!std::ranges::equal(real.groups, drawn.groups, {}, &Group::path, &Group::path)) secrets.insert("orders");
      if (real.parleys != drawn.parleys) secrets.insert("choices at meetings");
    }
    if (std::ranges::any_of(one.open.battles, &Battle::needs_witness) && one.line_ups != other.line_ups)
      secrets.insert("a battle that needs a witness");
    return {secrets.begin(), secrets.end()};
  }
};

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

}  // namespace
}  // namespace hexumpire::campaign
