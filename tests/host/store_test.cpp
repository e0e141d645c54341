#include <fstream>
#include <sstream>

#include <SQLiteCpp/Database.h>

#include "host/feud_test.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
using Storing = FeudTest;
using Records = FeudTest;

SQLite::Database opened(const std::filesystem::path& file) {
  return {file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
}

std::string bytes_of(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

/// What a crash would leave behind: the files as they are, without a clean close.
void copy_as_if_crashed(const TestHost& from, TestHost& to) {
  to.close();
  for (const char* ending : {"", "-wal"}) {
    std::filesystem::copy_file(from.db().string() + ending, to.db().string() + ending,
                               std::filesystem::copy_options::overwrite_existing);
  }
  to.open();
}

TEST_F(Storing, ARestartAfterEveryRandomActionChangesNothing) {
  TestHost steady(toys);
  const NewGame wanted{"feud", {{"dogwood", "bot:random"}}, {{"seats", 4}, {"rounds", 3}}, false, "7"};
  const Created restarted = hosted->create(wanted);
  const Created unbroken = steady->create(wanted);
  Rng rng{1};
  int undos = 0;
  int in_battles = 0;
  while (steady->picture(organiser(unbroken))["over"] == false) {
    const char* name = rng.pick(std::array{"ash", "birch", "cedar"});
    const Json open = steady->actions(seat(unbroken, name));
    Lines choices = open["actions"];
    std::ranges::remove_copy(open["also"].get<Lines>(), std::back_inserter(choices), "resign");
    if (choices.empty()) continue;
    const std::string action = rng.pick(choices);
    undos += action == "undo" ? 1 : 0;
    in_battles += action == "strike" ? 1 : 0;

    steady.play(seat(unbroken, name), {action});
    steady.catch_up();
    hosted.play(seat(restarted, name), {action});
    hosted.restart();
    hosted.catch_up();
    ASSERT_EQ(hosted.everything(restarted), steady.everything(unbroken)) << name << " " << action;
  }
  EXPECT_GT(undos, 0);
  EXPECT_GT(in_battles, 0);
}

TEST_F(Storing, TheUndoStackSurvivesARestart) {
  const Json start = hosted.play(ash, {"roll"})["view"];
  const Json stepped = hosted.play(ash, {"step", "step", "undo"})["view"];
  hosted->invite(hosting, "birch");
  hosted.play(ash, {"hide 3"});
  hosted.restart();
  const Json others = hosted.everything(birch);
  EXPECT_EQ(hosted.play(ash, {"undo"})["view"], stepped);
  EXPECT_EQ(hosted.everything(birch), others);
  hosted.restart();
  EXPECT_EQ(hosted.play(ash, {"undo"})["view"], start);
  EXPECT_EQ(hosted->picture(ash)["can_undo"], false);
}

TEST_F(Storing, ACrashLosesNoActionAndAtMostFiveSecondsOfAClock) {
  hosted.play(ash, {"done", "aim 1"});
  for (int second = 0; second < 23; ++second) hosted.wait(1s);
  TestHost after(toys);
  copy_as_if_crashed(hosted, after);
  const Json picture = after->picture(ash);
  EXPECT_EQ(picture["view"], hosted->picture(ash)["view"]);
  EXPECT_EQ(picture["clock"]["timers"][0]["remaining_ms"], 40000);
}

TEST_F(Storing, AFailedWriteChangesNothingInMemoryOrOnDisk) {
  const Json before = hosted.everything(game);
  const auto revision = hosted.revision(ash);
  // The entry is the last row of the transaction, so the rest has to be rolled back.
  opened(hosted.db())
      .exec("CREATE TRIGGER full BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
  EXPECT_EQ(refusal_of([&] { hosted->post(ash, revision, "roll"); }), "store_failed");
  EXPECT_EQ(refusal_of([&] { hosted->reissue(hosting, "ash"); }), "store_failed");
  EXPECT_EQ(hosted.everything(game), before);
  hosted.restart();
  EXPECT_EQ(hosted.everything(game), before);

  opened(hosted.db()).exec("DROP TRIGGER full");
  // OpenSSL gives 2 as the first die of this stream under the seed 42, and 5 as the second.
  EXPECT_EQ(hosted->post(ash, revision, "roll")["log"].back()["number"], 2);
}

TEST_F(Storing, RulesThatThrowHalfWayChangeNothing) {
  const Created broken = create_with_fault(toy::Feud::Fault::roll_throws);
  const Json before = hosted.everything(broken);
  EXPECT_THROW(hosted.play(seat(broken, "ash"), {"roll"}), std::runtime_error);
  EXPECT_EQ(hosted.everything(broken), before);
}

TEST_F(Storing, AGameOpensWithoutItsRulesBeingRunAgain) {
  hosted.play(ash, {"roll", "step"});
  const Json before = hosted.everything(game);
  hosted.close();
  opened(hosted.db()).exec("UPDATE scenarios SET body = json_set(body, '$.fault', 1)");  // now any roll throws
  hosted.open();
  EXPECT_EQ(hosted.everything(game), before);
}

TEST_F(Storing, ADamagedGameStopsNoOther) {
  const Created sound = create();
  hosted.close();
  opened(hosted.db()).exec("UPDATE games SET body = '{' WHERE id = '" + game.id + "'");
  hosted.open();
  EXPECT_THROW(hosted->picture(ash), std::exception);
  EXPECT_EQ(hosted.play(seat(sound, "ash"), {"done"})["phase"], "orders");
}

TEST_F(Storing, ABattlesEntriesAreReadOnlyWhenItIsLookedAt) {
  start_two_duels();
  hosted.play(ash, {"strike"});
  hosted.close();
  opened(hosted.db()).exec("UPDATE entries SET body = x'00' WHERE key = 10");
  hosted.open();
  EXPECT_EQ(hosted.play(seat(game, "birch", 11), {"strike"})["view"]["struck"], 1);
  EXPECT_EQ(hosted->picture(ash)["phase"], "duels");
  EXPECT_EQ(refusal_of([&] { hosted->picture(seat(game, "ash", 10)); }), "store_failed");
}

TEST_F(Storing, EntriesRunOnFromOneChunkToTheNextAndALostChunkIsNoticed) {
  for (int times = 0; times < 150; ++times) hosted.play(ash, {"step", "undo"});
  hosted.play(ash, {"resign"});
  const Lines log = hosted.log(ash);
  hosted.restart();
  EXPECT_EQ(hosted.log(ash), log);
  EXPECT_EQ(hosted->record(ash)["entries"].size(), 2 + 300 + 1U);
  EXPECT_EQ(opened(hosted.db()).exec("DELETE FROM entries WHERE sheaf = 1"), 1);
  EXPECT_THROW(hosted->record(ash), std::runtime_error);
}

TEST_F(Storing, AnIdleGameLeavesMemoryUnlessItIsWatched) {
  const Created watched = create();
  const auto watch = hosted->watch(organiser(watched), {[](const RawJson& /*picture*/) {}});
  opened(hosted.db()).exec("UPDATE games SET body = json_set(body, '$.title', 'Read again')");
  EXPECT_EQ(hosted->picture(ash)["title"], "Feud");
  hosted.wait(11min);
  EXPECT_EQ(hosted->picture(ash)["title"], "Read again");
  EXPECT_EQ(hosted->picture(organiser(watched))["title"], "Feud");
}

TEST_F(Storing, OnlyTheLatestThousandIdleGamesStayInMemory) {
  hosted.tick(1ms);
  const Created second = create();
  hosted.tick(1ms);
  for (int more = 0; more < 999; ++more) create();
  opened(hosted.db()).exec("UPDATE games SET body = json_set(body, '$.title', 'Read again')");
  hosted.wait(5s);
  EXPECT_EQ(hosted->picture(ash)["title"], "Read again");
  EXPECT_EQ(hosted->picture(organiser(second))["title"], "Feud");
}

TEST_F(Storing, AScenarioIsKeptOnceAndATokenNever) {
  create();
  create({{"rounds", 5}});
  const Lines tokens{game.host_token, ash.token, hosted->invite(hosting, "ash"), hosted->lock(birch)};
  hosted.close();
  EXPECT_EQ(opened(hosted.db()).execAndGet("SELECT count(*) FROM scenarios").getInt(), 2);
  const std::string bytes = bytes_of(hosted.db());
  for (const std::string& token : tokens) {
    EXPECT_EQ(token.size(), 22U);
    EXPECT_EQ(bytes.find(token), std::string::npos);
    EXPECT_NE(bytes.find(hash_of(token)), std::string::npos);
  }
}

TEST_F(Storing, AFileThatIsNewerOrNotOursIsRefusedUntouched) {
  hosted.close();
  const auto expect_refusal = [&](const std::string& cause) {
    const std::string before = bytes_of(hosted.db());
    EXPECT_EQ(refusal_of([&] { hosted.open(); }), hosted.db().string() + ": " + cause);
    EXPECT_EQ(bytes_of(hosted.db()), before);
    std::filesystem::remove(hosted.db());
  };
  opened(hosted.db()).exec("PRAGMA user_version = 99");
  expect_refusal(
      "this database has format 99, and this version of Hexumpire reads up to format 3; use a newer version");
  opened(hosted.db()).exec("CREATE TABLE recipes (name)");
  expect_refusal("this database belongs to another program");
  std::ofstream(hosted.db()) << "Some notes, and no database at all.";
  expect_refusal("cannot use this database: file is not a database");
}

TEST_F(Records, SeedAndRecordOpenOnlyAtTheEnd) {
  // sha256sum of "42", and of those 32 bytes.
  const std::string seed = "73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a8049";
  EXPECT_EQ(hosted->picture(ash)["seed_hash"], "01ce41ef545f9bf830a3b3f161d424e4e4f3c9ebb10eb5a305af9e327f3abb43");
  EXPECT_EQ(hosted.everything(game).dump().find(seed), std::string::npos);
  for (const Caller& caller : {ash, hosting}) EXPECT_EQ(refusal_of([&] { hosted->record(caller); }), "not_over");
  EXPECT_EQ(hosted.play(ash, {"step", "undo", "resign"})["seed"], seed);

  const Json record = hosted->record(birch);
  EXPECT_EQ(record["format"], 1);
  EXPECT_EQ(record["seed"], seed);
  Lines actions;
  for (const Json& entry : record["entries"]) actions.push_back(entry["action"]);
  EXPECT_EQ(actions, (Lines{"practice", "begin", "step", "undo", "resign"}));
}

// Checks a record as docs/records.md tells an outsider to.
TEST_F(Records, ChainDiceAndStatesCanBeChecked) {
  while (hosted.follow_a_hint(game)) hosted.restart();
  const Json record = hosted->record(hosting);
  const play::Seed seed = from_hex(record["seed"].get<std::string>());
  std::string chain = hash_of(game.id + "\n" + hash_of("feud\n" + record["scenario"].dump()) + "\n" +
                              record["seed_hash"].get<std::string>());
  std::map<int, Json> states;
  int dice = 0;
  int whole_states = 0;
  for (Json entry : record["entries"]) {
    const std::string hash = entry["hash"];
    entry.erase("hash");
    chain = hash_of(chain.append(entry.dump()));
    ASSERT_EQ(hash, chain);
    if (entry["actor"] == "host") continue;

    EXPECT_EQ(entry["rules"], 1);
    const int table = entry.value("battle", 0);
    for (const Json& die : entry["dice"]) {
      EXPECT_EQ(die[5], play::hosted_die(seed, table, {die[0], die[1], die[2]}, die[3], die[4]));
      ++dice;
    }
    whole_states += table == 0 && entry.contains("state") ? 1 : 0;
    states[table] = entry.contains("state") ? entry["state"] : states[table].patch(entry["change"]);
  }
  EXPECT_EQ(whole_states, 2);
  // Each round all three seats roll their luck and start a duel, in which two dice are rolled.
  EXPECT_EQ(record["battles"].size(), 6U);
  EXPECT_EQ(dice, 2 * 3 + 6 * 2);
  EXPECT_EQ(states[0]["state"]["open"]["scores"], hosted->picture(ash)["view"]["scores"]);
}

}  // namespace
}  // namespace hexumpire::host
