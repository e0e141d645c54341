#pragma once

// What the benchmarks of all games share. Each is a template over a game's Io, with its concrete types.

#include <chrono>
#include <map>

#include <benchmark/benchmark.h>

#include "games/registry.hpp"
#include "play/bot_game.hpp"
#include "search/search.hpp"

namespace hexumpire::bench {

/// Calls of `new` so far, on this thread.
std::uint64_t allocations();

inline Json bundled(const char* name, const Json& settings = Json::object()) {
  return games::Registry{}.open(name, {.settings = settings})->save();
}

/// Has `quick` play on until the game is over or `enough(state)`.
template <class G, class Enough>
void play_until(search::Simulator<G>& game, Rng& rng, search::Plan<G>& run, const Enough& enough) {
  while (!game.waiting_for().empty() && !enough(game.state())) {
    const Seat seat = game.waiting_for().first();
    run.clear();
    G::decide(Bot::quick, game.view(seat), {}, rng, run);
    game.follow(seat, run);
  }
}

template <class G, class Enough>
typename G::State state_where(const typename G::Scenario& scenario, const Enough& enough) {
  search::Simulator<G> game(scenario);
  game.start(G::start(scenario), 1);
  game.apply(Actor::system(), G::begin());
  Rng rng{1};
  search::Plan<G> run;
  play_until(game, rng, run, enough);
  if (!enough(game.state())) throw std::logic_error("the game ended before the position that was wanted");
  return game.state();
}

template <class G>
void copy_state(benchmark::State& timer, const typename G::State& state) {
  typename G::State copy = state;
  while (timer.KeepRunning()) {
    copy = state;
    benchmark::DoNotOptimize(copy);
    benchmark::ClobberMemory();
  }
}

template <class G>
void list_actions(benchmark::State& timer, const typename G::Scenario& scenario, const typename G::State& state) {
  const auto view = G::view(scenario, state, Viewer::of(G::waiting_for(scenario, state).first()));
  std::vector<typename G::Action> actions;
  while (timer.KeepRunning()) {
    actions.clear();
    G::list_actions(view, actions);
  }
  timer.counters["listed"] = static_cast<double>(actions.size());
}

template <class G>
void whole_games(benchmark::State& timer, const typename G::Scenario& scenario, Bot bot) {
  const std::vector<Bot> bots(G::seat_count(scenario), bot);
  std::uint64_t games = 0;
  std::uint64_t actions = 0;
  while (timer.KeepRunning()) {
    play::BotGame<G> game(scenario, bots, derive_seed(1, games++));
    run_to_end(game.play());
    actions += game.actions();
  }
  timer.counters["games"] = {static_cast<double>(games), benchmark::Counter::kIsRate};
  timer.counters["actions"] = {static_cast<double>(actions), benchmark::Counter::kIsRate};
}

/// From a state to the end, as a search plays them, once its buffers have grown.
template <class G, class PlayOn>
void playouts(benchmark::State& timer, const typename G::Scenario& scenario, const typename G::State& state,
              const PlayOn& play_on) {
  search::Simulator<G> game(scenario);
  Rng rng{1};
  search::Plan<G> run;
  const auto play = [&] {
    game.start(state, rng.next());
    play_on(game, rng, run);
  };
  for (int warming = 0; warming < 50; ++warming) play();
  const std::uint64_t before = allocations();
  while (timer.KeepRunning()) play();
  timer.counters["allocations"] = {static_cast<double>(allocations() - before), benchmark::Counter::kAvgIterations};
}

template <class G>
void playouts(benchmark::State& timer, const typename G::Scenario& scenario, const typename G::State& state) {
  playouts<G>(timer, scenario, state, [](search::Simulator<G>& game, Rng& rng, search::Plan<G>& run) {
    play_until(game, rng, run, [](const auto& /*now*/) { return false; });
  });
}

/// Rules that note how long `strong` thinks in each phase of a game.
template <class Io>
struct Timed : Io::Rules {
  using G = typename Io::Rules;
  static inline std::map<std::string, double> seconds;

  static Task<> search(const typename G::View& view, const typename G::Recall& recall, int playouts, Rng& rng,
                       std::vector<typename G::Action>& run) {
    const auto began = std::chrono::steady_clock::now();
    run_to_end(G::search(view, recall, playouts, rng, run));
    const std::string step_path = Io::decision(view).step_path;
    // A step path begins with its round and phase.
    seconds[step_path.substr(0, step_path.find('/', step_path.find('/') + 1))] +=
        std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    co_return;
  }
};

/// `strong`, with its own budget, takes each seat in turn.
template <class Io>
void thinking(benchmark::State& timer, const typename Io::Rules::Scenario& scenario) {
  double longest = 0;
  for (std::uint64_t games = 0; timer.KeepRunning(); ++games) {
    std::vector<Bot> bots(Io::Rules::seat_count(scenario), Bot::quick);
    bots[games % bots.size()] = Bot::strong;
    Timed<Io>::seconds.clear();
    run_to_end(play::BotGame<Timed<Io>>(scenario, bots, derive_seed(1, games / bots.size())).play());
    for (const auto& [phase, seconds] : Timed<Io>::seconds) longest = std::max(longest, seconds);
  }
  timer.counters["longest_phase_s"] = longest;
}

}  // namespace hexumpire::bench
