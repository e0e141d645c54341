#include "games/campaign/campaign.hpp"

#include "games.hpp"
#include "games/campaign/bots/evaluation.hpp"
#include "games/campaign/bots/quick.hpp"

namespace hexumpire::campaign {
namespace {

const Scenario& uprising() {
  static const Scenario scenario = load_scenario(bench::bundled("uprising"));
  return scenario;
}

const State& first_orders() {
  static const State state =
      bench::state_where<Rules>(uprising(), [](const State& now) { return now.open.progress.stage == Stage::orders; });
  return state;
}

void campaign_copy(benchmark::State& timer) { bench::copy_state<Rules>(timer, first_orders()); }
void campaign_list_actions(benchmark::State& timer) { bench::list_actions<Rules>(timer, uprising(), first_orders()); }
void campaign_quick(benchmark::State& timer) { bench::whole_games<Rules>(timer, uprising(), Bot::quick); }
/// With its battles guessed.
void campaign_playout(benchmark::State& timer) {
  bench::playouts<Rules>(timer, uprising(), first_orders(), [](search::Simulator<Rules>& game, Rng& rng, Actions& run) {
    for (const State& now = game.state(); now.open.progress.stage != Stage::over; run.clear()) {
      if (game.waiting_for().empty()) {
        game.apply(Actor::system(), quick::estimate_battle(uprising(), now, Seat{}, 1, rng));
        continue;
      }
      const Seat nation = game.waiting_for().first();
      const View view = game.view(nation);
      quick::decide(view, [&] { return quick::strengths_in(view, now); }, {}, run);
      game.follow(nation, run);
    }
  });
}
void campaign_strong(benchmark::State& timer) { bench::thinking<Io>(timer, uprising()); }

BENCHMARK(campaign_copy);
BENCHMARK(campaign_list_actions)->Unit(benchmark::kMicrosecond);
BENCHMARK(campaign_quick)->Unit(benchmark::kMillisecond);
BENCHMARK(campaign_playout)->Unit(benchmark::kMillisecond);
BENCHMARK(campaign_strong)->Iterations(4)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hexumpire::campaign
