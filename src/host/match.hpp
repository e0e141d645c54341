#pragma once

// A hosted game as a value. It is replaced whole once a Change is stored, so a failure leaves nothing half done.

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/store.hpp"
#include "host/team.hpp"
#include "host/view_cache.hpp"
#include "play/driver.hpp"

namespace hexumpire::host {

using Revision = std::int64_t;

/// Open to a seat even in a pause, and in a game that has grown too long.
constexpr std::string_view resign_action = "resign";

/// The viewers that have a slot but no seat.
constexpr std::array seatless_viewers{Viewer::organiser(), Viewer::umpire(), Viewer::spectator()};

/// What the host keeps for one viewer.
struct ViewerSlot {
  std::optional<Bot> bot;
  Team team;
  bool automatic = false;
  Revision revision = 0;
  Revision fresh_from = 0;             ///< any post from before this revision is stale
  std::map<int, Revision> changed_at;  ///< by table, when the legal actions there last changed
  std::string last_post;
  std::string umpired_in;  ///< the table and round of the seat's last action, if the umpire entered it

  /// A post that names no table goes to whichever waits, so a change at any of them makes it stale.
  [[nodiscard]] bool is_fresh(Revision seen, std::optional<int> table) const {
    const auto overtakes = [&](const auto& change) {
      return (!table || change.first == *table) && change.second > seen;
    };
    return fresh_from <= seen && seen <= revision && std::ranges::none_of(changed_at, overtakes);
  }
};

/// Who is looking: the holder of a link, and whose view it gets, which for the umpire may be a seat's.
struct Identity {
  std::string link;
  Viewer holder;
  Viewer viewer;

  [[nodiscard]] bool acts_as_seat() const { return holder != viewer; }
};

/// A seat that one of the tables waits for.
struct PendingTurn {
  int table = play::main_table;
  Seat seat{};
};

struct Match {
  std::string id;
  std::string title;
  std::vector<std::string> seats;
  std::vector<ViewerSlot> slots;  ///< one for each seat, then the seatless viewers'
  play::TeamDuties duties;        ///< not stored: the catalogue's
  bool practice = false;
  bool sandbox = false;  ///< a practice game in which the umpire's link plays the seats, with no clock
  bool paused = false;
  /// Imported or branched: its clocks and bots start when one of its links is first used.
  bool dormant = false;
  std::string bot_secret;
  play::Driver driver;
  Uptime counted_at{};  ///< when the driver's timers were right
  int entries = 0;      ///< in the record
  std::string last_hash;
  std::shared_ptr<ViewCache> views = std::make_shared<ViewCache>();  ///< one for all copies of the match
  std::string first_id;  ///< the id that its chain begins with, if it is a branch or an import gave it another
  std::optional<play::Seed> first_seed;      ///< the seed that its chain begins with, if it is a branch
  std::optional<SeatSet> known_human_seats;  ///< not stored: who the rules are known to take for people
  Json between_people;                       ///< by key, any settings that would differ had no seat been a bot

  [[nodiscard]] Viewer viewer_in(std::size_t slot) const {
    return slot < seats.size() ? Viewer::of(seat_at(slot)) : seatless_viewers.at(slot - seats.size());
  }
  [[nodiscard]] std::size_t slot_number(Viewer viewer) const {
    if (viewer.seat) return index(*viewer.seat);
    return seats.size() +
           static_cast<std::size_t>(std::ranges::find(seatless_viewers, viewer) - seatless_viewers.begin());
  }
  [[nodiscard]] const ViewerSlot& slot(Viewer viewer) const { return slots[slot_number(viewer)]; }
  [[nodiscard]] ViewerSlot& slot(Viewer viewer) { return slots[slot_number(viewer)]; }
  [[nodiscard]] std::shared_ptr<const RenderedView> rendered(const play::Table& table, Viewer viewer) const {
    return views->rendered(table, viewer, slot_number(viewer), duties);
  }
  [[nodiscard]] std::string seat_name(Seat seat) const {
    return seat == no_seat ? std::string(no_seat_name) : seats[index(seat)];
  }
  [[nodiscard]] bool over() const { return driver.main().outcome().over; }
  /// A resignation can end a game in a pause, and nobody can resume it then.
  [[nodiscard]] bool is_paused() const { return paused && !over(); }
  [[nodiscard]] const std::string& chain_id() const { return first_id.empty() ? id : first_id; }
  /// The seed whose hash was shown from the start.
  [[nodiscard]] play::Seed promised_seed() const { return first_seed.value_or(driver.seed()); }
  /// In a sandbox, time passes only if the game could not go on without it.
  [[nodiscard]] bool clocks_run() const {
    return !paused && !(sandbox && find_turn([](PendingTurn) { return true; }));
  }
  [[nodiscard]] bool umpired() const { return slot(Viewer::umpire()).team.has_links(); }
  /// Whether the viewer has actions of its own at this table, as the organiser or the umpire.
  [[nodiscard]] bool officiates(const play::Table& table, Viewer viewer) const {
    return table.key == play::main_table && driver.main().scenario().has_officials() &&
           (viewer == Viewer::organiser() || viewer == Viewer::umpire());
  }
  [[nodiscard]] bool may_do(const play::TeamDuty& duty, const Identity& identity) const {
    if (identity.holder == Viewer::umpire()) return true;
    return identity.holder.seat && !slot(identity.holder).team.has_left_to_another(duty.name, identity.link);
  }
  /// The bot that plays the seat at this table, if its people do not.
  [[nodiscard]] std::optional<Bot> bot_at(const play::Table& table, Seat seat) const {
    if (seat == no_seat) return Bot::quick;
    const std::optional<Bot> bot = slots[index(seat)].bot;
    return table.automatic.contains(seat) ? bot.value_or(Bot::quick) : bot;
  }
  [[nodiscard]] std::optional<Bot> bot_for(PendingTurn turn) const {
    return bot_at(driver.table(turn.table), turn.seat);
  }
  [[nodiscard]] bool has_people(const play::Table& table) const {
    return std::ranges::any_of(table.players, [&](Seat seat) { return !bot_at(table, seat); });
  }

  /// The first that `wanted` accepts, by table and then by seat. There are none in a pause.
  template <class Wanted>
  [[nodiscard]] std::optional<PendingTurn> find_turn(const Wanted& wanted) const {
    if (paused) return std::nullopt;
    for (const auto& [key, table] : driver.tables()) {
      for (const Seat seat : table->waiting_for()) {
        if (wanted(PendingTurn{key, seat})) return PendingTurn{key, seat};
      }
    }
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Uptime> deadline() const {
    const std::optional<play::Millis> left = clocks_run() ? driver.time_left() : std::nullopt;
    return left ? std::optional(counted_at + *left) : std::nullopt;
  }
  /// When the host next has something to do without a request.
  [[nodiscard]] std::optional<Uptime> wake_at() const {
    return find_turn([&](PendingTurn turn) { return bot_for(turn).has_value(); }) ? counted_at : deadline();
  }
};

/// A line of one table's log. Its body stays text, which takes a tenth of the memory.
struct LogLine {
  Audience audience;
  std::string body;
};
using Log = std::vector<LogLine>;

}  // namespace hexumpire::host
