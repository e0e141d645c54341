#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/json.hpp"
#include "server/client.hpp"

namespace hexumpire::rig {

/// One link to a game.
struct Link {
  std::string game;
  std::string seat;  ///< empty for the host's
  std::string token;
};

struct Links {
  Link host;
  std::vector<Link> people;
};

/// A script's kept connection to the API on loopback. Its calls throw once the server has gone.
class ApiClient {
 public:
  explicit ApiClient(std::uint16_t port) : port_(port), client_(port) {}

  /// `rest` follows the game's id. A body makes it a POST.
  server::Reply call(const Link& link, const std::string& rest, const Json& body = {});
  /// The same, but throws std::logic_error unless it succeeds.
  Json ask(const Link& link, const std::string& rest = "", const Json& body = {});
  Links create(const Json& game);
  /// A WebSocket that has been greeted, and has sent its first picture.
  [[nodiscard]] std::unique_ptr<server::Client> watch(const Link& link) const;

 private:
  server::Reply exchange(const std::string& path, const std::string& token, const Json& body);

  std::uint16_t port_;
  server::Client client_;
};

/// Empty unless the reply is an error.
std::string code_of(const server::Reply& reply);

}  // namespace hexumpire::rig
