#pragma once

// The skirmish and its bots under the contract of core/rules.hpp.

#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish {

struct Rules {
  using Scenario = skirmish::Scenario;
  using State = skirmish::State;
  using View = skirmish::View;
  using Action = skirmish::Action;
  using Event = skirmish::Event;
  /// Whatever a player has been shown is still on the table, so there is nothing to remember.
  struct Recall {};

  static std::size_t seat_count(const Scenario& /*scenario*/) { return 2; }
  static constexpr auto start = &skirmish::start;
  static Action begin() { return {Verb::begin}; }
  static constexpr auto apply = &skirmish::apply;

  static SeatSet waiting_for(const Scenario& scenario, const State& state) {
    return skirmish::waiting_for({scenario, state.open});
  }
  static Outcome outcome(const Scenario& /*scenario*/, const State& state) {
    return {state.open.progress.step == Step::over, state.open.progress.winners};
  }
  static int round(const State& state) { return state.open.progress.round; }
  static std::vector<TimerRequest> timers(const Scenario& scenario, const State& state) {
    return skirmish::timers({scenario, state.open});
  }
  static Action time_up(std::string_view key) {
    return {.verb = Verb::time_up, .number = key == clock_keys[game_clock] ? game_clock : destroyer_clock};
  }
  static constexpr auto broken_invariant = &skirmish::broken_invariant;

  static View view(const Scenario& scenario, const State& state, Viewer viewer) { return {scenario, state, viewer}; }
  static constexpr auto refusal = &skirmish::refusal;
  static constexpr auto list_actions = &skirmish::list_actions;
  static constexpr auto list_reversals = &skirmish::list_reversals;
  static constexpr auto disclosure = &skirmish::disclosure;
  static void remember(Recall& /*recall*/, const Event& /*event*/) {}
  static State sample(const View& view, const Recall& /*recall*/, Rng& rng) { return skirmish::sample(view, rng); }
  static void decide(Bot bot, const View& view, const Recall& /*recall*/, Rng& rng, std::vector<Action>& run) {
    skirmish::decide(bot, view, rng, run);
  }
  static Task<> search(const View& view, const Recall& /*recall*/, int playouts, Rng& rng, std::vector<Action>& run) {
    return strong::decide(view, playouts, rng, run);
  }
};

static_assert(SearchingRules<Rules>);

}  // namespace hexumpire::skirmish
