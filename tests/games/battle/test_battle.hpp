#pragma once

#include <functional>

#include "games/battle/battle.hpp"
#include "games/registry.hpp"

namespace hexumpire::battle {

inline const std::string allies = "tests/games/battle/allies";

inline Scenario open_battle(const std::string& name, const Json& settings = Json::object()) {
  return load_scenario(games::open_name_or_path(name, {.settings = settings})->save());
}

/// Has a bot play every seat, and shows each action to `watch` before it is applied.
inline State play_with_bots(const Scenario& scenario, Bot bot, std::uint64_t seed,
                            const std::function<void(const View&, const Action&)>& watch = {}) {
  State state;
  Dice dice{Rng{seed}};
  Rng rng{~seed};
  Events<Event> discarded;
  apply(scenario, state, Actor::system(), {Verb::begin}, dice, discarded);
  while (state.open.progress.step != Step::over) {
    const View view(scenario, state, Viewer::of(state.open.progress.turn));
    std::vector<Action> run;
    Rules::decide(bot, view, {}, rng, run);
    if (watch) watch(view, run[0]);
    apply(scenario, state, Actor::of(view.seat()), run[0], dice, discarded);
  }
  return state;
}

}  // namespace hexumpire::battle
