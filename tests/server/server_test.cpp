#include <csignal>

#include <unistd.h>

#include "server/serve.hpp"
#include "server/test_server.hpp"
#include "toy/io.hpp"

namespace hexumpire::server {
namespace {

using host::Lines;
using host::refusal_of;

class Http : public testing::Test {
 protected:
  Json push_for(const std::string& who, const std::string& query = "") {
    return {{"type", "picture"}, {"picture", game.get(who, query).body}};
  }

  toy::Toys toys;
  TestServer server{toys, {}, {client_files}};
  RemoteGame game{server, {{"scenario", "feud"}, {"seed", 42}}};
};

TEST_F(Http, CreatingAGameGivesLinksForThePeople) {
  const Answer answer = server.post("/games", "", {{"scenario", "feud"}, {"seats", {{"birch", "bot:quick"}}}});
  EXPECT_EQ(answer.status, 201);
  EXPECT_EQ(answer.body["seats"].size(), 2U);
  const Json& ash = answer.body["seats"]["ash"];
  EXPECT_EQ(ash["url"], fmt::format("http://127.0.0.1:{}/#/game/{}/{}", server.port(),
                                    answer.body["id"].get<std::string>(), ash["token"].get<std::string>()));

  const Json offer = server.get("/scenarios", "").body;
  EXPECT_EQ(offer["scenarios"][0]["seats"], (Lines{"ash", "birch", "cedar"}));
  EXPECT_EQ(offer["bots"], (Lines{"random", "quick", "careful", "strong"}));
  EXPECT_EQ(offer["needs_key"], false);
}

TEST_F(Http, ASeatThatPostsItsHintsFinishesAndGetsTheRecord) {
  const RemoteGame solo(server, {{"scenario", "feud"}, {"seats", {{"birch", "bot:quick"}, {"cedar", "bot:random"}}}});
  EXPECT_EQ(solo.get("ash", "/record").summary(), "403 not_over");
  Lines posted;
  while (solo.get("ash").body["over"] == false) {
    posted.push_back(solo.get("ash", "/hint").body.at("action"));
    solo.act("ash", posted.back());
    server.hosted().catch_up();
  }
  Lines recorded;
  const Json entries = solo.get("ash", "/record").body["entries"];
  for (const Json& entry : entries) {
    if (entry.value("seat", "") == "ash") recorded.push_back(entry["action"]);
  }
  EXPECT_EQ(recorded, posted);
}

TEST_F(Http, TheOtherRoutesReachTheHost) {
  EXPECT_EQ(game.get("ash", "/scenario").body["game"], "feud");
  EXPECT_EQ(game.get("ash", "/log?after=1").body["log"][0]["type"], "begin");
  const Json revision = game.get("ash", "/actions").body["revision"];
  EXPECT_EQ(game.get("ash", "/preview?piece=hide%201").body, (Json{{"allowed", true}, {"revision", revision}}));
  EXPECT_EQ(game.post("ash", "/delegate", {{"revision", revision}}).body["view"]["steps"], 2);
  EXPECT_EQ(game.post("ash", "/preferences", {{"automatic", true}}).body["automatic"], true);
  EXPECT_EQ(game.post("host", "/host", {{"command", "pause"}}).body["paused"], true);
  EXPECT_EQ(game.post("host", "/host", {{"command", "resume"}}).body["paused"], false);
  const Json to_bot = {{"command", "bot"}, {"seat", "cedar"}, {"bot", "random"}};
  EXPECT_EQ(game.post("host", "/host", to_bot).body["players"]["cedar"], "bot:random");

  const auto seat_opened_by = [&](const Answer& link) {
    return server.get(game.path(), link.body["token"]).body["seat"];
  };
  EXPECT_EQ(seat_opened_by(game.post("host", "/host", {{"command", "invite"}, {"seat", "birch"}})), "birch");
  EXPECT_EQ(game.get("birch").status, 200);
  EXPECT_EQ(seat_opened_by(game.post("host", "/host", {{"command", "reissue"}, {"seat", "birch"}})), "birch");
  EXPECT_EQ(seat_opened_by(server.call("POST", game.path("/lock"), game.token("ash"), "")), "ash");
  for (const char* replaced : {"ash", "birch"}) EXPECT_EQ(game.get(replaced).summary(), "401 wrong_token");
}

TEST_F(Http, ALockWithoutABodyCanBeRepeatedAndItsHolderEndsALaterLink) {
  const auto lock = [&] { return server.call("POST", game.path("/lock"), game.token("ash"), ""); };
  EXPECT_EQ(lock().status, 200);
  const std::string token = lock().body.at("token");
  const Answer spy = game.post("host", "/host", {{"command", "invite"}, {"seat", "ash"}});
  const auto end = [&](const Json& link) {
    return server.call("POST", game.path("/team"), token, Json{{"end_link", link}}.dump()).summary();
  };
  EXPECT_EQ(end("2"), "400 bad_field");
  EXPECT_EQ(end((std::int64_t{1} << 32) + 2), "422 bad_input");
  EXPECT_EQ(end(1), "403 not_yours_to_end");
  EXPECT_EQ(end(2), "200");
  EXPECT_EQ(server.get(game.path(), spy.body["token"]).summary(), "401 wrong_token");
  EXPECT_EQ(lock().summary(), "401 wrong_token");
}

TEST_F(Http, BadInputIsNamedAndChangesNothing) {
  const Json before = game.get("ash").body;
  const auto posting = [&](const std::string& body) {
    return server.call("POST", game.path("/actions"), game.token("ash"), body).summary();
  };
  for (const std::string& body : Lines{"", "{", "[]", "\"\xff\"", std::string(50000, '['), R"({"revision": 1e999})"}) {
    EXPECT_EQ(posting(body), "400 malformed_json");
  }
  for (const char* body : {"{}", R"({"revision": "2", "action": "step"})", R"({"revision": 2.5, "action": "step"})",
                           R"({"revision": 2, "action": 7})"}) {
    EXPECT_EQ(posting(body), "400 bad_field");
  }
  EXPECT_EQ(posting(R"({"revision": 18446744073709551615, "action": "step"})"), "409 stale");
  const Answer illegal = game.post("ash", "/actions", {{"revision", before["revision"]}, {"action", "commit"}});
  EXPECT_EQ(illegal.status, 422);
  EXPECT_EQ(illegal.body["error"],
            (Json{{"code", "not_now"}, {"message", "That cannot be done now."}, {"rule", "T1"}}));

  for (const char* rest : {"/log?after=x", "/log?after=-1", "?battle", "/preview", "/preview?piece=%2"}) {
    EXPECT_EQ(game.get("ash", rest).summary(), "400 bad_query") << rest;
  }
  EXPECT_EQ(game.get("ash", "?share=100%&%=x").body, before) << "a parameter that is not read may hold anything";
  EXPECT_EQ(game.get("ash", "/preview?piece=%ff").summary(), "422 unreadable_action");
  EXPECT_EQ(game.get("ash", "?battle=3").summary(), "404 unknown_battle");
  EXPECT_EQ(game.get("ash", "/secrets").summary(), "404 unknown_route");
  EXPECT_EQ(game.get("ash", "/lock").summary(), "405 wrong_method");
  EXPECT_EQ(game.get("ash", "/live").summary(), "400 websocket_only");
  EXPECT_EQ(game.get("birch", "/hint").summary(), "409 not_your_turn");
  EXPECT_EQ(game.post("host", "/host", {{"command", "win"}}).summary(), "422 bad_input");
  EXPECT_EQ(server.get("/games/none", game.token("ash")).summary(), "404 unknown_game");
  EXPECT_EQ(game.get("ash").body, before);
  EXPECT_EQ(server.reports(), Lines{});
}

TEST_F(Http, ABadNewGameIsRefusedByName) {
  const auto message = [&](const char* field, const Json& value) {
    Json wanted = {{"scenario", "feud"}};
    wanted[field] = value;
    const Answer answer = server.post("/games", "", wanted);
    return fmt::format("{} {}", answer.status, answer.body.at("error").at("message").get<std::string>());
  };
  EXPECT_EQ(message("scenario", "feuds"), R"(422 unknown scenario "feuds"; did you mean "feud"?)");
  EXPECT_EQ(message("seats", {{"birh", "human"}}), R"(422 unknown seat "birh"; did you mean "birch"?)");
  EXPECT_EQ(message("seats", {{"ash", "cat"}}), R"(422 a seat is played by "human" or "bot:NAME", not "cat")");
  EXPECT_EQ(message("seats", {{"ash", 1}}), R"(400 Each of "seats" must be "human" or "bot:NAME".)");
  EXPECT_EQ(message("seed", "42"), R"(400 The body needs "seed" as an integer.)");
  EXPECT_EQ(message("setings", Json::object()), R"(400 unknown field "setings"; did you mean "settings"?)");
}

TEST_F(Http, AFaultIsReportedToTheOwnerAndNotToThePlayer) {
  const RemoteGame broken(server, {{"scenario", "feud"}, {"settings", {{"fault", toy::Feud::Fault::bot_throws}}}});
  const Answer answer = broken.get("ash", "/hint");
  EXPECT_EQ(answer.summary(), "503 internal_fault");
  EXPECT_EQ(answer.body.dump().find("planted"), std::string::npos);
  EXPECT_EQ(server.reports(), Lines{"planted fault in the bot"});
}

TEST_F(Http, WhatCannotBeReadSafelyIsRefused) {
  const auto posting = [&](const std::string& headers, const std::string& body) {
    return summary_of(server.send("POST /api/v1/games", server.own_host() + headers, body));
  };
  EXPECT_EQ(posting("Transfer-Encoding: chunked\r\n", "2\r\n{}\r\n0\r\n\r\n"), "411 length_required");
  EXPECT_EQ(posting("Transfer-Encoding: gzip\r\nContent-Length: 2\r\n", "{}"), "411 length_required");
  // A new game may come with files, and an action may not.
  EXPECT_EQ(posting("Content-Length: 26000000\r\n", std::string(1000000, ' ')), "413 too_large");
  EXPECT_EQ(summary_of(server.send("POST /api/v1/games/any/actions", server.own_host() + "Content-Length: 1000000\r\n",
                                   std::string(1000000, ' '))),
            "413 too_large");
  EXPECT_EQ(posting("Padding: " + std::string(20000, 'a') + "\r\n", ""), "431 too_large");
  EXPECT_EQ(posting("Content-Length: two\r\n", "{}"), "400 malformed_request");
  EXPECT_EQ(summary_of(Client(server.port()).exchange("hello there\r\n\r\n")), "400 malformed_request");
}

TEST_F(Http, TheClientIsServedUnderAStrictPolicyOnAKeptConnection) {
  Client client(server.port());
  const auto fetch = [&](const char* line) {
    return client.exchange(fmt::format("{} HTTP/1.1\r\n{}\r\n", line, server.own_host()));
  };
  EXPECT_EQ(fetch("HEAD /").headers["content-length"], "15");
  Reply page = fetch("GET /?from=chat");
  EXPECT_EQ(page.body, "<!doctype html>");
  EXPECT_EQ(page.headers["cache-control"], "no-cache");
  EXPECT_TRUE(page.headers["content-security-policy"].starts_with("default-src 'none'; script-src 'self';"));
  Reply script = fetch("GET /assets/a-1f.js");
  EXPECT_EQ(script.headers["content-type"], "text/javascript; charset=utf-8");
  EXPECT_EQ(script.headers["cache-control"], "public, max-age=31536000, immutable");
  EXPECT_EQ(fetch("GET /assets/../index.html").status, 404);
  EXPECT_EQ(fetch("DELETE /").status, 405);
}

TEST_F(Http, ASocketGetsThePictureThenOnlyItsOwnChanges) {
  const auto ash = game.socket("ash");
  const auto birch = game.socket("birch");
  EXPECT_EQ(heard(*ash), push_for("ash"));
  EXPECT_EQ(heard(*birch), push_for("birch"));
  game.act("ash", "hide 1");
  EXPECT_EQ(heard(*ash), push_for("ash"));
  game.act("ash", "step");
  EXPECT_EQ(heard(*birch), push_for("birch"));  // and nothing for the hiding before it

  EXPECT_EQ(game.post("birch", "/lock", {}).status, 200);
  EXPECT_EQ(heard(*birch)["error"]["code"], "wrong_token");
  EXPECT_EQ(birch->hear(), std::nullopt);
}

TEST_F(Http, ASocketAnswersAPagesPingAndNoOtherMessage) {
  const auto ash = game.socket("ash");
  EXPECT_EQ(heard(*ash), push_for("ash"));
  ash->say(R"({"type":"ping"})");
  EXPECT_EQ(heard(*ash), Json({{"type", "pong"}}));
  ash->say("hello");
  game.act("ash", "hide 1");
  EXPECT_EQ(heard(*ash), push_for("ash"));
}

TEST_F(Http, ASocketCanFollowOneBattle) {
  for (const char* action : {"done", "aim 1"}) game.act("ash", action);
  server.hosted().wait(std::chrono::minutes(1));
  const auto birch = game.socket("birch", "?battle=10");
  EXPECT_EQ(heard(*birch)["picture"]["game"], "duel");
  game.act("ash", "feint");
  EXPECT_EQ(heard(*birch), push_for("birch", "?battle=10"));
}

TEST_F(Http, TheUmpireActsAsASeatOnRoutesAndSockets) {
  const auto link = [&](const char* command) { return game.post("host", "/host", {{"command", command}}).body; };
  const std::string umpire = link("umpire").at("token");
  EXPECT_EQ(server.get(game.path(), link("spectator").at("token")).body["role"], "spectator");
  EXPECT_EQ(game.get("host", "?as=ash").summary(), "403 not_the_umpire");
  EXPECT_EQ(server.get(game.path("?as=oak"), umpire).summary(), "422 bad_input");

  const auto socket = server.socket(game.path("/live?as=ash"), umpire);
  EXPECT_EQ(heard(*socket)["picture"]["seat"], "ash");
  const Answer posted =
      server.post(game.path("/actions?as=ash"), umpire, server.get(game.path("/hint?as=ash"), umpire).body);
  EXPECT_EQ(heard(*socket)["picture"], posted.body);
  EXPECT_EQ(link("dismiss")["umpired"], false);
  EXPECT_EQ(heard(*socket)["error"]["code"], "wrong_token");
}

TEST_F(Http, ATeamNamesItsLinksAndItsSpotter) {
  EXPECT_EQ(game.post("host", "/host", {{"command", "invite"}, {"seat", "ash"}, {"name", "Bo"}}).summary(), "200");
  EXPECT_EQ(game.post("ash", "/team", {{"spotter", "Bo"}}).body["may_spot"], false);
  EXPECT_EQ(game.post("ash", "/team", {{"name", "Al"}, {"notes", "hm"}}).body["may_spot"], false);
  EXPECT_EQ(game.post("ash", "/team", {{"spotter", nullptr}}).body["may_spot"], true);
  EXPECT_EQ(game.post("ash", "/team", {{"note", "hm"}}).summary(), "400 bad_field");
  EXPECT_EQ(game.post("ash", "/team", {{"name", "Bo"}}).summary(), "409 name_taken");
  EXPECT_EQ(game.post("host", "/host", {{"command", "revoke"}, {"seat", "ash"}, {"name", "Bo"}}).body["links"]["ash"],
            Lines{"Al"});
}

TEST_F(Http, ASocketWithoutAGoodTokenIsToldWhyAndClosed) {
  for (const auto& [message, code] : {std::pair{R"({"token": "guess"})", "wrong_token"}, {"hello", "malformed_json"}}) {
    const auto client = server.socket(game.path("/live"));
    client->say(message);
    EXPECT_EQ(heard(*client)["error"]["code"], code);
    EXPECT_EQ(client->hear(), std::nullopt);
  }
}

TEST(Sharing, CreatingNeedsTheKeyAndLinksCarryThePublicUrl) {
  const toy::Toys toys;
  const TestServer server(toys, {.public_url = public_origin("HTTPS://Hall.test:443/"), .key = "sesame"});
  const Json wanted = {{"scenario", "feud"}};
  for (const char* key : {"", "barley"}) EXPECT_EQ(server.post("/games", key, wanted).summary(), "401 needs_key");
  const std::string url = server.post("/games", "sesame", wanted).body.at("host_url");
  EXPECT_TRUE(url.starts_with("https://hall.test/#/game/")) << url;
  const Reply offer = server.send("GET /api/v1/scenarios", "Host: hall.test\r\nOrigin: https://hall.test\r\n");
  EXPECT_EQ(Json::parse(offer.body)["needs_key"], true);
}

TEST(Sharing, OnALanLinksCarryTheMachinesPresentAddress) {
  Lines addresses{"192.0.2.7", "198.51.100.7"};
  const AccessPolicy site{.port = 8460, .names = {"laptop"}, .lan_addresses = [&] { return addresses; }};
  for (const char* host : {"192.0.2.7:8460", "Laptop:8460", "[::1]:8460"}) EXPECT_TRUE(site.accepts_host(host)) << host;
  EXPECT_FALSE(site.accepts_host("192.0.2.8:8460"));
  EXPECT_EQ(site.link_origin("localhost:8460"), "http://192.0.2.7:8460");
  EXPECT_EQ(site.link_origin("198.51.100.7:8460"), "http://198.51.100.7:8460");
  addresses = {"192.0.2.8"};
  EXPECT_EQ(site.link_origin("localhost:8460"), "http://192.0.2.8:8460");
  addresses.clear();
  EXPECT_EQ(site.link_origin("localhost:8460"), "http://localhost:8460");
}

TEST(Serve, ABusyPortABadUrlOrAnUnusableDatabaseIsRefused) {
  const host::ScratchFolder folder;
  const auto refusal = [](const ServeOptions& options) {
    return refusal_of([&] { serve(options, toy::Toys(), {}, {}); });
  };
  const Listener other("127.0.0.1", 0);
  EXPECT_NE(refusal({.port = other.port(), .db = folder / "games.db"}).find("it is in use"), std::string::npos);
  EXPECT_NE(refusal({.port = 0, .db = folder / "no/folder.db"}).find("cannot use this database"), std::string::npos);
  for (const char* url :
       {"hall.test", "ftp://hall.test", "http://", "http://hall.test/games", "http://hall.test:99999"}) {
    EXPECT_TRUE(refusal({.port = 0, .db = folder / "games.db", .public_url = url}).starts_with("the public URL"))
        << url;
  }
}

TEST(Serve, PrintsItsAddressOnceReadyAndStopsOnASignal) {
  const host::ScratchFolder folder;
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  std::fflush(stdout);
  const int terminal = dup(STDOUT_FILENO);
  dup2(ends[1], STDOUT_FILENO);
  const auto print = [](const std::string& line) {
    std::puts(line.c_str());
    std::fflush(stdout);
  };
  std::thread serving([&] {
    serve({.port = 0, .db = folder / "games.db"}, toy::Toys(), {client_files},
          {print, [](const std::string& /*line*/) {}});
  });
  std::string line;
  for (char letter = 0; read(ends[0], &letter, 1) == 1 && letter != '\n';) line += letter;
  dup2(terminal, STDOUT_FILENO);
  for (const int file : {terminal, ends[0], ends[1]}) close(file);

  constexpr std::string_view start = "http://127.0.0.1:";
  EXPECT_TRUE(line.starts_with(start)) << line;
  Client client(static_cast<std::uint16_t>(std::stoi(line.substr(start.size()))));
  EXPECT_EQ(client.exchange("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n").status, 200);
  std::raise(SIGTERM);
  serving.join();
  EXPECT_FALSE(std::filesystem::exists(folder / "games.db-wal"));  // SQLite removes it on a clean close
}

}  // namespace
}  // namespace hexumpire::server
