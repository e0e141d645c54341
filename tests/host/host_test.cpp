#include <future>
#include <set>

#include "host/feud_club.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
using Posts = FeudClub;
using Secrets = FeudClub;
using Battles = FeudClub;
using Deadlines = FeudClub;
using Bots = FeudClub;
using Links = FeudClub;

TEST_F(Posts, ARepeatedPostAppliesOnceAndRollsNothing) {
  const auto revision = club.revision(ash);
  const Json first = club->post(ash, revision, "roll");
  const Json before = club.everything(game);
  EXPECT_EQ(club->post(ash, revision, "roll"), first);
  club.restart();
  EXPECT_EQ(club->post(ash, revision, "roll"), first);
  EXPECT_EQ(club.everything(game), before);
}

TEST_F(Posts, APostIsStaleOnceTheSeatHasActed) {
  const auto revision = club.revision(ash);
  club.play(ash, {"step"});
  EXPECT_EQ(refusal_of([&] { club->post(ash, revision, "roll"); }), "stale");
  EXPECT_EQ(refusal_of([&] { club->post(ash, club.revision(ash) + 1, "roll"); }), "stale");
  club.play(ash, {"roll"});
  EXPECT_EQ(refusal_of([&] { club->post(ash, revision, "step"); }), "stale");  // no longer the last post
}

TEST_F(Posts, APostIsStaleOnceTheLegalActionsHaveChangedAndNotBefore) {
  const auto before_orders = club.revision(birch);
  club.play(ash, {"done"});
  EXPECT_EQ(refusal_of([&] { club->post(birch, before_orders, "aim 0"); }), "stale");

  const auto in_orders = club.revision(birch);
  club.play(ash, {"aim 1", "commit"});
  club->invite(hosting, "cedar");
  EXPECT_GT(club.revision(birch), in_orders);
  EXPECT_EQ(refusal_of([&] { club->post(birch, in_orders, "aim 0"); }), "accepted");
}

TEST_F(Posts, AnExactPostIsStaleAfterAnyChangeThatItsSeatCanSeeAndCanBeRepeated) {
  const auto post = [&](std::int64_t revision) {
    return refusal_of([&] { club->Host::post(birch, revision, "aim 0", StaleAfter::any_change); });
  };
  club.play(ash, {"done"});
  const auto in_orders = club.revision(birch);
  club->invite(hosting, "cedar");
  EXPECT_EQ(post(in_orders), "stale");

  const auto seen = club.revision(birch);
  club.play(ash, {"aim 1"});  // a secret, which a refusal would betray
  EXPECT_EQ(post(seen), "accepted");
  EXPECT_EQ(post(seen), "accepted");
}

TEST_F(Posts, BadOnesChangeNothing) {
  const Json before = club.everything(game);
  const auto refusal = [&](const Caller& caller, const std::string& action) {
    return refusal_of([&] { club->post(caller, club.revision(ash), action); });
  };
  EXPECT_EQ(refusal(ash, "commit"), "not_now");
  EXPECT_EQ(refusal(ash, "begin"), "not_now");
  EXPECT_EQ(refusal(ash, "undo"), "nothing_to_undo");
  EXPECT_EQ(refusal(birch, "step"), "not_now");
  for (const std::string& text : Lines{"", "dance", "step\n", "st\xffp", std::string(5000, 'a')}) {
    EXPECT_EQ(refusal(ash, text), "unreadable_action");
  }
  EXPECT_EQ(refusal(hosting, "step"), "not_a_seat");
  EXPECT_EQ(refusal({game.id, ""}, "step"), "no_token");
  EXPECT_EQ(refusal({game.id, create().tokens.at("ash")}, "step"), "wrong_token");
  EXPECT_EQ(refusal({"nothing", ash.token}, "step"), "unknown_game");
  EXPECT_EQ(refusal(seat(game, "ash", 10), "step"), "unknown_battle");
  EXPECT_EQ(club.everything(game), before);
}

TEST_F(Posts, OfManyAtOnceFromOneRevisionExactlyOneApplies) {
  const auto revision = club.revision(ash);
  std::vector<std::future<std::string>> posts;
  for (const char* action : {"step", "roll", "hide 1", "hide 2", "done"}) {
    posts.push_back(
        std::async(std::launch::async, [&, action] { return refusal_of([&] { club->post(ash, revision, action); }); }));
  }
  std::multiset<std::string> replies;
  for (auto& post : posts) replies.insert(post.get());
  EXPECT_EQ(replies, (std::multiset<std::string>{"accepted", "stale", "stale", "stale", "stale"}));
}

TEST_F(Posts, UndoAndResigningAreListedApartFromTheMoves) {
  club.play(ash, {"hide 1", "roll", "step"});
  EXPECT_EQ(club->actions(ash)["actions"], (Lines{"done", "step", "peek"}));
  EXPECT_EQ(club->actions(ash)["also"], (Lines{"resign", "undo"}));
  EXPECT_EQ(club->actions(birch)["actions"], Lines{});
  EXPECT_EQ(club->actions(birch)["also"], Lines{"resign"});
  EXPECT_EQ(club.play(birch, {"resign"})["winners"], (Lines{"ash", "cedar"}));
  EXPECT_EQ(club->actions(ash)["also"], Lines{});
}

TEST_F(Posts, APictureHoldsTheLatestFiftyLines) {
  for (int times = 0; times < 30; ++times) club.play(ash, {"hide 1", "undo"});
  const Json log = club->picture(ash)["log"];
  ASSERT_EQ(log.size(), 50U);
  EXPECT_EQ(log.back(), (Json{{"n", 62}, {"type", "undo"}, {"text", "Ash takes back the last action."}}));
  EXPECT_EQ(club->log(ash, 12)["log"], log);
  EXPECT_EQ(club.log(birch, "type"), (Lines{"announcement", "begin"}));
}

TEST_F(Secrets, ASecretActionAndItsUndoLeaveNoTraceForOthers) {
  const Pushes pushes(club, birch);
  const Json before = club.everything(game);
  for (const char* action : {"hide 2", "undo"}) {
    club.play(ash, {action});
    club->set_automatic(ash, action == std::string("undo"));
    Json after = club.everything(game);
    EXPECT_NE(after["ash"], before["ash"]);
    after["ash"] = before["ash"];
    EXPECT_EQ(after, before);
  }
  EXPECT_EQ(pushes.seen.size(), 1U);
  club.play(ash, {"step", "undo"});
  EXPECT_EQ(pushes.seen.size(), 3U);
  EXPECT_EQ(club.log(birch, "type"), (Lines{"announcement", "begin", "step", "undo"}));
}

TEST_F(Secrets, TwinWorldsLookAlike) {
  const auto world = [&](const Lines& preparing, const Lines& ordering) {
    const Created twin = create();
    const Pushes seat_pushes(club, seat(twin, "birch"));
    const Pushes host_pushes(club, organiser(twin));
    Json seen;
    const auto after = [&](const char* name, const Lines& actions) {
      club.play(seat(twin, name), actions);
      const Caller caller = seat(twin, "birch");
      seen["others"].push_back({club.everything(caller), club.everything(organiser(twin)),
                                club->preview(caller, "aim 0"), refusal_of([&] { club->post(caller, 3, "commit"); })});
    };
    after("ash", preparing);
    after("ash", {"step", "done"});
    after("ash", ordering);
    after("birch", {"aim 0"});
    after("ash", {"commit"});
    seen["others"].push_back({seat_pushes.seen, host_pushes.seen});
    seen["ash"] = club->picture(seat(twin, "ash"))["view"];
    return seen;
  };
  const Json one = world({}, {"aim 1"});
  const Json other = world({"hide 1", "undo", "hide 3"}, {"aim 0", "aim 1", "aim 2"});
  EXPECT_NE(one["ash"], other["ash"]);
  EXPECT_EQ(one["others"], other["others"]);
}

TEST_F(Secrets, AGlimpseIsInNoLogYetItsSeatsBotRemembersItAfterARestart) {
  // In round 3 Cedar leads, and peeks at Ash. The quick bot aims at itself only if it has seen a charm.
  const auto after_peeking = [&](const Lines& hiding) {
    const Created twin = create({{"rounds", 3}});
    club.play(seat(twin, "ash"), hiding);
    for (const char* leader : {"ash", "birch"}) {
      club.play(seat(twin, leader), {"done"});
      club.wait(60s);
    }
    const Caller peeker = seat(twin, "cedar");
    club.play(peeker, {"peek", "done", "done"});
    club.restart();
    return std::pair{club.log(peeker), club.hint(peeker)};
  };
  const auto [plain_log, plain_hint] = after_peeking({});
  const auto [charmed_log, charmed_hint] = after_peeking({"hide 2"});
  EXPECT_EQ(plain_log, charmed_log);
  EXPECT_NE(plain_hint, "aim 2");
  EXPECT_EQ(charmed_hint, "aim 2");
}

TEST_F(Battles, ASeatIsShownTheFirstBattleThatWaitsForIt) {
  start_two_duels();
  EXPECT_EQ(club->picture(birch)["battle"], 11);
  EXPECT_EQ(club->picture(birch)["battle_seat"], "challenger");
  EXPECT_EQ(club->picture(cedar)["game"], "feud");
  club.play(ash, {"strike"});
  EXPECT_EQ(club->picture(birch)["battle"], 10);
  EXPECT_EQ(club->picture(birch)["battle_seat"], "foe");

  const Caller birch_in_11 = seat(game, "birch", 11);
  EXPECT_EQ(club.play(birch_in_11, {"feint"})["can_undo"], true);
  EXPECT_EQ(club->scenario(birch_in_11)["seats"], (Lines{"challenger", "foe"}));
  EXPECT_EQ(club.log(birch_in_11, "type"), (Lines{"begin", "feint"}));
  EXPECT_EQ(club.play(seat(game, "birch", 10), {"strike"})["over"], false);
}

TEST_F(Battles, APostThatNamesItsBattleIsNotMadeStaleByAnother) {
  start_two_duels();
  const auto revision = club.revision(birch);
  club.play(ash, {"strike"});
  club.restart();
  // Unnamed, it was meant for battle 11 and would now go to battle 10.
  EXPECT_EQ(refusal_of([&] { club->post(birch, revision, "feint"); }), "stale");
  EXPECT_EQ(refusal_of([&] { club->post(seat(game, "birch", 10), revision, "feint"); }), "stale");
  EXPECT_EQ(refusal_of([&] { club->post(seat(game, "birch", 11), revision, "feint"); }), "accepted");
}

TEST_F(Battles, OnesOfOthersCannotBeSeenOrSensed) {
  start_two_duels();
  const Json before = {club.everything(seat(game, "ash", 0)), club.everything(hosting)};
  club.play(birch, {"feint", "strike"});
  club.play(cedar, {"strike"});
  EXPECT_EQ((Json{club.everything(seat(game, "ash", 0)), club.everything(hosting)}), before);
  EXPECT_EQ(refusal_of([&] { club->picture(seat(game, "ash", 11)); }), "unknown_battle");
  EXPECT_EQ(refusal_of([&] { club->picture({game.id, game.host_token, 11}); }), "unknown_battle");
}

TEST_F(Deadlines, TimeIsCalledWhenDueAndTickingChangesNoRevision) {
  club.wait(1h);
  EXPECT_EQ(timer(), (Json{{"key", "odd"}, {"remaining_ms", 60000}, {"running", false}}));
  const auto revision = club.play(ash, {"done"})["revision"];
  const Pushes pushes(club, ash);
  club.wait(59999ms);
  EXPECT_EQ(timer()["remaining_ms"], 1);
  EXPECT_EQ(club.revision(ash), revision);
  EXPECT_EQ(pushes.seen.size(), 1U);
  club.wait(1ms);
  EXPECT_EQ(pushes.seen.at(1)["view"]["round"], 2);
}

TEST_F(Deadlines, ALatePostDoesNotBeatOne) {
  const auto revision = club.play(ash, {"done"})["revision"].get<std::int64_t>();
  club.tick(60s);
  EXPECT_EQ(refusal_of([&] { club->post(ash, revision, "aim 1"); }), "stale");
}

TEST_F(Deadlines, TheyStandStillInAPause) {
  club.play(ash, {"done"});
  club.wait(10s);
  EXPECT_EQ(club->set_paused(hosting, true)["paused"], true);
  club.wait(1h);
  EXPECT_EQ(timer(), (Json{{"key", "odd"}, {"remaining_ms", 50000}, {"running", false}}));
  EXPECT_EQ(club->actions(ash)["actions"], Lines{});
  EXPECT_EQ(refusal_of([&] { club.play(ash, {"aim 1"}); }), "paused");
  club->set_paused(hosting, false);
  club.wait(49s);
  EXPECT_EQ(timer()["remaining_ms"], 1000);
}

TEST_F(Posts, OnlyResigningIsOpenInAPause) {
  club.play(ash, {"step"});
  club->set_paused(hosting, true);
  EXPECT_EQ(club->actions(ash)["also"], Lines{"resign"});
  EXPECT_EQ(refusal_of([&] { club.play(ash, {"undo"}); }), "paused");
  const Json picture = club.play(ash, {"resign"});
  EXPECT_EQ(picture["over"], true);
  EXPECT_EQ(picture["paused"], false);
}

TEST_F(Deadlines, TheyStandStillWhileTheServerIsDownAndFallDueWithNobodyLooking) {
  club.play(ash, {"done"});
  club.tick(10s);
  club.close();
  club.tick(24h);
  club.open();
  club.wait(49s);
  EXPECT_EQ(timer()["remaining_ms"], 1000);
  club.restart();
  club.wait(1s);
  EXPECT_EQ(club->picture(ash)["view"]["round"], 2);
}

TEST_F(Deadlines, TheScenarioLearnsWhetherAllSeatsArePeople) {
  const Created mixed = create(Json::object(), {{"ash", "human"}, {"cedar", "bot:random"}});
  EXPECT_EQ(club->picture(organiser(mixed))["clock"]["timers"].size(), 0U);
  EXPECT_EQ(club->picture(hosting)["clock"]["timers"].size(), 1U);
}

TEST_F(Bots, ARunIsDroppedFromItsFirstIllegalAction) {
  const Created against = create(Json::object(), {{"ash", "bot:quick"}});
  club->catch_up();
  EXPECT_EQ(club.log(organiser(against), "type"),
            (Lines{"announcement", "begin", "done", "step", "step", "done", "commit"}));
}

TEST_F(Bots, WorkersResumeThemAfterARestart) {
  const Created bots = create({{"rounds", 4}}, {{"ash", "bot:quick"}, {"birch", "bot:random"}, {"cedar", "bot:quick"}});
  EXPECT_TRUE(bots.tokens.empty());
  club.open(2);
  std::promise<void> over;
  const auto watch = club->watch(organiser(bots), {[&](const Written& written) {
                                   const Json picture = ReadHost::read(written);
                                   if (picture["over"] == true) over.set_value();
                                 }});
  // A worker that found the room busy with the watch comes back a moment later, so the clock must not stand still.
  const std::future<void> ending = over.get_future();
  for (int ticks = 0; ticks < 600 && ending.wait_for(100ms) != std::future_status::ready; ++ticks) club.tick(5ms);
  EXPECT_EQ(ending.wait_for(0s), std::future_status::ready);
  club.close();
  EXPECT_EQ(club.reports(), Lines{});
}

TEST_F(Bots, OneFailingGameStopsNoOther) {
  const Created broken = create_with_fault(toy::Feud::Fault::bot_throws, {{"ash", "bot:quick"}});
  const Created sound = create(Json::object(), {{"ash", "bot:quick"}, {"birch", "bot:quick"}});
  while (club.follow_a_hint(sound)) {
  }
  EXPECT_EQ(club.reports(), Lines{"game " + broken.id + ": planted fault in the bot"});
  club.wait(1s);
  EXPECT_EQ(club.reports().size(), 2U);
  EXPECT_EQ(club.play({broken.id, club->invite(organiser(broken), "ash")}, {"done"})["phase"], "orders");
}

TEST_F(Bots, AHintNeverChangesAndFollowsTheSeedOnlyInPractice) {
  std::set<std::string> practice;
  std::set<std::string> earnest;
  for (int games = 0; games < 20; ++games) {
    practice.insert(club.hint(seat(create(), "ash")));
    const Caller caller = seat(club->create({"feud"}), "ash");
    const std::string hint = club.hint(caller);
    if (games == 0) club.restart();
    EXPECT_EQ(club.hint(caller), hint);
    EXPECT_EQ(club->picture(caller)["practice"], false);
    earnest.insert(hint);
  }
  EXPECT_EQ(practice.size(), 1U);
  EXPECT_GT(earnest.size(), 1U);  // three hints are possible, so this fails once in 10^9 runs
}

TEST_F(Bots, DoItForMeStopsBeforeTheConfirmationUnlessThatComesFirst) {
  const auto revision = club.revision(ash);
  const Json picture = club->delegate(ash, revision);
  // The one "done" ends the peek, which is a step inside the chore.
  EXPECT_EQ(club.log(ash, "type"), (Lines{"announcement", "begin", "hide", "done", "step", "step"}));
  EXPECT_EQ(club->delegate(ash, revision), picture);
  EXPECT_EQ(club.play(ash, {"undo", "step"})["view"], picture["view"]);
  EXPECT_EQ(refusal_of([&] { club->delegate(birch, club.revision(birch)); }), "not_your_turn");

  const Json confirmed = club->delegate(ash, club.revision(ash));
  EXPECT_EQ(confirmed["phase"], "orders");
  EXPECT_EQ(confirmed["view"]["secrets"][0]["aim"], -1);
}

TEST_F(Bots, ASeatOnAutomaticIsSparedItsRoutineDecisionsOnly) {
  EXPECT_EQ(club->set_automatic(birch, true)["automatic"], true);
  club.restart();
  start_two_duels();
  EXPECT_EQ(club.log(seat(game, "birch", 11), "type"), (Lines{"begin", "feint", "strike"}));
  EXPECT_EQ(club->picture(ash)["your_turn"], true);
  club->set_automatic(ash, true);
  EXPECT_EQ(club->picture(ash)["battles"],
            Json::parse(R"([{"battle": 10, "over": true, "your_turn": false, "automatic": false}])"));
}

TEST_F(Bots, ARoutineDecisionThatFailsIsLeftToItsSeat) {
  const Created broken = create_with_fault(toy::Feud::Fault::bot_throws);
  club->set_automatic(seat(broken, "ash"), true);
  EXPECT_EQ(club.play(seat(broken, "ash"), {"peek"})["view"]["peeking"], true);
  EXPECT_EQ(club.reports(), Lines{"game " + broken.id + ": planted fault in the bot"});
}

TEST_F(Links, ASeatMayHaveSeveralAndAReissueEndsThemAll) {
  const Caller mate{game.id, club->invite(hosting, "ash")};
  const Pushes pushes(club, ash);
  Json shared = club.play(mate, {"hide 1"});
  EXPECT_EQ(std::exchange(shared["member"], "Player 1"), "Player 2");
  EXPECT_EQ(shared["other_links"][0]["name"], "Player 1");
  shared["other_links"][0].update({{"id", 2}, {"name", "Player 2"}});
  EXPECT_EQ(club->picture(ash), shared);

  const Caller heir{game.id, club->reissue(hosting, "ash")};
  EXPECT_EQ(pushes.seen.back(), "wrong_token");
  club.restart();
  for (const Caller& old : {ash, mate}) EXPECT_EQ(refusal_of([&] { club->picture(old); }), "wrong_token");
  EXPECT_EQ(club->picture(heir)["seat"], "ash");
  const Lines log = club.log(birch);
  EXPECT_EQ(Lines(log.end() - 2, log.end()), (Lines{"The host has made one more link for Ash.",
                                                    "The host has replaced every link for Ash with a new one."}));
}

TEST_F(Links, LockingSwapsOnlyMyOwn) {
  const Caller mate{game.id, club->invite(hosting, "ash")};
  Json before = {club->picture(ash), club->picture(mate)};
  before[0]["other_links"][0].update({{"warning", true}, {"may_end", true}});
  const Caller locked{game.id, club->lock(ash)};
  EXPECT_EQ(refusal_of([&] { club->picture(ash); }), "wrong_token");
  EXPECT_EQ((Json{club->picture(locked), club->picture(mate)}), before);
}

TEST_F(Links, ASeatGoesToABotAndBack) {
  EXPECT_EQ(club->hand_to_bot(hosting, "ash", "quick")["players"]["ash"], "bot:quick");
  EXPECT_EQ(club.log(birch).back(), "The host has handed Ash to the computer (quick).");
  EXPECT_EQ(refusal_of([&] { club->picture(ash); }), "wrong_token");
  club->catch_up();
  const Json picture = club->picture({game.id, club->invite(hosting, "ash")});
  EXPECT_EQ(picture["phase"], "orders");
  EXPECT_EQ(picture["players"]["ash"], "human");
  EXPECT_EQ(club.log(birch).back(), "The host has handed Ash from the computer to a new link.");
}

TEST_F(Links, OnlyTheHostCommandsAndItSeesNoSecret) {
  club.play(ash, {"hide 1"});
  const Json before = club.everything(game);
  EXPECT_EQ(refusal_of([&] { club->set_paused(ash, true); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { club->invite(ash, "birch"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { club->reissue(ash, "birch"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { club->hand_to_bot(ash, "birch", "quick"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { club->hand_to_bot(hosting, "ash", "quik"); }),
            R"(unknown bot "quik"; did you mean "quick"?)");
  EXPECT_EQ(club.everything(game), before);
  EXPECT_EQ(club->picture(hosting)["view"]["secrets"], Json::parse("[null, null, null, null]"));
  EXPECT_EQ(club->picture(hosting)["seat"], nullptr);
}

}  // namespace
}  // namespace hexumpire::host
