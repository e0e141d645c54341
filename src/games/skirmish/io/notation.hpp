#pragma once

// Actions as lines of text. docs/notation.md is the reference.

#include <string>
#include <string_view>

#include "games/skirmish/rules/action.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

std::string_view word_for(Verb verb);
std::string write_action(const Position& position, const Action& action);
/// Throws IllegalAction for text that is no action, or names a piece or hex that the game does not have.
Action read_action(const Position& position, std::string_view text);
/// Throws in the same way.
Piece read_piece(const Position& position, std::string_view id);

}  // namespace hexumpire::skirmish
