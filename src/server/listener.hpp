#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "api/http.hpp"
#include "server/limits.hpp"

namespace hexumpire::server {

/// Listening sockets and their connections. One thread moves the bytes, and a few others call the Service. It must
/// outlive every thread that may still use one of its Channels.
class Listener {
 public:
  /// Port 0 picks a free one. Throws InputError if it cannot listen there.
  Listener(const std::string& host, std::uint16_t port, const Limits& limits = {});
  ~Listener();

  [[nodiscard]] std::uint16_t port() const;
  [[nodiscard]] bool on_loopback() const;
  [[nodiscard]] bool on_every_address() const;

  /// Also listens at that address, on the same port, for as long as the result is kept; then its connections are closed
  /// too. Their requests come from a Peer::phone. Safe on any thread. Throws InputError.
  [[nodiscard]] std::shared_ptr<void> listen_for_phones(const std::string& address);

  /// Makes SIGINT and SIGTERM call `before`, and then stop().
  void stop_on_signals(std::function<void()> before);
  /// Returns after stop(), once the service has finished the calls under way.
  void run(api::Service& service);
  /// Safe on any thread.
  void stop();

 private:
  struct Network;
  std::unique_ptr<Network> network_;
};

}  // namespace hexumpire::server
