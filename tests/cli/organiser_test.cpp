// The program with no terminal: starting it twice, and the organiser's controls.

#include <chrono>
#include <csignal>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/fsuid.h>
#endif

#include "cli/command_line.hpp"
#include "os/network.hpp"
#include "rig/api_client.hpp"
#include "rig/running_server.hpp"
#include "storage/sqlite_store.hpp"

namespace hexumpire::cli {
namespace {

class Desktop : public CommandLine {
 protected:
  using Program = std::unique_ptr<rig::RunningServer>;

  void SetUp() override {
    CommandLine::SetUp();
    db = folder + "/data/hexumpire/games.db";
    std::filesystem::create_directories(folder + "/data/hexumpire");
    for (const char* opener : {"xdg-open", "open"}) script(opener, fmt::format("echo \"$1\" >>{}/opened", folder));
    write("opened", "");
    script("double-click", fmt::format("XDG_DATA_HOME={0}/data PATH={0}:$PATH exec '{1}'", folder, HEXUMPIRE_PROGRAM));
    // Below the ports that the system hands out, and apart from other tests'.
    std::ofstream(db + "-organiser") << Json{{"port", 20'000 + getpid() % 400 * 25}};
  }

  void script(const std::string& name, const std::string& line) {
    std::filesystem::permissions(write(name, "#!/bin/sh\n" + line + "\n"), std::filesystem::perms::owner_all);
  }
  [[nodiscard]] Program double_click() const {
    return std::make_unique<rig::RunningServer>(folder + "/double-click", db);
  }

  template <class Condition>
  static void wait_until(const Condition& holds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (!holds()) {
      if (std::chrono::steady_clock::now() > end) throw std::logic_error("waited in vain");
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }

  /// The address that the browser was given at that start, counted from 1.
  [[nodiscard]] std::string opened(int start) const {
    std::string link;
    wait_until([&] {
      std::ifstream file(folder + "/opened");
      for (int line = 0; line < start; ++line) std::getline(file, link);
      return file.good();
    });
    return link;
  }

  [[nodiscard]] static server::Reply send(std::uint16_t port, const std::string& route, const std::string& token,
                                          const std::string& body = "{}", const std::string& address = "127.0.0.1") {
    return server::Client(port, address)
        .exchange(fmt::format("{} /api/v1/server{} HTTP/1.1\r\nHost: {}:{}\r\nAuthorization: Bearer {}\r\n"
                              "Content-Length: {}\r\n\r\n{}",
                              route.empty() ? "GET" : "POST", route, address, port, token, body.size(), body));
  }
  static server::Reply follow(const std::string& link) {
    const auto port = static_cast<std::uint16_t>(std::stoi(link.substr(link.rfind(':') + 1)));
    return send(port, "/organiser", link.substr(link.rfind('=') + 1));
  }
  [[nodiscard]] Json organiser_file() const { return Json::parse(formats::read_file(db + "-organiser").bytes); }
  [[nodiscard]] server::Reply control(std::uint16_t port, const std::string& route,
                                      const std::string& body = "{}") const {
    return send(port, route, organiser_file().at("key"), body);
  }
  [[nodiscard]] Json status(std::uint16_t port) const { return Json::parse(control(port, "").body).at("organiser"); }

  /// In two parts. Gives the body that names it.
  [[nodiscard]] std::string upload(std::uint16_t port, const std::string& bytes) const {
    std::string named = control(port, "/upload").body;
    const std::string route = "/upload/part?upload=" + Json::parse(named).at("upload").get<std::string>();
    EXPECT_EQ(control(port, route + "&part=0", bytes.substr(0, bytes.size() / 2)).status, 200);
    EXPECT_EQ(rig::code_of(control(port, route + "&part=0", "again")), "wrong_part");
    EXPECT_EQ(control(port, route + "&part=1", bytes.substr(bytes.size() / 2)).status, 200);
    return named;
  }

  static std::vector<std::string> games_in(const std::string& file) {
    return storage::open_store(file, storage::Access::read)->game_ids();
  }

  std::string db;
  Json ambush = {{"scenario", "convoy-ambush"}};
};

#ifdef __linux__
TEST_F(Desktop, AnotherUserCannotUseTheLinkThatTheBrowserWasGiven) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can make a socket as another user";
  const Program program = double_click();
  const std::string link = opened(1);
  setfsuid(65'534);
  const server::Reply to_another = follow(link);
  setfsuid(0);
  EXPECT_EQ(rig::code_of(to_another), "wrong_ticket");
  EXPECT_EQ(follow(link).status, 200);
}
#endif

TEST_F(Desktop, AStartOpensThePageAndASecondOpensItAgain) {
  std::filesystem::remove_all(folder + "/data");
  std::filesystem::create_directories(folder + "/data/hexumpire");  // for the rig's messages
  const Program first = double_click();
  const std::uint16_t port = first->port();
  EXPECT_TRUE(port >= 8460 && port <= 8480) << port;
  EXPECT_TRUE(opened(1).starts_with(fmt::format("http://127.0.0.1:{}/#organiser=", port)));
  const std::string key = Json::parse(follow(opened(1)).body).at("key");
  EXPECT_EQ(rig::code_of(follow(opened(1))), "wrong_ticket");

  const Program second = double_click();
  EXPECT_EQ(second->port(), port);
  EXPECT_TRUE(second->stop(0));
  EXPECT_EQ(Json::parse(follow(opened(2)).body).at("key"), key);

  EXPECT_EQ((opened(1) + opened(2) + rig::messages_of(db)).find(key), std::string::npos);
  EXPECT_EQ(rig::messages_of(db).find("organiser="), std::string::npos);
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(db + "-organiser").permissions(), perms::owner_read | perms::owner_write);

  EXPECT_EQ(send(port, "/stop", key).status, 200);
  EXPECT_TRUE(first->stop(0));
}

TEST_F(Desktop, ManyStartsAtOnceAfterACrashMakeOneServerAtTheSameAddress) {
  const Program crashed = double_click();
  const std::uint16_t port = crashed->port();
  const std::string stale = opened(1);
  const Json key = organiser_file().at("key");
  ASSERT_TRUE(crashed->kill());

  std::array<Program, 4> starts;
  for (Program& start : starts) start = double_click();
  for (const Program& start : starts) EXPECT_EQ(start->port(), port);
  for (const int start : {3, 4, 5}) EXPECT_EQ(opened(start), opened(2));
  EXPECT_EQ(rig::code_of(follow(stale)), "wrong_ticket");
  EXPECT_EQ(Json::parse(follow(opened(2)).body).at("key"), organiser_file().at("key"));
  EXPECT_GE(send(port, "/backup", key).status, 400) << "an open page may have shown the old key to anybody";
  EXPECT_EQ(control(port, "/stop").status, 200);
  for (const Program& start : starts) EXPECT_TRUE(start->stop(0));
}

TEST_F(Desktop, ATakenPortIsStoodInForOnlyWhileItIsTaken) {
  rig::RunningServer another_program(HEXUMPIRE_PROGRAM, folder + "/other.db");
  const std::uint16_t free_port = organiser_file().at("port");
  std::ofstream(db + "-organiser") << Json{{"port", another_program.port()}};
  const Program displaced = double_click();
  EXPECT_NE(displaced->port(), another_program.port());
  EXPECT_EQ(status(displaced->port()).at("usual_port"), another_program.port());
  EXPECT_TRUE(displaced->stop(SIGTERM));
  EXPECT_EQ(organiser_file().at("port"), another_program.port());

  std::ofstream(db + "-organiser") << Json{{"port", free_port}};
  const Program at_home = double_click();
  EXPECT_EQ(at_home->port(), free_port);
  EXPECT_EQ(status(free_port).at("usual_port"), nullptr);
}

TEST_F(Desktop, AFailedStartWithNoTerminalOpensItsMessage) {
  const std::string no_database(5000, 'x');
  std::ofstream(db) << no_database;
  EXPECT_EQ(shell(folder + "/double-click"), 1);
  EXPECT_NE(formats::read_file(opened(1)).bytes.find("cannot use this database"), std::string::npos);
  EXPECT_EQ(formats::read_file(db).bytes, no_database);
}

TEST_F(Desktop, ADamagedFileOfTheOrganisersIsMadeAgain) {
  std::ofstream(db + "-organiser") << R"({"key": 7, "li)";
  rig::RunningServer server(HEXUMPIRE_PROGRAM, db);
  server.port();
  EXPECT_EQ(follow(organiser_file().at("link")).status, 200);
}

TEST_F(Desktop, PhonesAreLetInAgainAtTheNextDoubleClickButNotByAScriptsServe) {
  Program program = double_click();
  const server::Reply reply = control(program->port(), "/phones", R"({"allowed": true})");
  if (os::lan_addresses().empty()) {
    EXPECT_EQ(rig::code_of(reply), "no_network");
    return;
  }
  const std::string address = os::lan_addresses().front();
  const auto phone_asks = [&] { return send(program->port(), "", organiser_file().at("key"), "", address); };
  const Json for_a_phone = {{"is_local", false},
                            {"link_origin", fmt::format("http://{}:{}", address, program->port())}};
  EXPECT_EQ(Json::parse(phone_asks().body), for_a_phone);

  EXPECT_TRUE(program->stop(SIGTERM));
  program = std::make_unique<rig::RunningServer>(HEXUMPIRE_PROGRAM, db);
  EXPECT_EQ(status(program->port()).at("phones").at("state"), "off");

  EXPECT_TRUE(program->stop(SIGTERM));
  program = double_click();
  EXPECT_EQ(Json::parse(phone_asks().body), for_a_phone);

  EXPECT_EQ(control(program->port(), "/phones", R"({"allowed": false})").status, 200);
  EXPECT_TRUE(program->kill());
  program = double_click();
  EXPECT_THROW(std::ignore = phone_asks(), std::runtime_error);
}

TEST_F(Desktop, ADownloadedBackupIsRestoredAndTheServerKeepsItsHoldOnTheDatabase) {
  rig::RunningServer server(HEXUMPIRE_PROGRAM, db);
  rig::ApiClient client(server.port());
  const std::string first = client.create(ambush).host.game;
  server::Reply backup = control(server.port(), "/backup");
  EXPECT_EQ(Json::parse(backup.headers["summary"]), (Json{{"games", 1}, {"damaged", 0}, {"salvaged", false}}));
  EXPECT_EQ(json_of(fmt::format("restore {} --db {}/new.db", write("saved.db", backup.body), folder)).at("games"), 1);
  EXPECT_EQ(games_in(folder + "/new.db"), std::vector{first});
  wait_until([&] { return std::filesystem::is_empty(db + "-transfers"); });

  // Had the server lost SQLite's lock, this would take its log away, and the next game with it.
  EXPECT_EQ(run("games"), 0);
  client.create(ambush);
  ASSERT_TRUE(server.kill());
  EXPECT_EQ(games_in(db).size(), 2U);
}

TEST_F(Desktop, ABackupIsPutBackAtTheSameAddressAndTheReplacedGamesAreKept) {
  const Program program = double_click();
  const std::uint16_t port = program->port();
  const rig::Link early = rig::ApiClient(port).create(ambush).host;
  const std::string backup = control(port, "/backup").body;
  const rig::Link late = rig::ApiClient(port).create(ambush).host;

  const auto put_back = [&](const std::string& bytes, int games) {
    const Json last = status(port).at("restored");
    const std::string named = upload(port, bytes);
    EXPECT_EQ(rig::code_of(control(port, "/restore", named)), "not_checked");
    EXPECT_EQ(Json::parse(control(port, "/upload/check", named).body).at("games"), games);
    EXPECT_EQ(control(port, "/restore", named).status, 200);
    Json outcome;
    wait_until([&] {
      try {
        outcome = status(port).at("restored");
      } catch (const std::runtime_error&) {
        return false;
      }
      return outcome != last;
    });
    return outcome.at("replaced").get<std::string>();
  };
  // While another program has the database open, the latest games stay in its log.
  auto viewer = storage::open_store(db, storage::Access::read);
  EXPECT_EQ(viewer->game_ids().size(), 2U);
  const std::string replaced = put_back(backup, 1);
  viewer.reset();
  EXPECT_EQ(rig::ApiClient(port).call(early, "").status, 200);
  EXPECT_EQ(rig::ApiClient(port).call(late, "").status, 404);

  put_back(formats::read_bytes(replaced, 8), 2);
  EXPECT_EQ(rig::ApiClient(port).call(late, "").status, 200);
  EXPECT_TRUE(program->stop(SIGTERM));
  EXPECT_FALSE(std::filesystem::exists(db + "-transfers"));
}

TEST_F(Desktop, WhatIsNoBackupIsRefusedAndChangesNothing) {
  rig::RunningServer server(HEXUMPIRE_PROGRAM, db);
  const std::uint16_t port = server.port();
  const rig::Link game = rig::ApiClient(port).create(ambush).host;
  std::string from_the_future = control(port, "/backup").body;
  from_the_future.at(63) = 99;  // the last byte of SQLite's user_version
  for (const std::string& bytes : {std::string(), std::string(5000, 'x'), from_the_future}) {
    const std::string named = upload(port, bytes);
    EXPECT_EQ(rig::code_of(control(port, "/upload/check", named)), "bad_input");
    EXPECT_EQ(rig::code_of(control(port, "/restore", named)), "not_checked");
  }
  EXPECT_EQ(rig::code_of(control(port, "/restore", R"({"upload": "../games.db"})")), "unknown_upload");
  EXPECT_EQ(rig::ApiClient(port).call(game, "").status, 200);
}

}  // namespace
}  // namespace hexumpire::cli
