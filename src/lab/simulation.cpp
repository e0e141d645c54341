#include "lab/simulation.hpp"

#include "lab/batch.hpp"

namespace hexumpire::lab {

Tally simulate(const Scenario& scenario, const Series& series) {
  const Matchup matchup = scenario.matchup();
  Tally tally = Tally::before_any_game(matchup);
  const std::shared_ptr<const Scenario> borrowed(std::shared_ptr<void>(), &scenario);
  work({{{borrowed}}, series.bots, series.seed}, {0, series.games}, {series.threads},
       {[&](std::uint64_t place, const Playout& game) { tally.add(matchup, place, game); }});
  return tally;
}

}  // namespace hexumpire::lab
