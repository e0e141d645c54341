#include "lab/intervals.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <boost/math/distributions/students_t.hpp>

namespace hexumpire::lab {
namespace {

constexpr double z95 = 1.959963984540054;

double normal_below(double deviations) { return std::erfc(-deviations / std::numbers::sqrt2) / 2; }

/// Of a / b, by the delta method.
double ratio_variance(const Moments& sums) {
  const double ratio = sums.a / sums.b;
  return std::max(0.0, sums.aa - 2 * ratio * sums.ab + ratio * ratio * sums.bb) / (sums.b * sums.b);
}

/// One variant's side of a Pairing.
struct Marginal {
  std::array<double, 3> games{};

  [[nodiscard]] double decided() const { return games[Pairing::won] + games[Pairing::lost]; }
  [[nodiscard]] double share() const { return games[Pairing::won] / decided(); }
  /// What one more game with that result would add to the share.
  [[nodiscard]] double influence(std::size_t result) const {
    return result == Pairing::undecided ? 0 : ((result == Pairing::won ? 1 : 0) - share()) / decided();
  }
};

/// Calls `visit` with each pair of results and its games, those that both variants decided being raised by `padding`.
template <class Visit>
void for_each_cell(const Pairing& pairing, double padding, const Visit& visit) {
  for (std::size_t first = 0; first < 3; ++first) {
    for (std::size_t second = 0; second < 3; ++second) {
      const bool is_decided = first != Pairing::undecided && second != Pairing::undecided;
      visit(first, second, static_cast<double>(pairing.games[first][second]) + (is_decided ? padding : 0));
    }
  }
}

std::array<Marginal, 2> marginals_of(const Pairing& pairing, double padding) {
  std::array<Marginal, 2> marginals;
  for_each_cell(pairing, padding, [&](std::size_t first, std::size_t second, double games) {
    marginals[0].games[first] += games;
    marginals[1].games[second] += games;
  });
  return marginals;
}

}  // namespace

Estimate rate_of(double hits, double trials) {
  if (trials <= 0) return {0, 0, 1};
  const double rate = hits / trials;
  const double padded = trials + z95 * z95;
  const double middle = (hits + z95 * z95 / 2) / padded;
  const double half_width = z95 * std::sqrt(trials * rate * (1 - rate) + z95 * z95 / 4) / padded;
  return {rate, std::clamp(middle - half_width, 0.0, rate), std::clamp(middle + half_width, rate, 1.0)};
}

void Moments::add(double amount, double per) {
  games += 1;
  a += amount;
  b += per;
  aa += amount * amount;
  ab += amount * per;
  bb += per * per;
}

Estimate Moments::share() const {
  if (b <= 0) return rate_of(0, 0);
  const double part = a / b;
  // The effective sample size: at most that of independent trials, at least that of one trial in each game.
  const double least = std::min(b, b * b / bb);
  const double variance = ratio_variance(*this);
  const double worth = variance > 0 ? std::clamp(part * (1 - part) / variance, least, b) : least;
  Estimate estimate = rate_of(part * worth, worth);
  estimate.value = part;
  return estimate;
}

std::optional<Estimate> Moments::mean() const {
  constexpr double fewest_games = 5;
  if (games < fewest_games || b <= 0) return std::nullopt;
  const double half_width = boost::math::quantile(boost::math::students_t(games - 1), 0.975) *
                            std::sqrt(ratio_variance(*this) * games / (games - 1));
  return Estimate{a / b, a / b - half_width, a / b + half_width};
}

/// The score interval of a Poisson count, widened or narrowed by how much the count really varies.
Estimate Moments::count(double all_games) const {
  const double each = a / all_games;
  const double spread = a > 0 && all_games > 1 ? std::max(0.0, aa - a * each) / (all_games - 1) / each : 1;
  const double shift = z95 * z95 * spread / (2 * all_games);
  const double half_width = std::sqrt(2 * shift * each + shift * shift);
  return {each, std::max(0.0, each + shift - half_width), each + shift + half_width};
}

/// Half a game is added to each cell, as Agresti and Min do, so that variants which seldom differ get no false
/// certainty.
std::optional<Estimate> Pairing::change() const {
  const std::array<Marginal, 2> seen = marginals_of(*this, 0);
  if (seen[0].decided() == 0 || seen[1].decided() == 0) return std::nullopt;
  constexpr double padding = 0.5;
  const std::array<Marginal, 2> padded = marginals_of(*this, padding);
  double variance = 0;
  for_each_cell(*this, padding, [&](std::size_t first, std::size_t second, double count) {
    variance += count * std::pow(padded[1].influence(second) - padded[0].influence(first), 2);
  });
  const double value = seen[1].share() - seen[0].share();
  const double middle = padded[1].share() - padded[0].share();
  const double half_width = z95 * std::sqrt(variance);
  return Estimate{value, std::clamp(middle - half_width, -1.0, value), std::clamp(middle + half_width, value, 1.0)};
}

double chance_of_luck(std::uint64_t wins, std::uint64_t games, double even) {
  const double expected = even * static_cast<double>(games);
  if (games == 0 || even >= 1) return 1;
  return 2 * normal_below(-std::abs(static_cast<double>(wins) - expected) / std::sqrt(expected * (1 - even)));
}

/// The share is taken to be normal, about where Agresti and Coull put it.
double chance_of_outside(std::uint64_t wins, std::uint64_t games, double even, double margin) {
  const double padded = static_cast<double>(games) + 4;
  const double share = (static_cast<double>(wins) + 2) / padded;
  const double deviation = std::sqrt(share * (1 - share) / padded);
  return normal_below((even - margin - share) / deviation) + normal_below((share - even - margin) / deviation);
}

double chance_of_even(std::span<const std::uint64_t> wins, double margin) {
  const std::uint64_t games = std::accumulate(wins.begin(), wins.end(), std::uint64_t{0});
  if (games == 0) return 0;
  double outside = 0;
  // With two contenders, both shares are outside or neither is, so count one.
  for (const std::uint64_t won : wins.size() == 2 ? wins.first(1) : wins)
    outside += chance_of_outside(won, games, 1.0 / static_cast<double>(wins.size()), margin);
  return std::max(0.0, 1 - outside);
}

}  // namespace hexumpire::lab
