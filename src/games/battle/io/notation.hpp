#pragma once

// Actions as lines of text. docs/notation.md is the reference.

#include <string>
#include <string_view>

#include "games/battle/rules/action.hpp"
#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

std::string_view word_for(Verb verb);
std::string write_action(const Position& position, const Action& action);
/// These two throw IllegalAction for text that is no action, or names an element or square that the battle lacks.
Action read_action(const Position& position, std::string_view text);
ElementId read_element(const Position& position, std::string_view id);

}  // namespace hexumpire::battle
