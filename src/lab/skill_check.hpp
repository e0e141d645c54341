#pragma once

// Which games the better levels play, once the first has played all of its own. They cost a hundred times as much, so
// they go a few at a time to where they can still change a verdict. Nothing here looks at a clock.

#include <optional>
#include <string>

#include "lab/study_state.hpp"

namespace hexumpire::lab {

/// All that decides the better levels' games and leaves the first level's alone.
std::string skill_check_key(const StudySpec& spec);
/// The most games that one better level plays, over all variants. It is a guess until the first level has finished.
std::uint64_t most_better_games(const StudySpec& spec, const StudyState& state);
/// Empty once that level, from 1, has played enough.
std::optional<Stage> next_check(const StudySpec& spec, const StudyState& state, std::size_t level);

}  // namespace hexumpire::lab
