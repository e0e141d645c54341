#pragma once

#include <cstdint>

namespace hexumpire {

/// Who plays a seat for the computer.
struct Bot {
  /// `careful` is `quick` without its shortcuts. Its play never changes, so that the others can be measured by it.
  enum class Kind : std::uint8_t { random, quick, careful, strong };
  Kind kind = Kind::quick;
  /// The most that `strong` plays out in a phase. With 0 each game picks a number to suit its size.
  int playouts = 0;

  /// For a child game with no person in it. There may be many, and people wait for them all.
  [[nodiscard]] constexpr Bot unwatched() const {
    constexpr int most = 60;
    return kind == Kind::strong && (playouts == 0 || playouts > most) ? Bot{kind, most} : *this;
  }

  static const Bot random, quick, careful, strong;
  constexpr bool operator==(const Bot&) const = default;
};

constexpr inline Bot Bot::random{Kind::random};
constexpr inline Bot Bot::quick{Kind::quick};
constexpr inline Bot Bot::careful{Kind::careful};
constexpr inline Bot Bot::strong{Kind::strong};

}  // namespace hexumpire
