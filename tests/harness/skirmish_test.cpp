#include "games/skirmish/skirmish.hpp"

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "games/skirmish/io/validation.hpp"
#include "harness/harness.hpp"

namespace hexumpire::skirmish {
namespace {

using harness::Counts;
using harness::games_for;
using harness::Player;

constexpr const char* own_tokens = "the Destroyer's own tokens";

struct TestableIo : Io {
  static constexpr auto load_scenario = &skirmish::load_scenario;
  static constexpr auto validate_scenario = &skirmish::validate_scenario;
  static constexpr auto validate_state = &skirmish::validate_state;

  /// Half of them are ready to act, where any are, for those have the paths and odds.
  static std::vector<std::string> subjects(const View& view) {
    std::vector<std::string> ids = {"roadblock", "c1", "t1", "t2", "d1", "b1", "r1", "r999"};
    std::vector<Piece> ready;
    list_ready(view, ready);
    for (std::size_t at = 0; !ready.empty() && at < 8; ++at) ids.push_back(id_of(view, ready[at * ready.size() / 8]));
    return ids;
  }

  static std::vector<std::string> secrets_apart(const State& one, const State& other, Viewer viewer) {
    std::vector<std::string> names;
    const std::optional<Seat> protector = one.open.progress.protector;
    if (protector && viewer.seat == skirmish::other(*protector) && one.sealed != other.sealed) {
      names.emplace_back(own_tokens);
    }
    for (const Seat seat : {blue, red}) {
      const Secrets& secrets = one.secrets[index(seat)];
      if (secrets.army != other.secrets[index(seat)].army) names.emplace_back("armies in the lobby");
      if (secrets.group_of != other.secrets[index(seat)].group_of) names.emplace_back("the groups");
    }
    return names;
  }
};

Counts try_out(const std::string& name, const play::ScenarioOptions& options, const harness::Config& config) {
  Counts counts = harness::run<TestableIo>(load_scenario(games::open_name_or_path(name, options)->save()), config);
  EXPECT_EQ(counts["games"], config.games);
  EXPECT_GT(counts["refused"], counts["actions"]);
  return counts;
}

void expect_twins(Counts counts) {
  for (const char* tried :
       {"twins for seat 0", "twins for seat 1", "twins for the public", "twins played on", "the groups"}) {
    EXPECT_GT(counts[tried], 10) << tried;
  }
}

/// A small map with every kind of line and two small armies with every ability, where games are short and bloody.
const std::string small = "tests/games/skirmish/crossing";

TEST(SkirmishHarness, TheDestroyerIsBlindToHisOwnTokens) {
  Counts counts = try_out("convoy-ambush", {}, {Player::quick_bot, games_for(1, 8), 1});
  EXPECT_GT(counts[own_tokens], 50);
  expect_twins(counts);
}

TEST(SkirmishHarness, ConvoyAmbushWithTheLobbyAndAClock) {
  Counts counts =
      try_out("convoy-ambush", {.lobby = true, .all_people = true}, {Player::anyone, games_for(1, 12), 2, 40});
  for (const char* tried : {"armies in the lobby", "time-ups", "reversals"}) EXPECT_GT(counts[tried], 0) << tried;
  expect_twins(counts);
}

TEST(SkirmishHarness, ConvoyAmbushPlayedAtRandom) {
  const Json rounds = {{"rounds", games_for(1, 10)}};
  expect_twins(try_out("convoy-ambush", {.settings = rounds}, {Player::random_bot, games_for(1, 4), 3}));
  expect_twins(try_out("convoy-ambush", {.settings = rounds}, {Player::anyone, games_for(1, 4), 4}));
}

TEST(SkirmishHarness, EveryPlayerOnTheSmallMap) {
  for (const Player player : {Player::anyone, Player::random_bot, Player::quick_bot}) {
    expect_twins(try_out(small, {.lobby = true, .all_people = true}, {player, games_for(2, 100), 5, 150}));
  }
}

TEST(SkirmishHarness, PartsSwitchedOffOrResized) {
  const std::vector<Json> variants = {
      {{"carts", 0}, {"carts_to_exit", 0}},
      {{"roadblock_hexes", 0}, {"sight_limit", 0}},
      {{"groups", 0}, {"sight_limit", 2}},
      {{"carts", 0}, {"carts_to_exit", 0}, {"roadblock_hexes", 0}, {"groups", 0}, {"limit_winner", "draw"}},
      {{"carts", 1}, {"cart_move", 8}, {"groups", 1}, {"group_most", 9}, {"roadblock_wounds", 1}},
      {{"carts_to_exit", 2}, {"groups", 6}, {"token_spacing", 9}, {"road_tokens", 3}, {"elimination", false}},
      {{"roadblock_hexes", 3}, {"second_token_range", 0}, {"move_per_ap", 0}, {"glancing_face", 0}, {"hit_on", 2}},
  };
  for (std::uint64_t seed = 10; const Json& settings : variants) {
    SCOPED_TRACE(settings.dump());
    for (const Player player : {Player::anyone, Player::quick_bot}) {
      try_out(small, {.settings = settings}, {player, games_for(1, 30), ++seed});
    }
  }
}

TEST(SkirmishHarness, AGameForPoints) {
  const Json brief = {{"rounds", games_for(2, 6)}, {"first_scoring_round", 1}};
  Counts counts = try_out("harrow-cross", {.settings = brief, .lobby = true, .all_people = true},
                          {Player::anyone, games_for(1, 12), 30, 40});
  for (const char* tried : {"armies in the lobby", "reversals"}) EXPECT_GT(counts[tried], 0) << tried;
  try_out("harrow-cross", {.settings = brief}, {Player::quick_bot, games_for(1, 8), 31});
  const Json other = {{"rounds", games_for(1, 6)}, {"deploy_at_once", 0}, {"first_zone", "red"}, {"hold", "alone"}};
  try_out("harrow-cross", {.settings = other}, {Player::random_bot, games_for(1, 8), 32});
}

}  // namespace
}  // namespace hexumpire::skirmish
