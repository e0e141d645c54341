#pragma once

// Hexes as they are drawn, in floating point: a second opinion that shares no arithmetic with src/grid.

#include <algorithm>
#include <complex>
#include <map>
#include <numbers>
#include <vector>

#include "grid/hex.hpp"

namespace hexumpire::grid::plane {

/// x runs east and y south, and a hex's side is 1 long.
using Point = std::complex<double>;

inline Point centre(Axial hex) { return {1.5 * hex.q, std::numbers::sqrt3 * (hex.r + hex.q / 2.0)}; }
inline Point clockwise_from_north(double degrees) { return std::polar(1.0, (degrees - 90) * std::numbers::pi / 180); }

/// Every hex within `radius` of the origin.
inline std::vector<Axial> disc(int radius) {
  std::vector<Axial> hexes;
  for (int q = -radius; q <= radius; ++q) {
    for (int r = std::max(-radius, -radius - q); r <= std::min(radius, radius - q); ++r) hexes.push_back({q, r});
  }
  return hexes;
}

/// The sides, in order, by which a line from the origin to `goal` leaves hexes, when it is moved a hair to one side.
inline std::vector<Direction> sides_crossed(Axial goal, Nudge nudge) {
  std::map<double, Direction> by_progress;
  if (goal == Axial{}) return {};
  for (const Axial hex : disc(distance({}, goal))) {
    for (const Direction side : DirectionSet::all()) {
      // In this frame the line runs from 0 to 1, and its right hand is the positive imaginary side.
      const auto corner = [&](double degrees) {
        const Point point = centre(hex) + clockwise_from_north(60 * static_cast<double>(side) + degrees);
        return point / centre(goal) + Point{0, nudge == Nudge::left ? 1e-7 : -1e-7};
      };
      const Point left = corner(-30);
      const Point right = corner(30);
      if (left.imag() > 0 || right.imag() < 0) continue;
      const double progress = (left + (right - left) * (left.imag() / (left.imag() - right.imag()))).real();
      if (progress > 0 && progress < 1) by_progress[progress] = side;
    }
  }
  std::vector<Direction> sides;
  sides.reserve(by_progress.size());
  for (const auto& [progress, side] : by_progress) sides.push_back(side);
  return sides;
}

}  // namespace hexumpire::grid::plane
