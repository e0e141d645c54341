// What the owner of a database does to it beside a running host, and what damage to it must not do.

#include <fstream>
#include <future>
#include <set>

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include "host/feud_test.hpp"
#include "host/import.hpp"
#include "host/match_repository.hpp"
#include "host/record.hpp"
#include "storage/admin.hpp"
#include "storage/backup.hpp"

namespace hexumpire::host {
namespace {

using namespace std::chrono_literals;
namespace fs = std::filesystem;

class Upkeep : public FeudTest {
 protected:
  SQLite::Database sql() { return {hosted.db().string(), SQLite::OPEN_READWRITE}; }
  int rows_in(const std::string& table) { return sql().execAndGet("SELECT count(*) FROM " + table).getInt(); }

  /// Overwrites the page that holds those bytes, in a file that is closed.
  void ruin_page_with(const std::string& bytes) {
    const std::size_t found = formats::read_file(hosted.db()).bytes.find(bytes);
    ASSERT_NE(found, std::string::npos);
    ruin_page(static_cast<int>(found / page_size) + 1);
  }
  void ruin_page(int number) {
    std::fstream file(hosted.db(), std::ios::in | std::ios::out | std::ios::binary);
    file.seekp((number - 1) * std::streamoff{page_size}) << std::string(page_size, '\xff');
  }

  static constexpr std::size_t page_size = 4096;
  ScratchFolder elsewhere;
};

TEST_F(Upkeep, RehostingEndsTheOldLinkAtOnceAndTellsEverybody) {
  hosted.play(ash, {"step"});
  const Pushes old_page(hosted, hosting);
  const Pushes birchs_page(hosted, birch);
  const Caller host{game.id, storage::rehost(toys, hosted.db(), game.id)};
  EXPECT_EQ(refusal_of([&] { hosted->set_paused(hosting, true); }), "wrong_token");
  EXPECT_EQ(old_page.seen.back(), "wrong_token");
  EXPECT_EQ(birchs_page.seen.back()["log"].back()["loud"], true);
  for (const Caller& caller : {ash, birch, cedar, host})
    EXPECT_NE(hosted.log(caller).back().find("has replaced the host's link"), std::string::npos);

  hosted.play(ash, {"undo", "resign"});
  hosted.restart();
  EXPECT_EQ(refusal_of([&] { hosted->picture(hosting); }), "wrong_token");
  const Json record = hosted->record(host);
  EXPECT_EQ(verify(toys, record).replayed, std::ssize(record["entries"]));
}

TEST_F(Upkeep, OpenPagesHearOfARehostingOrARemovalThoughNobodyAsks) {
  const Created doomed = create();
  const Pushes old_page(hosted, hosting);
  const Pushes ashs_page(hosted, ash);
  const Pushes doomed_page(hosted, seat(doomed, "ash"));
  storage::rehost(toys, hosted.db(), game.id);
  storage::remove_game(hosted.db(), doomed.id);
  hosted.wait(5s);
  EXPECT_EQ(old_page.seen.back(), "wrong_token");
  EXPECT_EQ(ashs_page.seen.size(), 2U);
  EXPECT_EQ(doomed_page.seen.back(), "unknown_game");
}

TEST_F(Upkeep, RehostingLeavesClocksRunningAndWorksWithNoServer) {
  hosted.play(ash, {"done"});
  hosted.wait(20s);
  const Json before = timer();
  hosted.close();
  const Caller host{game.id, storage::rehost(toys, hosted.db(), game.id)};
  hosted.open();
  hosted.wait(1min);
  EXPECT_EQ(before["remaining_ms"], 40'000);
  EXPECT_EQ(storage::open_store(hosted.db(), storage::Access::read)->entries(game.id, 0).at(4).substr(0, 15),
            R"({"action":"time)");
  EXPECT_EQ(hosted->set_paused(host, true)["paused"], true);
}

TEST_F(Upkeep, AWriteFromAStaleCopyIsRefused) {
  hosted.close();
  const auto opened = storage::open_store(hosted.db(), storage::Access::write);
  host::Store& store = *opened;
  MatchRepository repository(store, toys);
  const Match stale = repository.read(game.id).value();
  Change change(stale, stale.counted_at);
  change.act({0, seat_at(0)}, Author::own, "step");
  storage::rehost(toys, hosted.db(), game.id);
  EXPECT_EQ(refusal_of([&] { repository.write(stale, change); }), "stale");
  storage::remove_game(hosted.db(), game.id);
  EXPECT_EQ(refusal_of([&] { repository.write(stale, change); }), "stale");
  EXPECT_EQ(rows_in("games"), 0);
}

TEST_F(Upkeep, RehostingInTheThickOfPlayLosesNeitherSidesWrites) {
  auto rehosting = std::async(std::launch::async, [&] {
    std::string token;
    for (int times = 0; times < 20; ++times) token = storage::rehost(toys, hosted.db(), game.id);
    return token;
  });
  int accepted = 0;
  while (accepted < 40) {
    const std::string code = refusal_of([&] { hosted.play(ash, {accepted % 2 == 0 ? "step" : "undo"}); });
    ASSERT_TRUE(code == "accepted" || code == "stale") << code;
    accepted += code == "accepted" ? 1 : 0;
  }
  const Caller host{game.id, rehosting.get()};
  hosted.play(ash, {"resign"});
  EXPECT_EQ(verify(toys, hosted->record(host)).replayed, 2 + 20 + 40 + 1);
}

TEST_F(Upkeep, RemovingTakesEveryRowOfOneGameAndNoOthers) {
  const Created other = create();
  const Json before = hosted.everything(other);
  start_two_duels();
  EXPECT_TRUE(storage::remove_game(hosted.db(), game.id));
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "unknown_game");
  hosted.wait(10min);
  hosted.restart();
  EXPECT_EQ(hosted.everything(other), before);
  EXPECT_EQ(hosted.reports(), Lines{});
  for (const char* table : {"tables", "teams", "entries"})
    EXPECT_EQ(rows_in(table + (" WHERE game = '" + game.id + "'")), 0);
  EXPECT_EQ(rows_in("scenarios"), 1);
  EXPECT_NE(refusal_of([&] { storage::remove_game(hosted.db(), game.id); }).find("there is no game"),
            std::string::npos);
}

TEST_F(Upkeep, BotsPlayOnAfterARehostingAndStopQuietlyAfterARemoval) {
  const std::map<std::string, std::string> bots{{"ash", "bot:quick"}, {"birch", "bot:quick"}, {"cedar", "bot:quick"}};
  const Created rehosted = create(Json::object(), bots);
  const Created removed = create(Json::object(), bots);
  const Caller host{rehosted.id, storage::rehost(toys, hosted.db(), rehosted.id)};
  storage::remove_game(hosted.db(), removed.id);
  hosted.catch_up();
  EXPECT_EQ(storage::stored_games(hosted.db()).size(), 2U);
  EXPECT_EQ(storage::stored_games(hosted.db()).at(1).at("over"), true);
  EXPECT_EQ(hosted->picture(host)["over"], true);
  EXPECT_EQ(hosted.reports(), Lines{});
}

TEST_F(Upkeep, AGameThatIsRemovedAndImportedAgainHasOnlyItsNewLinks) {
  hosted.play(ash, {"resign"});
  const Json record = hosted->record(ash);
  storage::remove_game(hosted.db(), game.id);
  const Imported imported = storage::import_game(toys, hosted.db(), verify(toys, record));
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "wrong_token");
  EXPECT_EQ(hosted->picture({game.id, imported.host_token})["over"], true);
}

TEST_F(Upkeep, EveryKindOfDamageIsNamedAndSparesTheOthersAndCanBeRemoved) {
  const std::vector<std::pair<std::string, std::string>> damages = {
      {"UPDATE entries SET body = substr(body, 1, 20) WHERE game", "damaged"},
      {"UPDATE entries SET size = 1 << 40 WHERE game", "damaged"},
      {"DELETE FROM entries WHERE sheaf = 1 AND game", ""},
      {"UPDATE games SET body = '{' WHERE id", "parse error"},
      {"UPDATE games SET body = json_set(body, '$.last_hash', '0') WHERE id", "not those that were played"},
      {"UPDATE games SET body = json_remove(body, '$.chairs[5]', '$.seats[2]') WHERE id", ""},
      {"UPDATE games SET wake_at = 'soon', body = '[]' WHERE id", ""},
      {"DELETE FROM games WHERE id", "its main row is lost"},
      {"DELETE FROM tables WHERE game", "its state is lost"},
      {"UPDATE tables SET scenario = 'none' WHERE game", "scenario is lost"},
      {"UPDATE tables SET body = json_set(body, '$.players[0]', 9) WHERE game", "disagree about its seats"},
      {"UPDATE tables SET body = json_set(body, '$.state.state.open.scores[0]', 9) WHERE game", "its entries lead to"},
      {"DELETE FROM teams WHERE chair = 1 AND game", "links are lost"}};
  std::map<std::string, std::string> faults;
  for (const auto& [damage, fault] : damages) {
    const Created victim = create();
    hosted.play(seat(victim, "ash"), {"roll", "done"});
    ASSERT_GT(sql().exec(damage + " = '" + victim.id + "'"), 0) << damage;
    faults[victim.id] = fault;
  }
  hosted.close();
  sql().exec("DELETE FROM uptime");
  EXPECT_EQ(storage::stored_games(hosted.db()).size(), damages.size() + 1);
  const storage::Backup backup = storage::back_up(toys, hosted.db(), elsewhere / "copy.db");
  EXPECT_EQ(backup.games.sound, 1U);
  EXPECT_EQ(backup.games.damaged.size(), damages.size());
  for (const auto& [id, fault] : backup.games.damaged) EXPECT_NE(fault.find(faults.at(id)), std::string::npos) << fault;
  EXPECT_EQ(storage::export_game(toys, elsewhere / "copy.db", game.id)["id"], game.id);

  hosted.open();
  hosted.wait(2min);
  EXPECT_EQ(hosted.play(ash, {"done"})["phase"], "orders");
  for (const auto& [id, fault] : faults) EXPECT_TRUE(storage::remove_game(hosted.db(), id));
  EXPECT_EQ(storage::check_games(toys, hosted.db()).damaged.size(), 0U);
}

TEST_F(Upkeep, ANewGameMendsTheScenarioThatItShares) {
  hosted.close();
  sql().exec("UPDATE scenarios SET body = '{'");
  hosted.open();
  create();
  EXPECT_EQ(storage::check_games(toys, hosted.db()).sound, 2U);
}

TEST_F(Upkeep, WhicheverPageIsRuinedABackupSavesTheRestAndNamesWhatItLost) {
  std::set<std::string> ids{game.id};
  for (int more = 0; more < 11; ++more) ids.insert(create().id);
  hosted.close();
  const fs::path whole = elsewhere / "whole.db";
  const fs::path copy = elsewhere / "copy.db";
  fs::copy_file(hosted.db(), whole);
  int partly_saved = 0;
  // The first page is the schema, without which SQLite reads nothing.
  for (int page = 2; std::cmp_less_equal(page, fs::file_size(whole) / page_size); ++page) {
    SCOPED_TRACE("page " + std::to_string(page));
    fs::copy_file(whole, hosted.db(), fs::copy_options::overwrite_existing);
    ruin_page(page);
    EXPECT_EQ(storage::stored_games(hosted.db()).size(), ids.size());
    fs::remove(copy);
    const storage::Backup backup = storage::back_up(toys, hosted.db(), copy);
    EXPECT_TRUE(backup.salvaged);
    EXPECT_EQ(backup.games.sound + backup.games.damaged.size(), ids.size());
    EXPECT_EQ(SQLite::Database(copy.string()).execAndGet("PRAGMA integrity_check").getString(), "ok");
    partly_saved += backup.games.sound > 0 && !backup.games.damaged.empty() ? 1 : 0;
  }
  EXPECT_GT(partly_saved, 5);

  fs::copy_file(whole, hosted.db(), fs::copy_options::overwrite_existing);
  fs::resize_file(hosted.db(), fs::file_size(whole) - page_size);
  const storage::Backup cut_short = storage::back_up(toys, hosted.db(), elsewhere / "short.db");
  EXPECT_GT(cut_short.games.sound, 0U);
  EXPECT_EQ(cut_short.games.sound + cut_short.games.damaged.size(), ids.size());
}

TEST_F(Upkeep, AServerStartsBesideARuinedPageAndTheGameOnItCanBeRemoved) {
  for (int more = 0; more < 20; ++more) create();
  const Created last = create();
  hosted.close();
  sql().exec("VACUUM");  // so that no old copy of the row is found
  ruin_page_with(hash_of(game.host_token));
  ruin_page(sql().execAndGet("SELECT rootpage FROM sqlite_master WHERE name = 'games_awake'").getInt());
  hosted.open();
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "store_failed");
  EXPECT_EQ(hosted.play(seat(last, "ash"), {"step"})["can_undo"], true);
  EXPECT_FALSE(storage::remove_game(hosted.db(), game.id));
  EXPECT_EQ(refusal_of([&] { hosted->picture(ash); }), "unknown_game");
}

TEST_F(Upkeep, FilesThatOthersCouldReadAreMadePrivate) {
  constexpr fs::perms owners = fs::perms::owner_read | fs::perms::owner_write;
  SQLite::Database keeps_the_log = sql();
  keeps_the_log.exec("SELECT count(*) FROM games");
  hosted.close();
  for (const bool serves : {false, true}) {
    const Lines endings{"", "-wal", "-shm", "-lock"};
    for (const std::string& ending : endings)
      fs::permissions(hosted.db().concat(ending), owners | fs::perms::group_read | fs::perms::others_read);
    serves ? hosted.open() : void(storage::stored_games(hosted.db()));
    for (const std::string& ending : endings) EXPECT_EQ(fs::status(hosted.db().concat(ending)).permissions(), owners);
  }
}

/// Plays another process that, just as each checkpoint begins, completes one of its own and commits. That is what
/// SQLite's "WAL-reset bug" takes, if the commit restarts the log.
class Intruder {
 public:
  explicit Intruder(const fs::path& file) : file_(file), connection_(file.string(), SQLite::OPEN_READWRITE) {
    instance = this;
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(&attach));
  }
  ~Intruder() { sqlite3_reset_auto_extension(); }

  std::promise<void> met_two;
  int restarts = 0;
  std::vector<sqlite3*> connections;

 private:
  static int attach(sqlite3* opened, const char** /*error*/, const void* /*api*/) {
    instance->connections.push_back(opened);
    return sqlite3_trace_v2(opened, SQLITE_TRACE_STMT, &on_statement, nullptr);
  }

  static int on_statement(unsigned /*kind*/, void* /*context*/, void* /*statement*/, void* text) {
    if (std::string_view(static_cast<const char*>(text)).starts_with("PRAGMA wal_checkpoint")) instance->intrude();
    return 0;
  }

  void intrude() {
    // The header's salt changes at each restart.
    const auto header = [&] { return formats::read_file(fs::path(file_).concat("-wal")).bytes.substr(0, 32); };
    const std::string before = header();
    connection_.tryExec("PRAGMA wal_checkpoint(PASSIVE); UPDATE uptime SET ms = ms + 1");
    restarts += header() == before ? 0 : 1;
    if (++checkpoints_ == 2) met_two.set_value();
  }

  static inline Intruder* instance = nullptr;
  fs::path file_;
  SQLite::Database connection_;
  int checkpoints_ = 0;
};

TEST_F(Upkeep, NoCommitCanRestartTheLogAsACheckpointBegins) {
  hosted.close();
  Intruder intruder(hosted.db());
  {
    const auto opened = storage::open_store(hosted.db(), storage::Access::serve);
    host::Store& store = *opened;
    // The connection that commits must never checkpoint by itself.
    sqlite3_stmt* query = nullptr;
    ASSERT_EQ(sqlite3_prepare_v2(intruder.connections.at(0), "PRAGMA wal_autocheckpoint", -1, &query, nullptr), 0);
    EXPECT_EQ(sqlite3_step(query), SQLITE_ROW);
    EXPECT_EQ(sqlite3_column_int(query, 0), 0);
    sqlite3_finalize(query);
    for (int write = 1; write <= 128; ++write) store.write_uptime(Uptime(write));
    ASSERT_EQ(intruder.met_two.get_future().wait_for(60s), std::future_status::ready);
  }
  EXPECT_EQ(intruder.restarts, 0);
}

}  // namespace
}  // namespace hexumpire::host
