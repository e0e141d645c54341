#include <sys/resource.h>

#include "games.hpp"
#include "games/skirmish/skirmish.hpp"
#include "lab/simulation.hpp"
#include "lab/study.hpp"

namespace hexumpire::skirmish {
namespace {

const Scenario& convoy_ambush() {
  static const Scenario scenario = load_scenario(bench::bundled("convoy-ambush"));
  return scenario;
}

const State& mid_game() {
  static const State state = bench::state_where<Rules>(convoy_ambush(), [](const State& now) {
    const Progress& progress = now.open.progress;
    return progress.round == 3 && progress.step == Step::action && progress.turn == progress.protector;
  });
  return state;
}

/// Convoy Ambush's country over and over, with a straight road through it.
Map ten_times(const Map& small) {
  Map map{.grid = grid::HexGrid(76, 63), .road_ends = {{"west"}, {"east"}}};
  map.ground.reset(map.grid);
  const auto is_road = [&](Hex hex) { return std::abs(map.grid.row(hex) - 32) <= 1; };
  for (const Hex hex : map.grid.hexes()) {
    const int column = map.grid.column(hex);
    const Ground& model = small.ground[*small.grid.at((column - 1) % small.grid.columns() + 1,
                                                      (map.grid.row(hex) - 1) % small.grid.rows() + 1)];
    map.ground[hex].terrain = is_road(hex) ? Terrain::road : model.is_road() ? Terrain::clear : model.terrain;
    map.ground[hex].height = model.height;
    if (is_road(hex) && (column == 1 || column == map.grid.columns()))
      map.road_ends[column == 1 ? 0 : 1].hexes.push_back(hex);
    for (const Direction side : map.grid.inner_sides(hex)) {
      if (is_road(hex) || is_road(map.grid.neighbour(hex, side))) continue;
      if (model.rough.contains(side)) map.draw_line(Line::rough, hex, side);
      if (model.walls.contains(side)) map.draw_line(Line::wall, hex, side);
      if (model.barriers.contains(side)) map.draw_line(Line::barrier, hex, side);
    }
  }
  return map;
}

/// Ten times the figures on ten times the hexes, with rounds enough for the longer road.
Scenario great_ambush() {
  Scenario scenario = convoy_ambush();
  scenario.map = ten_times(scenario.map);
  for (Army& army : scenario.armies) {
    for (Unit& unit : army.units) unit.count *= 10;
  }
  scenario.settings.group_least *= 10;
  scenario.settings.group_most *= 10;
  scenario.settings.rounds *= 3;
  precompute(scenario);
  return scenario;
}

void ambush_copy(benchmark::State& timer) { bench::copy_state<Rules>(timer, mid_game()); }
void ambush_list_actions(benchmark::State& timer) { bench::list_actions<Rules>(timer, convoy_ambush(), mid_game()); }
void ambush_random(benchmark::State& timer) { bench::whole_games<Rules>(timer, convoy_ambush(), Bot::random); }
void ambush_quick(benchmark::State& timer) { bench::whole_games<Rules>(timer, convoy_ambush(), Bot::quick); }
void ambush_quick_ten_times(benchmark::State& timer) { bench::whole_games<Rules>(timer, great_ambush(), Bot::quick); }
void ambush_playout(benchmark::State& timer) { bench::playouts<Rules>(timer, convoy_ambush(), mid_game()); }
void ambush_strong(benchmark::State& timer) { bench::thinking<Io>(timer, convoy_ambush()); }

/// Between hexes that the fog does not hide from each other.
void ambush_sight(benchmark::State& timer) {
  const Position position(convoy_ambush(), mid_game().open);
  std::vector<std::pair<Hex, Hex>> lines;
  for (Rng rng{1}; lines.size() < 4096;) {
    const std::pair line{rng.pick(position.grid().hexes()), rng.pick(position.grid().hexes())};
    if (position.grid().distance(line.first, line.second) <= position.settings().sight_limit) lines.push_back(line);
  }
  for (std::size_t next = 0; timer.KeepRunning(); ++next) {
    const auto [from, to] = lines[next % lines.size()];
    benchmark::DoNotOptimize(position.sees(from, to));
  }
}

/// The process's peak after a thousand simulated games, and after a million more. They last one round each.
void memory_of_many_games(benchmark::State& timer) {
  const auto scenario = games::open_name_or_path("tests/games/skirmish/crossing", {.settings = {{"rounds", 1}}});
  const auto peak_after = [&](std::uint64_t count) {
    lab::simulate(*scenario, {{Bot::quick, Bot::quick}, count, 1, 1});
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss);
  };
  while (timer.KeepRunning()) {
    timer.counters["kib_after_a_thousand"] = peak_after(1000);
    timer.counters["kib_after_a_million"] = peak_after(1'000'000);
  }
}

/// The same 2,000 games on one thread and then on two, with a report's notes if the argument is 1.
void lab_two_threads(benchmark::State& timer) {
  const lab::StudySpec spec({.games = 2000, .better_games = 0},
                            [](const auto& options) { return games::Registry{}.open("convoy-ambush", options); });
  std::array<double, 2> seconds{};
  while (timer.KeepRunning()) {
    for (const unsigned threads : {1U, 2U}) {
      lab::Study study(spec, timer.range(0) == 1 ? Detail::notes : Detail::result);
      workers::ThreadExecutor executor(threads);
      workers::run_study(study, executor);
      seconds.at(threads - 1) += study.state().seconds;
    }
  }
  timer.counters["times_as_fast"] = seconds[0] / seconds[1];
}

// First, since a peak never falls.
BENCHMARK(memory_of_many_games)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(lab_two_threads)->Arg(0)->Arg(1)->Iterations(3)->Unit(benchmark::kSecond);
BENCHMARK(ambush_copy);
BENCHMARK(ambush_list_actions)->Unit(benchmark::kMicrosecond);
BENCHMARK(ambush_sight);
BENCHMARK(ambush_random)->Unit(benchmark::kMillisecond);
BENCHMARK(ambush_quick)->Unit(benchmark::kMillisecond);
BENCHMARK(ambush_quick_ten_times)->Unit(benchmark::kMillisecond);
BENCHMARK(ambush_playout)->Unit(benchmark::kMillisecond);
BENCHMARK(ambush_strong)->Iterations(6)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace hexumpire::skirmish
