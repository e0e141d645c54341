#pragma once

// A hosted game as a value. It is replaced whole once a Change is stored, so a failure leaves nothing half done.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/uptime.hpp"
#include "play/driver.hpp"

namespace hexumpire::host {

using Revision = std::int64_t;

/// What the host keeps for one viewer: a seat, or the organiser, who sees what is public.
struct Chair {
  std::optional<Bot> bot;
  std::vector<std::string> links;  ///< hashes of tokens
  bool automatic = false;
  Revision revision = 0;
  Revision fresh_from = 0;  ///< a post from before this revision is stale
  std::int64_t actions = 0;
  std::string last_post;

  [[nodiscard]] bool is_fresh(Revision seen) const { return fresh_from <= seen && seen <= revision; }
};

/// A seat that one of the tables waits for.
struct Turn {
  int table = play::main_table;
  Seat seat{};
};

struct Match {
  std::string id;
  std::string title;
  std::vector<std::string> seats;
  std::vector<Chair> chairs;  ///< one for each seat, then the organiser's
  bool practice = false;
  bool paused = false;
  std::string bot_secret;
  play::Driver driver;
  Uptime counted_at{};  ///< when the driver's timers were right
  int entries = 0;      ///< in the record
  std::string last_hash;

  [[nodiscard]] Viewer viewer_in(std::size_t chair) const {
    return chair < seats.size() ? Viewer::of(seat_at(chair)) : Viewer::spectator();
  }
  [[nodiscard]] std::size_t chair_number(Viewer viewer) const {
    return viewer.seat ? index(*viewer.seat) : seats.size();
  }
  [[nodiscard]] const Chair& chair(Viewer viewer) const { return chairs[chair_number(viewer)]; }
  [[nodiscard]] Chair& chair(Viewer viewer) { return chairs[chair_number(viewer)]; }
  [[nodiscard]] bool over() const { return driver.main().outcome().over; }

  /// The first that `wanted` accepts, by table and then by seat. There are none in a pause.
  template <class Wanted>
  [[nodiscard]] std::optional<Turn> find_turn(const Wanted& wanted) const {
    if (paused) return std::nullopt;
    for (const auto& [key, table] : driver.tables()) {
      for (const Seat seat : table->waiting_for()) {
        if (wanted(Turn{key, seat})) return Turn{key, seat};
      }
    }
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Turn> bot_turn() const {
    return find_turn([&](Turn turn) { return chairs[index(turn.seat)].bot.has_value(); });
  }
  [[nodiscard]] std::optional<Uptime> deadline() const {
    const std::optional<play::Millis> left = paused ? std::nullopt : driver.time_left();
    return left ? std::optional(counted_at + *left) : std::nullopt;
  }
  /// When the host next has something to do unasked.
  [[nodiscard]] std::optional<Uptime> wake_at() const { return bot_turn() ? counted_at : deadline(); }
};

/// A line of one table's log. Its body stays text, which takes a tenth of the memory.
struct LogLine {
  int table = play::main_table;
  Audience audience;
  std::string body;
};
using Log = std::vector<LogLine>;

}  // namespace hexumpire::host
