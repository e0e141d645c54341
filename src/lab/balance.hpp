#pragma once

// The search for the value that evens a game. Rates need not rise or fall steadily with the value, so it surveys the
// whole range before it closes in.

#include <optional>
#include <utility>
#include <vector>

#include "lab/study_state.hpp"

namespace hexumpire::lab {

/// The best of many variants is partly lucky, so it is judged on this many fresh games.
inline std::uint64_t proof_games(const StudySpec& spec) { return 2 * spec.request.games; }

Stage first_stage(const StudySpec& spec);
/// Empty once the current stage was the last.
std::optional<Stage> next_stage(const StudySpec& spec, const StudyState& state);
/// About how many games the stages after the current one will take.
std::uint64_t games_after_stage(const StudySpec& spec, const StudyState& state);

/// The variants that have played, the nearest to even at the first level first.
std::vector<std::size_t> ranking(const StudySpec& spec, const StudyState& state);
/// Of two contenders: each pair of played variants, with none played between, that do not have the same leader.
std::vector<std::pair<std::size_t, std::size_t>> tipping_points(const StudySpec& spec, const StudyState& state);

}  // namespace hexumpire::lab
