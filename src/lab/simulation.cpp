#include "lab/simulation.hpp"

#include "lab/shift.hpp"

namespace hexumpire::lab {

Tally simulate(const Scenario& scenario, const Series& series) {
  const Contest contest = scenario.contest();
  Tally tally = Tally::before_any_game(contest);
  const std::shared_ptr<const Scenario> borrowed(std::shared_ptr<void>(), &scenario);
  work({{{borrowed}}, series.bots, series.seed}, {0, series.games}, {series.threads},
       {[&](std::uint64_t place, const Playout& game) { tally.add(contest, place, game); }});
  return tally;
}

}  // namespace hexumpire::lab
