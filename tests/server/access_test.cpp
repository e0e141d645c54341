// Nobody gets in: every route with every kind of token, and from every kind of elsewhere.

#include <fstream>
#include <set>
#include <sstream>

#include "api/server_control.hpp"
#include "server/studies.hpp"
#include "toy/io.hpp"

namespace hexumpire::server {
namespace {

constexpr const char* creation_key = "the-key-that-serve-printed";
constexpr const char* organisers_key = "the-key-of-the-organiser";
constexpr const char* organisers_ticket = "the-ticket-in-the-opened-link";

/// Counts how often a server would have been touched.
class CountedControl : public ServerControl {
 public:
  std::optional<std::string> redeem(const std::string& ticket, std::uint16_t /*peer_port*/) override {
    return ticket == organisers_ticket ? std::optional(organisers_key) : std::nullopt;
  }
  [[nodiscard]] Json status() const override { return {{"uses", ++uses}}; }
  void admit_phones(const std::optional<std::string>& /*address*/) override { ++uses; }
  void shut_out_phones() override { ++uses; }
  Backup back_up() override {
    const auto read = [rest = std::string("{}")](std::size_t) mutable { return std::exchange(rest, ""); };
    return {status(), StreamedBody{2, read}};
  }
  std::string begin_upload() override { return std::to_string(++uses); }
  void add_to_upload(const std::string& /*id*/, int /*part*/, std::string_view /*bytes*/) override { ++uses; }
  Json check_upload(const std::string& /*id*/) override { return status(); }
  void restore_at_restart(const std::string& /*id*/) override { ++uses; }
  void restart() override {}
  void stop() override {}

  mutable std::atomic<int> uses = 0;
};

/// What docs/api.md promises the holders of a game's links, while it is Ash's turn.
struct Promise {
  const char* ash;
  const char* birch;
  const char* host;
  const char* spectator;
  const char* umpire;
};

constexpr const char* no_seat = "403 not_a_seat";
constexpr const char* no_host = "403 not_the_host";
constexpr Promise to_all(const char* summary) { return {summary, summary, summary, summary, summary}; }
constexpr Promise to_the_organiser = to_all("401 not_the_organiser");
constexpr Promise to_seats{"200", "200", no_seat, no_seat, no_seat};
constexpr Promise to_the_awaited{"200", "409 not_your_turn", no_seat, no_seat, no_seat};
constexpr Promise to_the_host{no_host, no_host, "200", no_host, no_host};

struct RouteCase {
  const char* route;  ///< as Router::listing() has it
  Promise promise;
  const char* body = "{}";
  const char* query = "";
  // If they make a difference. A route of a game that has the second takes none of its links.
  const char* with_the_key = nullptr;
  const char* with_the_organisers_key = nullptr;

  [[nodiscard]] std::vector<std::string_view> words() const { return words_of(route); }
  [[nodiscard]] bool is_of_a_game() const { return words()[1].starts_with("/games/ID"); }
  [[nodiscard]] bool is_of_a_study() const { return words()[1].starts_with("/lab/ID"); }
  [[nodiscard]] bool is_socket() const { return words()[1].ends_with("/live"); }
  [[nodiscard]] std::string path(const RemoteGame& game, const std::string& study) const {
    const std::string pattern(words()[1]);
    if (is_of_a_study()) return "/lab/" + study + pattern.substr(sizeof "/lab/ID" - 1);
    if (pattern == "/vocabulary/ID") return "/vocabulary/feud";
    if (pattern == "/odds/ID") return "/odds/feud";
    return is_of_a_game() ? game.path(pattern.substr(sizeof "/games/ID" - 1)) : pattern;
  }
};

constexpr auto route_cases = std::to_array<RouteCase>({
    {"GET /scenarios", to_all("200")},
    {"GET /vocabulary/ID", to_all("422 bad_input")},
    {"GET /odds/ID", to_all("422 bad_input")},  // let in, and told that this game has no calculator
    {"POST /games", to_all("401 needs_key"), R"({"scenario": "feud"})", "", "201"},
    {"POST /lab", to_all("401 needs_key"), R"({"scenario": "feud", "games": 1})", "", "201"},
    {"POST /check", to_all("401 needs_key"), R"({"scenario": "feud"})", "", "422 bad_input"},
    {"POST /drafts", to_all("401 needs_key"), R"({"scenario": "feud"})", "", "422 bad_input"},
    {"POST /records", to_all("401 needs_key"), "{}", "", "422 bad_input", "422 bad_input"},
    {"GET /games", to_the_organiser, "{}", "", nullptr, "200"},
    {"POST /games/ID/export", to_the_organiser, "{}", "", nullptr, "200"},
    {"POST /games/ID/rehost", to_the_organiser, "{}", "", nullptr, "200"},
    {"POST /games/ID/remove", to_the_organiser, "{}", "", nullptr, "200"},
    // Open to all. The toys take no army lists, so design_test.cpp tries these with the real games.
    {"POST /armies/check", to_all("422 bad_input"), R"({"scenario": "feud", "list": ""})"},
    {"POST /games/ID/army/check", to_all("422 bad_input"), R"({"list": ""})"},
    {"POST /games/ID/army",
     {"422 bad_input", "422 bad_input", no_seat, no_seat, no_seat},
     R"({"list": "", "revision": 0})"},
    {"GET /server", to_all("200")},
    {"POST /server/organiser", to_all("401 wrong_ticket")},
    {"POST /server/phones", to_the_organiser, R"({"allowed": true})", "", nullptr, "200"},
    {"POST /server/backup", to_the_organiser, "{}", "", nullptr, "200"},
    {"POST /server/upload", to_the_organiser, "{}", "", nullptr, "201"},
    {"POST /server/upload/part", to_the_organiser, "{}", "upload=1", nullptr, "200"},
    {"POST /server/upload/check", to_the_organiser, R"({"upload": "1"})", "", nullptr, "200"},
    {"POST /server/restore", to_the_organiser, R"({"upload": "1"})", "", nullptr, "200"},
    {"POST /server/stop", to_the_organiser, "{}", "", nullptr, "200"},
    // Only a study's own token opens it, which lab_test.cpp tries.
    {"GET /lab/ID", to_all("401 wrong_token")},
    {"POST /lab/ID/stop", to_all("401 wrong_token")},
    {"POST /lab/ID/remove", to_all("401 wrong_token")},
    {"POST /lab/ID/watch", to_all("401 wrong_token"), R"({"game": 1})"},
    {"GET /lab/ID/summary", to_all("401 wrong_token")},
    {"GET /lab/ID/report", to_all("401 wrong_token")},
    {"GET /lab/ID/csv", to_all("401 wrong_token")},
    {"GET /games/ID", to_all("200")},
    {"GET /games/ID/log", to_all("200")},
    {"GET /games/ID/scenario", to_all("200")},
    {"GET /games/ID/actions", to_all("200")},
    {"GET /games/ID/preview", to_all("200"), "{}", "piece=step"},
    {"GET /games/ID/hint", to_the_awaited},
    {"GET /games/ID/advice", to_the_awaited},
    {"GET /games/ID/record", to_all("403 not_over")},
    {"GET /games/ID/replay", to_all("403 not_over")},
    {"GET /games/ID/live", to_all("200")},
    {"POST /games/ID/actions", {"200", "422 not_now", no_seat, no_seat, no_seat}, R"({"action": "step"})"},
    {"POST /games/ID/delegate", to_the_awaited},
    {"POST /games/ID/preferences", to_seats, R"({"automatic": true})"},
    {"POST /games/ID/team", to_seats, R"({"spotter": "Player 1"})"},
    {"POST /games/ID/lock", {"200", "200", "200", no_seat, "200"}},
    {"POST /games/ID/host pause", to_the_host},
    {"POST /games/ID/host resume", to_the_host},
    {"POST /games/ID/host invite", to_the_host, R"({"seat": "ash"})"},
    {"POST /games/ID/host reissue", to_the_host, R"({"seat": "ash"})"},
    {"POST /games/ID/host revoke", to_the_host, R"({"seat": "ash", "name": "Player 1"})"},
    {"POST /games/ID/host bot", to_the_host, R"({"seat": "ash", "bot": "quick"})"},
    {"POST /games/ID/host umpire", to_the_host},
    {"POST /games/ID/host dismiss", to_the_host},
    {"POST /games/ID/host spectator", to_the_host},
});

/// A game in which Ash has a secret, with a token of every kind.
struct SecretGame {
  SecretGame(TestServer& test_server, int secret, const std::string& another_games)
      : server(test_server), game(test_server, {{"scenario", "feud"}, {"seed", 42}}, creation_key) {
    const auto link = [&](const Json& order) { return game.post("host", "/host", order).body.at("token"); };
    tokens = {{"nobody", ""},
              {"a guesser", host::new_token()},
              {"ash", game.token("ash")},
              {"birch", game.token("birch")},
              {"another game", another_games},
              {"host", game.token("host")},
              {"spectator", link({{"command", "spectator"}})},
              {"umpire", link({{"command", "umpire"}})},
              {"revoked", game.token("cedar")},
              {"cedar", link({{"command", "reissue"}, {"seat", "cedar"}})},
              {"the key", creation_key},
              {"the organiser", organisers_key}};
    game.act("ash", fmt::format("hide {}", secret));
    EXPECT_EQ(game.post("ash", "/team", {{"notes", fmt::format("plan {}", secret)}}).status, 200);
  }

  [[nodiscard]] host::Caller caller(const std::string& who) const { return {game.created.at("id"), tokens.at(who)}; }

  [[nodiscard]] Json everything() const {
    Json seen;
    for (const char* who : {"ash", "birch", "host", "umpire"}) seen[who] = server.hosted().everything(caller(who));
    return seen;
  }

  /// A WebSocket's first push counts as the reply that a request would have had.
  [[nodiscard]] Answer knock(const RouteCase& route_case, const std::string& who, bool as_ash,
                             const std::string& study = "") const {
    const std::string target =
        fmt::format("{}?{}{}", route_case.path(game, study), route_case.query, as_ash ? "&as=ash" : "");
    if (route_case.is_socket()) {
      const Json push = heard(*server.socket(target, tokens.at(who)));
      if (push.contains("picture")) return {200, push.at("picture")};
      return {push.at("error").at("code") == "not_the_umpire" ? 403 : 401, push};
    }
    Json body = Json::parse(route_case.body);
    if (route_case.words().size() > 2) body["command"] = route_case.words()[2];
    if (route_case.words()[1].ends_with("/actions") || route_case.words()[1].ends_with("/delegate")) {
      body["revision"] = server.hosted().revision(caller(who == "birch" ? "birch" : "ash"));
    }
    return server.call(std::string(route_case.words()[0]).c_str(), target, tokens.at(who), body.dump());
  }

  TestServer& server;
  RemoteGame game;
  std::map<std::string, std::string> tokens;
};

std::string promised(const RouteCase& route_case, const std::string& who, bool as_ash) {
  const Promise& promise = route_case.promise;
  if (route_case.is_of_a_study()) return who == "nobody" ? "401 no_token" : promise.ash;
  if (route_case.with_the_organisers_key != nullptr && who == "the organiser")
    return route_case.with_the_organisers_key;
  if (!route_case.is_of_a_game() || route_case.with_the_organisers_key != nullptr)
    return who == "the key" && route_case.with_the_key != nullptr ? route_case.with_the_key : promise.ash;
  const std::map<std::string, std::string> insiders{{"ash", promise.ash},
                                                    {"birch", promise.birch},
                                                    {"host", promise.host},
                                                    {"spectator", promise.spectator},
                                                    {"umpire", promise.umpire}};
  if (!insiders.contains(who)) return who == "nobody" ? "401 no_token" : "401 wrong_token";
  if (!as_ash) return insiders.at(who);
  return who == "umpire" ? promise.ash : "403 not_the_umpire";
}

/// Less what is drawn at random for each game.
Json comparable(Answer answer) {
  for (const char* key : {"id", "token", "url"}) answer.body.erase(key);
  return answer.body;
}

class Access : public testing::Test {
 protected:
  /// Tries two games that differ only in Ash's secrets.
  void expect_promise_kept(const RouteCase& route_case, const std::string& who, bool as_ash) {
    SCOPED_TRACE(fmt::format("{} by {}{}", route_case.route, who, as_ash ? " as ash" : ""));
    if (twins.empty()) {
      for (const int secret : {1, 2}) twins.emplace_back(server, secret, elsewhere.token("ash"));
      before = twins[0].everything();
    }
    control.uses = 0;
    const Answer answer = twins[0].knock(route_case, who, as_ash, study);
    EXPECT_TRUE(control.uses == 0 || who == "the organiser");
    EXPECT_EQ(answer.summary(), promised(route_case, who, as_ash));
    const std::string text = answer.body.dump();
    for (const auto& [holder, token] : twins[0].tokens) {
      EXPECT_TRUE(token.empty() || text.find(token) == std::string::npos) << holder;
    }
    const bool entitled =
        answer.status < 400 && (who == "ash" || who == "umpire" || who == "the key" || who == "the organiser");
    if (!entitled) {
      EXPECT_EQ(comparable(answer), comparable(twins[1].knock(route_case, who, as_ash, study)));
    }
    if (answer.status < 400 && route_case.words()[0] == "POST") return twins.clear();
    EXPECT_EQ(twins[0].everything(), before);
  }

  toy::Toys toys;
  CountedControl control;
  TestServer server{toys, {.key = creation_key, .organiser_key = organisers_key}, {client_files}, {}, &control};
  RemoteGame elsewhere{server, {{"scenario", "feud"}}, creation_key};
  std::string study = ended_study(server, {{"scenario", "feud"}, {"games", 1}}, creation_key).id;
  std::vector<SecretGame> twins;
  Json before;
};

TEST_F(Access, EveryRouteHasItsPromise) {
  std::multiset<std::string> listed;
  for (const RouteCase& route_case : route_cases) listed.insert(route_case.route);
  const std::vector<std::string> offered = Router::listing();
  EXPECT_EQ(listed, std::multiset(offered.begin(), offered.end()));
}

TEST_F(Access, EveryRouteKeepsItsPromiseToEveryToken) {
  for (const RouteCase& route_case : route_cases) {
    for (const char* who : {"nobody", "a guesser", "another game", "revoked", "the key", "the organiser", "spectator",
                            "birch", "umpire", "host", "ash"}) {
      if (route_case.is_of_a_game()) expect_promise_kept(route_case, who, true);
      expect_promise_kept(route_case, who, false);
    }
  }
  EXPECT_EQ(server.reports(), host::Lines{});

  // The twins do differ, to those who may know.
  for (const char* who : {"ash", "umpire"}) {
    const auto picture = [&](int secret) {
      return comparable(SecretGame(server, secret, "").knock({"GET /games/ID", {}}, who, false));
    };
    EXPECT_NE(picture(1), picture(2));
  }
}

TEST_F(Access, AStrangerIsRefusedBeforeItsBodyIsRead) {
  for (const RouteCase& route_case : route_cases) {
    if (route_case.words()[0] != "POST" || route_case.words()[1] == "/armies/check") continue;
    EXPECT_EQ(server.call("POST", route_case.path(elsewhere, study), "guess", "{").status, 401) << route_case.route;
  }
}

TEST(Organiser, IsRefusedThroughAProxyAndFromOtherSitesEvenWithTheKey) {
  const toy::Toys toys;
  CountedControl control;
  const TestServer server(toys, {.public_url = "https://games.example", .organiser_key = organisers_key}, {}, {},
                          &control);
  const auto ask = [&](std::string_view route, const std::string& headers, const char* token) {
    const std::vector<std::string_view> words = words_of(route);
    return server.send(fmt::format("{} /api/v1{}", words[0], words[1]),
                       fmt::format("{}Authorization: Bearer {}\r\n", headers, token));
  };
  std::vector<std::string> elsewhere{"Host: games.example\r\n", "Host: other.test\r\n",
                                     server.own_host() + "Origin: http://other.test\r\n"};
  for (const char* header : {"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP"})
    elsewhere.push_back(fmt::format("{}{}: 127.0.0.1\r\n", server.own_host(), header));
  for (const std::string& headers : elsewhere) {
    SCOPED_TRACE(headers);
    const int refusal = headers.find("other.test") == std::string::npos ? 401 : 403;
    for (const RouteCase& route_case : route_cases) {
      if (route_case.promise.ash != std::string_view(to_the_organiser.ash)) continue;
      EXPECT_EQ(ask(route_case.route, headers, organisers_key).status, refusal) << route_case.route;
    }
    EXPECT_EQ(ask("POST /server/organiser", headers, organisers_ticket).status, refusal);
    EXPECT_FALSE(Json::parse(ask("GET /server", headers, organisers_key).body).contains("organiser"));
  }
  EXPECT_EQ(control.uses, 0);

  EXPECT_EQ(server.post("/server/organiser", organisers_ticket, {}).body.at("key"), organisers_key);
  EXPECT_TRUE(server.get("/server", organisers_key).body.contains("organiser"));
}

TEST(Organiser, IsNobodyWhereThereIsNoKey) {
  const toy::Toys toys;
  CountedControl control;
  const TestServer server(toys, {}, {}, {}, &control);
  EXPECT_EQ(server.post("/server/stop", "", {}).summary(), "401 not_the_organiser");
}

void expect_guarded(Reply reply) {
  const std::string policy = reply.headers["content-security-policy"];
  for (const char* part : {"default-src 'none'", "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"}) {
    EXPECT_NE(policy.find(part), std::string::npos) << part;
  }
  for (const char* loophole : {"unsafe", "*", "http"}) EXPECT_EQ(policy.find(loophole), std::string::npos) << loophole;
  EXPECT_EQ(reply.headers["x-content-type-options"], "nosniff");
  EXPECT_EQ(reply.headers["x-frame-options"], "DENY");
  EXPECT_EQ(reply.headers["referrer-policy"], "same-origin");
  EXPECT_EQ(reply.headers["cross-origin-resource-policy"], "same-origin");
  EXPECT_FALSE(reply.headers.contains("access-control-allow-origin"));
  if (reply.headers["content-type"] == "application/json") {
    EXPECT_EQ(reply.headers["cache-control"], "no-store");
  }
}

TEST_F(Access, EveryRouteRefusesOtherSitesWhateverTheToken) {
  struct Attempt {
    std::string start;  ///< of the target
    std::string headers;
    const char* summary;
  };
  const std::string own = "Host: localhost:9\r\n";
  std::vector<Attempt> attempts{
      {"", "", "403 foreign_host"},
      {"http://other.test", own, "403 foreign_host"},
      {"http://localhost@other.test", own, "403 foreign_host"},
      {"http://localhost:9", "Host: other.test\r\n", "403 foreign_host"},
      {"", "Host: other.test\r\nX-Forwarded-Host: localhost\r\nOrigin: http://other.test\r\n", "403 foreign_host"},
      {"", own + "Host: other.test\r\n", "400 malformed_request"},
      {"", own + "Origin: http://localhost:9\r\nOrigin: http://other.test\r\n", "400 malformed_request"},
      {"", own + "Authorization: Bearer guess\r\n", "400 malformed_request"}};
  for (const char* name : {"other.test", "localhost.other.test", "localhost:1;a", "localhost@other.test", "[::1", ""}) {
    attempts.push_back({"", fmt::format("Host: {}\r\n", name), "403 foreign_host"});
  }
  for (const char* origin : {"http://other.test", "http://localhost:8", "http://localhost:9.other.test", "null"}) {
    attempts.push_back({"", fmt::format("{}Origin: {}\r\n", own, origin), "403 foreign_origin"});
  }

  const auto ask = [&](std::string_view method, const std::string& target, const std::string& headers) {
    Reply reply = server.send(fmt::format("{} {}", method, target),
                              fmt::format("{}Authorization: Bearer {}\r\n", headers, elsewhere.token("host")));
    if (reply.status != 101) expect_guarded(reply);
    return reply;
  };
  const auto try_all = [&](std::string_view method, const std::string& path, const std::string& more) {
    SCOPED_TRACE(path);
    for (const Attempt& attempt : attempts) {
      EXPECT_EQ(summary_of(ask(method, attempt.start + path, attempt.headers + more)), attempt.summary)
          << attempt.headers;
    }
    const std::string ours = fmt::format("{}Origin: http://localhost:9\r\n{}", own, more);
    return ask(method, "http://localhost:9" + path, ours);
  };
  for (const RouteCase& route_case : route_cases) {
    if (route_case.words()[1].ends_with("/lock")) continue;
    const Reply ours = try_all(route_case.words()[0], "/api/v1" + route_case.path(elsewhere, study),
                               route_case.is_socket() ? upgrade_headers : "");
    for (const char* code : {"foreign_", "unknown_route"}) EXPECT_EQ(ours.body.find(code), std::string::npos) << code;
  }
  for (const char* file : {"/", "/assets/a-1f.js"}) EXPECT_EQ(try_all("GET", file, "").status, 200);
  EXPECT_EQ(try_all("OPTIONS", "/api/v1/games", "").status, 405);
  // Last, for it ends the token.
  EXPECT_EQ(try_all("POST", "/api/v1" + elsewhere.path("/lock"), "").status, 200);
}

TEST_F(Access, EvenWhatIsNotARequestGetsAGuardedReply) {
  const std::string live = fmt::format("GET /api/v1{} HTTP/1.1\r\n{}", elsewhere.path("/live"), server.own_host());
  for (const std::string& bytes :
       {std::string("<script>\r\n\r\n"), live + "Connection: Upgrade\r\nUpgrade: websocket\r\n\r\n"}) {
    const Reply reply = Client(server.port()).exchange(bytes);
    EXPECT_EQ(summary_of(reply), "400 malformed_request");
    expect_guarded(reply);
  }
}

/// Its calculator fails in words that repeat the question.
class LeakyCatalogue : public play::Catalogue {
 public:
  [[nodiscard]] host::Lines bundled_names() const override { return toys_.bundled_names(); }
  [[nodiscard]] std::shared_ptr<const Scenario> open(std::string_view name,
                                                     const play::ScenarioOptions& options) const override {
    return toys_.open(name, options);
  }
  [[nodiscard]] std::shared_ptr<const Scenario> restore(std::string_view game, const Json& saved) const override {
    return toys_.restore(game, saved);
  }
  [[nodiscard]] Json odds(std::string_view /*game*/, const play::OddsQuery& question) const override {
    throw std::runtime_error("cannot work out " + question.at("piece"));
  }

 private:
  toy::Toys toys_;
};

std::string bytes_of(const std::string& file) { return (std::ostringstream() << std::ifstream(file).rdbuf()).str(); }

TEST(Tokens, AreInNothingThatTheServerPrintsOrStores) {
  const LeakyCatalogue catalogue;
  TestServer server(catalogue, {.key = creation_key});
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  SecretGame secret_game(server, 1, "");
  const RemoteGame broken(server, {{"scenario", "feud"}, {"settings", {{"fault", toy::Feud::Fault::bot_throws}}}},
                          creation_key);
  secret_game.tokens["a failing game"] = broken.token("ash");
  std::set<int> statuses{broken.get("ash", "/hint").status};
  for (const auto& [who, token] : secret_game.tokens) {
    // The token stands wherever it might be put by mistake.
    const Json body = {{"revision", 1}, {"action", token}, {"command", token}, {"scenario", token}, {token, token}};
    for (const RouteCase& route_case : route_cases) {
      if (route_case.words().size() > 2 && route_case.words()[2] != "pause") continue;
      if (route_case.words()[1].ends_with("/lock")) continue;
      const std::string target =
          fmt::format("{}?piece={}&token={}", route_case.path(secret_game.game, "none"), token, token);
      statuses.insert(server.call(std::string(route_case.words()[0]).c_str(), target, token, body.dump()).status);
    }
    statuses.insert(server.get("/games/" + token, token).status);
    statuses.insert(Client(server.port()).exchange(token + " ?\r\n\r\n").status);
    heard(*server.socket(secret_game.game.path("/live"), token));
  }
  secret_game.tokens["locked"] = secret_game.game.post("ash", "/lock", {}).body.at("token");
  const std::string printed = testing::internal::GetCapturedStdout() + testing::internal::GetCapturedStderr() +
                              Json{server.reports(), server.hosted().reports()}.dump();
  const std::string db = server.hosted().db().string();
  std::string stored = bytes_of(db + "-wal");
  server.hosted().close();
  stored += bytes_of(db);

  EXPECT_EQ(statuses, (std::set{200, 400, 401, 403, 404, 409, 422, 503}));
  EXPECT_NE(printed.find("cannot work out [token]"), std::string::npos);
  EXPECT_NE(stored.find(host::hash_of(secret_game.tokens["locked"])), std::string::npos);
  for (const auto& [who, token] : secret_game.tokens) {
    EXPECT_TRUE(token.empty() || (printed + stored).find(token) == std::string::npos) << who;
  }
}

}  // namespace
}  // namespace hexumpire::server
