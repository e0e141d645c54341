#include "lab/fairness.hpp"

#include <algorithm>
#include <limits>

namespace hexumpire::lab {

Fairness::Fairness(const StudySpec& spec, const Tally& tally, bool between_roles)
    : contenders(contenders_in(spec.matchup, between_roles)) {
  std::vector<std::uint64_t> wins;
  for (const std::string& contender : contenders)
    decided += wins.emplace_back((between_roles ? tally.wins_by_role : tally.wins_by_side).at(contender));
  const double even = 1.0 / static_cast<double>(wins.size());
  const double margin = spec.request.within / 100;
  sure = chance_of_even(wins, margin);

  // Bonferroni's correction: with several contenders, luck has more chances to show an edge that is not there.
  const double comparisons = wins.size() == 2 ? 1 : static_cast<double>(wins.size());
  bool has_edge = false;
  for (const std::uint64_t won : wins) {
    const Estimate& share = shares.emplace_back(rate_of(static_cast<double>(won), static_cast<double>(decided)));
    distance += (share.value - even) * (share.value - even);
    has_edge = has_edge || chance_of_luck(won, decided, even) < (1 - confident) / comparisons;
    sure_outside = std::max(sure_outside, chance_of_outside(won, decided, even, margin));
  }
  distance += decided == 0 ? std::numeric_limits<double>::infinity() : (1 - even) / static_cast<double>(decided);
  if (2 * decided < tally.games) distance += 1;
  if (sure >= confident) {
    verdict = Verdict::even;
  } else if (has_edge) {
    verdict = sure_outside >= confident ? Verdict::uneven : Verdict::leans;
  }
}

std::size_t Fairness::leader() const {
  return static_cast<std::size_t>(std::ranges::max_element(shares, {}, &Estimate::value) - shares.begin());
}

std::size_t Fairness::laggard() const {
  return static_cast<std::size_t>(std::ranges::min_element(shares, {}, &Estimate::value) - shares.begin());
}

}  // namespace hexumpire::lab
