#pragma once

// The campaign under the contracts of core/rules.hpp and play/adapter.hpp.

#include "games/battle/battle.hpp"
#include "games/campaign/bots/bots.hpp"
#include "games/campaign/io/notation.hpp"
#include "games/campaign/io/prompt.hpp"
#include "games/campaign/io/wire.hpp"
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

  static std::size_t seat_count(const Scenario& scenario) { return scenario.nations.size(); }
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
  static void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, Actions& run) {
    bot == Bot::random ? decide_at_random(view, rng, run) : decide_quickly(view, recall, run);
  }
  static constexpr auto disclosure = &campaign::disclosure;
  static constexpr auto list_actions = &campaign::list_actions;
  static constexpr auto list_reversals = &campaign::list_reversals;
  static constexpr auto refusal = &campaign::refusal;
};

static_assert(ParentRules<Rules> && OfficiatedRules<Rules>);

struct Io {
  using Rules = campaign::Rules;
  using ChildIo = battle::Io;
  static constexpr std::string_view game = "campaign";
  static constexpr int rules_version = 1;

  static constexpr auto seats = &nation_ids;
  static std::vector<std::string_view> roles(const Scenario& /*scenario*/, const State& /*state*/) { return {}; }
  static Decision decision(const View& view);

  static constexpr auto describe = &campaign::describe;
  static constexpr auto save_scenario = &campaign::save_scenario;
  static constexpr auto phase = &campaign::phase_key;
  static constexpr auto preview = &campaign::preview;
  static constexpr auto write_view = &campaign::write_view;
  static constexpr auto save_state = &campaign::save_state;
  static constexpr auto load_state = &campaign::load_state;
  static constexpr auto write_event = &campaign::write_event;
  static constexpr auto read_action = &campaign::read_action;
  static constexpr auto write_action = &campaign::write_action;
};

}  // namespace hexumpire::campaign
