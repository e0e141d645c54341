#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>

#include "server/limits.hpp"

namespace hexumpire::server {

/// Keeps the open connections, and the bytes that they hold, within their limits. It is whichever has waited longest
/// that gives way, not the newcomer, so that nobody can lock the door by standing in it. For one thread only.
class ConnectionLimiter {
 public:
  /// One connection's.
  class Ticket {
   public:
    /// `turn_out` must close the connection, and must not destroy it there and then.
    Ticket(ConnectionLimiter& limiter, std::function<void()> evict);
    Ticket(const Ticket&) = delete;
    ~Ticket() { release(); }

    /// Joins the end of the line, holding that many bytes. This may turn others out, or this one if no other waits.
    void wait(std::size_t bytes);
    /// It is being served, or has a right to stay: nothing turns it out until it waits again.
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
