// What a host can and cannot do to a seat that is locked, and what a lock survives.

#include <SQLiteCpp/SQLiteCpp.h>

#include "host/league_test.hpp"

namespace hexumpire::host {
namespace {

class LockedSeats : public LeagueTest {
 protected:
  Caller lock(const Caller& caller) { return {game.id, hosted->lock(caller)}; }
  Caller lock_and_use(const Caller& caller) {
    Caller locked = lock(caller);
    hosted->picture(locked);
    return locked;
  }
  Caller invite(const std::string& name) { return {game.id, hosted->invite(hosting, "ash", name)}; }
  Json other_links(const Caller& caller) { return hosted->picture(caller).value("other_links", Json::array()); }
  Json last_line(const Caller& caller) { return hosted->picture(caller)["log"].back(); }
  std::string ending(const Caller& caller, int link) {
    return refusal_of([&] { hosted->edit_team(caller, {.end_link = link}); });
  }
  /// The words with which the caller is turned away.
  std::string farewell(const Caller& caller) {
    try {
      hosted->picture(caller);
    } catch (const Rejection& rejection) {
      EXPECT_EQ(rejection.code(), "wrong_token");
      return rejection.what();
    }
    return "let in";
  }
};

TEST_F(LockedSeats, TheHolderIsWarnedAtOnceAndCanEndTheNewLink) {
  const Caller holder = lock_and_use(ash);
  const Pushes pushes(hosted, holder);
  const Caller spy = invite("Spy");
  EXPECT_EQ(pushes.seen.at(1)["other_links"],
            Json::parse(R"([{"id": 2, "name": "Spy", "warning": true, "ended": false, "may_end": true}])"));
  EXPECT_EQ(last_line(birch)["loud"], true);
  EXPECT_EQ(other_links(birch), Json::array());

  const Pushes spying(hosted, spy);
  for (int times = 0; times < 2; ++times) EXPECT_EQ(ending(holder, 2), "accepted");
  EXPECT_EQ(spying.seen.back(), "wrong_token");
  EXPECT_EQ(farewell(spy), "A player with a locked link for Ash has ended this one.");
  EXPECT_EQ(other_links(holder), Json::array());
  EXPECT_EQ(std::ranges::count(hosted.log(birch), "A player of Ash has ended a link that the host made for that seat."),
            1);
}

TEST_F(LockedSeats, NothingThatTheNewLinkOrTheHostDoesClearsTheWarning) {
  const Caller holder = lock_and_use(ash);
  const Caller spy = lock_and_use(invite("Spy"));
  hosted->edit_team(spy, {.name = "Player 0", .accept_link = 2});
  for (const int link : {1, 2}) EXPECT_EQ(ending(spy, link), "not_yours_to_end");
  EXPECT_EQ(ending(spy, 3), "this seat has had no link 3");
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  hosted->edit_team(holder, {.accept_link = other_links(holder).at(1)["id"]});
  EXPECT_EQ(ending(as_ash, 1), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { hosted->edit_team(as_ash, {.accept_link = 2}); }), "not_a_seat");
  hosted.restart();
  EXPECT_EQ(other_links(holder),
            Json::parse(R"([{"id": 2, "name": "Player 0", "warning": true, "ended": false, "may_end": true}])"));

  hosted->revoke(hosting, "ash", "Player 0");
  hosted.restart();
  EXPECT_EQ(other_links(holder),
            Json::parse(R"([{"id": 2, "name": "Spy", "warning": true, "ended": true, "may_end": false}])"));
  EXPECT_FALSE(hosted->edit_team(holder, {.accept_link = 2}).contains("other_links"));
}

TEST_F(LockedSeats, ANewLinkGainsNothingByTheNameOfAnEarlierOne) {
  hosted->edit_team(ash, {.notes = "so that the name is kept"});
  const Caller holder = lock_and_use(invite("Holder"));
  hosted->revoke(hosting, "ash", "Player 1");
  const Caller spy = invite("Player 1");
  EXPECT_EQ(ending(spy, 2), "not_yours_to_end");
  EXPECT_EQ(ending(holder, 3), "accepted");
}

TEST_F(LockedSeats, ALinkThatIsStillInDoubtEndsNoOther) {
  const Caller holder = lock_and_use(ash);
  const Caller second = lock_and_use(invite("Second"));
  invite("Third");
  EXPECT_EQ(ending(second, 3), "not_yours_to_end");
  const Json others = {hosted.everything(birch), hosted.everything(hosting)};
  EXPECT_EQ(hosted->edit_team(holder, {.accept_link = 2})["other_links"][0]["warning"], false);
  EXPECT_EQ((Json{hosted.everything(birch), hosted.everything(hosting)}), others);
  EXPECT_EQ(ending(second, 3), "accepted");
}

TEST_F(LockedSeats, AnInvitationThatTheHostKeptCanBeEndedAndEndsNothing) {
  const Caller holder = lock_and_use(invite("Holder"));
  EXPECT_EQ(ending(ash, 2), "not_yours_to_end");
  EXPECT_EQ(other_links(holder)[0]["may_end"], true);
  const Caller kept = lock_and_use(ash);
  hosted.restart();
  EXPECT_EQ(ending(kept, 2), "not_yours_to_end");
  EXPECT_EQ(ending(holder, 1), "accepted");
}

TEST_F(LockedSeats, TheWarningOfAnUmpireOutlastsTheUmpire) {
  const Caller holder = lock_and_use(ash);
  appoint_umpire();
  Json warning = Json::parse(
      R"([{"id": 2, "name": "Umpire", "umpire": true, "warning": true, "ended": false, "may_end": false}])");
  EXPECT_EQ(other_links(holder), warning);
  EXPECT_EQ(other_links(lock(birch)), warning);
  EXPECT_EQ(other_links(cedar), Json::array());
  hosted->dismiss_umpire(hosting);
  hosted.restart();
  warning[0]["ended"] = true;
  EXPECT_EQ(other_links(holder), warning);

  appoint_umpire();
  EXPECT_EQ(hosted->edit_team(holder, {.accept_link = 2})["other_links"][0]["id"], 3);
  EXPECT_FALSE(hosted->edit_team(holder, {.accept_link = 3}).contains("other_links"));
}

TEST_F(LockedSeats, LockingWarnsOfTheLinksThatWereMadeBefore) {
  invite("Spy");
  EXPECT_FALSE(last_line(birch).contains("loud"));
  EXPECT_EQ(hosted->edit_team(ash, {.accept_link = 2})["other_links"][0]["warning"], false);
  EXPECT_EQ(other_links(lock(ash))[0]["warning"], true);
}

TEST_F(LockedSeats, ALinkThatWasStoredWithoutAMarkCountsAsLocked) {
  const Json first_form = {{{"link", hash_of(ash.token)}, {"name", "Player 1"}, {"notes", ""}, {"spotter", false}},
                           {{"link", hash_of("older")}, {"name", "Player 2"}, {"notes", ""}, {"spotter", false}}};
  hosted.close();
  SQLite::Database(hosted.db().string(), SQLite::OPEN_READWRITE)
      .exec("UPDATE teams SET body = '" + first_form.dump() + "' WHERE chair = 0");
  hosted.open();
  invite("Spy");
  EXPECT_EQ(other_links(ash), Json::parse(R"([
      {"id": 2, "name": "Player 2", "warning": true, "ended": false, "may_end": true},
      {"id": 3, "name": "Spy", "warning": true, "ended": false, "may_end": true}])"));
  EXPECT_EQ(ending({game.id, "older"}, 1), "not_yours_to_end");
}

TEST_F(LockedSeats, AnOustedHolderIsToldWhyAndEverybodyLoudly) {
  const Caller replaced = lock_and_use(ash);
  const Caller handed_over{game.id, hosted->reissue(hosting, "ash")};
  EXPECT_EQ(last_line(birch)["loud"], true);
  hosted->hand_to_bot(hosting, "ash", "quick");
  EXPECT_EQ(last_line(birch)["loud"], true);
  const Caller revoked = invite("Heir");
  EXPECT_EQ(last_line(birch)["loud"], true);
  hosted->revoke(hosting, "ash", "Heir");
  EXPECT_EQ(last_line(birch)["loud"], true);
  Caller usurper = invite("Usurper");
  EXPECT_EQ(last_line(birch)["loud"], true);
  for (int locks = 0; locks < 70; ++locks) usurper = lock(usurper);

  hosted.restart();
  EXPECT_TRUE(farewell(replaced).starts_with("The host has replaced your link for Ash."));
  EXPECT_TRUE(farewell(handed_over).starts_with("The host has ended your link and handed Ash to the computer."));
  EXPECT_TRUE(farewell(revoked).starts_with("The host has ended your link for Ash."));
  EXPECT_TRUE(farewell({game.id, "a guess"}).starts_with("This token does not open this game."));
}

TEST_F(LockedSeats, ALockCanBeRepeatedUntilItsTokenIsUsed) {
  for (const Caller& caller : {ash, hosting}) {
    const Json before = hosted->picture(caller);
    const Caller lost = lock(caller);
    hosted.restart();
    EXPECT_NE(farewell(caller), "let in");
    const Caller second = lock(caller);
    hosted.restart();
    for (const char* key : {"role", "seat"}) EXPECT_EQ(hosted->picture(second)[key], before[key]);
    EXPECT_NE(farewell(lost), "let in");
    EXPECT_EQ(refusal_of([&] { lock(caller); }), "wrong_token");
  }
}

TEST_F(LockedSeats, TheHostsRepeatsDieWhenThePlayersTokenIsUsed) {
  const Caller holder = lock(ash);
  std::vector<Caller> stolen;
  while (stolen.size() < 20) stolen.push_back(lock(ash));
  EXPECT_EQ(farewell(holder), "let in");
  for (const Caller& thief : stolen) EXPECT_NE(farewell(thief), "let in");
}

TEST_F(LockedSeats, TheHostCannotUseARepeatUnseen) {
  const Caller holder = lock(ash);
  lock_and_use(ash);
  EXPECT_TRUE(farewell(holder).starts_with("The link for Ash was locked more than once"));
  EXPECT_TRUE(hosted.log(birch).back().ends_with("somebody else now holds it."));
  EXPECT_EQ(last_line(birch)["loud"], true);
}

TEST_F(LockedSeats, ALinkThatHasEndedCannotRepeatItsLock) {
  const Caller first = lock(ash);
  const Caller second = lock(ash);
  hosted->reissue(hosting, "ash");
  for (const Caller& old : {ash, first, second}) EXPECT_EQ(refusal_of([&] { lock(old); }), "wrong_token");
}

}  // namespace
}  // namespace hexumpire::host
