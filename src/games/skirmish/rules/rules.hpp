#pragma once

// The skirmish rules as the rest of the program meets them.

#include <optional>
#include <string_view>
#include <vector>

#include "core/rules.hpp"
#include "games/skirmish/rules/action.hpp"
#include "games/skirmish/rules/events.hpp"
#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

State start(const Scenario& scenario);
void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events);
/// K4: takes every decision that has one legal answer. apply() ends with it.
void take_forced_actions(const Scenario& scenario, State& state, Dice& dice, Events<Event>& events);

SeatSet waiting_for(const Position& position);
/// The viewer is a seat that is waited for.
bool is_to_decide(const View& view);
/// A15: the game's clock, and the Destroyer's share of it.
std::vector<TimerRequest> timers(const Position& position);
constexpr std::array<std::string_view, 2> clock_keys = {"game", "destroyer"};

Verdict refusal(const View& view, Actor actor, const Action& action);

// All that the viewer may do but resign is its choices and the actions of its ready pieces.
void list_choices(const View& view, std::vector<Action>& actions);
void list_ready(const View& view, std::vector<Piece>& pieces);
/// Appends nothing for a piece that is not ready.
void list_actions_of(const View& view, Piece piece, std::vector<Action>& actions);
/// A change of mind, which could be repeated for ever.
bool is_reversal(const Position& position, const Action& action);

/// The two lists of the contract.
void list_actions(const View& view, std::vector<Action>& actions);
void list_reversals(const View& view, std::vector<Action>& actions);

Disclosure disclosure(const Event& event);
State sample(const View& view, Rng& rng);
std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

}  // namespace hexumpire::skirmish
