#pragma once

// 95% intervals. docs/lab.md gives the methods, and tests/lab/intervals_test.cpp counts how often they cover the truth.

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

namespace hexumpire::lab {

struct Estimate {
  double value = 0;
  double low = 0;
  double high = 0;
};

/// To one decimal, rounded as the report rounds it.
inline double in_percent(double share) { return std::round(1000 * share) / 10; }

/// Wilson's interval. With no trials it is all of 0 to 1.
Estimate rate_of(double hits, double trials);

/// Sums over games of a numerator (a), a denominator (b) and their products. The events of one game are correlated, so
/// each game is one sample.
struct Moments {
  double games = 0;
  double a = 0;
  double b = 0;
  double aa = 0;
  double ab = 0;
  double bb = 0;

  void add(double amount, double per);

  /// a / b, where a is a part of b.
  [[nodiscard]] Estimate share() const;
  /// a / b. Empty if there are too few games to tell how it varies.
  [[nodiscard]] std::optional<Estimate> mean() const;
  /// a for each of `all_games`, which include those that added nothing.
  [[nodiscard]] Estimate count(double all_games) const;
};

/// How one contender fared in two variants of a scenario, on the same seeds.
struct Pairing {
  enum Result : std::uint8_t { won, lost, undecided };
  std::array<std::array<std::uint64_t, 3>, 3> games{};  ///< by its result in the first, then in the second

  /// Its share of the decided games in the second, less that in the first. Empty if either has none.
  [[nodiscard]] std::optional<Estimate> change() const;
};

/// The chance of wins that far from `even` or further, were the true share just that.
double chance_of_luck(std::uint64_t wins, std::uint64_t games, double even);
/// The chance that the true share behind those wins is further than `margin` from `even`.
double chance_of_outside(std::uint64_t wins, std::uint64_t games, double even, double margin);
/// The chance, at the least, that each contender's true share of the wins is within `margin` of an equal one.
double chance_of_even(std::span<const std::uint64_t> wins, double margin);

}  // namespace hexumpire::lab
