// Each limit of docs/limits.md, made small. A test waits for what must happen, and never asks how long it took.

#include <future>

#include <poll.h>
#include <sys/socket.h>

#include "host/team.hpp"
#include "server/fair_queue.hpp"
#include "server/test_server.hpp"
#include "toy/io.hpp"

namespace hexumpire::server {
namespace {

using namespace std::chrono_literals;
using Clients = std::vector<std::unique_ptr<Client>>;

/// Longer than a Client waits, so that only the limit under test can end a connection.
constexpr Duration never = 1h;

struct Limited {
  explicit Limited(const std::function<void(Limits&)>& change, Bundle files = {client_files})
      : server(toys, {}, files, limits_after(change)) {}

  static Limits limits_after(const std::function<void(Limits&)>& change) {
    Limits limits{.request_time = never, .token_time = never, .silent_time = never};
    change(limits);
    return limits;
  }
  [[nodiscard]] std::unique_ptr<Client> sending(const std::string& bytes) const {
    auto client = std::make_unique<Client>(server.port());
    client->send(bytes);
    return client;
  }
  [[nodiscard]] std::string picture_request() const { return server.request("GET", game.path(), game.token("ash")); }
  [[nodiscard]] host::Caller ash() const { return {game.created.at("id"), game.token("ash")}; }
  /// Raises Ash's revision, and makes the picture large.
  void scribble(int number) { server.hosted()->edit_team(ash(), {.notes = fmt::format("{:20000}", number)}); }
  /// Returns once the server has let go of enough of Ash's WebSockets to take another.
  void await_free_watch(const std::function<void()>& meanwhile) {
    const auto watch = [&] { const host::Pushes pushes(server.hosted(), ash()); };
    for (int tries = 0; host::refusal_of(watch) != "accepted"; ++tries) {
      ASSERT_LT(tries, 6000);
      meanwhile();
      std::this_thread::sleep_for(10ms);
    }
  }

  toy::Toys toys;
  TestServer server;
  /// Made without the network, which a short time could cut off.
  RemoteGame game{server.hosted()->create({.scenario = "feud"}), server};
};

std::string message_of(const Json& body) { return body.at("error").at("message"); }

void expect_told_to_wait(Reply reply, const char* summary, const char* limit) {
  EXPECT_EQ(summary_of(reply), summary);
  EXPECT_EQ(reply.headers["retry-after"], "1");
  EXPECT_NE(message_of(Json::parse(reply.body)).find(limit), std::string::npos) << reply.body;
}

void expect_dismissed(Client& socket, const char* code) {
  EXPECT_EQ(heard(socket).at("error").at("code"), code);
  EXPECT_EQ(socket.hear(), std::nullopt);
}

/// Takes out the first client that has something to read.
std::unique_ptr<Client> first_answered(Clients& clients) {
  std::vector<pollfd> files;
  for (const auto& client : clients) files.push_back({client->descriptor(), POLLIN, 0});
  if (poll(files.data(), files.size(), 60'000) <= 0) throw std::runtime_error("nobody is answered");
  const auto found = std::ranges::find_if(files, [](const pollfd& file) { return file.revents != 0; });
  const auto place = clients.begin() + (found - files.begin());
  std::unique_ptr<Client> client = std::move(*place);
  clients.erase(place);
  return client;
}

TEST(Limit, ABodyIsRefusedByItsHeaderAndAFullNotepadFits) {
  const Limited test_server([](Limits&) {});
  const auto announcing = [&](std::size_t bytes) {
    return test_server.sending(fmt::format(
        "POST /api/v1{} HTTP/1.1\r\n{}Authorization: Bearer {}\r\nExpect: 100-continue\r\nContent-Length: {}\r\n\r\n",
        test_server.game.path("/team"), test_server.server.own_host(), test_server.game.token("ash"), bytes));
  };
  const Reply refused = announcing(262'145)->receive();
  EXPECT_EQ(summary_of(refused), "413 too_large");
  EXPECT_EQ(message_of(Json::parse(refused.body)), "A body may have at most 262144 bytes.");

  std::string body = R"({"notes": ")";
  for (int count = 0; count < 20'000; ++count) body += R"(\ud83c\udfb2)";
  body += "\"}";
  body.resize(262'144, ' ');
  const auto client = announcing(body.size());
  EXPECT_EQ(client->receive().status, 100);
  EXPECT_EQ(summary_of(client->exchange(body)), "200");
}

TEST(Limit, AClientThatStopsHalfwayIsDropped) {
  const Limited test_server([](Limits& limits) { limits.request_time = 50ms; });
  for (const char* bytes :
       {"", "GET / HTTP/1.1\r\nHo", "POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"}) {
    EXPECT_EQ(test_server.sending(bytes)->rest(), "") << bytes;
  }
}

TEST(Limit, AReaderThatKeepsTakingSomeIsNeverDropped) {
  const std::string page(std::size_t{1000} * 1024, 'x');
  const std::array files{BundledFile{"index.html", page}};
  const Limited test_server([](Limits& limits) { limits.request_time = 2s; }, {files});
  Client client(test_server.server.port());
  constexpr int little = 64 * 1024;
  setsockopt(client.descriptor(), SOL_SOCKET, SO_RCVBUF, &little, sizeof little);
  client.send("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
  client.receive(false);
  // Twice the time that the server allows, in small bites.
  std::string bite(page.size() / 40, '\0');
  for (int bites = 0; bites < 40; ++bites, std::this_thread::sleep_for(100ms))
    ASSERT_EQ(recv(client.descriptor(), bite.data(), bite.size(), MSG_WAITALL), std::ssize(bite)) << bites;
}

TEST(Limit, AClientThatTricklesOrNeverReadsIsDropped) {
  const std::string page(std::size_t{512} * 1024, 'x');
  const std::array files{BundledFile{"index.html", page}};
  const Limited test_server([](Limits& limits) { limits.request_time = 50ms; }, {files});
  // Sending fails once the server has closed its end.
  const auto is_dropped = [&](const std::string& start, const std::string& each) {
    try {
      const auto client = test_server.sending(start);
      for (int count = 0; count < 6000; ++count, std::this_thread::sleep_for(10ms)) client->send(each);
      return false;
    } catch (const std::runtime_error&) {
      return true;
    }
  };
  EXPECT_TRUE(is_dropped("GET / HTTP/1.1\r\nPadding: ", "a"));
  EXPECT_TRUE(is_dropped("", "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"));
}

TEST(Limit, PastTheConnectionsTheLongestWaitingGivesWayAndPlayersGetIn) {
  const Limited test_server([](Limits& limits) { limits.connections = 4; });
  const auto watching = test_server.game.socket("ash");
  heard(*watching);
  const auto ungreeted = test_server.server.socket(test_server.game.path("/live"));
  Clients idlers;
  for (int count = 0; count < 10; ++count) idlers.push_back(test_server.sending(""));
  EXPECT_EQ(ungreeted->rest(), "");
  for (int number = 0; number < 7; ++number)
    expect_told_to_wait(idlers[number]->receive(), "503 busy", "4 connections");

  const Json picture = test_server.game.act("ash", "step");
  EXPECT_EQ(heard(*watching).at("picture"), picture);
}

TEST(Limit, HalfSentBodiesHoldOnlySoMuchMemory) {
  const Limited test_server([](Limits& limits) { limits.held_bytes = 250'000; });
  const auto idler = test_server.sending("");
  Clients senders;
  for (int count = 0; count < 3; ++count) {
    senders.push_back(test_server.sending(
        "POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 100000\r\n\r\n"));
    EXPECT_EQ(senders.back()->receive().status, 100);
  }
  expect_told_to_wait(senders[0]->receive(), "503 busy", "250000 bytes");
  EXPECT_EQ(summary_of(senders[1]->exchange(std::string(100'000, ' '))), "400 malformed_json");
  EXPECT_EQ(summary_of(idler->exchange(test_server.picture_request())), "200");
}

TEST(Limit, TheConnectionsStayBelowTheOpenFiles) {
  for (const auto& [files, connections] : {std::pair{1'000'000U, 8192U}, {1024U, 960U}, {20U, 10U}}) {
    Limits limits;
    limits.fit_open_files(files);
    EXPECT_EQ(limits.connections, connections);
  }
}

TEST(Limit, ALinkHasOnlySoManyRequestsUnderWayAndHoldsUpNoOtherGame) {
  Limited test_server([](Limits& limits) { limits.requests_of_a_link = 2; });
  const RemoteGame other(test_server.server, {{"scenario", "feud"}});
  // A watcher is called with its game locked, so this holds that game's requests up.
  std::promise<void> locked;
  std::promise<void> released;
  const auto hold = [&](const host::RawJson&) {
    locked.set_value();
    released.get_future().wait();
  };
  const auto holder = std::async(
      std::launch::async, [&] { std::ignore = test_server.server.hosted()->watch(test_server.ash(), {hold, {}}); });
  locked.get_future().wait();

  Clients clients;
  for (int count = 0; count < 3; ++count) clients.push_back(test_server.sending(test_server.picture_request()));
  expect_told_to_wait(first_answered(clients)->receive(), "429 too_many_requests", "at most 2 requests");
  EXPECT_EQ(other.get("ash").summary(), "200");
  released.set_value();
  for (const auto& client : clients) EXPECT_EQ(summary_of(client->receive()), "200");
}

TEST(Limit, AScriptThatAwaitsEachReplyIsNeverRefused) {
  const Limited test_server([](Limits& limits) {
    limits.requests_of_a_link = 1;
    limits.failures = {0, never};
  });
  Client script(test_server.server.port());
  const std::string creating = test_server.server.request("POST", "/games", "", R"({"scenario": "feud"})");
  const std::string illegal =
      test_server.server.request("POST", test_server.game.path("/actions"), test_server.game.token("ash"), "{}");
  for (int count = 0; count < 100; ++count) {
    ASSERT_EQ(script.exchange(test_server.picture_request()).status, 200);
    ASSERT_EQ(script.exchange(illegal).status, 400);
    ASSERT_EQ(script.exchange(creating).status, 201);
  }
}

TEST(Limit, GuessersAreToldToStopAndGoodLinksAreNot) {
  const Limited test_server([](Limits& limits) { limits.failures = {3, never}; });
  EXPECT_EQ(test_server.server.get(test_server.game.path(), "").summary(), "401 no_token");
  EXPECT_EQ(test_server.server.get(test_server.game.path(), "guess").summary(), "401 wrong_token");
  EXPECT_EQ(test_server.server.get("/games/none", "guess").summary(), "404 unknown_game");
  const auto guesser = test_server.sending(test_server.server.request("GET", test_server.game.path(), "another"));
  expect_told_to_wait(guesser->receive(), "429 too_many_failures", "more than 3 requests");
  EXPECT_EQ(guesser->rest(), "");
  // From the same address, with a link that the server has not seen since it started.
  EXPECT_EQ(test_server.game.get("birch").summary(), "200");
  EXPECT_EQ(test_server.server.get("/scenarios", "").summary(), "200");
}

TEST(Limit, AnAllowanceIsRenewedAfterItsPeriod) {
  RateLimiter allowance({2, 10s});
  std::vector<bool> taken;
  for (const auto time : {0s, 1s, 9s, 10s, 11s, 19s}) taken.push_back(allowance.take(RateLimiter::Time(time)));
  EXPECT_EQ(taken, (std::vector{true, true, false, true, true, false}));
}

TEST(Limit, GoodLinksTakeTurnsWithAllStrangersTogether) {
  FairQueue turns(1);
  host::Lines started;
  const auto add = [&](const std::string& link) {
    turns.add(link, [&started, link] {
      if (link != "gone") started.push_back(link);
      return link != "gone";
    });
  };
  const auto finish_from = [&](std::size_t next) {
    for (; next < started.size(); ++next) {
      turns.finish(std::string(started[next]), started[next].starts_with('x') ? AuthResult::bad : AuthResult::good);
    }
  };
  for (const char* link : {"ash", "birch"}) add(link);
  finish_from(0);
  for (const char* link : {"x1", "x2", "gone", "x3", "x4", "ash", "ash", "ash", "birch"}) add(link);
  EXPECT_EQ(turns.requests_of("ash"), 3U);
  finish_from(2);
  EXPECT_EQ(started, (host::Lines{"ash", "birch", "x1", "x2", "ash", "birch", "ash", "x3", "ash", "x4"}));
  EXPECT_EQ(turns.requests_of("ash") + turns.requests_of("gone"), 0U);
}

TEST(Limit, OneGamesLinksNeverHaveEveryWorker) {
  FairQueue turns(8);
  std::string started;
  const auto add = [&](const std::string& link, const char* game) {
    turns.add(link, [&started, link] { return !(started += link).empty(); }, game);
  };
  for (const char* link : {"a", "b", "c"}) {
    add(link, "");
    turns.finish(link, AuthResult::good);
  }
  started.clear();
  for (const char* link : {"a", "a", "a", "a", "a", "a", "a", "b"}) add(link, "locked");
  add("c", "other");
  EXPECT_EQ(started, "aac");
  for (int done = 0; done < 2; ++done) turns.finish("a", AuthResult::good);
  EXPECT_EQ(started, "aacab");
}

TEST(Limit, WebSocketsAreCountedForALinkAndInAll) {
  Limited test_server([](Limits& limits) {
    limits.connections = 6;
    limits.host.watches_of_a_link = 2;
  });
  Clients open;
  const auto expect_watching = [&](const char* who) {
    EXPECT_EQ(heard(*open.emplace_back(test_server.game.socket(who))).at("type"), "picture");
  };
  expect_watching("ash");
  expect_watching("ash");
  expect_dismissed(*test_server.game.socket("ash"), "too_many_sockets");
  expect_watching("birch");
  expect_dismissed(*test_server.game.socket("cedar"), "too_many_sockets");
  EXPECT_EQ(test_server.game.get("cedar").summary(), "200");

  open.erase(open.begin());
  test_server.await_free_watch([] {});
  expect_watching("cedar");
}

TEST(Limit, AWebSocketThatNeverGreetsOrAnswersPingsIsDropped) {
  const Limited shy([](Limits& limits) { limits.token_time = 200ms; });
  expect_dismissed(*shy.server.socket(shy.game.path("/live")), "no_token");
  const Limited mute([](Limits& limits) { limits.silent_time = 200ms; });
  EXPECT_NE(mute.server.socket(mute.game.path("/live"))->rest().find('\x89'), std::string::npos);  // a ping
}

TEST(Limit, AWebSocketThatFloodsIsDismissed) {
  const Limited test_server([](Limits& limits) { limits.messages = {5, never}; });
  const std::string text{'\x81', '\x80', 0, 0, 0, 0};
  const std::string pong{'\x8a', '\x80', 0, 0, 0, 0};
  for (const std::string& frame : {text, pong}) {
    const auto socket = test_server.game.socket("ash");
    heard(*socket);
    for (int count = 0; count < 5; ++count) socket->send(frame);
    expect_dismissed(*socket, "too_many_messages");
  }
  // The head of a message of 4,097 bytes.
  const auto socket = test_server.server.socket(test_server.game.path("/live"));
  socket->send({'\x81', '\xfe', '\x10', '\x01', 0, 0, 0, 0});
  EXPECT_EQ(socket->hear(), std::nullopt);
}

TEST(Limit, ASlowReaderMissesOldPicturesButGetsTheLatest) {
  Limited test_server([](Limits& limits) { limits.queued_bytes = 30'000; });
  const auto socket = test_server.game.socket("ash");
  heard(*socket);
  // Too many for the system's buffers.
  constexpr int pushes = 60;
  for (int number = 0; number < pushes; ++number) test_server.scribble(number);
  const Json latest = test_server.game.get("ash").body;
  int received = 1;
  while (heard(*socket).at("picture") != latest) ++received;
  EXPECT_LT(received, pushes);
}

TEST(Limit, AWebSocketThatNeverReadsIsDropped) {
  Limited test_server([](Limits& limits) {
    limits.request_time = 1s;
    limits.queued_bytes = 30'000;
    limits.host.watches_of_a_link = 1;
  });
  const auto socket = test_server.game.socket("ash");
  heard(*socket);
  int number = 0;
  test_server.await_free_watch([&] { test_server.scribble(++number); });
  EXPECT_NO_THROW(socket->rest());
}

TEST(Limit, AFullServerMakesNoMoreGamesAndPlaysOn) {
  const Limited test_server([](Limits& limits) { limits.host.games = 2; });
  const Json wanted = {{"scenario", "feud"}};
  EXPECT_EQ(test_server.server.post("/games", "", wanted).summary(), "201");
  const Answer refused = test_server.server.post("/games", "", wanted);
  EXPECT_EQ(refused.summary(), "503 too_many_games");
  EXPECT_EQ(message_of(refused.body),
            "This server keeps at most 2 games, and is full. Its owner can raise --max-games.");
  test_server.game.act("ash", "step");
}

TEST(Limit, AGameThatHasGrownTooLongCanOnlyBePlayedOut) {
  const Limited test_server([](Limits& limits) { limits.host.entries = 10; });
  const RemoteGame& game = test_server.game;
  const auto posting = [&](const char* action) {
    return game.post("ash", "/actions", {{"revision", game.get("ash").body.at("revision")}, {"action", action}});
  };
  const auto ordering = [&](const char* command) { return game.post("host", "/host", {{"command", command}}); };
  // The beginning is entry 1.
  for (int entry = 2; entry <= 10; ++entry) game.act("ash", entry % 2 == 0 ? "step" : "undo");
  EXPECT_EQ(posting("undo").summary(), "409 game_too_long");
  for (int entry = 11; entry <= 20; ++entry) EXPECT_EQ(ordering(entry < 20 ? "umpire" : "pause").summary(), "200");
  for (const char* command : {"pause", "umpire"}) EXPECT_EQ(ordering(command).summary(), "409 game_too_long");
  EXPECT_EQ(ordering("resume").summary(), "200");
  for (const char* action : {"done", "aim 1"}) game.act("ash", action);
  EXPECT_EQ(posting("aim 2").summary(), "409 game_too_long");
  EXPECT_EQ(game.act("ash", "resign").at("over"), true);
}

TEST(Limit, TheNotepadsOfThoseWhoHaveLeftDoNotPileUp) {
  host::Team team;
  for (int number = 0; number < 64; ++number) {
    team.write_notes(host::hash_of(team.invite(std::to_string(number))), "mine");
    team.revoke_all();
  }
  EXPECT_EQ(host::refusal_of([&] { team.invite(); }), "too_many_links");
  EXPECT_EQ(host::refusal_of([&] { team.invite("7"); }), "accepted");
}

}  // namespace
}  // namespace hexumpire::server
