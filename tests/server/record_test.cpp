// Export and import, while a host has each database open.

#include <set>

#include "host/archive.hpp"
#include "host/feud_club.hpp"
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
Json seen_by_seat(Club& club, const Caller& caller) {
  Json picture = club->picture(caller);
  for (const char* key : {"id", "revision", "log", "umpired"}) picture.erase(key);
  const Json actions = club->actions(caller);
  return {picture, actions["actions"], actions["also"]};
}

class Moving : public testing::TestWithParam<std::string> {};

TEST_P(Moving, AGameGoesOnElsewhereJustAsItWouldHave) {
  Club here(bundled_games);
  Club there(bundled_games);
  there.wait(7h);
  const Created game = games_in_midplay.at(GetParam())(here);
  const Json record = export_game(bundled_games, here.db(), game.id);
  const Created moved = import_into(there, bundled_games, record);
  EXPECT_EQ(moved.id, game.id);
  const Json again = export_game(bundled_games, there.db(), moved.id);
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
  EXPECT_TRUE(export_game(bundled_games, there.db(), moved.id) == finished);
  const Verified verified = verify(bundled_games, finished);
  EXPECT_EQ(verified.replayed, std::ssize(finished["entries"]));
  EXPECT_EQ(verified.warnings, Lines{});
  EXPECT_EQ(there.reports(), Lines{});
}

INSTANTIATE_TEST_SUITE_P(EachKind, Moving, testing::Values("skirmish", "battle", "campaign"),
                         [](const auto& kind) { return kind.param; });

class Importing : public FeudClub {
 protected:
  Json exported(const Created& which) { return export_game(toys, club.db(), which.id); }
  Created copy_of(const Created& which) { return import_into(club, toys, exported(which)); }
};

TEST_F(Importing, ATakenIdIsNeverOverwrittenAndTheChainStillHolds) {
  club.play(ash, {"step"});
  const Json before = club.everything(game);
  const Created second = copy_of(game);
  club.play(seat(second, "ash"), {"undo", "resign"});
  const Created third = copy_of(second);
  EXPECT_EQ(std::set({game.id, second.id, third.id}).size(), 3U);
  EXPECT_EQ(club.everything(game), before);

  Json record = club->record(organiser(third));
  EXPECT_EQ(record["first_id"], game.id);
  EXPECT_EQ(verify(toys, record).replayed, 6);  // practice, begin, step, import, undo, resign
  record["id"] = second.id;
  EXPECT_EQ(record, club->record(organiser(second)));

  Json listed = Json::array();
  for (const Json& each : stored_games(club.db())) listed.push_back({each["id"], each["title"], each["over"]});
  EXPECT_EQ(listed, (Json{{game.id, "Feud", false}, {second.id, "Feud", true}, {third.id, "Feud", true}}));
}

TEST_F(Importing, ClocksStandStillUntilANewLinkIsUsed) {
  club.play(ash, {"done"});
  club.wait(20s);
  const Created copy = copy_of(game);
  // A page that is still open on the old link.
  EXPECT_EQ(refusal_of([&] { club->picture({copy.id, ash.token}); }), "wrong_token");
  club.wait(1h);
  club.restart();
  EXPECT_EQ(exported(copy)["unfinished"]["tables"][0]["timers"][0]["left_ms"], 40'000);
  EXPECT_EQ(club->picture(seat(copy, "ash"))["clock"]["timers"][0]["remaining_ms"], 40'000);
  const std::size_t entries = exported(copy)["entries"].size();
  club.wait(39s);
  EXPECT_EQ(exported(copy)["entries"].size(), entries);
  club.wait(1s);
  EXPECT_EQ(exported(copy)["entries"].at(entries)["actor"], "system");
}

TEST_F(Importing, BotsGoOnWithTheirOwnSecret) {
  const Created first = club->create(
      {.scenario = "feud", .seats = {{"ash", "bot:random"}, {"birch", "bot:random"}, {"cedar", "bot:random"}}});
  const Created copy = copy_of(first);
  club->picture(organiser(copy));
  club->catch_up();
  EXPECT_EQ(history_of(club->record(organiser(copy))), history_of(club->record(organiser(first))));
}

TEST_F(Importing, APauseBotsAndTeamsAreKept) {
  club->edit_team(birch, {.name = "Ida", .notes = "Aim at Ash."});
  club->hand_to_bot(hosting, "birch", "quick");
  club->invite(hosting, "ash", "Bo");
  club->edit_team(ash, {.names_spotter = true, .spotter = "Bo"});
  club->set_paused(hosting, true);
  const Json record = exported(game);
  const Imported copy = import_game(toys, club.db(), verify(toys, record));
  EXPECT_FALSE(copy.seats.contains("birch"));
  const Json picture = club->picture({copy.id, copy.seats.at("ash").at(1).token});
  EXPECT_EQ(picture["member"], "Bo");
  EXPECT_EQ(picture["team"], club->picture(ash)["team"]);
  EXPECT_EQ(picture["paused"], true);
  EXPECT_EQ(picture["players"]["birch"], "bot:quick");
  const std::string back = club->invite({copy.id, copy.host_token}, "birch", "Ida");
  EXPECT_EQ(club->picture({copy.id, back})["team"][0]["notes"], "Aim at Ash.");
}

TEST_F(Importing, AResignationInAPauseIsReplayed) {
  club->set_paused(hosting, true);
  club.play(birch, {"resign"});
  const Json record = club->record(birch);
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]));
  const Json picture = club->picture(organiser(copy_of(game)));
  EXPECT_EQ(picture["over"], true);
  EXPECT_EQ(picture["paused"], false);
}

TEST_F(Importing, AnUndoThatTakesRoutineChoicesWithItIsReplayed) {
  club.close();
  Store store(club.db(), Access::write);
  Archive archive(store, toys);
  const Match before = archive.read(game.id).value();
  Change change(before, before.counted_at);
  change.act({}, Hand::own, "step");
  change.act({}, Hand::bot, "step", play::Undoing::with_previous);
  change.act({}, Hand::own, "undo");
  ASSERT_EQ(change.match().driver.main().save(), before.driver.main().save());
  const Json record = record_of(store, archive.write(before, change).match);
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]));
}

}  // namespace
}  // namespace hexumpire::host
