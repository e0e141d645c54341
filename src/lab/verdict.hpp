#pragma once

// Whether a variant is fair, from every level of play. docs/lab.md gives the rules.

#include <optional>
#include <vector>

#include "lab/fairness.hpp"
#include "lab/study_state.hpp"

namespace hexumpire::lab {

enum class Verdict : std::uint8_t { fair, unfair, depends_on_skill, unsure };
/// Why a verdict is unsure.
enum class Doubt : std::uint8_t { none, mixed_bots, weak_play, stopped, few_games, few_better_games };

/// The fewest games of a level that may be compared with another: the interval of fewer is too often wrong.
constexpr std::uint64_t fewest_to_compare = 20;

/// One variant at every level of play. It refers to the state, which must outlive it.
struct Assessment {
  struct Level {
    const Tally& tally;
    Fairness fairness;
  };

  /// `first` is its games at the first level.
  Assessment(const StudySpec& spec, const StudyState& state, std::size_t variant, const Tally& first);
  /// By its proof, if balance has begun one.
  Assessment(const StudySpec& spec, const StudyState& state, std::size_t variant);

  std::vector<Level> levels;  ///< all of them, even those that have not played it
  Verdict verdict = Verdict::unsure;
  Doubt doubt = Doubt::none;

  /// The least of the levels' chances that it is even.
  [[nodiscard]] double sure() const;
  /// At every level.
  [[nodiscard]] bool is_likely() const { return sure() >= Fairness::likely; }
  /// At some level.
  [[nodiscard]] bool is_ruled_out() const;
  /// At every level that has played it.
  [[nodiscard]] bool is_even_so_far() const;
};

/// The variants that have played, the best first: those that more levels have played, then those that are likely to
/// be even at more levels, then the nearest to even.
std::vector<std::size_t> ranking_over_levels(const StudySpec& spec, const StudyState& state);

/// The variant that the conclusion speaks of: the best, unless a sweep finds that nothing need change. Empty before any
/// game.
std::optional<std::size_t> choice_of(const StudySpec& spec, const StudyState& state);

}  // namespace hexumpire::lab
