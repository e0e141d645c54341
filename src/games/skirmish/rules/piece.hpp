#pragma once

#include <cstddef>
#include <cstdint>

#include "core/seat.hpp"

namespace hexumpire::skirmish {

using hexumpire::index;

constexpr Seat blue = seat_at(0);
constexpr Seat red = seat_at(1);
constexpr Seat other(Seat seat) { return seat == blue ? red : blue; }

/// Blue's figures come first, then Red's.
enum class FigureId : std::uint16_t {};
constexpr std::size_t index(FigureId id) { return static_cast<std::size_t>(id); }

/// Anything that an action can name, or nothing.
class Piece {
 public:
  enum class Kind : std::uint8_t { none, figure, cart, roadblock, token, die };

  static constexpr std::size_t most_of_a_kind = 8192;

  constexpr Piece() = default;
  constexpr Piece(FigureId id) : Piece(Kind::figure, index(id)) {}
  constexpr Piece(Kind kind, std::size_t number)
      : bits_(static_cast<std::uint16_t>(number << kind_bits | static_cast<std::size_t>(kind))) {}
  static constexpr Piece cart(std::size_t number) { return {Kind::cart, number}; }
  static constexpr Piece roadblock() { return {Kind::roadblock, 0}; }
  static constexpr Piece token(std::size_t number) { return {Kind::token, number}; }
  static constexpr Piece die(std::size_t number) { return {Kind::die, number}; }

  [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits_ & ((1U << kind_bits) - 1)); }
  /// Its place among those of its kind, from 0.
  [[nodiscard]] constexpr std::size_t number() const { return bits_ >> kind_bits; }
  [[nodiscard]] constexpr FigureId figure() const { return static_cast<FigureId>(number()); }

  [[nodiscard]] constexpr bool is_figure() const { return kind() == Kind::figure; }
  [[nodiscard]] constexpr bool is_cart() const { return kind() == Kind::cart; }
  [[nodiscard]] constexpr bool is_roadblock() const { return kind() == Kind::roadblock; }
  [[nodiscard]] constexpr bool is_token() const { return kind() == Kind::token; }
  [[nodiscard]] constexpr bool is_die() const { return kind() == Kind::die; }
  explicit constexpr operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Piece&) const = default;

 private:
  static constexpr unsigned kind_bits = 3;
  std::uint16_t bits_ = 0;
};

/// Figure ids from `first` up to, but not including, `last`.
struct FigureRange {
  std::size_t first = 0;
  std::size_t last = 0;

  struct Iterator {
    std::size_t at;
    constexpr FigureId operator*() const { return static_cast<FigureId>(at); }
    constexpr void operator++() { ++at; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {first}; }
  [[nodiscard]] constexpr Iterator end() const { return {last}; }
  [[nodiscard]] constexpr std::size_t size() const { return last - first; }
};

}  // namespace hexumpire::skirmish
