// What the quick bot makes of each optional rule.

#include <gtest/gtest.h>

#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

/// Ash stands at Home, a link from East and from West, which are alike. Birch is on an island.
class Crossroads {
 public:
  struct Changes {
    std::string west;
    std::string settings;
    std::string more;
    std::string west_link = "road";
    std::string start = "Home";
  };

  explicit Crossroads(const Changes& changes)
      : scenario_(scenario_in(R"(format = 1
game = "campaign"
name = "crossroads"
sights = ["type"]
site = [
  { name = "Home", points = 1, control = "ash" }, { name = "West", points = 2)" +
                              changes.west + R"( },
  { name = "East", points = 2 }, { name = "Far", points = 1, control = "birch" },
]
map.links = [
  { between = ["Home", "West"], kind = ")" +
                              changes.west_link + R"(" }, { between = ["Home", "East"] },
  { between = ["Far", "Home"], kind = "sea", one_way = true },
]
nation = [
  { id = "ash", centres = ["Home"], army = [{ at = ")" +
                              changes.start + R"(", troops = "3 spears" }] },
  { id = "birch", centres = ["Far"], army = [{ at = "Far", troops = "1 hordes" }] },
]
[settings]
)" + changes.settings + "\n" + changes.more)),
        game_(scenario_, all(Bot::quick, scenario_), 1) {}

  /// Ash's for one turn, in which Birch does only what it is told.
  std::string orders(const std::string& of_birch = "") {
    std::string done;
    for (Action action{Verb::spot}; action.verb != Verb::commit;) {
      action = game_.choice_of(ash);
      done += write_action(game_.view(ash), action) + "; ";
      game_.apply(Actor::of(ash), action);
    }
    if (!of_birch.empty()) game_.apply(Actor::of(birch), read_action(game_.view(birch), of_birch));
    game_.apply(Actor::of(birch), {Verb::commit});
    while (game_.stage() != Stage::orders && game_.stage() != Stage::over) game_.step();
    return done;
  }

 private:
  static constexpr Seat ash = seat_at(0);
  static constexpr Seat birch = seat_at(1);
  Scenario scenario_;
  TestCampaign game_;
};

#define EXPECT_ORDER(orders, order) EXPECT_PRED_FORMAT2(testing::IsSubstring, order, orders)
#define EXPECT_NO_ORDER(orders, order) EXPECT_PRED_FORMAT2(testing::IsNotSubstring, order, orders)

TEST(QuickCampaignBot, TakesTheEasierOfTwoEqualPrizes) {
  EXPECT_ORDER(Crossroads({}).orders(), "move ash-1 west");
  EXPECT_ORDER(Crossroads({.west = ", garrison = '4 spears'"}).orders(), "move ash-1 east");
  EXPECT_ORDER(Crossroads({.west_link = "sea"}).orders(), "move ash-1 east");
  EXPECT_ORDER(Crossroads({.west = ", gold = 0", .settings = "purchases = true"}).orders(), "move ash-1 east");
}

TEST(QuickCampaignBot, HeedsHouseRules) {
  const std::string rule = "[[rule]]\nname = 'Ours'\n";
  EXPECT_ORDER(Crossroads({.more = rule + "when = 'enters'\nif = [{ place = 'West' }]\ndo = [{ lose = 2 }]"}).orders(),
               "move ash-1 east");
  EXPECT_ORDER(
      Crossroads({.more = rule + "when = 'control_changes'\nif = [{ place = 'East' }]\ndo = [{ score = 3 }]"}).orders(),
      "move ash-1 east");
  EXPECT_ORDER(Crossroads({.more = rule + "when = 'order'\ndo = [{ score = 1 }]"}).orders(), "act ours");
  EXPECT_NO_ORDER(Crossroads({.more = rule + "when = 'order'\ndo = [{ score = -1 }]"}).orders(), "act ours");
}

TEST(QuickCampaignBot, KeepsUpASiege) {
  Crossroads game({.settings = "sieges = true\nsiege_wait = 2"});
  EXPECT_ORDER(game.orders(), "move ash-1 west");
  EXPECT_ORDER(game.orders(), "hold ash-1");
}

TEST(QuickCampaignBot, PlacesItsArmyAtTheFront) {
  EXPECT_ORDER(Crossroads({.west = ", control = 'ash'", .settings = "secret_placing = true", .start = "West"}).orders(),
               "deploy ash-1 home");
}

TEST(QuickCampaignBot, BuysOnlyWhatItCanPayFor) {
  const std::string rich = "purchases = true\nstarting_gold = 10\nupkeep = true\n";
  EXPECT_ORDER(Crossroads({.settings = rich + "centre_gold = 20"}).orders(), "buy ");
  EXPECT_NO_ORDER(Crossroads({.settings = rich + "centre_gold = 0\nupkeep_percent = 100"}).orders(), "buy ");
}

TEST(QuickCampaignBot, BuildsOnlyWhatHasTimeToPay) {
  const std::string market = "[[building]]\nid = 'market'\nprice = 6\ngold = 3";
  const std::string settings = "purchases = true\nstarting_gold = 20\nturns = ";
  EXPECT_ORDER(Crossroads({.settings = settings + "20", .more = market}).orders(), "build market home");
  EXPECT_NO_ORDER(Crossroads({.settings = settings + "3", .more = market}).orders(), "build");
}

TEST(QuickCampaignBot, AcceptsPeaceFromANationThatItCannotGetAt) {
  Crossroads game({.settings = "diplomacy = true"});
  game.orders("relation ash peace");
  EXPECT_ORDER(game.orders(), "relation birch peace");
}

}  // namespace
}  // namespace hexumpire::campaign
