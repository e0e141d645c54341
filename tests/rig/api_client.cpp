#include "rig/api_client.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace hexumpire::rig {
namespace {

Json accepted(const server::Reply& reply) {
  if (reply.status >= 400) throw std::logic_error(fmt::format("{} {}", reply.status, reply.body));
  return Json::parse(reply.body);
}

}  // namespace

server::Reply ApiClient::exchange(const std::string& path, const std::string& token, const Json& body) {
  const std::string text = body.is_null() ? "" : body.dump();
  return client_.exchange(
      fmt::format("{} /api/v1{} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\nAuthorization: Bearer "
                  "{}\r\nContent-Length: {}\r\n\r\n{}",
                  body.is_null() ? "GET" : "POST", path, token, text.size(), text));
}

server::Reply ApiClient::call(const Link& link, const std::string& rest, const Json& body) {
  return exchange("/games/" + link.game + rest, link.token, body);
}

Json ApiClient::ask(const Link& link, const std::string& rest, const Json& body) {
  return accepted(call(link, rest, body));
}

Links ApiClient::create(const Json& game) {
  const Json created = accepted(exchange("/games", "", game));
  Links links{{created.at("id"), "", created.at("host_token")}};
  for (const auto& [seat, link] : created.at("seats").items()) {
    links.people.push_back({links.host.game, seat, link.at("token")});
  }
  return links;
}

std::unique_ptr<server::Client> ApiClient::watch(const Link& link) const {
  auto socket = std::make_unique<server::Client>(port_);
  const server::Reply reply = socket->exchange(fmt::format(
      "GET /api/v1/games/{}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
      link.game));
  if (reply.status != 101) throw std::logic_error("no WebSocket: " + reply.body);
  socket->say(Json{{"token", link.token}}.dump());
  const std::string first = socket->hear().value_or("nothing");
  if (!first.starts_with(R"({"picture")")) throw std::logic_error("a WebSocket began with " + first);
  return socket;
}

std::string code_of(const server::Reply& reply) {
  return reply.status < 400 ? "" : Json::parse(reply.body).at("error").at("code").get<std::string>();
}

}  // namespace hexumpire::rig
