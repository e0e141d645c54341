#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>

#include "server/limits.hpp"

namespace hexumpire::server {

/// Keeps the open connections, and the bytes that they hold, within their limits. The one that has waited longest is
/// evicted, not the newcomer, so that idle connections cannot keep others out. For one thread only.
class ConnectionLimiter {
 public:
  /// One connection's.
  class Ticket {
   public:
    /// `evict` must close the connection, and must not destroy it there and then.
    Ticket(ConnectionLimiter& limiter, std::function<void()> evict);
    Ticket(const Ticket&) = delete;
    ~Ticket() { release(); }

    /// Becomes evictable, holding that many bytes. This may evict others, or this one if no other waits.
    void wait(std::size_t bytes);
    /// It is being served, or has a right to stay: nothing evicts it until it waits again.
    void pin();
    /// For a WebSocket that is to stay. False if there are too many.
    [[nodiscard]] bool keep_as_socket();
    void release_socket();
    void release();
    [[nodiscard]] bool is_released() const { return is_released_; }

   private:
    void evict();

    ConnectionLimiter& limiter_;
    std::function<void()> evict_;
    std::optional<std::list<Ticket*>::iterator> position_;
    std::size_t bytes_ = 0;
    bool is_socket_ = false;
    bool is_released_ = false;
  };

  explicit ConnectionLimiter(const Limits& limits) : limits_(limits) {}

 private:
  Limits limits_;
  std::list<Ticket*> evictable_;
  std::size_t connections_ = 0;
  std::size_t sockets_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace hexumpire::server
