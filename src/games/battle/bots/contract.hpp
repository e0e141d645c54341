#pragma once

// The battle and its bots under the contract of core/rules.hpp.

#include <stdexcept>

#include "games/battle/bots/bots.hpp"
#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {

struct Rules {
  using Scenario = battle::Scenario;
  using State = battle::State;
  using View = battle::View;
  using Action = battle::Action;
  using Event = battle::Event;
  /// After the lobby a battle has no secrets.
  struct Recall {};

  static std::size_t seat_count(const Scenario& scenario) { return scenario.contingents.size(); }
  static State start(const Scenario& /*scenario*/) { return {}; }
  static Action begin() { return {Verb::begin}; }
  static constexpr auto apply = &battle::apply;
  static constexpr auto broken_invariant = &battle::broken_invariant;

  static SeatSet waiting_for(const Scenario& scenario, const State& state) {
    return battle::waiting_for({scenario, state.open});
  }
  static Outcome outcome(const Scenario& scenario, const State& state) {
    return battle::outcome({scenario, state.open});
  }
  static int round(const State& state) { return state.open.progress.bound; }
  static std::vector<TimerRequest> timers(const Scenario& /*scenario*/, const State& /*state*/) { return {}; }
  static Action time_up(std::string_view /*key*/) { throw std::logic_error("a battle has no timer"); }

  static View view(const Scenario& scenario, const State& state, Viewer viewer) { return {scenario, state, viewer}; }
  static State sample(const View& view, const Recall& /*recall*/, Rng& rng) { return battle::sample(view, rng); }
  static void remember(Recall& /*recall*/, const Event& /*event*/) {}
  static void decide(Bot bot, const View& view, const Recall& /*recall*/, Rng& rng, std::vector<Action>& run) {
    battle::decide(bot, view, rng, run);
  }
  static Task<> search(const View& view, const Recall& /*recall*/, int playouts, Rng& rng, std::vector<Action>& run) {
    return strong::decide(view, playouts, rng, run);
  }
  static constexpr auto disclosure = &battle::disclosure;
  static constexpr auto list_reversals = &battle::list_reversals;
  static constexpr auto list_actions = &battle::list_actions;
  static constexpr auto refusal = &battle::refusal;
};

static_assert(SearchingRules<Rules>);

}  // namespace hexumpire::battle
