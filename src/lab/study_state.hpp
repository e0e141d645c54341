#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "lab/study_spec.hpp"
#include "lab/tally.hpp"

namespace hexumpire::lab {

/// Some variants, and the games that each is to play.
struct Stage {
  /// simulate and sweep have only the survey, and docs/lab.md tells how balance goes on to its proof. The better
  /// levels play checks.
  enum class Kind : std::uint8_t { survey, zoom, race, proof, check };
  Kind kind = Kind::survey;
  std::vector<std::size_t> variants;  ///< the reference first, if it is among them
  std::uint64_t from = 0;
  std::uint64_t to = 0;

  [[nodiscard]] std::uint64_t game_count() const { return (to - from) * variants.size(); }
};

/// What one variant's games showed.
struct VariantResult {
  Tally tally;
  std::vector<Pairing> pairings;  ///< with the reference, by contender
};

/// What the better levels have played.
struct SkillCheck {
  std::string terms;      ///< the skill_check_key() that they played under
  std::size_t level = 0;  ///< that is playing; 0 until the first level has finished
  Stage stage;
  std::uint64_t played = 0;                 ///< of the stage's games
  std::vector<std::vector<Tally>> tallies;  ///< by level from 1, then by variant
  double seconds = 0;                       ///< of the level that is playing

  [[nodiscard]] std::uint64_t games(std::size_t of_level) const {
    std::uint64_t all = 0;
    for (const Tally& tally : tallies[of_level - 1]) all += tally.games;
    return all;
  }
  [[nodiscard]] std::uint64_t games() const {
    std::uint64_t all = 0;
    for (std::size_t each = 1; each <= tallies.size(); ++each) all += games(each);
    return all;
  }
};

/// A study's results so far, and all else that it needs to resume. All but `finished` and `check` is about the first
/// level.
struct StudyState {
  Stage stage;
  std::uint64_t played = 0;  ///< of the stage's games
  bool finished = false;
  std::vector<VariantResult> points;  ///< by variant
  Tally proof;                        ///< balance's fresh games of the one variant of its last stage
  /// Who won the reference's games, each as a letter. Only balance comes back to them; the others keep the latest.
  std::string victors;
  double seconds = 0;
  SkillCheck check;

  [[nodiscard]] std::uint64_t games() const {
    std::uint64_t all = proof.games;
    for (const VariantResult& point : points) all += point.tally.games;
    return all;
  }
};

}  // namespace hexumpire::lab
