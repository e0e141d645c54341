#pragma once

#include <cstdio>

#include <fmt/format.h>

namespace hexumpire::bench {

/// Prints figures, and remembers whether each was under its target.
struct Scorecard {
  bool judged = false;
  bool met = true;

  void show(const char* what, double figure, const char* unit, double target = 0) {
    const bool missed = judged && target > 0 && figure >= target;
    met = met && !missed;
    fmt::print("{:<44}{:>10.2f} {:<4}{}{}\n", what, figure, unit,
               judged && target > 0 ? fmt::format("(under {})", target) : "", missed ? " MISSED" : "");
    std::fflush(stdout);
  }
};

}  // namespace hexumpire::bench
