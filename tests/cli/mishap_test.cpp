// "Nothing acknowledged is lost", tried on the program itself: kills, a full disk, locks and backups.

#include <array>
#include <fstream>
#include <thread>

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sys/resource.h>

#include "cli/command_line.hpp"
#include "cli/players.hpp"
#include "core/rng.hpp"
#include "os/system.hpp"
#include "rig/running_server.hpp"

namespace hexumpire::cli {
namespace {

using namespace std::chrono_literals;

const Json ambush_of_two = {{"scenario", "convoy-ambush"}};
const Json battle_with_a_bot = {{"scenario", "pitched-battle"}, {"seats", {{"red", "bot:quick"}}}};
const Json campaign_of_two = {{"scenario", "uprising"},
                              {"seats", {{"lizards", "bot:quick"}, {"orcs", "bot:quick"}}},
                              {"settings", {{"turns", 3}, {"battles", "screen"}}}};

template <class Condition>
bool eventually(const Condition& holds) {
  for (int tries = 0; tries < 6000 && !holds(); ++tries) std::this_thread::sleep_for(10ms);
  return holds();
}

class Mishaps : public CommandLine {
 protected:
  void SetUp() override {
    CommandLine::SetUp();
    db = folder + "/games.db";
    restart();
  }

  void restart() { server.emplace(program(), db); }
  std::uint16_t port() { return server->port(); }

  void play(Players& players, int actions) {
    rig::ApiClient api_client(port());
    for (const int goal = players.actions() + actions; players.actions() < goal && !players.over();) {
      ASSERT_FALSE(players.step(api_client).has_value());
    }
  }

  void expect_whole(const Players& players) {
    rig::ApiClient api_client(port());
    players.expect_whole(api_client, db);
  }

  /// Plays until a post is refused, which must leave the game as it was. Returns the error's message.
  std::string first_refusal(Players& players) {
    rig::ApiClient api_client(port());
    const auto picture = [&] {
      Json seen = api_client.ask(players.links().host);
      seen.erase("clock");
      return seen;
    };
    while (!players.over()) {
      const Json before = picture();
      const std::optional<server::Reply> refusal = players.step(api_client);
      if (!refusal) continue;
      EXPECT_EQ(refusal->status, 503);
      EXPECT_EQ(rig::code_of(*refusal), "store_failed");
      EXPECT_EQ(picture(), before);
      return Json::parse(refusal->body).at("error").at("message");
    }
    return "no refusal";
  }

  void expect_a_sound_record(const Players& players) {
    ASSERT_EQ(run("export --with-secrets " + players.links().host.game + " --db " + db), 0) << err;
    EXPECT_EQ(run("verify " + write("record.json", out)), 0) << err;
  }

  std::string db;
  std::optional<rig::RunningServer> server;
};

class Kills : public Mishaps {
 protected:
  void start_a_campaign_of_bots() {
    Json wanted = {{"scenario", "uprising"}};
    for (const char* seat : {"arabia", "barbarians", "lizards", "orcs"}) wanted["seats"][seat] = "bot:quick";
    bots = rig::ApiClient(port()).create(wanted).host;
  }

  /// With nobody asking the server about their game.
  void expect_the_bots_to_carry_on() {
    const int before = rig::entries_stored(db, bots.game);
    const auto at_rest = [&] {
      return !storage::open_store(db, storage::Access::read)->wake_times().contains(bots.game);
    };
    ASSERT_TRUE(eventually([&] { return rig::entries_stored(db, bots.game) > before || at_rest(); }));
    if (!at_rest()) return;
    EXPECT_EQ(rig::ApiClient(port()).ask(bots).at("over"), true);
    start_a_campaign_of_bots();
  }

  /// A spotter's look, which ends by itself after two seconds.
  std::string start_a_timer() {
    rig::ApiClient api_client(port());
    const rig::Link link = api_client
                               .create({{"scenario", "three-crowns"},
                                        {"seats", {{"marches", "bot:quick"}, {"greenwood", "bot:quick"}}},
                                        {"settings", {{"spotting_seconds", 2}}}})
                               .people.front();
    EXPECT_TRUE(eventually([&] {
      const Json open = api_client.ask(link, "/actions");
      if (!api_client.ask(link).at("clock").at("timers").empty()) return true;
      if (open.at("actions").empty()) return false;
      const bool may_spot = std::ranges::count(open.at("actions"), Json("spot")) > 0;
      const Json action = may_spot ? Json("spot") : api_client.ask(link, "/hint").at("action");
      api_client.call(link, "/actions", {{"revision", open.at("revision")}, {"action", action}});
      return false;
    }));
    return link.game;
  }

  void expect_time_to_be_called(const std::string& game) {
    EXPECT_TRUE(eventually([&] {
      return std::ranges::any_of(storage::open_store(db, storage::Access::read)->entries(game, 0),
                                 [](const std::string& entry) { return entry.starts_with(R"({"action":"time)"); });
    }));
  }

  rig::Link bots;
};

TEST_F(Kills, AtRandomMomentsLoseNothingAndTimersAndBotsCarryOn) {
  const int kills = os::environment("HEXUMPIRE_LONG") ? 200 : 8;
  const std::array wanted{ambush_of_two, battle_with_a_bot, campaign_of_two};
  std::vector<Players> games;
  games.reserve(wanted.size());
  for (const Json& game : wanted) games.emplace_back(port(), game);
  start_a_campaign_of_bots();

  Rng rng{5};
  int cut_short = 0;
  std::array<int, 3> actions{};
  for (int kill = 0; kill < kills; ++kill) {
    SCOPED_TRACE("kill " + std::to_string(kill));
    const std::optional<std::string> timed = kill % 8 == 0 ? std::optional(start_a_timer()) : std::nullopt;
    std::vector<std::future<void>> playing;
    playing.reserve(games.size());
    for (Players& game : games) playing.push_back(game.play_on(port()));
    std::this_thread::sleep_for(1us * static_cast<int>(rng.below(300'000)));
    ASSERT_TRUE(server->kill()) << rig::messages_of(db);
    for (std::future<void>& each : playing) each.get();

    if (kill % 4 == 1) {  // and once more, while it recovers
      restart();
      std::this_thread::sleep_for(1us * static_cast<int>(rng.below(20'000)));
    }
    restart();
    rig::ApiClient api_client(port());
    expect_the_bots_to_carry_on();
    if (timed) expect_time_to_be_called(*timed);
    for (std::size_t kind = 0; kind < games.size(); ++kind) {
      cut_short += games[kind].repeat(api_client) ? 1 : 0;
      expect_whole(games[kind]);
      if (!games[kind].over()) continue;
      expect_a_sound_record(games[kind]);
      actions.at(kind) += games[kind].actions();
      games[kind] = Players(port(), wanted.at(kind));
    }
    ASSERT_FALSE(HasFailure()) << rig::messages_of(db);
  }

  for (std::size_t kind = 0; kind < games.size(); ++kind) {
    EXPECT_GT(actions.at(kind) += games[kind].actions(), 0);
    expect_a_sound_record(games[kind]);
  }
  EXPECT_EQ(SQLite::Database(db).execAndGet("PRAGMA integrity_check").getString(), "ok");
  RecordProperty("summary", fmt::format("{} kills cut {} posts short. Actions: {} in ambushes, {} in battles, {} in "
                                        "campaigns.",
                                        kills, cut_short, actions[0], actions[1], actions[2]));
}

#ifdef __linux__
TEST_F(Mishaps, PastAQuotaAPostIsRefusedAndTheGameGoesOnOnceThereIsRoom) {
  const auto limit_files_to = [&](rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    ASSERT_EQ(prlimit(server->process(), RLIMIT_FSIZE, &limit, nullptr), 0);
  };
  Players players(port(), ambush_of_two);
  // Each limit cuts a transaction at another byte.
  for (const std::uintmax_t room : {0U, 100U, 5000U, 20'000U, 70'000U}) {
    limit_files_to(std::filesystem::file_size(db + "-wal") + room);
    EXPECT_EQ(first_refusal(players),
              "The server cannot use its database: the disk is full or failing. Nothing has changed.");
    if (room == 5000) restart();
    expect_whole(players);
    limit_files_to(RLIM_INFINITY);
    play(players, 1);
  }
  expect_whole(players);
  expect_a_sound_record(players);
}
#endif

// `./test --long crashes` mounts a small disk for this, so that no real one is filled.
TEST_F(Mishaps, DISABLED_OnAFullDiskAPostIsRefusedAndTheGameGoesOnOnceThereIsRoom) {
  ASSERT_LT(std::filesystem::space(folder).capacity, 100'000'000U);
  Players players(port(), ambush_of_two);
  play(players, 5);
  for (std::ofstream ballast(folder + "/ballast"); ballast << std::string(4096, 'x') << std::flush;) {
  }
  EXPECT_EQ(first_refusal(players), "The server cannot use its database: the disk is full. Nothing has changed.");
  expect_whole(players);
  std::filesystem::remove(folder + "/ballast");
  play(players, 5);
  restart();
  expect_whole(players);
  expect_a_sound_record(players);
}

TEST_F(Mishaps, WhileAnotherProgramLocksTheDatabaseAPostIsRefused) {
  Players players(port(), ambush_of_two);
  play(players, 5);
  {
    SQLite::Database other(db, SQLite::OPEN_READWRITE, 10'000);
    other.exec("BEGIN EXCLUSIVE");
    for (int times = 0; times < 3; ++times) {
      EXPECT_EQ(first_refusal(players),
                "The server cannot use its database: another program has locked it. Nothing has changed.");
    }
    EXPECT_NE(rig::messages_of(db).find("another program has locked it"), std::string::npos);
  }
  play(players, 5);
  restart();
  expect_whole(players);
}

TEST_F(Mishaps, ASecondServerIsRefusedUnderAnyNameOfTheFile) {
  Players players(port(), ambush_of_two);
  std::filesystem::create_symlink(db, folder + "/alias.db");
  for (const std::string& name : {db, folder + "/alias.db", folder + "/./games.db"}) {
    EXPECT_THROW(rig::RunningServer(program(), name).port(), std::runtime_error);
    EXPECT_NE(rig::messages_of(name).find(name + ": another server is using this database"), std::string::npos);
  }
  play(players, 5);
  expect_whole(players);
}

TEST_F(Mishaps, ABackupTakenInMidPlayIsServedWithTheSameLinks) {
  Players waiting(port(), campaign_of_two);
  play(waiting, 10);
  Players busy(port(), ambush_of_two);
  play(busy, 10);
  const Players::Actions before = busy.acknowledged();
  const std::string copy = folder + "/copy.db";
  std::future<void> playing = busy.play_on(port());
  EXPECT_EQ(json_of("backup " + copy + " --db " + db).at("games"), 2);
  server->kill();
  playing.get();

  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(copy).permissions(), perms::owner_read | perms::owner_write);
  db = copy;
  restart();
  expect_whole(waiting);
  const Players::Actions kept = busy.stored_actions(copy);
  for (const auto& [seat, actions] : before) {
    EXPECT_EQ(std::ranges::mismatch(actions, kept.at(seat)).in1, actions.end());
  }
  play(waiting, 10);
  expect_a_sound_record(busy);
}

TEST_F(Mishaps, ABackupCopiedOverACrashedDatabaseIsNotMixedWithItsLog) {
  Players players(port(), ambush_of_two);
  play(players, 5);
  const Players then = players;
  const std::string copy = folder + "/copy.db";
  ASSERT_EQ(run("backup " + copy + " --db " + db), 0) << err;
  play(players, 5);
  server->kill();
  std::filesystem::copy_file(copy, db, std::filesystem::copy_options::overwrite_existing);

  restart();
  EXPECT_THROW(port(), std::runtime_error);
  EXPECT_NE(rig::messages_of(db).find("games.db-wal is left from the database that it replaced"), std::string::npos);
  std::filesystem::remove(db + "-wal");
  restart();
  expect_whole(then);
}

TEST_F(Mishaps, ABackupReplacesNothingAndNamesWhatIsWrong) {
  port();
  const std::string notes = write("notes.txt", "Keep me.");
  for (const auto& [arguments, cause] :
       {std::pair{notes + " --db " + db, "this exists already"},
        {db + " --db " + db, "this exists already"},
        {folder + "/no/copy.db --db " + db, "cannot write the backup: No such file or directory"},
        {folder + "/copy.db --db " + folder + "/none.db", "none.db: there is no database here"},
        {folder + "/copy.db --db " + notes, "file is not a database"}}) {
    EXPECT_EQ(run("backup " + arguments), 1) << arguments;
    EXPECT_NE(err.find(cause), std::string::npos) << err;
  }
  EXPECT_EQ(formats::read_file(notes).bytes, "Keep me.");
  EXPECT_FALSE(std::filesystem::exists(folder + "/copy.db") || std::filesystem::exists(folder + "/none.db"));
}

}  // namespace
}  // namespace hexumpire::cli
