#pragma once

#include <optional>
#include <string>

#include "lab/study_state.hpp"

namespace hexumpire::lab {

/// What the study found, in a few sentences, the verdict first. The JSON calls it `answer`.
std::string conclusion(const StudySpec& spec, const StudyState& state, const std::string& title);
/// The best variant but the chosen one, of those that every level has played and none has ruled out.
std::optional<std::size_t> runner_up(const StudySpec& spec, const StudyState& state, std::size_t chosen);
/// "quick bots", or "strong as Blue and quick as Red".
std::string bots_text(const StudySpec& spec, std::size_t level = 0);

}  // namespace hexumpire::lab
