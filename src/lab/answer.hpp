#pragma once

#include <optional>
#include <string>

#include "lab/ledger.hpp"

namespace hexumpire::lab {

/// The variant that the answer speaks of: the nearest to even, unless a sweep finds that nothing need change. Empty
/// before any game.
std::optional<std::size_t> choice_of(const Plan& plan, const Ledger& ledger);

/// What the study found, in a sentence or two, of which the first is the answer.
std::string answer(const Plan& plan, const Ledger& ledger, const std::string& title);
/// "quick bots", or "strong as Blue and quick as Red".
std::string bots_in_words(const Plan& plan);

}  // namespace hexumpire::lab
