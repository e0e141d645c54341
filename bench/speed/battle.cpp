#include "games/battle/battle.hpp"

#include "games.hpp"

namespace hexumpire::battle {
namespace {

const Scenario& pitched_battle() {
  static const Scenario scenario = load_scenario(bench::bundled("pitched-battle"));
  return scenario;
}

const State& mid_game() {
  static const State state = bench::state_where<Rules>(pitched_battle(), [](const State& now) {
    return now.open.progress.bound == 4 && now.open.progress.step == Step::moves;
  });
  return state;
}

void battle_copy(benchmark::State& timer) { bench::copy_state<Rules>(timer, mid_game()); }
void battle_list_actions(benchmark::State& timer) { bench::list_actions<Rules>(timer, pitched_battle(), mid_game()); }
void battle_quick(benchmark::State& timer) { bench::whole_games<Rules>(timer, pitched_battle(), Bot::quick); }
void battle_careful(benchmark::State& timer) { bench::whole_games<Rules>(timer, pitched_battle(), Bot::careful); }
void battle_playout(benchmark::State& timer) { bench::playouts<Rules>(timer, pitched_battle(), mid_game()); }
void battle_strong(benchmark::State& timer) { bench::thinking<Io>(timer, pitched_battle()); }

BENCHMARK(battle_copy);
BENCHMARK(battle_list_actions)->Unit(benchmark::kMicrosecond);
BENCHMARK(battle_quick)->Unit(benchmark::kMillisecond);
BENCHMARK(battle_careful)->Unit(benchmark::kMillisecond);
BENCHMARK(battle_playout)->Unit(benchmark::kMillisecond);
BENCHMARK(battle_strong)->Iterations(4)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hexumpire::battle
