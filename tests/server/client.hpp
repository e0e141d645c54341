#pragma once

// A bare HTTP and WebSocket client for this machine. It shares no code with the server, and can send what a library
// would not.

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace hexumpire::server {

struct Reply {
  int status = 0;
  std::map<std::string, std::string> headers;  ///< names in lower case
  std::string body;                            ///< unpacked, if it came as gzip
};

/// Throws if the server is silent for a minute, or closes the connection in the middle of something.
class Client {
 public:
  explicit Client(std::uint16_t port, const std::string& host = "127.0.0.1");
  Client(const Client&) = delete;
  ~Client();

  /// Sends the bytes as they are.
  void send(const std::string& bytes) const;
  Reply exchange(const std::string& request);
  /// The reply to what was sent earlier.
  Reply receive(bool with_body = true);
  /// Reads until the server ends the connection.
  std::string rest();
  /// For poll().
  [[nodiscard]] int descriptor() const { return socket_; }

  /// For a connection that has been upgraded. The text must be short.
  void say(const std::string& text) const;
  /// The next message; empty if the server closes the WebSocket.
  std::optional<std::string> hear();

 private:
  [[nodiscard]] std::string take(std::size_t count) const;
  [[nodiscard]] std::string take_line() const;

  int socket_;
};

}  // namespace hexumpire::server
