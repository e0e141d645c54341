// Export and import, while a host has each database open.

#include <set>

#include "host/feud_test.hpp"
#include "host/match_repository.hpp"
#include "server/midplay.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;

/// The entries, less what an import's announcement adds or shifts.
Json history_of(const Json& record) {
  Json history = Json::array();
  for (Json entry : record.at("entries")) {
    entry.erase("n");
    entry.erase("hash");
    if (entry["action"] != "import") history.push_back(std::move(entry));
  }
  return history;
}

/// What a seat sees and may do, less the log and what counts its lines.
Json seen_by_seat(TestHost& hosted, const Caller& caller) {
  Json picture = hosted->picture(caller);
  for (const char* key : {"id", "revision", "log", "umpired"}) picture.erase(key);
  const Json actions = hosted->actions(caller);
  return {picture, actions["actions"], actions["also"]};
}

class Moving : public testing::TestWithParam<std::string> {};

TEST_P(Moving, AGameGoesOnElsewhereJustAsItWouldHave) {
  TestHost here(bundled_games);
  TestHost there(bundled_games);
  there.wait(7h);
  const Created game = games_in_midplay.at(GetParam())(here);
  const Json record = storage::export_game(bundled_games, here.db(), game.id);
  const Created moved = import_into(there, bundled_games, record);
  EXPECT_EQ(moved.id, game.id);
  const Json again = storage::export_game(bundled_games, there.db(), moved.id);
  EXPECT_EQ(history_of(again), history_of(record));
  EXPECT_EQ(again.at("unfinished").at("tables"), record.at("unfinished").at("tables"));

  const std::string text = record.dump();
  for (const auto& [name, token] : game.tokens) {
    EXPECT_EQ(text.find(token), std::string::npos);
    EXPECT_EQ(text.find(hash_of(token)), std::string::npos);
    EXPECT_EQ(refusal_of([&] { there->picture({game.id, token}); }), "wrong_token");
    EXPECT_EQ(seen_by_seat(there, seat(moved, name)), seen_by_seat(here, seat(game, name)));
    Lines log = there.log(seat(moved, name, 0));
    EXPECT_TRUE(log.back().starts_with("This game was imported from a file that held every secret"));
    log.pop_back();
    EXPECT_EQ(log, here.log(seat(game, name, 0)));
  }

  follow_hints(here, game);
  follow_hints(there, moved);
  const Json finished = there->record(organiser(moved));
  EXPECT_TRUE(history_of(finished) == history_of(here->record(organiser(game))));
  EXPECT_TRUE(storage::export_game(bundled_games, there.db(), moved.id) == finished);
  const Verified verified = verify(bundled_games, finished);
  EXPECT_EQ(verified.replayed, std::ssize(finished["entries"]));
  EXPECT_EQ(verified.warnings, Lines{});
  EXPECT_EQ(there.reports(), Lines{});
}

INSTANTIATE_TEST_SUITE_P(EachKind, Moving, testing::Values("skirmish", "battle", "campaign"),
                         [](const auto& kind) { return kind.param; });

class Importing : public FeudTest {
 protected:
  Json exported(const Created& which) { return storage::export_game(toys, hosted.db(), which.id); }
  Created copy_of(const Created& which) { return import_into(hosted, toys, exported(which)); }
};

TEST_F(Importing, ATakenIdIsNeverOverwrittenAndTheChainStillHolds) {
  hosted.play(ash, {"step"});
  const Json before = hosted.everything(game);
  const Created second = copy_of(game);
  hosted.play(seat(second, "ash"), {"undo", "resign"});
  const Created third = copy_of(second);
  EXPECT_EQ(std::set({game.id, second.id, third.id}).size(), 3U);
  EXPECT_EQ(hosted.everything(game), before);

  Json record = hosted->record(organiser(third));
  EXPECT_EQ(record["first_id"], game.id);
  EXPECT_EQ(verify(toys, record).replayed, 6);  // practice, begin, step, import, undo, resign
  record["id"] = second.id;
  EXPECT_EQ(record, hosted->record(organiser(second)));

  Json listed = Json::array();
  for (const Json& each : storage::stored_games(hosted.db()))
    listed.push_back({each["id"], each["title"], each["over"]});
  EXPECT_EQ(listed, (Json{{game.id, "Feud", false}, {second.id, "Feud", true}, {third.id, "Feud", true}}));
}

TEST_F(Importing, ClocksStandStillUntilANewLinkIsUsed) {
  hosted.play(ash, {"done"});
  hosted.wait(20s);
  const Created copy = copy_of(game);
  // A page that is still open on the old link.
  EXPECT_EQ(refusal_of([&] { hosted->picture({copy.id, ash.token}); }), "wrong_token");
  hosted.wait(1h);
  hosted.restart();
  EXPECT_EQ(exported(copy)["unfinished"]["tables"][0]["timers"][0]["left_ms"], 40'000);
  EXPECT_EQ(hosted->picture(seat(copy, "ash"))["clock"]["timers"][0]["remaining_ms"], 40'000);
  const std::size_t entries = exported(copy)["entries"].size();
  hosted.wait(39s);
  EXPECT_EQ(exported(copy)["entries"].size(), entries);
  hosted.wait(1s);
  EXPECT_EQ(exported(copy)["entries"].at(entries)["actor"], "system");
}

TEST_F(Importing, BotsGoOnWithTheirOwnSecret) {
  const Created first = hosted->create(
      {.scenario = "feud", .seats = {{"ash", "bot:random"}, {"birch", "bot:random"}, {"cedar", "bot:random"}}});
  const Created copy = copy_of(first);
  hosted->picture(organiser(copy));
  hosted.catch_up();
  EXPECT_EQ(history_of(hosted->record(organiser(copy))), history_of(hosted->record(organiser(first))));
}

TEST_F(Importing, APauseBotsAndTeamsAreKept) {
  hosted->edit_team(birch, {.name = "Ida", .notes = "Aim at Ash."});
  hosted->hand_to_bot(hosting, "birch", "quick");
  hosted->invite(hosting, "ash", "Bo");
  hosted->edit_team(ash, {.duties = {{"spotter", "Bo"}}});
  hosted->set_paused(hosting, true);
  const Json record = exported(game);
  const Imported copy = storage::import_game(toys, hosted.db(), verify(toys, record));
  EXPECT_FALSE(copy.seats.contains("birch"));
  const Json picture = hosted->picture({copy.id, copy.seats.at("ash").at(1).token});
  EXPECT_EQ(picture["member"], "Bo");
  EXPECT_EQ(picture["team"], hosted->picture(ash)["team"]);
  EXPECT_EQ(picture["paused"], true);
  EXPECT_EQ(picture["players"]["birch"], "bot:quick");
  const std::string back = hosted->invite({copy.id, copy.host_token}, "birch", "Ida");
  EXPECT_EQ(hosted->picture({copy.id, back})["team"][0]["notes"], "Aim at Ash.");
}

TEST_F(Importing, AResignationInAPauseIsReplayed) {
  hosted->set_paused(hosting, true);
  hosted.play(birch, {"resign"});
  const Json record = hosted->record(birch);
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]));
  const Json picture = hosted->picture(organiser(copy_of(game)));
  EXPECT_EQ(picture["over"], true);
  EXPECT_EQ(picture["paused"], false);
}

TEST_F(Importing, AnUndoThatTakesRoutineChoicesWithItIsReplayed) {
  hosted.close();
  const auto store = storage::open_store(hosted.db(), storage::Access::write);
  MatchRepository repository(*store, toys);
  const Match before = repository.read(game.id).value();
  Change change(before, before.counted_at);
  change.act({}, Author::own, "step");
  change.act({}, Author::bot, "step", play::UndoMode::with_previous);
  change.act({}, Author::own, "undo");
  ASSERT_EQ(change.match().driver.main().save(), before.driver.main().save());
  repository.write(before, change);
  const Json record = stored_record(toys, *store, game.id).value();
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]));
}

}  // namespace
}  // namespace hexumpire::host
