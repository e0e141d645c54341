#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/plan.hpp"
#include "lab/tally.hpp"

namespace hexumpire::lab {

/// Some variants, and the games that each is to play.
struct Stage {
  /// simulate and sweep have only the survey. docs/lab.md tells how balance goes through the rest.
  enum class Kind : std::uint8_t { survey, zoom, race, proof };
  Kind kind = Kind::survey;
  std::vector<std::size_t> variants;  ///< the reference first, if it is among them
  std::uint64_t from = 0;
  std::uint64_t to = 0;

  [[nodiscard]] std::uint64_t places() const { return (to - from) * variants.size(); }
};

/// What one variant's games showed.
struct Point {
  Tally tally;
  std::vector<Pairing> pairings;  ///< with the reference, by contender
};

/// All that a study has found and where it stands, which is all that it needs to go on.
struct Ledger {
  Stage stage;
  std::uint64_t played = 0;  ///< of the stage's places
  bool finished = false;
  std::vector<Point> points;  ///< by variant
  Tally proof;                ///< balance's fresh games of the one variant of its last stage
  /// Who won the reference's games, each as a letter. Only balance comes back to them; the others keep the latest.
  std::string victors;
  double seconds = 0;

  [[nodiscard]] std::uint64_t games() const {
    std::uint64_t all = proof.games;
    for (const Point& point : points) all += point.tally.games;
    return all;
  }
};

}  // namespace hexumpire::lab
