#pragma once

// The battle's side of the contract in core/rules.hpp.

#include "core/rules.hpp"
#include "games/battle/rules/events.hpp"

namespace hexumpire::battle {

void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events);

/// The first seat that the step in hand has yet to ask.
std::optional<Seat> next_to_decide(const Position& position);
SeatSet waiting_for(const Position& position);
/// Of a battle that is over; nothing in a draw.
std::optional<Side> victor(const Position& position);
Outcome outcome(const Position& position);
std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

Verdict refusal(const View& view, Actor actor, const Action& action);
/// Appends all that the viewer may do that names this element first.
void list_choices_of(const View& view, ElementId id, std::vector<Action>& actions);
/// Appends the rest, resigning apart.
void list_other_choices(const View& view, std::vector<Action>& actions);
/// A change of mind, which could be made for ever.
bool is_reversal(const View& view, const Action& action);
void list_actions(const View& view, std::vector<Action>& actions);
void list_reversals(const View& view, std::vector<Action>& actions);

Disclosure disclosure(const Event& event);
State sample(const View& view, Rng& rng);

}  // namespace hexumpire::battle
