#pragma once

#include <thread>

#include <fmt/format.h>

#include "api/lab_service.hpp"
#include "api/router.hpp"
#include "host/test_host.hpp"
#include "os/system_clock.hpp"
#include "runtime/scheduler.hpp"
#include "server/client.hpp"
#include "server/listener.hpp"
#include "workers/lab_threads.hpp"

namespace hexumpire::server {

using namespace api;

struct Answer {
  int status = 0;
  Json body;

  /// "404 unknown_game", or "200".
  [[nodiscard]] std::string summary() const {
    return std::to_string(status) + (status < 400 ? "" : " " + body.at("error").at("code").get<std::string>());
  }
};

inline std::string summary_of(const Reply& reply) { return Answer{reply.status, Json::parse(reply.body)}.summary(); }
inline Json heard(Client& client) { return Json::parse(client.hear().value()); }

constexpr std::array client_files{BundledFile{"index.html", "<!doctype html>"}, BundledFile{"assets/a-1f.js", "1"}};
constexpr const char* upgrade_headers =
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

/// A club behind real sockets on loopback.
class TestServer {
 public:
  explicit TestServer(const play::Catalogue& catalogue, AccessPolicy site = {}, Bundle client = {},
                      const Limits& limits = {}, ServerControl* control = nullptr)
      : listener_("127.0.0.1", 0, limits),
        hosted_(catalogue, limits.host),
        lab_service_(catalogue, hosted_.store(), lab_threads_.scheduler, lab_threads_.executor, client, limits.lab,
                     report_),
        routes_(hosted_.host(), lab_service_, on_our_port(std::move(site)), client, report_, control) {}
  ~TestServer() {
    listener_.stop();
    thread_.join();
    stopping_ = true;
    reader_.join();
  }

  /// Long reads and advice wait while this is set. Bots and timers always wait for the test.
  std::atomic<bool> holds_long_work = false;

  Listener& listener() { return listener_; }
  host::TestHost& hosted() { return hosted_; }
  [[nodiscard]] std::uint16_t port() const { return listener_.port(); }
  [[nodiscard]] const host::Lines& reports() const { return reports_; }

  /// The request line, then headers that each end in CRLF.
  [[nodiscard]] Reply send(const std::string& line, const std::string& headers, const std::string& body = "") const {
    return Client(port()).exchange(fmt::format("{} HTTP/1.1\r\n{}\r\n{}", line, headers, body));
  }
  [[nodiscard]] std::string own_host() const { return fmt::format("Host: 127.0.0.1:{}\r\n", port()); }

  [[nodiscard]] Answer get(const std::string& path, const std::string& token) const {
    return call("GET", path, token, "");
  }
  [[nodiscard]] Answer post(const std::string& path, const std::string& token, const Json& body) const {
    return call("POST", path, token, body.dump());
  }
  [[nodiscard]] Answer call(const char* method, const std::string& path, const std::string& token,
                            const std::string& body) const {
    const Reply reply = Client(port()).exchange(request(method, path, token, body));
    return {reply.status, Json::parse(reply.body)};
  }
  [[nodiscard]] std::string request(std::string_view method, const std::string& path, const std::string& token,
                                    const std::string& body = "") const {
    return fmt::format("{} /api/v1{} HTTP/1.1\r\n{}Authorization: Bearer {}\r\nContent-Length: {}\r\n\r\n{}", method,
                       path, own_host(), token, body.size(), body);
  }

  /// A WebSocket that has said nothing yet.
  [[nodiscard]] std::unique_ptr<Client> socket(const std::string& path) const {
    auto client = std::make_unique<Client>(port());
    const std::string upgrade = fmt::format("GET /api/v1{} HTTP/1.1\r\n{}{}\r\n", path, own_host(), upgrade_headers);
    EXPECT_EQ(client->exchange(upgrade).status, 101);
    return client;
  }
  [[nodiscard]] std::unique_ptr<Client> socket(const std::string& path, const std::string& token) const {
    auto client = socket(path);
    client->say(Json{{"token", token}}.dump());
    return client;
  }

 private:
  [[nodiscard]] AccessPolicy on_our_port(AccessPolicy site) const {
    site.port = port();
    return site;
  }

  void do_long_work() {
    for (Scheduler& scheduler = hosted_->scheduler(); !stopping_;) {
      if (holds_long_work || !(scheduler.run_one(TaskKind::read) || scheduler.run_one(TaskKind::advice)))
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  Listener listener_;
  host::TestHost hosted_;
  host::Lines reports_;
  std::function<void(const std::string&)> report_ = [this](const std::string& report) { reports_.push_back(report); };
  os::SystemClock lab_clock_;
  workers::LabThreads lab_threads_{lab_clock_, report_};
  LabService lab_service_;
  Router routes_;
  std::thread thread_{[this] { listener_.run(routes_); }};
  std::atomic<bool> stopping_ = false;
  std::thread reader_{[this] { do_long_work(); }};
};

/// A game made over HTTP.
struct RemoteGame {
  RemoteGame(const TestServer& where, const Json& wanted, const std::string& key = "")
      : server(where), created(server.post("/games", key, wanted).body) {}
  RemoteGame(const host::Created& made, const TestServer& where) : server(where) {
    created = {{"id", made.id}, {"host_token", made.host_token}};
    for (const auto& [seat, token] : made.tokens) created["seats"][seat]["token"] = token;
  }

  [[nodiscard]] std::string path(const std::string& rest = "") const {
    return "/games/" + created.at("id").get<std::string>() + rest;
  }
  /// A seat's, or "host".
  [[nodiscard]] std::string token(const std::string& who) const {
    return who == "host" ? created.at("host_token") : created.at("seats").at(who).at("token");
  }
  [[nodiscard]] Answer get(const std::string& who, const std::string& rest = "") const {
    return server.get(path(rest), token(who));
  }
  [[nodiscard]] Answer post(const std::string& who, const std::string& rest, const Json& body) const {
    return server.post(path(rest), token(who), body);
  }
  [[nodiscard]] std::unique_ptr<Client> socket(const std::string& who, const std::string& query = "") const {
    return server.socket(path("/live" + query), token(who));
  }
  /// Returns the new picture.
  Json act(const std::string& who, const std::string& action) const {
    const Answer answer = post(who, "/actions", {{"revision", get(who).body.at("revision")}, {"action", action}});
    EXPECT_EQ(answer.summary(), "200") << action;
    return answer.body;
  }

  const TestServer& server;
  Json created;
};

}  // namespace hexumpire::server
