#pragma once

// Actions as text. docs/notation.md lists them.

#include "games/campaign/rules/action.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

/// Throws IllegalAction.
Action read_action(const View& view, std::string_view text);
std::string write_action(const Position& position, const Action& action);

/// Throws IllegalAction.
Hex read_hex(const Position& position, std::string_view word);

}  // namespace hexumpire::campaign
