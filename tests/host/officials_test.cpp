#include "host/league_test.hpp"

namespace hexumpire::host {
namespace {

using Roles = LeagueTest;
using Officials = LeagueTest;
using StandingIn = LeagueTest;
using AutomaticSeats = LeagueTest;

TEST_F(Roles, AnUmpireIsAnnouncedSeesAllAndCanBeDismissed) {
  EXPECT_EQ(hosted->picture(ash)["role"], "seat");
  EXPECT_EQ(hosted->picture(hosting)["role"], "host");
  EXPECT_EQ(hosted->picture(ash)["umpired"], false);
  hosted.play(ash, {"hide 2"});
  const Caller umpire = appoint_umpire();
  hosted.restart();
  EXPECT_EQ(hosted->picture(birch)["umpired"], true);
  EXPECT_EQ(hosted->picture(birch)["log"].back()["loud"], true);
  const Json picture = hosted->picture(umpire);
  EXPECT_EQ(picture["role"], "umpire");
  EXPECT_EQ(picture["seat"], nullptr);
  EXPECT_EQ(picture["view"]["secrets"][0]["charm"], 2);
  EXPECT_EQ(hosted.log(umpire, "type"), (Lines{"announcement", "begin", "hide", "announcement"}));
  EXPECT_EQ(refusal_of([&] { hosted->set_paused(umpire, true); }), "not_the_host");

  start_two_duels();
  EXPECT_EQ(hosted->picture(umpire)["game"], "league");
  EXPECT_EQ(hosted->picture(umpire)["battles"].size(), 2U);
  const Pushes pushes(hosted, {game.id, umpire.token, 11});
  hosted.play(birch, {"feint"});
  EXPECT_EQ(pushes.seen.at(1)["view"]["feinted"], true);

  EXPECT_EQ(hosted->dismiss_umpire(hosting)["umpired"], false);
  EXPECT_EQ(pushes.seen.back(), "wrong_token");
  EXPECT_EQ(hosted.log(cedar).back(), "The host has dismissed the umpire, whose links no longer work.");
}

TEST_F(Roles, ASpectatorOnlyReadsWhatIsPublic) {
  const Json before = hosted.everything(game);
  const Caller watching{game.id, hosted->admit_spectator(hosting)};
  EXPECT_EQ(hosted->picture(watching)["role"], "spectator");
  EXPECT_EQ(hosted->actions(watching)["also"], Lines{});
  EXPECT_EQ(refusal_of([&] { hosted.play(watching, {"hurry"}); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { hosted->lock(watching); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { hosted->edit_team(watching, {.name = "Me"}); }), "not_a_seat");
  EXPECT_EQ(refusal_of([&] { hosted->appoint_umpire(watching); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { hosted->invite(watching, "ash"); }), "not_the_host");
  EXPECT_EQ(hosted.everything(game), before);

  const Pushes pushes(hosted, watching);
  hosted.play(ash, {"hide 1", "step"});
  ASSERT_EQ(pushes.seen.size(), 2U);
  EXPECT_EQ(pushes.seen[1]["view"]["secrets"], Json::parse("[null, null, null, null]"));
  EXPECT_FALSE(pushes.seen[1].contains("links"));
  start_two_duels();
  EXPECT_EQ(refusal_of([&] { hosted->picture({game.id, watching.token, 10}); }), "unknown_battle");
}

TEST_F(Roles, TheOldestOfTooManySpectatorsMakesRoom) {
  std::vector<Caller> links;
  while (links.size() < 33) links.push_back({game.id, hosted->admit_spectator(hosting)});
  EXPECT_EQ(refusal_of([&] { hosted->picture(links[0]); }), "wrong_token");
  EXPECT_EQ(refusal_of([&] { hosted->picture(links[1]); }), "accepted");
}

TEST_F(Officials, ActEvenInAPauseWithRevisionsAndRepeatsAndOnRecord) {
  const Caller umpire = appoint_umpire();
  hosted->set_paused(hosting, true);
  EXPECT_EQ(hosted->actions(hosting)["also"], Lines{"hurry"});
  EXPECT_EQ(hosted->actions(umpire)["also"], (Lines{"hurry", "award 0", "award 1", "award 2"}));
  EXPECT_EQ(refusal_of([&] { hosted.play(hosting, {"award 1"}); }), "not_now");

  const auto revision = hosted.revision(umpire);
  for (int times = 0; times < 2; ++times) EXPECT_EQ(hosted->post(umpire, revision, "award 1")["view"]["scores"][1], 1);
  EXPECT_EQ(refusal_of([&] { hosted->post(umpire, revision, "award 2"); }), "stale");
  hosted.play(hosting, {"hurry"});
  hosted->set_paused(hosting, false);
  hosted.play(birch, {"resign"});
  EXPECT_EQ(refusal_of([&] { hosted.play(umpire, {"award 1"}); }), "game_over");

  Lines actors;
  const Json record = hosted->record(hosting);
  for (const Json& entry : record["entries"]) actors.push_back(entry["actor"]);
  EXPECT_EQ(actors, (Lines{"host", "system", "host", "host", "umpire", "organiser", "host", "seat"}));
  EXPECT_EQ(record["entries"][4]["change"][0]["path"], "/state/open/scores/1");
}

TEST_F(Officials, HaveNoActionsInABattleOrInAGameWithoutThem) {
  const Caller umpire = appoint_umpire();
  start_two_duels();
  EXPECT_EQ(refusal_of([&] { hosted.play({game.id, umpire.token, 10}, {"strike"}); }), "not_a_seat");
  const Created feud = hosted->create({"feud"});
  const Caller its_umpire{feud.id, hosted->appoint_umpire(organiser(feud))};
  EXPECT_EQ(refusal_of([&] { hosted.play(its_umpire, {"step"}); }), "not_a_seat");
  hosted.play(acting_as(its_umpire, "ash"), {"step", "step"});
  hosted.restart();
  EXPECT_EQ(hosted.play(seat(feud, "ash"), {"undo"})["view"]["steps"], 1);
}

TEST_F(StandingIn, TheUmpireSeesWhatTheSeatSeesAndNobodyElseMay) {
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  hosted.play(ash, {"hide 1"});
  Json expected = hosted.everything(ash);
  expected[0].update({{"role", "umpire"}, {"member", nullptr}});
  EXPECT_EQ(hosted.everything(as_ash), expected);
  for (const Caller& other : {ash, birch, hosting}) {
    EXPECT_EQ(refusal_of([&] { hosted->picture(acting_as(other, "ash")); }), "not_the_umpire");
  }
  EXPECT_EQ(refusal_of([&] { hosted->picture(acting_as(as_ash, "ask")); }),
            R"(unknown seat "ask"; did you mean "ash"?)");
  EXPECT_EQ(hosted->picture({game.id, hosted->lock(as_ash)})["role"], "umpire");
  EXPECT_EQ(hosted->picture(ash)["seat"], "ash");
}

TEST_F(StandingIn, OnlyThatSeatIsToldAndOnceForARun) {
  const Caller as_ash = acting_as(appoint_umpire(), "ash");
  const Json others = {hosted.everything(birch), hosted.everything(hosting)};
  hosted.play(as_ash, {"hide 1"});
  EXPECT_EQ((Json{hosted.everything(birch), hosted.everything(hosting)}), others);
  hosted.restart();
  hosted.play(as_ash, {"step"});
  const auto times_told = [&] { return std::ranges::count(hosted.log(ash), "The umpire has acted for Ash."); };
  EXPECT_EQ(times_told(), 1);
  hosted.play(ash, {"done"});
  hosted->delegate(as_ash, hosted.revision(as_ash));
  EXPECT_EQ(times_told(), 2);

  hosted.play(ash, {"resign"});
  Lines entered;
  const Json record = hosted->record(ash);
  for (const Json& entry : record["entries"]) {
    if (entry.value("by", "") == "umpire") entered.push_back(entry["action"].get<std::string>().substr(0, 3));
  }
  EXPECT_EQ(entered, (Lines{"hid", "ste", "spo", "aim"}));
}

TEST_F(AutomaticSeats, ALateOneIsPlayedByTheBotAndKeepsItsChangesOfMind) {
  hosted.play(ash, {"done"});
  hosted.play(birch, {"spot", "aim 1", "commit"});
  hosted.play(hosting, {"hurry"});
  hosted.restart();
  EXPECT_EQ(hosted->picture(ash)["your_turn"], false);
  EXPECT_EQ(hosted->actions(ash)["actions"], Lines{});
  EXPECT_EQ(hosted->actions(ash)["also"], (Lines{"resign", "relax", "wake"}));
  EXPECT_EQ(refusal_of([&] { hosted.play(ash, {"spot"}); }), "not_your_turn");
  EXPECT_EQ(refusal_of([&] { hosted->hint(ash); }), "not_your_turn");
  EXPECT_EQ(hosted.play(cedar, {"wake"})["your_turn"], true);
  hosted.catch_up();
  EXPECT_EQ(hosted->picture(hosting)["view"]["committed"], Json::parse("[true, true, false, false]"));
  EXPECT_EQ(hosted->picture(hosting)["players"]["ash"], "human");
}

TEST_F(AutomaticSeats, ABattleGoesToTheBotAndBackWhileItRuns) {
  start_two_duels();
  const Caller ash_at_home = seat(game, "ash", 0);
  hosted.play(ash_at_home, {"relax"});
  hosted.restart();
  EXPECT_EQ(hosted->picture(ash)["game"], "league");
  EXPECT_EQ(hosted->picture(ash)["battles"],
            Json::parse(R"([{"battle": 10, "over": false, "your_turn": false, "automatic": true}])"));
  EXPECT_EQ(hosted->picture(birch)["battles"][0]["automatic"], false);
  EXPECT_EQ(refusal_of([&] { hosted.play(seat(game, "ash", 10), {"strike"}); }), "not_your_turn");

  EXPECT_EQ(hosted.play(ash, {"relax"})["battle"], 10);
  hosted.catch_up();
  EXPECT_EQ(hosted.log(ash, "type"), Lines{"begin"});
  hosted.play(ash_at_home, {"relax"});
  hosted.catch_up();
  EXPECT_EQ(hosted.log(seat(game, "ash", 10), "type"), (Lines{"begin", "feint", "strike"}));
  EXPECT_EQ(hosted->picture(birch)["battle"], 10);
}

TEST_F(AutomaticSeats, TheirBattleTakesOneCommitMakesNothingStaleAndCannotBeSensed) {
  start_two_duels();
  for (const char* name : {"birch", "cedar"}) hosted.play(seat(game, name, 0), {"relax"});
  const Json outsiders = {hosted.everything(seat(game, "ash", 0)), hosted.everything(hosting)};
  const auto revision = hosted.revision(cedar);
  const Pushes watching(hosted, seat(game, "cedar", 11));
  hosted.catch_up();
  ASSERT_EQ(watching.seen.size(), 2U);
  EXPECT_EQ(watching.seen[1]["view"]["struck"], 2);
  EXPECT_EQ((Json{hosted.everything(seat(game, "ash", 0)), hosted.everything(hosting)}), outsiders);
  EXPECT_EQ(refusal_of([&] { hosted->post(cedar, revision, "relax"); }), "accepted");

  hosted.play(ash, {"strike"});
  hosted.catch_up();
  hosted.restart();
  EXPECT_EQ(hosted->picture(cedar)["view"]["round"], 2);
  EXPECT_EQ(hosted.log(seat(game, "cedar", 11), "type"), (Lines{"begin", "feint", "strike", "feint", "strike"}));
}

TEST_F(AutomaticSeats, PushesDoNotTellWhetherAPersonIsWaitedFor) {
  const Created bots = create({{"birch", "bot:quick"}, {"cedar", "bot:quick"}});
  hosted.play(seat(bots, "ash"), {"done", "spot", "aim 0", "commit"});
  const Pushes pushes(hosted, organiser(bots));
  hosted.catch_up();
  // No person is waited for, yet Birch's commitment comes by itself, as it would if one were.
  EXPECT_EQ(pushes.seen.at(1)["view"]["committed"], Json::parse("[true, true, false, false]"));
}

TEST_F(AutomaticSeats, ASecretTimerIsShownToItsSeatAlone) {
  hosted.play(ash, {"done"});
  const Json others = {hosted.everything(birch), hosted.everything(hosting)};
  EXPECT_EQ(hosted.play(ash, {"spot"})["clock"]["timers"].size(), 1U);
  hosted.restart();
  EXPECT_EQ((Json{hosted.everything(birch), hosted.everything(hosting)}), others);
}

}  // namespace
}  // namespace hexumpire::host
