#pragma once

// Where the game stands, in words.

#include <string>

#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// The `phase` of the HTTP interface.
std::string phase_key(const Position& position);
/// "Blue's action phase".
std::string phase_name(const Position& position);
/// What to do now, or who is waited for, or how the game ended.
std::string prompt(const View& view);
/// The rule that a prompt, or the result, rests on.
std::string_view rule_of_step(const Position& position);
std::string objective(const View& view);
/// Of a game that is over.
std::string result(const Position& position);
/// What the button that closes this step says.
std::string done_label(const View& view);

}  // namespace hexumpire::skirmish
