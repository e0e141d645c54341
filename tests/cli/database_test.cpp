// The commands that look after a database, on the program itself.

#include <SQLiteCpp/Database.h>

#include "cli/command_line.hpp"
#include "cli/players.hpp"
#include "rig/running_server.hpp"

namespace hexumpire::cli {
namespace {

class DatabaseCommands : public CommandLine {
 protected:
  void SetUp() override {
    CommandLine::SetUp();
    db = folder + "/games.db";
    server.emplace(program(), db);
  }
  rig::Link create(const Json& game = {{"scenario", "convoy-ambush"}}) {
    return rig::ApiClient(server->port()).create(game).host;
  }
  int status_of(const rig::Link& link) { return rig::ApiClient(server->port()).call(link, "").status; }

  std::string db;
  std::optional<rig::RunningServer> server;
};

TEST_F(DatabaseCommands, ABackupNamesEachDamagedGameAndSavesTheRest) {
  const rig::Link cut = create();
  const rig::Link garbled = create();
  const rig::Link sound = create();
  server->kill();
  SQLite::Database(db, SQLite::OPEN_READWRITE)
      .exec("UPDATE entries SET body = substr(body, 1, length(body) - 9) WHERE game = '" + cut.game +
            "'; UPDATE games SET body = 'x' WHERE id = '" + garbled.game + "'");

  const Json games = json_of("games --db " + db).at("games");
  ASSERT_EQ(games.size(), 3U);
  EXPECT_TRUE(games[1].contains("damaged"));
  EXPECT_EQ(games[2]["title"], "Convoy Ambush");
  EXPECT_EQ(run("games --db " + db), 0);
  EXPECT_NE(out.find(garbled.game + "  damaged"), std::string::npos) << out;
  EXPECT_EQ(run("export --with-secrets " + garbled.game + " --db " + db), 1);
  EXPECT_NE(err.find("game " + garbled.game + " is damaged"), std::string::npos) << err;

  const std::string copy = folder + "/copy.db";
  EXPECT_EQ(run("backup --json " + copy + " --db " + db), 1);
  EXPECT_EQ(Json::parse(out)["games"], 1);
  EXPECT_EQ(Json::parse(out)["damaged"].size(), 2U);
  for (const rig::Link& link : {cut, garbled}) EXPECT_NE(err.find("game " + link.game + " is damaged"), err.npos);
  EXPECT_EQ(err.find(sound.game), std::string::npos);
  server.emplace(program(), copy);
  EXPECT_EQ(status_of(sound), 200);

  for (const rig::Link& link : {cut, garbled})
    EXPECT_EQ(json_of("remove " + link.game + " --db " + copy)["removed"], true);
  EXPECT_EQ(json_of("backup " + folder + "/clean.db --db " + copy)["damaged"], Json::array());
}

TEST_F(DatabaseCommands, AServedGameOfBusyBotsIsRehostedAndRemoved) {
  Json wanted = {{"scenario", "uprising"}, {"settings", {{"turns", 100}}}};
  for (const char* seat : {"arabia", "barbarians", "lizards", "orcs"}) wanted["seats"][seat] = "bot:quick";
  const rig::Link lost = create(wanted);
  const auto page = rig::ApiClient(server->port()).watch(lost);
  const Json links = json_of("rehost " + lost.game + " --public-url https://games.example --db " + db);
  const rig::Link found{lost.game, "", links.at("host_token")};
  EXPECT_EQ(links["host_url"], "https://games.example/#/game/" + lost.game + "/" + found.token);
  EXPECT_EQ(status_of(lost), 401);
  EXPECT_EQ(status_of(found), 200);
  std::string last;
  while (const std::optional<std::string> message = page->hear()) last = *message;
  EXPECT_NE(last.find("wrong_token"), std::string::npos);
  ASSERT_EQ(run("export --with-secrets " + lost.game + " --db " + db), 0) << err;
  EXPECT_EQ(json_of("verify " + write("record.json", out))["rules_replayed"], true);

  EXPECT_EQ(run("remove " + lost.game + " --db " + db), 0) << err;
  EXPECT_EQ(status_of(found), 404);
  EXPECT_EQ(json_of("games --db " + db)["games"], Json::array());
}

TEST_F(DatabaseCommands, AWrongNameChangesNothing) {
  const rig::Link game = create();
  const std::string notes = write("notes.txt", "Keep me.");
  ASSERT_EQ(run("backup " + folder + "/copy.db --db " + db), 0) << err;
  for (const auto& [arguments, cause] :
       {std::pair{"rehost nosuch --db " + db, "there is no game \"nosuch\" here"},
        {"remove nosuch --db " + db, "there is no game \"nosuch\" here"},
        {"rehost " + game.game + " --db " + folder + "/none.db", "there is no database here"},
        {"remove " + game.game + " --db " + notes, "file is not a database"},
        {"restore " + folder + "/copy.db --db " + db, "a server is using this database; stop it first"},
        {"restore " + notes + " --db " + folder + "/none.db", "file is not a database"},
        {"restore " + db + " --db " + db, "this is the backup itself"}}) {
    EXPECT_EQ(run(arguments), 1) << arguments;
    EXPECT_NE(err.find(cause), std::string::npos) << err;
  }
  EXPECT_EQ(status_of(game), 200);
  EXPECT_EQ(formats::read_file(notes).bytes, "Keep me.");
  EXPECT_FALSE(std::filesystem::exists(folder + "/none.db"));
}

#ifdef __linux__
/// Runs the manual's own lines, with /var/lib in the scratch folder and tests/cli/systemctl in place of systemd.
class UnderTheUnit : public CommandLine {
 protected:
  void SetUp() override {
    CommandLine::SetUp();
    // A copy, since the service's user may be unable to reach the build.
    ASSERT_EQ(shell("cp '" + program() + "' tests/cli/systemctl packaging/hexumpire.service " + folder +
                    " && chmod 755 " + folder + " " + folder + "/hexumpire"),
              0);
  }
  void TearDown() override {
    as_admin("systemctl stop hexumpire");
    CommandLine::TearDown();
  }

  int as_admin(const std::string& script) {
    return shell("cd " + folder + " && PATH=" + folder + ":$PATH sh -e " + write("steps.sh", script));
  }
  int follow(const std::string& heading) {
    const std::string manual = formats::read_file("docs/hosting.md").bytes;
    const std::size_t start = manual.find("```sh\n", manual.find("# " + heading + "\n")) + 6;
    std::string steps = manual.substr(start, manual.find("```", start) - start);
    for (std::size_t at = 0; (at = steps.find(" /var/lib", at)) != std::string::npos;) steps.insert(++at, folder);
    return as_admin(steps);
  }
  [[nodiscard]] std::uint16_t port() const {
    const std::string address = formats::read_file(folder + "/address").bytes;
    return static_cast<std::uint16_t>(std::stoi(address.substr(address.rfind(':') + 1)));
  }
};

TEST_F(UnderTheUnit, TheManualsStepsBackUpAndRestore) {
  ASSERT_EQ(as_admin("systemctl start hexumpire"), 0) << err;
  Players players(port(), {{"scenario", "convoy-ambush"}});
  const auto play = [&] {
    rig::ApiClient api_client(port());
    for (const int goal = players.actions() + 3; players.actions() < goal;)
      ASSERT_FALSE(players.step(api_client).has_value());
  };
  play();
  ASSERT_EQ(follow("Backups"), 0) << err;
  ASSERT_EQ(as_admin("mv games-*.db games-2026-05-01.db"), 0) << err;
  const Players at_the_backup = players;
  play();
  const std::string db = folder + "/var/lib/hexumpire/games.db";
  const int latest = rig::entries_stored(db, players.links().host.game);

  // After a crash, which leaves a log; and on a new machine, where the service has never run.
  for (const std::string mishap : {"systemctl kill hexumpire", "systemctl stop hexumpire; rm -r var"}) {
    SCOPED_TRACE(mishap);
    ASSERT_EQ(as_admin(mishap), 0) << err;
    ASSERT_EQ(follow("Restoring"), 0) << err;
    players = at_the_backup;
    rig::ApiClient api_client(port());
    players.expect_whole(api_client, db);
    play();
    if (mishap.ends_with("var")) continue;
    EXPECT_EQ(rig::entries_stored(db + ".replaced-1", players.links().host.game), latest);
  }
}
#endif

}  // namespace
}  // namespace hexumpire::cli
