// Twin worlds, stored states and the rest of the harness, for each optional mechanic.

#include <gtest/gtest.h>

#include "harness/campaign_io.hpp"

namespace hexumpire::campaign {
namespace {

/// Plays a scenario of tests/games/campaign/mechanics/. Each of `secrets` must have differed between some twins.
void try_mechanic(const std::string& name, std::initializer_list<const char*> secrets) {
  const Scenario scenario = open_campaign("tests/games/campaign/mechanics/" + name + ".toml");
  harness::Counts counts;
  for (const harness::Player player :
       {harness::Player::anyone, harness::Player::random_bot, harness::Player::quick_bot}) {
    for (const auto& [tried, count] : harness::run<TestableIo>(scenario, {player, harness::games_for(1, 30), 1}))
      counts[tried] += count;
  }
  EXPECT_GT(counts["twins played on"], 0);
  for (const char* secret : secrets) EXPECT_GT(counts[secret], 0) << secret;
}

// The map, and what is hidden.
TEST(CampaignMechanics, LinksAndHazards) { try_mechanic("links", {"orders", "contents"}); }
TEST(CampaignMechanics, HiddenCounters) { try_mechanic("hidden-counters", {"counters", "dummies"}); }
TEST(CampaignMechanics, DummiesAndPlacing) { try_mechanic("ruses", {"dummies", "placings"}); }

// Seasons, sieges, supply, stacking and victory.
TEST(CampaignMechanics, SiegesReliefAndSupply) { try_mechanic("sieges", {"who shelters", "who guards", "orders"}); }
TEST(CampaignMechanics, MovesInTurnWinterAndLimits) { try_mechanic("moves-in-turn", {"who shelters", "orders"}); }

// Units, gold and the reserve.
TEST(CampaignMechanics, OwnUnitsHitsAndPrestige) { try_mechanic("own-units", {"contents", "hits", "reserve"}); }
TEST(CampaignMechanics, BarePoints) { try_mechanic("bare-points", {"hits", "gold", "purchases"}); }
TEST(CampaignMechanics, GoldBuildingAndFleets) { try_mechanic("gold", {"gold", "purchases", "works", "disbanding"}); }

// Diplomacy, and neutral powers.
TEST(CampaignMechanics, DiplomacyAndPassage) { try_mechanic("diplomacy", {"wishes", "offers", "passage"}); }
TEST(CampaignMechanics, VassalsAndContingents) { try_mechanic("vassals", {"aid", "contingents"}); }
TEST(CampaignMechanics, NeutralsGarrisonsAndLatecomers) { try_mechanic("neutrals", {"contents", "orders"}); }

TEST(CampaignMechanics, AllTogether) { try_mechanic("together", {"contents", "orders"}); }

// House rules.
TEST(CampaignMechanics, HouseRules) {
  try_mechanic("house-rules", {"secret counters", "the umpire's counters", "special orders"});
}

}  // namespace
}  // namespace hexumpire::campaign
