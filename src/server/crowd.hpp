#pragma once

#include <cstddef>
#include <functional>
#include <list>
#include <optional>

#include "server/limits.hpp"

namespace hexumpire::server {

/// Keeps the open connections, and the bytes that they hold, within their limits. It is whichever has waited longest
/// that gives way, not the newcomer, so that nobody can lock the door by standing in it. For one thread only.
class Crowd {
 public:
  /// One connection's.
  class Place {
   public:
    /// `turn_out` must close the connection, and must not destroy it there and then.
    Place(Crowd& crowd, std::function<void()> turn_out);
    Place(const Place&) = delete;
    ~Place() { leave(); }

    /// Joins the end of the line, holding that many bytes. This may turn others out, or this one if no other waits.
    void wait(std::size_t bytes);
    /// It is being served, or has a right to stay: nothing turns it out until it waits again.
    void settle();
    /// For a WebSocket that is to stay. False if there are too many.
    [[nodiscard]] bool stay();
    void stop_staying();
    void leave();
    [[nodiscard]] bool has_left() const { return left_; }

   private:
    void turn_out();

    Crowd& crowd_;
    std::function<void()> turn_out_;
    std::optional<std::list<Place*>::iterator> in_line_;
    std::size_t bytes_ = 0;
    bool staying_ = false;
    bool left_ = false;
  };

  explicit Crowd(const Limits& limits) : limits_(limits) {}

 private:
  Limits limits_;
  std::list<Place*> line_;
  std::size_t connections_ = 0;
  std::size_t sockets_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace hexumpire::server
