#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace hexumpire {

/// A place at the table, numbered from 0 in the scenario's order.
enum class Seat : std::uint8_t {};

constexpr std::size_t max_seats = 16;
constexpr Seat seat_at(std::size_t number) { return static_cast<Seat>(number); }
constexpr std::size_t index(Seat seat) { return static_cast<std::size_t>(seat); }

/// It holds twice as many as a table seats, for sides that nobody plays.
class SeatSet {
 public:
  constexpr SeatSet() = default;
  constexpr SeatSet(std::initializer_list<Seat> seats) {
    for (const Seat seat : seats) add(seat);
  }
  static constexpr SeatSet from_bits(std::uint32_t bits) {
    SeatSet set;
    set.bits_ = bits;
    return set;
  }

  constexpr void add(Seat seat) { bits_ |= bit(seat); }
  constexpr void remove(Seat seat) { bits_ &= ~bit(seat); }
  [[nodiscard]] constexpr bool contains(Seat seat) const { return (bits_ & bit(seat)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr std::uint32_t bits() const { return bits_; }
  /// The lowest seat of a set that is not empty.
  [[nodiscard]] constexpr Seat first() const { return static_cast<Seat>(std::countr_zero(bits_)); }
  constexpr SeatSet operator|(SeatSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr SeatSet operator&(SeatSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr SeatSet operator-(SeatSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr bool operator==(const SeatSet&) const = default;

  struct Iterator {
    std::uint32_t left;
    constexpr Seat operator*() const { return from_bits(left).first(); }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }

 private:
  static constexpr std::uint32_t bit(Seat seat) { return 1U << index(seat); }
  std::uint32_t bits_ = 0;
};

/// Whose secrets a view holds: one seat's, everybody's (the umpire) or nobody's (the public). The organiser sees
/// what the public does, and whatever the rules open to it in front of everybody.
struct Viewer {
  enum class Kind : std::uint8_t { seat, umpire, organiser, spectator };
  Kind kind;
  std::optional<Seat> seat;

  static constexpr Viewer of(Seat seat) { return {Kind::seat, seat}; }
  static constexpr Viewer umpire() { return {Kind::umpire, std::nullopt}; }
  static constexpr Viewer organiser() { return {Kind::organiser, std::nullopt}; }
  static constexpr Viewer spectator() { return {Kind::spectator, std::nullopt}; }
  [[nodiscard]] constexpr bool knows_secrets_of(Seat owner) const { return kind == Kind::umpire || seat == owner; }
  constexpr bool operator==(const Viewer&) const = default;
};

/// Who takes an action. The system begins a game, calls time and brings back the results of child games.
struct Actor {
  enum class Kind : std::uint8_t { seat, umpire, organiser, system };
  Kind kind;
  std::optional<Seat> seat;

  static constexpr Actor of(Seat seat) { return {Kind::seat, seat}; }
  static constexpr Actor umpire() { return {Kind::umpire, std::nullopt}; }
  static constexpr Actor organiser() { return {Kind::organiser, std::nullopt}; }
  static constexpr Actor system() { return {Kind::system, std::nullopt}; }
  [[nodiscard]] constexpr Viewer viewer() const {
    if (kind == Kind::organiser) return Viewer::organiser();
    return seat ? Viewer::of(*seat) : Viewer::umpire();
  }
  constexpr bool operator==(const Actor&) const = default;
};

/// Who is told of an event. The umpire always is.
struct Audience {
  bool is_public = false;
  SeatSet seats;

  static constexpr Audience everyone() { return {true, {}}; }
  static constexpr Audience only(SeatSet seats) { return {false, seats}; }
  [[nodiscard]] constexpr bool includes(Viewer viewer) const {
    return is_public || viewer.kind == Viewer::Kind::umpire || (viewer.seat && seats.contains(*viewer.seat));
  }
  constexpr bool operator==(const Audience&) const = default;
};

/// A game that is over with no winner is a draw.
struct Outcome {
  bool over = false;
  SeatSet winners;
  constexpr bool operator==(const Outcome&) const = default;
};

}  // namespace hexumpire
