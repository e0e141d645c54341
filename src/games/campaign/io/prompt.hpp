#pragma once

// Where the campaign stands, in words.

#include "games/campaign/rules/action.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

/// The `phase` of the HTTP interface.
std::string phase_key(const Position& position);

struct Prompt {
  std::string text;
  std::string_view rule;
};
/// What to do now, or what is waited for, or how the campaign ended.
Prompt prompt(const View& view);
/// What the deadline or a hurry would do now.
std::string what_time_does(const Position& position);
/// Those who are waited for, where everybody may know it (C2).
SeatSet openly_awaited(const Position& position);
std::string words_for_winners(const Scenario& scenario, SeatSet winners);
/// What its button says; empty for an action that is made on the map or in a list.
std::string label_of(const View& view, const Action& action);

}  // namespace hexumpire::campaign
