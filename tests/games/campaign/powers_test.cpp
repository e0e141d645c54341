// C50 to C56: what a house rule, the host or the umpire changes at any stage must leave a campaign that can go on.

#include <set>

#include <gtest/gtest.h>

#include "games/campaign/io/validation.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"
#include "games/campaign/test_campaign.hpp"

namespace hexumpire::campaign {
namespace {

/// One change at random. The host's action that follows lets the referee go on, as it would after a rule.
void meddle_with_powers(const Scenario& scenario, TestCampaign& game, Rng& rng) {
  const Seat one = seat_at(rng.below(scenario.nations.size()));
  const Seat other = seat_at(rng.below(scenario.nations.size()));
  Events<Event> events{game.told};
  Referee referee(scenario, game.state, game.dice, events);
  Action action{.verb = Verb::turns, .number = referee.progress().turns == 4 ? 5 : 4};
  if (refusal(game.view(Viewer::organiser()), Actor::organiser(), action)) return;
  switch (rng.below(4)) {
    case 0: set_relation(referee, one, other, static_cast<Relation>(rng.below(3))); break;
    case 1: set_overlord(referee, one, rng.below(3) == 0 ? std::nullopt : std::optional(other)); break;
    default: action = {.verb = referee.present().contains(one) ? Verb::leave : Verb::join, .nation = one};
  }
  if (!refusal(game.view(Viewer::organiser()), Actor::organiser(), action)) game.apply(Actor::organiser(), action);
}

TEST(Powers, MayComeGoAndChangeSidesAtAnyStage) {
  std::set<Stage> stages;
  for (const char* name : {"diplomacy", "vassals", "neutrals"}) {
    for (
        const char* more :
        {R"({"moves": "at_once"})", R"({"moves": "in_turn"})",
         R"({"hidden_counters": "yes", "dummies": "yes", "secret_placing": "yes"})",
         R"({"seasons": "yes", "sieges": "yes", "relief": "yes", "supply": "yes", "garrisons": "yes", "battles": "auto"})",
         R"({"formula": "yes", "purchases": "yes", "upkeep": "yes", "reserve": "yes", "prestige": "yes", "stacking": "yes"})"}) {
      Json settings = {{"turns", 4}, {"contingents", "yes"}, {"vassals", "yes"}, {"passage", "yes"}};
      settings.update(Json::parse(more));
      const Scenario scenario =
          open_campaign(std::string("tests/games/campaign/mechanics/") + name + ".toml", settings);
      for (std::uint64_t seed = 0; seed < 15; ++seed) {
        SCOPED_TRACE(std::string(name) + " " + more + " " + std::to_string(seed));
        TestCampaign game(scenario, all(Bot::random, scenario), seed);
        for (const Seat nation : scenario.seats()) {
          game.apply(Actor::of(nation), {.verb = Verb::stance, .stance = Stance::ask});
          game.apply(Actor::of(nation), {.verb = Verb::retreats, .asks = true});
        }
        Rng rng{seed};
        while (game.stage() != Stage::over) {
          const bool meddles = rng.below(game.stage() == Stage::orders ? 20 : 3) == 0;
          if (meddles) stages.insert(game.stage());
          ASSERT_NO_THROW(meddles ? meddle_with_powers(scenario, game, rng) : game.step());
          ASSERT_NO_THROW(validate_state(scenario, game.state));
          const Seat viewer = seat_at(rng.below(Rules::seat_count(scenario)));
          ASSERT_EQ(broken_invariant(scenario, sample(game.view(viewer), game.recall(viewer), rng)).value_or(""), "");
          ASSERT_TRUE((waiting_for(scenario, game.state) - game.view(Viewer::spectator()).players()).empty());
        }
      }
    }
  }
  for (const Stage stage :
       {Stage::orders, Stage::meetings, Stage::withdrawals, Stage::sides, Stage::battles, Stage::retreats})
    EXPECT_TRUE(stages.contains(stage)) << name_of(stage);
}

}  // namespace
}  // namespace hexumpire::campaign
