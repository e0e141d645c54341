#include "lab/balance.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

#include "lab/fairness.hpp"

namespace hexumpire::lab {
namespace {

constexpr std::size_t most_surveyed_whole = 12;
constexpr std::size_t survey_gaps = 8;
constexpr std::size_t racers = 4;

std::uint64_t survey_games(const Plan& plan) {
  constexpr std::uint64_t fewest = 100;
  return std::max(plan.request.games / 4, std::min(plan.request.games, fewest));
}

/// Words have no order, so nothing can be said of those that lie between two.
bool is_surveyed_whole(const Plan& plan) {
  return plan.request.command != Command::balance || plan.variants.size() <= most_surveyed_whole ||
         !plan.axes[0].values[0].is_number();
}

std::vector<std::size_t> led_by_reference(const Plan& plan, const std::set<std::size_t>& others) {
  std::vector<std::size_t> variants{plan.reference};
  std::ranges::remove_copy(others, std::back_inserter(variants), plan.reference);
  return variants;
}

std::vector<std::size_t> played_variants(const Ledger& ledger) {
  std::vector<std::size_t> played;
  for (std::size_t variant = 0; variant < ledger.points.size(); ++variant) {
    if (ledger.points[variant].tally.games > 0) played.push_back(variant);
  }
  return played;
}

/// The middles of the gaps on both sides of the best so far, and of those in which the lead changes hands.
std::vector<std::size_t> closer_looks(const Plan& plan, const Ledger& ledger) {
  const std::vector<std::size_t> played = played_variants(ledger);
  const std::size_t best = ranking(plan, ledger).front();
  auto gaps = tipping_points(plan, ledger);
  for (std::size_t next = 1; next < played.size(); ++next) {
    if (played[next - 1] == best || played[next] == best) gaps.emplace_back(played[next - 1], played[next]);
  }
  std::set<std::size_t> middles;
  for (const auto& [low, high] : gaps) {
    if (high - low > 1) middles.insert(std::midpoint(low, high));
  }
  return {middles.begin(), middles.end()};
}

}  // namespace

Stage first_stage(const Plan& plan) {
  const std::size_t last = plan.variants.size() - 1;
  const std::size_t gaps = is_surveyed_whole(plan) ? last : survey_gaps;
  std::set<std::size_t> spread{last};
  for (std::size_t gap = 0; gap < gaps; ++gap) spread.insert(gap * last / gaps);
  const std::uint64_t games = plan.request.command == Command::balance ? survey_games(plan) : plan.request.games;
  return {Stage::Kind::survey, led_by_reference(plan, spread), 0, games};
}

std::optional<Stage> next_stage(const Plan& plan, const Ledger& ledger) {
  const std::uint64_t games = plan.request.games;
  if (plan.request.command != Command::balance || ledger.stage.kind == Stage::Kind::proof) return std::nullopt;
  std::vector<std::size_t> best = ranking(plan, ledger);
  if (ledger.stage.kind == Stage::Kind::race) {
    const auto winner = std::ranges::find_first_of(best, ledger.stage.variants);
    return Stage{Stage::Kind::proof, {*winner}, games, games + proof_games(plan)};
  }
  if (std::vector<std::size_t> looks = closer_looks(plan, ledger); !looks.empty())
    return Stage{Stage::Kind::zoom, std::move(looks), 0, survey_games(plan)};
  best.resize(std::min(best.size(), racers));
  return Stage{Stage::Kind::race, led_by_reference(plan, {best.begin(), best.end()}), survey_games(plan), games};
}

std::uint64_t games_after_stage(const Plan& plan, const Ledger& ledger) {
  if (plan.request.command != Command::balance || ledger.stage.kind == Stage::Kind::proof) return 0;
  if (ledger.stage.kind == Stage::Kind::race) return proof_games(plan);
  const std::uint64_t race = std::min(plan.variants.size(), racers + 1) * (plan.request.games - survey_games(plan));
  const bool will_zoom = ledger.stage.kind == Stage::Kind::survey && !is_surveyed_whole(plan);
  const auto halvings = static_cast<std::uint64_t>(will_zoom ? std::bit_width(plan.variants.size() / survey_gaps) : 0);
  return 2 * halvings * survey_games(plan) + race + proof_games(plan);
}

std::vector<std::size_t> ranking(const Plan& plan, const Ledger& ledger) {
  // Of equals, the least change is the best.
  std::vector<std::tuple<double, std::size_t, std::size_t>> ranked;
  for (const std::size_t variant : played_variants(ledger)) {
    const std::size_t change = std::max(variant, plan.reference) - std::min(variant, plan.reference);
    ranked.emplace_back(Fairness(plan, ledger.points[variant].tally).distance, change, variant);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> variants(ranked.size());
  std::ranges::transform(ranked, variants.begin(), [](const auto& each) { return std::get<2>(each); });
  return variants;
}

std::vector<std::pair<std::size_t, std::size_t>> tipping_points(const Plan& plan, const Ledger& ledger) {
  std::vector<std::pair<std::size_t, std::size_t>> tips;
  if (plan.contenders.size() != 2) return tips;
  std::vector<std::size_t> played = played_variants(ledger);
  std::erase_if(played, [&](std::size_t variant) { return Fairness(plan, ledger.points[variant].tally).decided == 0; });
  const auto leader = [&](std::size_t variant) { return Fairness(plan, ledger.points[variant].tally).leader(); };
  for (std::size_t next = 1; next < played.size(); ++next) {
    if (leader(played[next - 1]) != leader(played[next])) tips.emplace_back(played[next - 1], played[next]);
  }
  return tips;
}

}  // namespace hexumpire::lab
