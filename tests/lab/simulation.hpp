#pragma once

#include "lab/tally.hpp"
#include "os/system.hpp"
#include "workers/run_study.hpp"
#include "workers/thread_executor.hpp"

namespace hexumpire::lab {

struct Series {
  std::vector<Bot> bots;  ///< by seat
  std::uint64_t games = 0;
  std::uint64_t seed = 0;
  unsigned threads = 0;  ///< 0 for one on each core
};

/// The games that `hexumpire simulate` plays with those bots.
inline Tally simulate(const Scenario& scenario, const Series& series) {
  const auto borrow = [&](const play::ScenarioOptions& /*options*/) {
    return std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &scenario);
  };
  StudySpec spec({.games = series.games, .seed = series.seed}, borrow);
  spec.levels = {Level{series.bots}};
  Study study(std::move(spec), Detail::result);
  workers::ThreadExecutor executor(series.threads > 0 ? series.threads : os::usable_cores());
  workers::run_study(study, executor);
  return study.state().points[0].tally;
}

}  // namespace hexumpire::lab
