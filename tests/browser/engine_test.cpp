// The browser's engine, natively. web/e2e/browser-edition/engine.test.ts has what only a browser can show.

#include "browser/engine.hpp"

#include <fstream>
#include <set>

#include <gtest/gtest.h>

#include "host/test_host.hpp"
#include "toy/io.hpp"

namespace hexumpire::browser {
namespace {

using namespace std::chrono_literals;

struct StringFile final : storage::VirtualFile {
  [[nodiscard]] std::int64_t size() const override { return std::ssize(content); }
  void read(std::int64_t offset, std::span<unsigned char> bytes) const override {
    std::ranges::fill(bytes, 0);
    if (offset < size())
      std::ranges::copy(content.substr(static_cast<std::size_t>(offset), bytes.size()), bytes.begin());
  }
  void write(std::int64_t offset, std::span<const unsigned char> bytes) override {
    content.resize(std::max(content.size(), static_cast<std::size_t>(offset) + bytes.size()));
    std::ranges::copy(bytes, content.begin() + offset);
  }
  void truncate(std::int64_t length) override { content.resize(static_cast<std::size_t>(length)); }
  [[nodiscard]] bool is_writable() const override { return has_room; }

  std::string content;
  bool has_room = true;
};

struct EmptyPool final : lab::WorkerPool {
  [[nodiscard]] int size() const override { return 0; }
  void start(int /*worker*/) override { ADD_FAILURE(); }
  void send(int /*worker*/, const std::string& /*reply*/) override { ADD_FAILURE(); }
  void end(int /*worker*/) override { ADD_FAILURE(); }
};

/// An engine with a game of the toy feud, whose orders are due in a minute.
struct Tab final : Client {
  explicit Tab(const Json& seats = Json::object())
      : created(ask("/games", "", {{"scenario", "feud"}, {"seed", 1}, {"seats", seats}})) {}

  void reply(int id, unsigned /*status*/, const std::string& body, const std::string& /*retry_after*/) override {
    replies[id] = Json::parse(body);
  }
  void push(int id, const std::string& message) override { pushes[id].push_back(Json::parse(message)); }
  void close(int id) override { closed.insert(id); }
  void report(const std::string& fault) override { faults.push_back(fault); }

  [[nodiscard]] std::unique_ptr<Engine> open() {
    return std::make_unique<Engine>(toys, file, clock, *this, pool, "http://club.example/war%20games");
  }
  /// As when a tab is closed, the old engine gets no chance to write.
  void reopen(std::chrono::milliseconds after) {
    const std::string stored = file.content;
    engine.reset();
    file.content = stored;
    clock.advance(after);
    engine = open();
  }
  void work() const {
    while (engine->step() == 0ms) {
    }
  }
  void wait(std::chrono::seconds time) {
    for (; time > 0s; --time) {
      clock.advance(1s);
      work();
    }
  }
  Json ask(const std::string& path, const std::string& token, const Json& body = {}) {
    engine->request(++last_id, body.is_null() ? "GET" : "POST", path, token, body.is_null() ? "" : body.dump());
    work();
    return replies.at(last_id);
  }
  [[nodiscard]] std::string game() const { return "/games/" + created.at("id").get<std::string>(); }
  [[nodiscard]] std::string token_of(const char* seat) const { return created.at("seats").at(seat).at("token"); }
  Json picture(const char* seat) { return ask(game(), token_of(seat)); }
  Json act(const char* seat, const char* action) {
    return ask(game() + "/actions", token_of(seat), {{"revision", picture(seat).at("revision")}, {"action", action}});
  }
  int watch(const std::string& token) {
    engine->subscribe(++last_id, game() + "/live", token);
    return last_id;
  }
  Json time_left() { return picture("ash").at("clock").at("timers").at(0).at("remaining_ms"); }

  std::map<int, Json> replies;
  std::map<int, std::vector<Json>> pushes;
  std::set<int> closed;
  host::Lines faults;
  int last_id = 0;
  toy::Toys toys;
  StringFile file;
  EmptyPool pool;
  ManualClock clock;
  std::unique_ptr<Engine> engine = open();
  Json created;
};

TEST(BrowserEngine, LinksLeadToThePagesOwnFolder) {
  const Tab tab;
  EXPECT_EQ(
      tab.created.at("seats").at("ash").at("url"),
      "http://club.example/war%20games/#/game/" + tab.created.at("id").get<std::string>() + "/" + tab.token_of("ash"));
}

TEST(BrowserEngine, AGameWithBotsIsPlayedOutThoughTheTabIsClosedAfterEveryAction) {
  Tab tab({{"birch", "bot:quick"}, {"cedar", "bot:quick"}});
  for (Json seen = tab.picture("ash"); seen.at("over") == false;) {
    const Json hint = tab.ask(tab.game() + "/hint", tab.token_of("ash"));
    ASSERT_FALSE(tab.ask(tab.game() + "/actions", tab.token_of("ash"), hint).contains("error")) << hint;
    seen = tab.picture("ash");
    tab.reopen(1h);
    ASSERT_EQ(tab.picture("ash").at("view"), seen.at("view"));
  }
  const Json record = tab.ask(tab.game() + "/record", tab.token_of("ash"));
  EXPECT_EQ(host::verify(tab.toys, record).replayed, std::ssize(record.at("entries")));
  EXPECT_EQ(tab.faults, host::Lines{});
}

TEST(BrowserEngine, ItsFileIsADatabaseThatAServerOpens) {
  Tab tab;
  tab.act("ash", "roll");
  const host::ScratchFolder folder;
  std::ofstream(folder / "games.db", std::ios::binary) << tab.file.content;
  const Json record = storage::export_game(tab.toys, folder / "games.db", tab.created.at("id"));
  EXPECT_EQ(record.at("entries").back().at("action"), "roll");
}

TEST(BrowserEngine, AFileOfANewerFormatIsRefusedAndLeftAlone) {
  Tab tab;
  tab.engine.reset();
  constexpr std::size_t last_byte_of_user_version = 63;
  tab.file.content.at(last_byte_of_user_version) = storage::store_format + 1;
  const std::string before = tab.file.content;
  EXPECT_TRUE(host::refusal_of([&] { tab.engine = tab.open(); }).ends_with("use a newer version"));
  EXPECT_EQ(tab.file.content, before);
}

TEST(BrowserEngine, ClocksRunOnlyWhileSomebodyCouldMove) {
  Tab tab;
  tab.act("ash", "done");
  const int watch = tab.watch(tab.token_of("ash"));
  tab.wait(10s);
  EXPECT_EQ(tab.time_left(), 50'000);
  EXPECT_EQ(tab.pushes[watch].size(), 1U);

  tab.engine->cancel(watch);  // put aside
  tab.wait(100s);
  EXPECT_EQ(tab.time_left(), 50'000);

  tab.reopen(24h);
  tab.watch(tab.token_of("ash"));
  EXPECT_EQ(tab.time_left(), 50'000);

  tab.file.has_room = false;
  tab.wait(100s);
  tab.file.has_room = true;
  EXPECT_EQ(tab.time_left(), 50'000);

  tab.clock.advance(24h);  // frozen
  EXPECT_EQ(tab.time_left(), 40'000);

  tab.wait(39s);
  EXPECT_EQ(tab.picture("ash").at("phase"), "orders");
  tab.wait(1s);
  EXPECT_NE(tab.picture("ash").at("phase"), "orders");
}

TEST(BrowserEngine, WithNoRoomAMoveIsRefusedWholeAndTheGameCanBeRead) {
  Tab tab;
  const Json before = tab.picture("ash");
  const std::string stored = tab.file.content;
  tab.file.has_room = false;
  EXPECT_EQ(tab.act("ash", "roll").at("error").at("code"), "store_failed");
  EXPECT_EQ(tab.picture("ash"), before);
  EXPECT_EQ(tab.file.content, stored);

  tab.file.has_room = true;
  EXPECT_GT(tab.act("ash", "roll").at("revision"), before.at("revision"));
}

TEST(BrowserEngine, ARemovedGameLeavesNothingInTheFile) {
  Tab tab;
  const std::string id = tab.created.at("id");
  tab.engine.reset();
  ASSERT_NE(tab.file.content.find(id), std::string::npos);
  EXPECT_TRUE(storage::open_store(tab.file)->remove(id));
  EXPECT_EQ(tab.file.content.find(id), std::string::npos);
}

TEST(BrowserEngine, ASubscriptionIsPushedToUntilItIsCancelledAndAWrongTokensIsClosed) {
  Tab tab;
  const int good = tab.watch(tab.token_of("birch"));
  const int bad = tab.watch("not-a-token-of-this-game");
  tab.act("ash", "step");
  const Json shown = tab.picture("birch");
  tab.engine->cancel(good);
  tab.act("ash", "step");

  ASSERT_EQ(tab.pushes[good].size(), 2U);
  EXPECT_EQ(tab.pushes[good].back().at("picture"), shown);
  ASSERT_EQ(tab.pushes[bad].size(), 1U);
  EXPECT_EQ(tab.pushes[bad][0].at("error").at("code"), "wrong_token");
  EXPECT_EQ(tab.closed, std::set{bad});
}

TEST(BrowserEngine, TwinWorldsGiveAnotherSeatTheSameRepliesAndPushes) {
  const auto world = [](const char* secret) {
    Tab tab;
    const int watch = tab.watch(tab.token_of("birch"));
    for (const char* action : {secret, "step", "done"}) tab.act("ash", action);
    tab.file.has_room = false;
    const Json refusal = tab.act("birch", "aim 0");
    tab.file.has_room = true;
    tab.reopen(1h);
    std::string told = Json{tab.pushes[watch], refusal, tab.picture("birch")}.dump();
    const std::string id = tab.created.at("id");
    for (std::size_t at = 0; (at = told.find(id)) != std::string::npos;) told.erase(at, id.size());
    return std::pair{tab.picture("ash").at("view"), told};
  };
  const auto [one, other] = std::pair{world("hide 1"), world("hide 2")};
  ASSERT_NE(one.first, other.first);
  EXPECT_EQ(one.second, other.second);
}

}  // namespace
}  // namespace hexumpire::browser
