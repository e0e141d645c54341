#include "lab/simulation.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace hexumpire::lab {
namespace {

void add(Tally& tally, std::uint64_t number, const Playout& game) {
  ++tally.games;
  tally.actions += game.actions;
  tally.rounds += static_cast<std::uint64_t>(game.rounds);
  for (const std::string_view role : game.roles) tally.wins_by_role.try_emplace(std::string(role));
  if (const SeatSet winners = game.outcome.winners; winners.size() == 1) {
    ++tally.wins[index(winners.first())];
    if (!game.roles.empty()) ++tally.wins_by_role[std::string(game.roles[index(winners.first())])];
  } else {
    ++tally.draws;
  }
  std::uint64_t hash = derive_seed(number, game.outcome.winners.bits());
  hash = derive_seed(hash, static_cast<std::uint64_t>(game.rounds));
  tally.digest += derive_seed(hash, game.actions);
}

}  // namespace

Tally simulate(const Scenario& scenario, const Series& series) {
  Tally tally{.wins = std::vector<std::uint64_t>(series.bots.size())};
  std::mutex tally_lock;
  std::atomic<std::uint64_t> next = 0;
  const auto work = [&] {
    for (std::uint64_t number = next++; number < series.games; number = next++) {
      const Playout game = scenario.play_out(series.bots, derive_seed(series.seed, number));
      const std::lock_guard lock(tally_lock);
      add(tally, number, game);
    }
  };
  const unsigned threads = series.threads > 0 ? series.threads : std::max(1U, std::thread::hardware_concurrency());
  std::vector<std::future<void>> workers;
  while (workers.size() < std::min<std::uint64_t>(threads, series.games))
    workers.push_back(std::async(std::launch::async, work));
  for (std::future<void>& worker : workers) worker.get();
  return tally;
}

}  // namespace hexumpire::lab
