// Games for points: what a designer is told, what players read, and how the bots and the lab fare.

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/skirmish.hpp"
#include "lab/simulation.hpp"
#include "os/system.hpp"

namespace hexumpire::skirmish {
namespace {

using Names = std::vector<std::string>;

/// Nine columns of two hexes, with a zone at each end, a well in column 7, and armies of two figures with move 2.
struct Strip {
  Strip() {
    scenario.settings.deployment = Deployment::zones;
    scenario.profiles = {{.name = "Scout", .points = 10, .move = 2}};
    scenario.armies = {{"scouts", "Scouts", "", {{0, 2}}}};
    map.grid = grid::HexGrid(9, 2);
    map.ground.reset(map.grid);
    map.zones = {{"west", column(1)}, {"east", column(9)}};
    map.objectives = {{"The Well", column(7)}};
  }

  [[nodiscard]] std::vector<Hex> column(int number) const { return {*map.grid.at(number, 1), *map.grid.at(number, 2)}; }
  void fill(int number, Terrain terrain) {
    for (const Hex hex : column(number)) map.ground[hex].terrain = terrain;
  }

  /// Each as its level, its words and its hexes.
  Names findings() {
    precompute(scenario);
    Findings found;
    check_points_game(scenario, {}, {}, found);
    Names lines;
    for (const Finding& finding : found.sorted()) {
      lines.push_back((finding.level == Finding::Level::error ? "error: " : "spoils: ") + finding.cause);
      for (const std::string& hex : finding.hexes) lines.back() += " " + hex;
    }
    return lines;
  }

  Scenario scenario;
  Map& map = scenario.map;
};

TEST(PointsGameChecks, WantsTwoZonesThatAreApartAndHoldEachArmy) {
  Strip strip;
  EXPECT_EQ(strip.findings(), Names{});
  EXPECT_EQ(why_army_cannot_deploy(strip.scenario, 2), std::nullopt);
  EXPECT_EQ(why_army_cannot_deploy(strip.scenario, 3), "has 3 figures, but the west zone has room for 2");

  strip.map.ground[strip.column(9)[0]].terrain = Terrain::water;
  EXPECT_EQ(strip.findings(),
            Names{"error: the army \"Scouts\" has 2 figures, but the east zone has room for 1 0901 0902"});
  strip.map.zones[1].hexes = {strip.column(1)[1], strip.column(2)[0]};
  EXPECT_EQ(strip.findings(), Names{"error: the two zones share 1 hex 0102"});
  strip.map.zones.clear();
  EXPECT_EQ(strip.findings(), Names{"error: the setting deployment is \"zones\", so the map needs two zones"});
}

TEST(PointsGameChecks, NamesAnObjectiveThatIsTooFarForTheRounds) {
  Strip strip;
  strip.scenario.settings.rounds = 3;  // six steps, at 2 a round
  EXPECT_EQ(strip.findings(), Names{});
  strip.scenario.settings.rounds = 2;
  EXPECT_EQ(strip.findings(), Names{"spoils: the objective \"The Well\" takes 6 movement to reach from the west zone, "
                                    "but no figure of the army \"Scouts\" covers more than 4 in 2 rounds 0701 0702"});
  strip.scenario.profiles[0].action_points = 2;
  EXPECT_EQ(strip.findings(), Names{});
}

TEST(PointsGameChecks, NamesWhatIsCutOff) {
  Strip strip;
  strip.fill(4, Terrain::gap);
  const Names lines = strip.findings();
  ASSERT_EQ(lines.size(), 2U);
  EXPECT_TRUE(lines[0].starts_with("spoils: no figure can walk from the west zone to the east zone")) << lines[0];
  EXPECT_EQ(lines[1], "spoils: the objective \"The Well\" cannot be reached from the west zone 0701 0702");
  strip.fill(7, Terrain::rocks);
  EXPECT_EQ(strip.findings().at(1),
            "spoils: the objective \"The Well\" has no hex that a figure can stand on 0701 0702");
}

TEST(PointsGameChecks, WantsSomethingToScore) {
  Strip strip;
  strip.scenario.settings.first_scoring_round = 11;
  EXPECT_EQ(strip.findings(),
            Names{"spoils: the objectives never score: first_scoring_round is 11, but the game has 10 rounds"});
  strip.map.objectives.clear();
  EXPECT_EQ(strip.findings(), Names{});
  strip.scenario.settings.kill_points = 0;
  EXPECT_EQ(strip.findings(),
            Names{"spoils: there is nothing to score: the map has no objective, and kill_points is 0"});
}

TEST(GameForPoints, LeavesAnAmbushToBeStoredWithoutItsKeys) {
  const std::string saved = games::Registry{}.open("convoy-ambush", {})->save().dump();
  for (const char* key : {"zones", "objectives", "deployment", "first_zone", "kill_points"})
    EXPECT_EQ(saved.find('"' + std::string(key) + '"'), std::string::npos) << key;
}

/// Every text in it, but not its keys.
void expect_no_ambush_in(const Json& json) {
  if (json.is_structured()) {
    for (const Json& part : json) expect_no_ambush_in(part);
  } else if (json.is_string()) {
    const std::string text = lower_case(json.get<std::string>());
    for (const char* word : {"protector", "destroyer", "cart", "convoy", "token", "roadblock", "ambush", "road end"})
      EXPECT_EQ(text.find(word), std::string::npos) << text;
    EXPECT_FALSE(text.starts_with('a') && integer_in(text.substr(1))) << text;
  }
}

TEST(GameForPoints, NeverSpeaksOfTheAmbush) {
  const auto scenario =
      games::Registry{}.open("harrow-cross", {.settings = {{"rounds", 3}}, .lobby = true, .all_people = true});
  expect_no_ambush_in(scenario->describe());
  const auto game = scenario->start();
  Dice dice{Rng{1}};
  const auto take = [&](Actor actor, const std::string& action) {
    for (const LoggedEvent& logged : game->apply(actor, action, dice).logged_events) expect_no_ambush_in(logged.body);
    for (const Seat seat : {blue, red}) expect_no_ambush_in(game->seen_by(Viewer::of(seat))->json());
  };
  take(Actor::system(), game->begin());
  for (std::uint64_t turn = 0; !game->outcome().over; ++turn) {
    const Seat seat = game->waiting_for().first();
    for (const char* action : {"exit b1", "activate b1", "attack b1 r1", "role protector", "group b1 1"}) {
      try {
        game->apply(Actor::of(seat), action, dice);
        ADD_FAILURE() << action;
      } catch (const IllegalAction& refusal) {
        expect_no_ambush_in(Json::array({refusal.what(), refusal.rule()}));
      }
    }
    take(Actor::of(seat), game->seen_by(Viewer::of(seat))->bot_actions(Bot::quick, turn).at(0));
  }
  EXPECT_EQ(game->round(), 3);
}

/// `./test --long balance` plays the full series.
lab::Tally harrow_cross(Bot blues, Bot reds, std::uint64_t brief, std::uint64_t full) {
  const auto scenario = games::Registry{}.open("harrow-cross", {});
  return lab::simulate(*scenario, {{blues, reds}, os::environment("HEXUMPIRE_LONG") ? full : brief, 1});
}

double share_of(std::uint64_t wins, const lab::Tally& tally) {
  return static_cast<double>(wins) / static_cast<double>(tally.games);
}

TEST(QuickBot, BeatsRandomForPoints) {
  const lab::Tally as_blue = harrow_cross(Bot::quick, Bot::random, 60, 1000);
  EXPECT_GE(share_of(as_blue.wins[0], as_blue), 0.9);
  const lab::Tally as_red = harrow_cross(Bot::random, Bot::quick, 60, 1000);
  EXPECT_GE(share_of(as_red.wins[1], as_red), 0.9);
}

TEST(QuickBot, FindsHarrowCrossFairToSeatsAndZones) {
  const lab::Tally tally = harrow_cross(Bot::quick, Bot::quick, 300, 1000);
  for (const std::uint64_t wins :
       {tally.wins[0], tally.wins[1], tally.wins_by_role.at("first_zone"), tally.wins_by_role.at("second_zone")})
    EXPECT_NEAR(share_of(wins, tally), 0.5, 0.1);
}

TEST(QuickBot, SeeksTheEnemyOutWhereThereIsNoGroundToHold) {
  Json saved = games::Registry{}.open("harrow-cross", {})->save();
  saved["map"].erase("objectives");
  const auto scenario = games::Registry{}.restore("skirmish", saved);
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Playout game = run_to_end(scenario->play_out({{Bot::quick, Bot::quick}, seed}));
    EXPECT_GE(game.scores[0] + game.scores[1], 5);  // 200 of the 1,000 points on the field
  }
}

TEST(GameForPoints, IsNotedForTheLabAsItWasScored) {
  const auto scenario = games::Registry{}.open("harrow-cross", {});
  const Json objectives = scenario->describe().at("map").at("objectives");
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Playout game = run_to_end(scenario->play_out({{Bot::quick, Bot::quick}, seed, Detail::notes}));
    const auto noted = [&](const char* topic, const std::string& subject) {
      return game.notes.entries().at({topic, subject, Notes::Kind::mean}).amount;
    };
    double ground = 0;
    for (std::size_t number = 0; number < objectives.size(); ++number) {
      for (const std::string& role : game.roles)
        ground += objectives[number].at("points").get<int>() * noted("held", role + " " + std::to_string(number));
    }
    EXPECT_EQ(noted("sources", "ground"), ground);
    EXPECT_EQ(ground + noted("sources", "kills") + noted("sources", "heroes"), game.scores[0] + game.scores[1]);
    EXPECT_EQ(noted("score", "red " + std::to_string(game.rounds)), game.scores[1]);
    EXPECT_EQ(noted("score", game.roles[0] + " " + std::to_string(game.rounds)), game.scores[0]);
  }
}

}  // namespace
}  // namespace hexumpire::skirmish
