#pragma once

#include <thread>

#include <fmt/format.h>

#include "host/club.hpp"
#include "server/client.hpp"
#include "server/listener.hpp"
#include "server/routes.hpp"

namespace hexumpire::server {

struct Answer {
  int status = 0;
  Json body;

  /// "404 unknown_game", or "200".
  [[nodiscard]] std::string summary() const {
    return std::to_string(status) + (status < 400 ? "" : " " + body.at("error").at("code").get<std::string>());
  }
};

/// A club behind real sockets on loopback.
class Served {
 public:
  explicit Served(const play::Catalogue& catalogue, Site site = {}, Bundle client = {})
      : club_(catalogue),
        routes_(club_.host(), on_our_port(std::move(site)), client,
                [this](const std::string& report) { reports_.push_back(report); }) {}
  ~Served() {
    listener_.stop();
    thread_.join();
  }

  host::Club& club() { return club_; }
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
    const Reply reply =
        send(fmt::format("{} /api/v1{}", method, path),
             fmt::format("{}Authorization: Bearer {}\r\nContent-Length: {}\r\n", own_host(), token, body.size()), body);
    return {reply.status, Json::parse(reply.body)};
  }

 private:
  [[nodiscard]] Site on_our_port(Site site) const {
    site.port = port();
    return site;
  }

  Listener listener_{"127.0.0.1", 0};
  host::Club club_;
  host::Lines reports_;
  Routes routes_;
  std::thread thread_{[this] { listener_.run(routes_); }};
};

/// A game made over HTTP.
struct Remote {
  Remote(const Served& where, const Json& wanted) : server(where), created(server.post("/games", "", wanted).body) {}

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
  /// Returns the new picture.
  Json act(const std::string& who, const std::string& action) const {
    const Answer answer = post(who, "/actions", {{"revision", get(who).body.at("revision")}, {"action", action}});
    EXPECT_EQ(answer.summary(), "200") << action;
    return answer.body;
  }

  const Served& server;
  Json created;
};

}  // namespace hexumpire::server
