#pragma once

#include <array>

#include "toy/moves.hpp"

namespace hexumpire::toy {

/// The toy's child game. Each of two seats in turn may feint once, for 1 more, and then strikes with a die. The higher
/// blow wins. When time is up, the blows not yet struck count as 0.
struct Duel {
  struct Scenario {
    int seconds = 0;  ///< 0 for no limit
  };
  struct State {
    bool begun = false;
    bool feinted = false;
    std::size_t struck = 0;
    std::array<int, 2> blows{};
    bool operator==(const State&) const = default;
  };
  struct View {
    State state;
    Viewer viewer;
  };
  struct Recall {};
  using Action = toy::Action;
  using Event = toy::Event;

  static std::size_t seat_count(const Scenario& /*scenario*/) { return 2; }
  static State start(const Scenario& /*scenario*/) { return {}; }
  static Action begin() { return {Verb::begin}; }
  static void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                    Events<Event>& events);

  static SeatSet waiting_for(const Scenario& scenario, const State& state);
  static Outcome outcome(const Scenario& scenario, const State& state);
  static int round(const State& /*state*/) { return 1; }
  static std::vector<TimerRequest> timers(const Scenario& scenario, const State& state);
  static Action time_up(std::string_view /*key*/) { return {Verb::time}; }
  static std::optional<std::string_view> broken_invariant(const Scenario& scenario, const State& state);

  static View view(const Scenario& /*scenario*/, const State& state, Viewer viewer) { return {state, viewer}; }
  static Verdict refusal(const View& view, Actor actor, const Action& action);
  static void list_actions(const View& view, std::vector<Action>& actions);
  static void list_reversals(const View& /*view*/, std::vector<Action>& /*actions*/) {}
  static Disclosure disclosure(const Event& event) { return event.disclosure; }
  static void remember(Recall& /*recall*/, const Event& /*event*/) {}
  static State sample(const View& view, const Recall& /*recall*/, Rng& /*rng*/) { return view.state; }
  static void decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions);
};

static_assert(GameRules<Duel>);

}  // namespace hexumpire::toy
