#pragma once

// HTTP as plain data, between the routes and whatever carries their bytes.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hexumpire::api {

/// Where a request came from, as far as its carrier can tell.
enum class Peer : std::uint8_t {
  elsewhere,     ///< another machine, or a proxy
  this_machine,  ///< any of its users
  phone,         ///< by the address that the organiser has opened to the room
};

struct Request {
  std::string method;
  std::string target;  ///< path and query, as sent
  std::string host;
  std::string origin;  ///< empty unless a browser sent one
  std::string authorization;
  std::string accept_encoding;
  std::string body;
  Peer peer = Peer::elsewhere;
  std::uint16_t peer_port = 0;
};

/// What a request showed of its link.
enum class AuthResult : std::uint8_t { untried, good, bad };

/// A body that is too large to hold.
struct StreamedBody {
  std::uint64_t size = 0;
  /// At most so much more of it; empty at its end.
  std::function<std::string(std::size_t most)> read;
};

struct Response {
  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
  AuthResult auth = AuthResult::untried;
  /// If set, `body` is gzip that the client does not take, and is sent as the so many bytes that it unpacks to.
  std::optional<std::size_t> unpacked_size;
  /// In the place of `body`.
  std::optional<StreamedBody> streamed;
  /// Called once the reply has been sent, or cannot be. It must be quick.
  std::function<void()> when_sent;

  using Deliver = std::function<void(Response)>;
  /// If set, this stands for a reply that takes long. Call it once: the work goes on while its result is kept, and
  /// delivers the reply on any thread.
  std::function<std::shared_ptr<void>(const Deliver&)> later;
};

/// Our end of a WebSocket. Both are quick, safe on any thread, and do nothing once the socket has gone.
struct Channel {
  std::function<void(std::string message)> send;
  /// After the messages already sent.
  std::function<void()> close;
};

/// The largest kind of body that a request may have.
enum class BodySize : std::uint8_t { plain, upload, record };

/// What an adapter, such as server/listener.hpp, serves. It is called on several threads at once, and must not throw.
class Service {
 public:
  virtual ~Service() = default;

  virtual Response respond(const Request& request) = 0;
  /// For a request with these headers. It must be quick.
  [[nodiscard]] virtual BodySize body_size(const Request& request) const = 0;
  /// The same for all requests with one token, and empty for those with none. It must be quick.
  [[nodiscard]] virtual std::string link_of(const Request& request) const = 0;
  /// The game that it is about, if any. It must be quick.
  [[nodiscard]] virtual std::string game_of(const Request& request) const = 0;
  /// The reply to something that is not let through to respond().
  [[nodiscard]] virtual Response refuse(unsigned status, std::string_view code, std::string_view message) const = 0;
  /// The last message to a WebSocket that is past a limit.
  [[nodiscard]] virtual std::string socket_error(std::string_view code, std::string_view message) const = 0;
  /// Empty if this request may become a WebSocket.
  [[nodiscard]] virtual std::optional<Response> refuse_socket(const Request& request) const = 0;
  /// Takes a socket's first message. The result is kept for as long as the socket is open; null if refused.
  virtual std::shared_ptr<void> subscribe(const Request& request, const std::string& message,
                                          const Channel& channel) = 0;
};

}  // namespace hexumpire::api
