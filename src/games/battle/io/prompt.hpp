#pragma once

// Where the battle stands, in words.

#include <string>

#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// The `phase` of the HTTP interface.
std::string phase_key(const Position& position);
/// "Blue's moves".
std::string phase_name(const Position& position);
/// What to do now, or who is waited for, or how the battle ended.
std::string prompt(const View& view);
std::string objective(const View& view);
/// Of a battle that is over.
std::string result(const Position& position);
/// What the button that closes this step says.
std::string done_label(const View& view);

}  // namespace hexumpire::battle
