// Campaigns of the kinds that clubs have published, and the bundled ones, played by bots.

#include <iostream>
#include <set>

#include <gtest/gtest.h>

#include "games/campaign/test_campaign.hpp"
#include "os/system.hpp"

namespace hexumpire::campaign {
namespace {

/// Plays until the log has cited each of those rules.
void expect_in_play(const std::string& name, std::set<std::string> rules, const Json& settings = Json::object()) {
  const Scenario scenario = open_campaign("tests/games/campaign/clubs/" + name, settings);
  EXPECT_EQ(scenario.warnings, std::vector<std::string>{});
  for (std::uint64_t seed = 0; seed < 20 && !rules.empty(); ++seed) {
    TestCampaign game(scenario, all(Bot::quick, scenario), seed);
    game.play_out();
    for (const Event& event : game.told) {
      if (disclosure(event).logged) rules.erase(write_event(game.view(Viewer::umpire()), event).value("rule", ""));
    }
  }
  EXPECT_EQ(rules, std::set<std::string>{});
}

TEST(ClubCampaigns, OneArmyEachAndMovesInTurn) {
  expect_in_play("three-seasons.toml",
                 {"C27", "C32", "C33", "C34", "C35", "C36", "C37", "C43", "C49", "C50", "C52", "C53"});
}

TEST(ClubCampaigns, EightRealmsWithSecretOrders) {
  expect_in_play("eight-realms.toml", {"C32", "C34", "C43", "C49", "C50", "C52", "C53"});
}

TEST(ClubCampaigns, ThirteenPlayersOnAPicture) { expect_in_play("long-year", {"C49", "C50", "C56"}); }

TEST(ClubCampaigns, GoldFleetsAndWounds) { expect_in_play("wyrm-lords.toml", {"C27", "C41", "C42", "C44", "C46"}); }

std::optional<Seat> sole_winner(const Scenario& scenario, const std::vector<Bot>& bots, int seed) {
  play::BotGame<Rules> game(scenario, bots, derive_seed(18, static_cast<std::uint64_t>(seed)));
  run_to_end(game.play());
  const SeatSet winners = game.state().open.progress.winners;
  return winners.size() == 1 ? std::optional(winners.first()) : std::nullopt;
}

class QuickClubBot : public testing::TestWithParam<const char*> {
 protected:
  /// `./test --long balance` plays series that are long enough to judge by.
  bool is_long = os::environment("HEXUMPIRE_LONG").has_value();
  Scenario scenario = open_campaign(GetParam());
  int seats = scenario.seats().size();
};

TEST_P(QuickClubBot, BeatsAFieldOfRandomBots) {
  const int games = is_long ? 240 : 12;
  int wins = 0;
  for (int seed = 0; seed < games; ++seed) {
    const Seat nation = seat_at(static_cast<std::size_t>(seed % seats));
    std::vector<Bot> bots = all(Bot::random, scenario);
    bots[index(nation)] = Bot::quick;
    wins += sole_winner(scenario, bots, seed) == nation ? 1 : 0;
  }
  std::cout << scenario.name << ": " << wins << " of " << games << "\n";
  // A dozen games can show only that it is far above its share.
  EXPECT_GE(100 * wins, (is_long ? 80 : 60) * games);
}

TEST_P(QuickClubBot, GivesEachNationItsShare) {
  const int games = is_long ? 600 : 60;
  ByNation<int> wins{};
  for (int seed = 0; seed < games; ++seed) {
    if (const std::optional<Seat> winner = sole_winner(scenario, all(Bot::quick, scenario), seed))
      ++wins[index(*winner)];
  }
  const int margin = is_long ? 2 : 4;
  for (const Seat nation : scenario.seats()) {
    const int shares = wins[index(nation)] * seats;
    std::cout << scenario.nation(nation).id << " wins " << wins[index(nation)] << " of " << games << "\n";
    EXPECT_TRUE(margin * shares >= games && shares <= margin * games) << scenario.nation(nation).id;
  }
}

INSTANTIATE_TEST_SUITE_P(QuickBundled, QuickClubBot, testing::Values("amber-sea", "ducats"));

}  // namespace
}  // namespace hexumpire::campaign
