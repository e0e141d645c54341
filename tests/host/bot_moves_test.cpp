// What the bots planned on a copy of a match, against what people did to the match meanwhile.

#include "host/advice_limiter.hpp"
#include "host/change.hpp"
#include "host/test_host.hpp"
#include "toy/io.hpp"

namespace hexumpire::host {
namespace {

class BotMovesTest : public testing::Test {
 protected:
  static constexpr Seat ash = seat_at(0);
  static constexpr Seat birch = seat_at(1);
  static constexpr Seat cedar = seat_at(2);

  void begin(const char* game, SeatSet bots) {
    const auto scenario = toy::Toys().open(game, {});
    match.seats = scenario->seats();
    match.slots.resize(match.seats.size() + seatless_viewers.size());
    for (const Seat seat : bots) match.slots[index(seat)].bot = Bot::quick;
    match.driver.begin(*scenario);
  }
  void post(Seat seat, const Lines& actions, int table = play::main_table) {
    for (const std::string& action : actions) match.driver.act(table, seat, action);
  }
  [[nodiscard]] BotMoves plan() const {
    const auto is_bot = [&](PendingTurn turn) { return match.bot_for(turn).has_value(); };
    return run_to_end(think_ahead(match, match.find_turn(is_bot).value()));
  }
  /// The verbs that are played of it.
  [[nodiscard]] Lines followed(const BotMoves& planned) const {
    Change change(match, {});
    run_to_end(change.apply_bot_moves(planned));
    Lines verbs;
    for (const Json& entry : change.entries()) verbs.push_back(entry.at("action").get<std::string>().substr(0, 3));
    return verbs;
  }
  void start_two_duels() {
    post(ash, {"done", "spot", "aim 1", "commit"});
    post(birch, {"spot", "aim 2", "commit"});
    post(cedar, {"spot", "aim 2", "commit"});
  }

  Match match;
};

TEST(AdviceLimiter, AdmitsAFewLinksAtOnceAndEachOnlyOnce) {
  AdviceLimiter limiter(2);
  const auto refusal_for = [&](const char* link) { return refusal_of([&] { std::ignore = limiter.acquire(link); }); };
  const auto first = limiter.acquire("a");
  EXPECT_EQ(refusal_for("a"), "too_much_advice");
  {
    const auto second = limiter.acquire("b");
    EXPECT_EQ(refusal_for("c"), "too_much_advice");
  }
  EXPECT_EQ(refusal_for("c"), "accepted");
  EXPECT_EQ(refusal_for("a"), "too_much_advice");
}

TEST_F(BotMovesTest, AfterAPersonsActionOnlyTheFirstRunHolds) {
  begin("league", {birch});
  post(ash, {"done"});
  const BotMoves planned = plan();
  EXPECT_EQ(followed(planned), (Lines{"spo", "aim", "com"}));
  post(cedar, {"spot"});
  EXPECT_EQ(followed(planned), Lines{"spo"});
  post(cedar, {"resign"});
  EXPECT_EQ(followed(planned), Lines{});
}

TEST_F(BotMovesTest, ABattlesMovesOutliveOtherTablesMovesButNotAPauseOrItsPeoplesReturn) {
  begin("league", {});
  start_two_duels();
  for (const Seat seat : {birch, cedar}) post(seat, {"relax"});
  const BotMoves planned = plan();
  post(ash, {"feint"}, 10);
  EXPECT_EQ(followed(planned), (Lines{"fei", "str", "fei", "str"}));
  post(cedar, {"relax"});
  EXPECT_EQ(followed(planned), (Lines{"fei", "str"}));
  match.paused = true;
  EXPECT_EQ(followed(planned), Lines{});
}

}  // namespace
}  // namespace hexumpire::host
