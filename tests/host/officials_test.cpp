#include "host/league_club.hpp"

namespace hexumpire::host {
namespace {

using Roles = LeagueClub;
using Officials = LeagueClub;
using StandingIn = LeagueClub;
using AutomaticSeats = LeagueClub;

TEST_F(Roles, AnUmpireIsAnnouncedSeesAllAndCanBeDismissed) {
  EXPECT_EQ(club->picture(ash)["role"], "seat");
  EXPECT_EQ(club->picture(hosting)["role"], "host");
  EXPECT_EQ(club->picture(ash)["umpired"], false);
  club.play(ash, {"hide 2"});
  const Caller umpire = appoint_umpire();
  club.restart();
  EXPECT_EQ(club->picture(birch)["umpired"], true);
  EXPECT_EQ(club->picture(birch)["log"].back()["loud"], true);
  const Json picture = club->picture(umpire);
  EXPECT_EQ(picture["role"], "umpire");
  EXPECT_EQ(picture["seat"], nullptr);
  EXPECT_EQ(picture["view"]["secrets"][0]["charm"], 2);
  EXPECT_EQ(club.log(umpire, "type"), (Lines{"announcement", "begin", "hide", "announcement"}));
  EXPECT_EQ(refusal_of([&] { club->set_paused(umpire, true); }), "not_the_host");

  start_two_duels();
  EXPECT_EQ(club->picture(umpire)["game"], "league");
  EXPECT_EQ(club->picture(umpire)["battles"].size(), 2U);
  const Pushes pushes(club, {game.id, umpire.token, 11});
  club.play(birch, {"feint"});
  EXPECT_EQ(pushes.seen.at(1)["view"]["feinted"], true);

  EXPECT_EQ(club->dismiss_umpire(hosting)["umpired"], false);
  EXPECT_EQ(pushes.seen.back(), "wrong_token");
  EXPECT_EQ(club.log(cedar).back(), "The host has dismissed the umpire, whose links no longer work.");
}

TEST_F(Roles, ASpectatorOnlyReadsWhatIsPublic) {
  const Json before = club.everything(game);
  const Caller watching{game.id, club->admit_spectator(hosting)};
  EXPECT_EQ(club->picture(watching)["role"], "spectator");
  EXPECT_EQ(club->actions(watching)["also"], Lines{});
  EXPECT_EQ(refusal_of([&] { club.play(watching, {"hurry"}); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { club->lock(watching); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { club->edit_team(watching, {.name = "Me"}); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { club->appoint_umpire(watching); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { club->invite(watching, "ash"); }), "not_the_host");
  EXPECT_EQ(club.everything(game), before);

  const Pushes pushes(club, watching);
  club.play(ash, {"hide 1", "step"});
  ASSERT_EQ(pushes.seen.size(), 2U);
  EXPECT_EQ(pushes.seen[1]["view"]["secrets"], Json::parse("[null, null, null, null]"));
  EXPECT_FALSE(pushes.seen[1].contains("links"));
  start_two_duels();
  EXPECT_EQ(refusal_of([&] { club->picture({game.id, watching.token, 10}); }), "unknown_battle");
}

TEST_F(Roles, TheOldestOfTooManySpectatorsMakesRoom) {
  std::vector<Caller> links;
  while (links.size() < 33) links.push_back({game.id, club->admit_spectator(hosting)});
  EXPECT_EQ(refusal_of([&] { club->picture(links[0]); }), "wrong_token");
  EXPECT_EQ(refusal_of([&] { club->picture(links[1]); }), "accepted");
}

TEST_F(Officials, ActEvenInAPauseWithRevisionsAndRepeatsAndOnRecord) {
  const Caller umpire = appoint_umpire();
  club->set_paused(hosting, true);
  EXPECT_EQ(club->actions(hosting)["also"], Lines{"hurry"});
  EXPECT_EQ(club->actions(umpire)["also"], (Lines{"hurry", "award 0", "award 1", "award 2"}));
  EXPECT_EQ(refusal_of([&] { club.play(hosting, {"award 1"}); }), "not_now");

  const auto revision = club.revision(umpire);
  for (int times = 0; times < 2; ++times) EXPECT_EQ(club->post(umpire, revision, "award 1")["view"]["scores"][1], 1);
  EXPECT_EQ(refusal_of([&] { club->post(umpire, revision, "award 2"); }), "stale");
  club.play(hosting, {"hurry"});
  club->set_paused(hosting, false);
  club.play(birch, {"resign"});
  EXPECT_EQ(refusal_of([&] { club.play(umpire, {"award 1"}); }), "game_over");

  Lines actors;
  const Json record = club->record(hosting);
  for (const Json& entry : record["entries"]) actors.push_back(entry["actor"]);
  EXPECT_EQ(actors, (Lines{"host", "system", "host", "host", "umpire", "organiser", "host", "seat"}));
  EXPECT_EQ(record["entries"][4]["change"][0]["path"], "/state/open/scores/1");
}

TEST_F(Officials, HaveNoActionsInABattleOrInAGameWithoutThem) {
  const Caller umpire = appoint_umpire();
  start_two_duels();
  EXPECT_EQ(refusal_of([&] { club.play({game.id, umpire.token, 10}, {"strike"}); }), "not_a_seat");
  const Created feud = club->create({"feud"});
  const Caller its_umpire{feud.id, club->appoint_umpire(organiser(feud))};
  EXPECT_EQ(refusal_of([&] { club.play(its_umpire, {"step"}); }), "not_a_seat");
  club.play(acting_as(its_umpire, "ash"), {"step", "step"});
  club.restart();
  EXPECT_EQ(club.play(seat(feud, "ash"), {"undo"})["view"]["steps"], 1);
}

TEST_F(StandingIn, TheUmpireSeesWhatTheSeatSeesAndNobodyElseMay) {
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  club.play(ash, {"hide 1"});
  Json expected = club.everything(ash);
  expected[0].update({{"role", "umpire"}, {"member", nullptr}});
  EXPECT_EQ(club.everything(as_ash), expected);
  for (const Caller& other : {ash, birch, hosting}) {
    EXPECT_EQ(refusal_of([&] { club->picture(acting_as(other, "ash")); }), "not_the_umpire");
  }
  EXPECT_EQ(refusal_of([&] { club->picture(acting_as(as_ash, "ask")); }), R"(unknown seat "ask"; did you mean "ash"?)");
  EXPECT_EQ(club->picture({game.id, club->lock(as_ash)})["role"], "umpire");
  EXPECT_EQ(club->picture(ash)["seat"], "ash");
}

TEST_F(StandingIn, OnlyThatSeatIsToldAndOnceForARun) {
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  const Json others = {club.everything(birch), club.everything(hosting)};
  club.play(as_ash, {"hide 1"});
  EXPECT_EQ((Json{club.everything(birch), club.everything(hosting)}), others);
  club.restart();
  club.play(as_ash, {"step"});
  const auto times_told = [&] { return std::ranges::count(club.log(ash), "The umpire has acted for Ash."); };
  EXPECT_EQ(times_told(), 1);
  club.play(ash, {"done"});
  club->delegate(as_ash, club.revision(as_ash));
  EXPECT_EQ(times_told(), 2);

  club.play(ash, {"resign"});
  Lines entered;
  const Json record = club->record(ash);
  for (const Json& entry : record["entries"]) {
    if (entry.value("by", "") == "umpire") entered.push_back(entry["action"].get<std::string>().substr(0, 3));
  }
  EXPECT_EQ(entered, (Lines{"hid", "ste", "spo", "aim"}));
}

TEST_F(AutomaticSeats, ALateOneIsPlayedByTheBotAndKeepsItsChangesOfMind) {
  club.play(ash, {"done"});
  club.play(birch, {"spot", "aim 1", "commit"});
  club.play(hosting, {"hurry"});
  club.restart();
  EXPECT_EQ(club->picture(ash)["your_turn"], false);
  EXPECT_EQ(club->actions(ash)["actions"], Lines{});
  EXPECT_EQ(club->actions(ash)["also"], (Lines{"resign", "relax", "wake"}));
  EXPECT_EQ(refusal_of([&] { club.play(ash, {"spot"}); }), "not_your_turn");
  EXPECT_EQ(refusal_of([&] { club->hint(ash); }), "not_your_turn");
  EXPECT_EQ(club.play(cedar, {"wake"})["your_turn"], true);
  club->catch_up();
  EXPECT_EQ(club->picture(hosting)["view"]["committed"], Json::parse("[true, true, false, false]"));
  EXPECT_EQ(club->picture(hosting)["players"]["ash"], "human");
}

TEST_F(AutomaticSeats, ABattleGoesToTheBotAndBackWhileItRuns) {
  start_two_duels();
  const Caller ash_at_home = seat(game, "ash", 0);
  club.play(ash_at_home, {"relax"});
  club.restart();
  EXPECT_EQ(club->picture(ash)["game"], "league");
  EXPECT_EQ(club->picture(ash)["battles"],
            Json::parse(R"([{"battle": 10, "over": false, "your_turn": false, "automatic": true}])"));
  EXPECT_EQ(club->picture(birch)["battles"][0]["automatic"], false);
  EXPECT_EQ(refusal_of([&] { club.play(seat(game, "ash", 10), {"strike"}); }), "not_your_turn");

  EXPECT_EQ(club.play(ash, {"relax"})["battle"], 10);
  club->catch_up();
  EXPECT_EQ(club.log(ash, "type"), Lines{"begin"});
  club.play(ash_at_home, {"relax"});
  club->catch_up();
  EXPECT_EQ(club.log(seat(game, "ash", 10), "type"), (Lines{"begin", "feint", "strike"}));
  EXPECT_EQ(club->picture(birch)["battle"], 10);
}

TEST_F(AutomaticSeats, TheirBattleTakesOneCommitMakesNothingStaleAndCannotBeSensed) {
  start_two_duels();
  for (const char* name : {"birch", "cedar"}) club.play(seat(game, name, 0), {"relax"});
  const Json outsiders = {club.everything(seat(game, "ash", 0)), club.everything(hosting)};
  const auto revision = club.revision(cedar);
  const Pushes watching(club, seat(game, "cedar", 11));
  club->catch_up();
  ASSERT_EQ(watching.seen.size(), 2U);
  EXPECT_EQ(watching.seen[1]["view"]["struck"], 2);
  EXPECT_EQ((Json{club.everything(seat(game, "ash", 0)), club.everything(hosting)}), outsiders);
  EXPECT_EQ(refusal_of([&] { club->post(cedar, revision, "relax"); }), "accepted");

  club.play(ash, {"strike"});
  club->catch_up();
  club.restart();
  EXPECT_EQ(club->picture(cedar)["view"]["round"], 2);
  EXPECT_EQ(club.log(seat(game, "cedar", 11), "type"), (Lines{"begin", "feint", "strike", "feint", "strike"}));
}

TEST_F(AutomaticSeats, PushesDoNotTellWhetherAPersonIsWaitedFor) {
  const Created bots = create({{"birch", "bot:quick"}, {"cedar", "bot:quick"}});
  club.play(seat(bots, "ash"), {"done", "spot", "aim 0", "commit"});
  const Pushes pushes(club, organiser(bots));
  club->catch_up();
  // No person is waited for, yet Birch's commitment comes by itself, as it would if one were.
  EXPECT_EQ(pushes.seen.at(1)["view"]["committed"], Json::parse("[true, true, false, false]"));
}

TEST_F(AutomaticSeats, ASecretTimerIsShownToItsSeatAlone) {
  club.play(ash, {"done"});
  const Json others = {club.everything(birch), club.everything(hosting)};
  EXPECT_EQ(club.play(ash, {"spot"})["clock"]["timers"].size(), 1U);
  club.restart();
  EXPECT_EQ((Json{club.everything(birch), club.everything(hosting)}), others);
}

}  // namespace
}  // namespace hexumpire::host
