#pragma once

// The campaign and its bots under the contract of core/rules.hpp.

#include "games/battle/bots/contract.hpp"
#include "games/campaign/bots/bots.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {

struct Rules {
  using Scenario = campaign::Scenario;
  using State = campaign::State;
  using View = campaign::View;
  using Action = campaign::Action;
  using Event = campaign::Event;
  using Recall = campaign::Recall;
  using Child = battle::Rules;

  static std::size_t seat_count(const Scenario& scenario) { return static_cast<std::size_t>(scenario.seats().size()); }
  static constexpr auto start = &campaign::start;
  static Action begin() { return {Verb::begin}; }
  static constexpr auto apply = &campaign::apply;
  static constexpr auto broken_invariant = &campaign::broken_invariant;

  static constexpr auto waiting_for = &campaign::waiting_for;
  static constexpr auto automatic = &campaign::automatic;
  static Outcome outcome(const Scenario& /*scenario*/, const State& state) {
    return {state.open.progress.stage == Stage::over, state.open.progress.winners};
  }
  static int round(const State& state) { return state.open.progress.turn; }
  static constexpr auto timers = &campaign::timers;
  static constexpr auto time_up = &campaign::time_up;
  static constexpr auto children = &campaign::children;
  static constexpr auto child_result = &campaign::child_result;

  static View view(const Scenario& scenario, const State& state, Viewer viewer) { return {scenario, state, viewer}; }
  static constexpr auto sample = &campaign::sample;
  static constexpr auto remember = &campaign::remember;
  static constexpr auto decide = &campaign::decide;
  static constexpr auto search = &strong::decide;
  static constexpr auto disclosure = &campaign::disclosure;
  static constexpr auto list_actions = &campaign::list_actions;
  static constexpr auto list_reversals = &campaign::list_reversals;
  static constexpr auto refusal = &campaign::refusal;
};

static_assert(ParentRules<Rules> && OfficiatedRules<Rules> && SearchingRules<Rules>);

}  // namespace hexumpire::campaign
