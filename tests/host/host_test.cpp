#include <future>
#include <set>

#include "host/feud_test.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
using Posts = FeudTest;
using Secrets = FeudTest;
using Battles = FeudTest;
using Deadlines = FeudTest;
using Bots = FeudTest;
using Links = FeudTest;

TEST_F(Posts, ARepeatedPostAppliesOnceAndRollsNothing) {
  const auto revision = hosted.revision(ash);
  const Json first = hosted->post(ash, revision, "roll");
  const Json before = hosted.everything(game);
  EXPECT_EQ(hosted->post(ash, revision, "roll"), first);
  hosted.restart();
  EXPECT_EQ(hosted->post(ash, revision, "roll"), first);
  EXPECT_EQ(hosted.everything(game), before);
}

TEST_F(Posts, APostIsStaleOnceTheSeatHasActed) {
  const auto revision = hosted.revision(ash);
  hosted.play(ash, {"step"});
  EXPECT_EQ(refusal_of([&] { hosted->post(ash, revision, "roll"); }), "stale");
  EXPECT_EQ(refusal_of([&] { hosted->post(ash, hosted.revision(ash) + 1, "roll"); }), "stale");
  hosted.play(ash, {"roll"});
  EXPECT_EQ(refusal_of([&] { hosted->post(ash, revision, "step"); }), "stale");  // no longer the last post
}

TEST_F(Posts, APostIsStaleOnceTheLegalActionsHaveChangedAndNotBefore) {
  const auto before_orders = hosted.revision(birch);
  hosted.play(ash, {"done"});
  EXPECT_EQ(refusal_of([&] { hosted->post(birch, before_orders, "aim 0"); }), "stale");

  const auto in_orders = hosted.revision(birch);
  hosted.play(ash, {"aim 1", "commit"});
  hosted->invite(hosting, "cedar");
  EXPECT_GT(hosted.revision(birch), in_orders);
  EXPECT_EQ(refusal_of([&] { hosted->post(birch, in_orders, "aim 0"); }), "accepted");
}

TEST_F(Posts, AnExactPostIsStaleAfterAnyChangeThatItsSeatCanSeeAndCanBeRepeated) {
  const auto post = [&](std::int64_t revision) {
    return refusal_of([&] { hosted->Host::post(birch, revision, "aim 0", StaleAfter::any_change); });
  };
  hosted.play(ash, {"done"});
  const auto in_orders = hosted.revision(birch);
  hosted->invite(hosting, "cedar");
  EXPECT_EQ(post(in_orders), "stale");

  const auto seen = hosted.revision(birch);
  hosted.play(ash, {"aim 1"});  // a secret, which a refusal would betray
  EXPECT_EQ(post(seen), "accepted");
  EXPECT_EQ(post(seen), "accepted");
}

TEST_F(Posts, BadOnesChangeNothing) {
  const Json before = hosted.everything(game);
  const auto refusal = [&](const Caller& caller, const std::string& action) {
    return refusal_of([&] { hosted->post(caller, hosted.revision(ash), action); });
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
  EXPECT_EQ(hosted.everything(game), before);
}

TEST_F(Posts, OfManyAtOnceFromOneRevisionExactlyOneApplies) {
  const auto revision = hosted.revision(ash);
  std::vector<std::future<std::string>> posts;
  for (const char* action : {"step", "roll", "hide 1", "hide 2", "done"}) {
    posts.push_back(std::async(std::launch::async,
                               [&, action] { return refusal_of([&] { hosted->post(ash, revision, action); }); }));
  }
  std::multiset<std::string> replies;
  for (auto& post : posts) replies.insert(post.get());
  EXPECT_EQ(replies, (std::multiset<std::string>{"accepted", "stale", "stale", "stale", "stale"}));
}

TEST_F(Posts, UndoAndResigningAreListedApartFromTheMoves) {
  hosted.play(ash, {"hide 1", "roll", "step"});
  EXPECT_EQ(hosted->actions(ash)["actions"], (Lines{"done", "step", "peek"}));
  EXPECT_EQ(hosted->actions(ash)["also"], (Lines{"resign", "undo"}));
  EXPECT_EQ(hosted->actions(birch)["actions"], Lines{});
  EXPECT_EQ(hosted->actions(birch)["also"], Lines{"resign"});
  EXPECT_EQ(hosted.play(birch, {"resign"})["winners"], (Lines{"ash", "cedar"}));
  EXPECT_EQ(hosted->actions(ash)["also"], Lines{});
}

TEST_F(Posts, APictureHoldsTheLatestFiftyLines) {
  for (int times = 0; times < 30; ++times) hosted.play(ash, {"hide 1", "undo"});
  const Json log = hosted->picture(ash)["log"];
  ASSERT_EQ(log.size(), 50U);
  EXPECT_EQ(log.back(), (Json{{"n", 62}, {"type", "undo"}, {"text", "Ash takes back the last action."}}));
  EXPECT_EQ(hosted->log(ash, 12)["log"], log);
  EXPECT_EQ(hosted.log(birch, "type"), (Lines{"announcement", "begin"}));
}

TEST_F(Secrets, ASecretActionAndItsUndoLeaveNoTraceForOthers) {
  const Pushes pushes(hosted, birch);
  const Json before = hosted.everything(game);
  for (const char* action : {"hide 2", "undo"}) {
    hosted.play(ash, {action});
    hosted->set_automatic(ash, action == std::string("undo"));
    Json after = hosted.everything(game);
    EXPECT_NE(after["ash"], before["ash"]);
    after["ash"] = before["ash"];
    EXPECT_EQ(after, before);
  }
  EXPECT_EQ(pushes.seen.size(), 1U);
  hosted.play(ash, {"step", "undo"});
  EXPECT_EQ(pushes.seen.size(), 3U);
  EXPECT_EQ(hosted.log(birch, "type"), (Lines{"announcement", "begin", "step", "undo"}));
}

TEST_F(Secrets, TwinWorldsLookAlike) {
  const auto world = [&](const Lines& preparing, const Lines& ordering) {
    const Created twin = create();
    const Pushes seat_pushes(hosted, seat(twin, "birch"));
    const Pushes host_pushes(hosted, organiser(twin));
    Json seen;
    const auto after = [&](const char* name, const Lines& actions) {
      hosted.play(seat(twin, name), actions);
      const Caller caller = seat(twin, "birch");
      seen["others"].push_back({hosted.everything(caller), hosted.everything(organiser(twin)),
                                hosted->preview(caller, "aim 0"),
                                refusal_of([&] { hosted->post(caller, 3, "commit"); })});
    };
    after("ash", preparing);
    after("ash", {"step", "done"});
    after("ash", ordering);
    after("birch", {"aim 0"});
    after("ash", {"commit"});
    seen["others"].push_back({seat_pushes.seen, host_pushes.seen});
    seen["ash"] = hosted->picture(seat(twin, "ash"))["view"];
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
    hosted.play(seat(twin, "ash"), hiding);
    for (const char* leader : {"ash", "birch"}) {
      hosted.play(seat(twin, leader), {"done"});
      hosted.wait(60s);
    }
    const Caller peeker = seat(twin, "cedar");
    hosted.play(peeker, {"peek", "done", "done"});
    hosted.restart();
    return std::pair{hosted.log(peeker), hosted.hint(peeker)};
  };
  const auto [plain_log, plain_hint] = after_peeking({});
  const auto [charmed_log, charmed_hint] = after_peeking({"hide 2"});
  EXPECT_EQ(plain_log, charmed_log);
  EXPECT_NE(plain_hint, "aim 2");
  EXPECT_EQ(charmed_hint, "aim 2");
}

TEST_F(Battles, ASeatIsShownTheFirstBattleThatWaitsForIt) {
  start_two_duels();
  EXPECT_EQ(hosted->picture(birch)["battle"], 11);
  EXPECT_EQ(hosted->picture(birch)["battle_seat"], "challenger");
  EXPECT_EQ(hosted->picture(cedar)["game"], "feud");
  hosted.play(ash, {"strike"});
  EXPECT_EQ(hosted->picture(birch)["battle"], 10);
  EXPECT_EQ(hosted->picture(birch)["battle_seat"], "foe");

  const Caller birch_in_11 = seat(game, "birch", 11);
  EXPECT_EQ(hosted.play(birch_in_11, {"feint"})["can_undo"], true);
  EXPECT_EQ(hosted->scenario(birch_in_11)["seats"], (Lines{"challenger", "foe"}));
  EXPECT_EQ(hosted.log(birch_in_11, "type"), (Lines{"begin", "feint"}));
  EXPECT_EQ(hosted.play(seat(game, "birch", 10), {"strike"})["over"], false);
}

TEST_F(Battles, APostThatNamesItsBattleIsNotMadeStaleByAnother) {
  start_two_duels();
  const auto revision = hosted.revision(birch);
  hosted.play(ash, {"strike"});
  hosted.restart();
  // Unnamed, it was meant for battle 11 and would now go to battle 10.
  EXPECT_EQ(refusal_of([&] { hosted->post(birch, revision, "feint"); }), "stale");
  EXPECT_EQ(refusal_of([&] { hosted->post(seat(game, "birch", 10), revision, "feint"); }), "stale");
  EXPECT_EQ(refusal_of([&] { hosted->post(seat(game, "birch", 11), revision, "feint"); }), "accepted");
}

TEST_F(Battles, OnesOfOthersCannotBeSeenOrSensed) {
  start_two_duels();
  const Json before = {hosted.everything(seat(game, "ash", 0)), hosted.everything(hosting)};
  hosted.play(birch, {"feint", "strike"});
  hosted.play(cedar, {"strike"});
  EXPECT_EQ((Json{hosted.everything(seat(game, "ash", 0)), hosted.everything(hosting)}), before);
  EXPECT_EQ(refusal_of([&] { hosted->picture(seat(game, "ash", 11)); }), "unknown_battle");
  EXPECT_EQ(refusal_of([&] { hosted->picture({game.id, game.host_token, 11}); }), "unknown_battle");
}

TEST_F(Deadlines, TimeIsCalledWhenDueAndTickingChangesNoRevision) {
  hosted.wait(1h);
  EXPECT_EQ(timer(), (Json{{"key", "odd"}, {"remaining_ms", 60000}, {"running", false}}));
  const auto revision = hosted.play(ash, {"done"})["revision"];
  const Pushes pushes(hosted, ash);
  hosted.wait(59999ms);
  EXPECT_EQ(timer()["remaining_ms"], 1);
  EXPECT_EQ(hosted.revision(ash), revision);
  EXPECT_EQ(pushes.seen.size(), 1U);
  hosted.wait(1ms);
  EXPECT_EQ(pushes.seen.at(1)["view"]["round"], 2);
}

TEST_F(Deadlines, ALatePostDoesNotBeatOne) {
  const auto revision = hosted.play(ash, {"done"})["revision"].get<std::int64_t>();
  hosted.tick(60s);
  EXPECT_EQ(refusal_of([&] { hosted->post(ash, revision, "aim 1"); }), "stale");
}

TEST_F(Deadlines, TheyStandStillInAPause) {
  hosted.play(ash, {"done"});
  hosted.wait(10s);
  EXPECT_EQ(hosted->set_paused(hosting, true)["paused"], true);
  hosted.wait(1h);
  EXPECT_EQ(timer(), (Json{{"key", "odd"}, {"remaining_ms", 50000}, {"running", false}}));
  EXPECT_EQ(hosted->actions(ash)["actions"], Lines{});
  EXPECT_EQ(refusal_of([&] { hosted.play(ash, {"aim 1"}); }), "paused");
  hosted->set_paused(hosting, false);
  hosted.wait(49s);
  EXPECT_EQ(timer()["remaining_ms"], 1000);
}

TEST_F(Posts, OnlyResigningIsOpenInAPause) {
  hosted.play(ash, {"step"});
  hosted->set_paused(hosting, true);
  EXPECT_EQ(hosted->actions(ash)["also"], Lines{"resign"});
  EXPECT_EQ(refusal_of([&] { hosted.play(ash, {"undo"}); }), "paused");
  const Json picture = hosted.play(ash, {"resign"});
  EXPECT_EQ(picture["over"], true);
  EXPECT_EQ(picture["paused"], false);
}

TEST_F(Deadlines, TheyStandStillWhileTheServerIsDownAndFallDueWithNobodyLooking) {
  hosted.play(ash, {"done"});
  hosted.tick(10s);
  hosted.close();
  hosted.tick(24h);
  hosted.open();
  hosted.wait(49s);
  EXPECT_EQ(timer()["remaining_ms"], 1000);
  hosted.restart();
  hosted.wait(1s);
  EXPECT_EQ(hosted->picture(ash)["view"]["round"], 2);
}

TEST_F(Deadlines, TheScenarioLearnsWhetherAllSeatsArePeople) {
  const Created mixed = create(Json::object(), {{"ash", "human"}, {"cedar", "bot:random"}});
  EXPECT_EQ(hosted->picture(organiser(mixed))["clock"]["timers"].size(), 0U);
  EXPECT_EQ(hosted->picture(hosting)["clock"]["timers"].size(), 1U);
}

TEST_F(Bots, ARunIsDroppedFromItsFirstIllegalAction) {
  const Created against = create(Json::object(), {{"ash", "bot:quick"}});
  hosted.catch_up();
  EXPECT_EQ(hosted.log(organiser(against), "type"),
            (Lines{"announcement", "begin", "done", "step", "step", "done", "commit"}));
}

TEST_F(Bots, WorkersResumeThemAfterARestart) {
  const Created bots = create({{"rounds", 4}}, {{"ash", "bot:quick"}, {"birch", "bot:random"}, {"cedar", "bot:quick"}});
  EXPECT_TRUE(bots.tokens.empty());
  hosted.open(2);
  std::promise<void> over;
  const auto watch = hosted->watch(organiser(bots), {[&](const RawJson& written) {
                                     const Json picture = ParsingHost::read(written);
                                     if (picture["over"] == true) over.set_value();
                                   }});
  // A worker that found the match locked with the watch comes back a moment later, so the clock must not stand still.
  const std::future<void> ending = over.get_future();
  for (int ticks = 0; ticks < 600 && ending.wait_for(100ms) != std::future_status::ready; ++ticks) hosted.tick(5ms);
  EXPECT_EQ(ending.wait_for(0s), std::future_status::ready);
  hosted.close();
  EXPECT_EQ(hosted.reports(), Lines{});
}

TEST_F(Bots, OneFailingGameStopsNoOther) {
  const Created broken = create_with_fault(toy::Feud::Fault::bot_throws, {{"ash", "bot:quick"}});
  const Created sound = create(Json::object(), {{"ash", "bot:quick"}, {"birch", "bot:quick"}});
  while (hosted.follow_a_hint(sound)) {
  }
  EXPECT_EQ(hosted.reports(), Lines{"game " + broken.id + ": planted fault in the bot"});
  hosted.wait(1s);
  EXPECT_EQ(hosted.reports().size(), 2U);
  EXPECT_EQ(hosted.play({broken.id, hosted->invite(organiser(broken), "ash")}, {"done"})["phase"], "orders");
}

TEST_F(Bots, AHintNeverChangesAndFollowsTheSeedOnlyInPractice) {
  std::set<std::string> practice;
  std::set<std::string> earnest;
  for (int games = 0; games < 20; ++games) {
    practice.insert(hosted.hint(seat(create(), "ash")));
    const Caller caller = seat(hosted->create({"feud"}), "ash");
    const std::string hint = hosted.hint(caller);
    if (games == 0) hosted.restart();
    EXPECT_EQ(hosted.hint(caller), hint);
    EXPECT_EQ(hosted->picture(caller)["practice"], false);
    earnest.insert(hint);
  }
  EXPECT_EQ(practice.size(), 1U);
  EXPECT_GT(earnest.size(), 1U);  // three hints are possible, so this fails once in 10^9 runs
}

TEST_F(Bots, DoItForMeStopsBeforeTheConfirmationUnlessThatComesFirst) {
  const auto revision = hosted.revision(ash);
  const Json picture = hosted->delegate(ash, revision);
  // The one "done" ends the peek, which is a step inside the one that was delegated.
  EXPECT_EQ(hosted.log(ash, "type"), (Lines{"announcement", "begin", "hide", "done", "step", "step"}));
  EXPECT_EQ(hosted->delegate(ash, revision), picture);
  EXPECT_EQ(hosted.play(ash, {"undo", "step"})["view"], picture["view"]);
  EXPECT_EQ(refusal_of([&] { hosted->delegate(birch, hosted.revision(birch)); }), "not_your_turn");

  const Json confirmed = hosted->delegate(ash, hosted.revision(ash));
  EXPECT_EQ(confirmed["phase"], "orders");
  EXPECT_EQ(confirmed["view"]["secrets"][0]["aim"], -1);
}

TEST_F(Bots, ASeatOnAutomaticIsSparedItsRoutineDecisionsOnly) {
  EXPECT_EQ(hosted->set_automatic(birch, true)["automatic"], true);
  hosted.restart();
  start_two_duels();
  EXPECT_EQ(hosted.log(seat(game, "birch", 11), "type"), (Lines{"begin", "feint", "strike"}));
  EXPECT_EQ(hosted->picture(ash)["your_turn"], true);
  hosted->set_automatic(ash, true);
  EXPECT_EQ(hosted->picture(ash)["battles"],
            Json::parse(R"([{"battle": 10, "over": true, "your_turn": false, "automatic": false}])"));
}

TEST_F(Bots, ARoutineDecisionThatFailsIsLeftToItsSeat) {
  const Created broken = create_with_fault(toy::Feud::Fault::bot_throws);
  hosted->set_automatic(seat(broken, "ash"), true);
  EXPECT_EQ(hosted.play(seat(broken, "ash"), {"peek"})["view"]["peeking"], true);
  EXPECT_EQ(hosted.reports(), Lines{"game " + broken.id + ": planted fault in the bot"});
}

TEST_F(Links, ASeatMayHaveSeveralAndAReissueEndsThemAll) {
  const Caller mate{game.id, hosted->invite(hosting, "ash")};
  const Pushes pushes(hosted, ash);
  Json shared = hosted.play(mate, {"hide 1"});
  EXPECT_EQ(std::exchange(shared["member"], "Player 1"), "Player 2");
  EXPECT_EQ(shared["other_links"][0]["name"], "Player 1");
  shared["other_links"][0].update({{"id", 2}, {"name", "Player 2"}});
  EXPECT_EQ(hosted->picture(ash), shared);

  const Caller heir{game.id, hosted->reissue(hosting, "ash")};
  EXPECT_EQ(pushes.seen.back(), "wrong_token");
  hosted.restart();
  for (const Caller& old : {ash, mate}) EXPECT_EQ(refusal_of([&] { hosted->picture(old); }), "wrong_token");
  EXPECT_EQ(hosted->picture(heir)["seat"], "ash");
  const Lines log = hosted.log(birch);
  EXPECT_EQ(Lines(log.end() - 2, log.end()), (Lines{"The host has made one more link for Ash.",
                                                    "The host has replaced every link for Ash with a new one."}));
}

TEST_F(Links, LockingSwapsOnlyMyOwn) {
  const Caller mate{game.id, hosted->invite(hosting, "ash")};
  Json before = {hosted->picture(ash), hosted->picture(mate)};
  before[0]["other_links"][0].update({{"warning", true}, {"may_end", true}});
  const Caller locked{game.id, hosted->lock(ash)};
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "wrong_token");
  EXPECT_EQ((Json{hosted->picture(locked), hosted->picture(mate)}), before);
}

TEST_F(Links, ASeatGoesToABotAndBack) {
  EXPECT_EQ(hosted->hand_to_bot(hosting, "ash", "quick")["players"]["ash"], "bot:quick");
  EXPECT_EQ(hosted.log(birch).back(), "The host has handed Ash to the computer (quick).");
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "wrong_token");
  hosted.catch_up();
  const Json picture = hosted->picture({game.id, hosted->invite(hosting, "ash")});
  EXPECT_EQ(picture["phase"], "orders");
  EXPECT_EQ(picture["players"]["ash"], "human");
  EXPECT_EQ(hosted.log(birch).back(), "The host has handed Ash from the computer to a new link.");
}

TEST_F(Links, OnlyTheHostCommandsAndItSeesNoSecret) {
  hosted.play(ash, {"hide 1"});
  const Json before = hosted.everything(game);
  EXPECT_EQ(refusal_of([&] { hosted->set_paused(ash, true); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { hosted->invite(ash, "birch"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { hosted->reissue(ash, "birch"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { hosted->hand_to_bot(ash, "birch", "quick"); }), "not_the_host");
  EXPECT_EQ(refusal_of([&] { hosted->hand_to_bot(hosting, "ash", "quik"); }),
            R"(unknown bot "quik"; did you mean "quick"?)");
  EXPECT_EQ(hosted.everything(game), before);
  EXPECT_EQ(hosted->picture(hosting)["view"]["secrets"], Json::parse("[null, null, null, null]"));
  EXPECT_EQ(hosted->picture(hosting)["seat"], nullptr);
}

}  // namespace
}  // namespace hexumpire::host
