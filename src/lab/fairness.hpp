#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/study_spec.hpp"
#include "lab/tally.hpp"

namespace hexumpire::lab {

/// How the games that had a winner were shared among a study's contenders, at one level of play.
struct Fairness {
  enum class Verdict : std::uint8_t {
    even,    ///< 95% sure to be within the margin
    uneven,  ///< 95% sure to be outside it
    leans,   ///< somebody surely has an edge, which may or may not be within it
    unsure,
  };

  static constexpr double confident = 0.95;
  static constexpr double likely = 0.5;

  Fairness(const StudySpec& spec, const Tally& tally) : Fairness(spec, tally, spec.between_roles) {}
  Fairness(const StudySpec& spec, const Tally& tally, bool between_roles);

  std::vector<std::string> contenders;
  std::uint64_t decided = 0;
  std::vector<Estimate> shares;  ///< by contender
  double sure = 0;               ///< that every share is within the margin
  double sure_outside = 0;       ///< that one is outside it
  /// By which variants are ranked: the squares of the shares' distances from even, and more for few games or many
  /// draws.
  double distance = 0;
  Verdict verdict = Verdict::unsure;

  [[nodiscard]] std::size_t leader() const;
  [[nodiscard]] std::size_t laggard() const;
  [[nodiscard]] bool is_likely() const { return sure >= likely; }
  [[nodiscard]] bool is_even() const { return verdict == Verdict::even; }
  [[nodiscard]] bool is_uneven() const { return verdict == Verdict::uneven; }
  /// Whether these games speak against its being fair, and are not merely too few.
  [[nodiscard]] bool is_ruled_out() const { return verdict != Verdict::unsure && !is_likely(); }
};

}  // namespace hexumpire::lab
