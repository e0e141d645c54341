#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "api/http.hpp"
#include "api/lab_limits.hpp"
#include "core/words.hpp"
#include "host/limits.hpp"

namespace hexumpire::server {

using Duration = std::chrono::milliseconds;

struct Rate {
  std::size_t count = 0;
  Duration period{};

  [[nodiscard]] std::string complaint(const std::string& what) const {
    return "There have been more than " + std::to_string(count) + " " + what + " in " +
           counted(std::chrono::ceil<std::chrono::seconds>(period).count(), "second") + ".";
  }
};

/// docs/limits.md says what happens past each.
struct Limits {
  static constexpr std::size_t kib = 1024;

  std::size_t body = 256 * kib;         ///< a full notepad fits, even with every character escaped
  std::size_t upload = 24 * kib * kib;  ///< a body with files in it: the largest picture of a map fits, as base64
  std::size_t record = 32 * kib * kib;  ///< a campaign of 100 turns takes 14 MiB as gzip
  std::uint32_t header = 16 * kib;
  std::size_t message = 4 * kib;

  std::size_t connections = 8192;
  /// Of requests half read and replies half written, over all connections.
  std::size_t held_bytes = 128 * kib * kib;
  /// Of the pushes that wait for one WebSocket, besides the newest.
  std::size_t queued_bytes = 256 * kib;

  /// Requests of one link that have been read and not yet answered.
  std::size_t requests_of_a_link = 64;
  /// Requests with no good link where one is needed, from everybody.
  Rate failures{2000, std::chrono::seconds(10)};
  /// From one WebSocket, pings included.
  Rate messages{100, std::chrono::seconds(10)};

  /// To send a request; to read any more of a reply; or to read a push, with as much again for each MiB of it.
  Duration request_time = std::chrono::seconds(30);
  Duration token_time = std::chrono::seconds(10);
  /// For a WebSocket, which is pinged halfway through.
  Duration silent_time = std::chrono::seconds(60);

  host::Limits host;
  api::LabLimits lab;

  [[nodiscard]] std::size_t most_bytes(api::BodySize size) const {
    if (size == api::BodySize::plain) return body;
    return size == api::BodySize::upload ? upload : record;
  }
  /// Those that stay open for good leave room for requests.
  [[nodiscard]] std::size_t sockets() const { return connections / 2; }
  [[nodiscard]] Duration time_to_read(std::size_t bytes) const {
    return request_time * static_cast<int>(1 + bytes / (kib * kib));
  }
  /// Keeps some files back, for the database.
  void fit_open_files(std::size_t files) {
    constexpr std::size_t kept_back = 64;
    connections = std::min(connections, files - std::min(kept_back, files / 2));
  }
};

/// Counts events against a Rate. A period begins with the first event after the last one ended.
class RateLimiter {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit RateLimiter(Rate rate) : rate_(rate) {}

  [[nodiscard]] bool take(Time now = std::chrono::steady_clock::now()) {
    if (now >= renewal_) {
      renewal_ = now + rate_.period;
      taken_ = 0;
    }
    return ++taken_ <= rate_.count;
  }

 private:
  Rate rate_;
  Time renewal_ = Time::min();
  std::size_t taken_ = 0;
};

}  // namespace hexumpire::server
