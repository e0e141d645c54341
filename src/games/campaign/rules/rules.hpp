#pragma once

// The campaign's rules, as core/rules.hpp asks for them.

#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign {

State start(const Scenario& scenario);
void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events);

SeatSet waiting_for(const Scenario& scenario, const State& state);
SeatSet automatic(const Scenario& scenario, const State& state);

/// The key of the timer for a nation's look (C7).
std::string look_key(Seat nation);
/// "3", or with moves in turn "3-orcs": it keeps the timers and decisions of one move from those of the next.
std::string move_key(const Position& position);
/// The deadline that is running, if any.
std::optional<TimerRequest> deadline_in(const Position& position);
std::vector<TimerRequest> timers(const Scenario& scenario, const State& state);
Action time_up(std::string_view key);

std::vector<ChildRequest<battle::Scenario>> children(const Scenario& scenario, const State& state);
Action child_result(int key, const battle::Scenario& scenario, const battle::State& state);

Verdict refusal(const View& view, Actor actor, const Action& action);
/// Whether a legal action brings the end nearer.
bool advances(const View& view, const Action& action);
/// Every legal action but the umpire's corrections and changes to the number of turns.
Actions legal_actions(const View& view);
void list_actions(const View& view, Actions& actions);
void list_reversals(const View& view, Actions& actions);

// invariants.cpp, sample.cpp
std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);
State sample(const View& seen, const Recall& recall, Rng& rng);

}  // namespace hexumpire::campaign
