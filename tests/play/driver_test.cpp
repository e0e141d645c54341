#include "play/driver.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include <gtest/gtest.h>

#include "core/errors.hpp"
#include "toy/io.hpp"

namespace hexumpire::play {
namespace {

using namespace std::chrono_literals;
using Lines = std::vector<std::string>;

constexpr Seat ash = seat_at(0);
constexpr Seat birch = seat_at(1);
constexpr Seat cedar = seat_at(2);

Seed counting_seed() {
  Seed seed{};
  std::iota(seed.begin(), seed.end(), 0);
  return seed;
}

// RFC 8439, appendix A.1, vector 1: with a key and a nonce of zeros the stream begins 76 b8 e0 ad a0 f1 3d 90.
TEST(HostedDice, ReadTheStreamOfRfc8439) {
  EXPECT_EQ(hosted_die({}, 0, {}, 0, 6), 1 + 0xade0b876U % 6);
  EXPECT_EQ(hosted_die({}, 0, {}, 0, 1 << 30), 1 + 0xade0b876U % (1U << 30U));
}

TEST(HostedDice, SkipAWordThatWouldFavourTheLowFaces) {
  // The last whole multiple of these sides is 0xac000000, which the first word is past.
  EXPECT_EQ(hosted_die({}, 0, {}, 0, 0x56000000), 1 + 0x903df1a0U % 0x56000000U);
}

// From `openssl enc -chacha20`, with the nonce laid out as docs/records.md says.
TEST(HostedDice, AgreeWithOpenSsl) {
  const Stream stream{3, 1, 258};
  StreamPositions positions;
  HostedDice dice(counting_seed(), 7, positions);
  for (const int face : {6, 3, 5, 6, 4, 5, 6, 2, 2, 5, 3, 4}) {
    dice.roll({3, 2, 258}, 6);  // another stream shifts nothing
    EXPECT_EQ(dice.roll(stream, 6), face);
  }
  EXPECT_EQ(hosted_die(counting_seed(), 7, stream, 70000, 1000000), 138487);
}

Driver begun(const Json& settings = Json::object()) {
  Driver driver(counting_seed());
  driver.begin(*toy::Toys().open("feud", {.settings = settings, .all_people = true}));
  return driver;
}

void play(Driver& driver, Seat seat, const Lines& actions, int table = main_table) {
  for (const std::string& action : actions) driver.act(table, seat, action);
}

/// Ash fights Birch at table 10, and Birch fights Cedar at table 11.
Driver with_two_duels(const Json& settings = Json::object()) {
  Driver driver = begun(settings);
  play(driver, ash, {"done", "aim 1", "commit"});
  play(driver, birch, {"aim 2", "commit"});
  play(driver, cedar, {"aim 2", "commit"});
  return driver;
}

std::string refusal_of(Driver& driver, Seat seat, const std::string& action, int table = main_table) {
  const Driver::Tables before = driver.tables();
  try {
    driver.act(table, seat, action);
  } catch (const IllegalAction& refused) {
    EXPECT_EQ(driver.tables(), before);
    return refused.code();
  }
  return "accepted";
}

Lines actions_in(const Steps& steps) {
  Lines actions;
  for (const Step& step : steps) actions.push_back(step.action);
  return actions;
}

TEST(Driver, EveryOrderOfSimultaneousOrdersGivesTheSameGame) {
  std::array<std::size_t, 6> order{0, 0, 1, 1, 2, 2};
  std::set<Json> games;
  std::set<std::array<int, 3>> lucks;
  int orders = 0;
  do {
    Driver driver = begun();
    play(driver, ash, {"done"});
    std::array<int, 3> luck{};
    for (const std::size_t seat : order) {
      const std::string action = luck[seat] > 0 ? "commit" : "aim " + std::to_string((seat + 1) % 3);
      const Steps steps = driver.act(main_table, seat_at(seat), action);
      if (luck[seat] == 0) luck[seat] = steps[0].rolls.at(0).face;
    }
    Json tables;
    for (const auto& [key, table] : driver.tables()) tables.push_back({key, table->game->save(), table->rolled});
    EXPECT_EQ(tables.size(), 4U);
    games.insert(tables);
    lucks.insert(luck);
    ++orders;
  } while (std::ranges::next_permutation(order).found);
  EXPECT_EQ(orders, 90);
  EXPECT_EQ(games.size(), 1U);
  EXPECT_EQ(lucks.size(), 1U);
}

TEST(Driver, ChildrenRunSideBySideAndReportInKeyOrderOnceAllAreOver) {
  const auto result = [](int key) {
    const auto blow = [&](std::uint32_t index) { return hosted_die(counting_seed(), key, {}, index, 6); };
    return "result " + std::to_string(10 * key + (blow(0) > blow(1) ? 1 : 0) + (blow(0) < blow(1) ? 2 : 0));
  };
  Driver driver = with_two_duels();
  EXPECT_EQ(driver.table(10).waiting_for(), SeatSet{ash});
  EXPECT_EQ(driver.table(11).waiting_for(), SeatSet{birch});
  play(driver, birch, {"strike"}, 11);
  play(driver, ash, {"strike"}, 10);
  EXPECT_EQ(actions_in(driver.act(11, cedar, "strike")), Lines{"strike"});
  EXPECT_EQ(actions_in(driver.act(10, birch, "strike")), (Lines{"strike", result(10), result(11)}));
  EXPECT_EQ(driver.main().round(), 2);
  EXPECT_EQ(refusal_of(driver, ash, "strike", 10), "game_over");
}

TEST(Driver, AChildIsToldOfOnlyToThoseWhoPlayIt) {
  Driver driver = with_two_duels();
  EXPECT_EQ(driver.act(11, birch, "feint")[0].logged_events.at(0).audience, Audience::only({birch, cedar}));
  EXPECT_EQ(refusal_of(driver, ash, "strike", 11), "not_playing");
  EXPECT_EQ(refusal_of(driver, cedar, "strike", 11), "not_now");
}

TEST(Driver, ChildrenCloseWhenTheirParentEnds) {
  Driver driver = with_two_duels({{"duel_seconds", 5}});
  play(driver, cedar, {"resign"});
  EXPECT_EQ(driver.main().outcome(), (Outcome{true, {ash, birch}}));
  EXPECT_TRUE(driver.table(10).waiting_for().empty());
  EXPECT_EQ(driver.time_left(), std::nullopt);
}

TEST(Driver, UndoGoesBackActionByAction) {
  Driver driver = begun();
  const Json start = driver.main().save();
  play(driver, ash, {"step"});
  const Json stepped = driver.main().save();
  play(driver, ash, {"hide 2"});
  EXPECT_EQ(refusal_of(driver, birch, "undo"), "nothing_to_undo");

  EXPECT_EQ(driver.act(main_table, ash, "undo")[0].logged_events.at(0).audience, Audience::only({ash}));
  EXPECT_EQ(driver.main().save(), stepped);
  EXPECT_EQ(driver.act(main_table, ash, "undo")[0].logged_events.at(0).audience, Audience::everyone());
  EXPECT_EQ(driver.main().save(), start);
  EXPECT_EQ(refusal_of(driver, ash, "undo"), "nothing_to_undo");
}

TEST(Driver, UndoClosesAtADieAGlimpseAndTheEndOfTheTurn) {
  for (const char* closing : {"roll", "peek", "done"}) {
    Driver driver = begun();
    play(driver, ash, {"step", closing});
    EXPECT_EQ(refusal_of(driver, ash, "undo"), "nothing_to_undo") << closing;
  }
}

TEST(Driver, ThereIsNoUndoWhileSeveralSeatsAreWaitedFor) {
  Driver driver = begun();
  play(driver, ash, {"done", "aim 1", "aim 2"});
  EXPECT_EQ(refusal_of(driver, ash, "undo"), "nothing_to_undo");
}

TEST(Driver, EachChildHasItsOwnUndo) {
  Driver driver = with_two_duels();
  play(driver, ash, {"feint"}, 10);
  play(driver, birch, {"strike"}, 11);
  EXPECT_EQ(driver.act(10, ash, "undo")[0].logged_events.at(0).audience, Audience::only({ash, birch}));
  EXPECT_EQ(driver.table(10).game->save()["state"]["feinted"], false);
}

TEST(Driver, AnActionJoinedToThePreviousIsUndoneWithIt) {
  Driver driver = begun();
  const Json start = driver.main().save();
  play(driver, ash, {"hide 1"});
  driver.act(main_table, ash, "step", UndoMode::with_previous);
  EXPECT_EQ(driver.act(main_table, ash, "undo")[0].logged_events.at(0).audience, Audience::everyone());
  EXPECT_EQ(driver.main().save(), start);
}

TEST(Driver, ATimerCountsOnlyWhileRunningAndKeepsItsTimeAcrossActions) {
  Driver driver = begun();
  driver.pass(500s);
  EXPECT_EQ(driver.time_left(), std::nullopt);
  play(driver, ash, {"done"});
  driver.pass(20s);
  play(driver, ash, {"aim 1"});
  driver.pass(39999ms);
  EXPECT_TRUE(driver.call_time().empty());
  driver.pass(1ms);
  const Steps steps = driver.call_time();
  EXPECT_EQ(actions_in(steps), (Lines{"time", "begin"}));
  EXPECT_EQ(steps[0].actor, Actor::system());
  EXPECT_EQ(steps[1].table, 10);
}

TEST(Driver, EachChildHasItsOwnTimer) {
  Driver driver = with_two_duels({{"duel_seconds", 5}});
  play(driver, ash, {"strike"}, 10);
  driver.pass(5s);
  EXPECT_EQ(actions_in(driver.call_time()), Lines{"time"});
  EXPECT_EQ(actions_in(driver.call_time()), (Lines{"time", "result 101", "result 110"}));
}

TEST(Playout, BotsFinishAGameWithChildrenAndRepeatIt) {
  const auto scenario = toy::Toys().open("feud", {.settings = {{"seats", 4}, {"rounds", 5}}});
  const std::vector<Bot> bots{Bot::random, Bot::quick, Bot::random, Bot::quick};
  std::set<std::uint16_t> winners;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Playout playout = run_to_end(scenario->play_out({bots, seed}));
    EXPECT_EQ(playout.rounds, 5);
    EXPECT_EQ(run_to_end(scenario->play_out({bots, seed, Detail::notes})).outcome, playout.outcome);
    winners.insert(playout.outcome.winners.bits());
  }
  EXPECT_GT(winners.size(), 1U);
}

}  // namespace
}  // namespace hexumpire::play
