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
constexpr std::size_t race_size = 4;

std::uint64_t survey_games(const StudySpec& spec) {
  constexpr std::uint64_t fewest = 100;
  return std::max(spec.request.games / 4, std::min(spec.request.games, fewest));
}

/// Values that are words have no order to search along, so each of them is tried.
bool is_surveyed_whole(const StudySpec& spec) {
  return spec.request.command != Command::balance || spec.variants.size() <= most_surveyed_whole ||
         !spec.axes[0].values[0].is_number();
}

std::vector<std::size_t> reference_first(const StudySpec& spec, const std::set<std::size_t>& others) {
  std::vector<std::size_t> variants{spec.reference};
  std::ranges::remove_copy(others, std::back_inserter(variants), spec.reference);
  return variants;
}

std::vector<std::size_t> played_variants(const StudyState& state) {
  std::vector<std::size_t> played;
  for (std::size_t variant = 0; variant < state.points.size(); ++variant) {
    if (state.points[variant].tally.games > 0) played.push_back(variant);
  }
  return played;
}

/// The middles of the gaps on both sides of the best so far, and of those in which the lead changes hands.
std::vector<std::size_t> zoom_variants(const StudySpec& spec, const StudyState& state) {
  const std::vector<std::size_t> played = played_variants(state);
  const std::size_t best = ranking(spec, state).front();
  auto gaps = tipping_points(spec, state);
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

Stage first_stage(const StudySpec& spec) {
  const std::size_t last = spec.variants.size() - 1;
  const std::size_t gaps = is_surveyed_whole(spec) ? last : survey_gaps;
  std::set<std::size_t> spread{last};
  for (std::size_t gap = 0; gap < gaps; ++gap) spread.insert(gap * last / gaps);
  const std::uint64_t games = spec.request.command == Command::balance ? survey_games(spec) : spec.request.games;
  return {Stage::Kind::survey, reference_first(spec, spread), 0, games};
}

std::optional<Stage> next_stage(const StudySpec& spec, const StudyState& state) {
  const std::uint64_t games = spec.request.games;
  if (spec.request.command != Command::balance || state.stage.kind == Stage::Kind::proof) return std::nullopt;
  std::vector<std::size_t> best = ranking(spec, state);
  if (state.stage.kind == Stage::Kind::race) {
    const auto winner = std::ranges::find_first_of(best, state.stage.variants);
    return Stage{Stage::Kind::proof, {*winner}, games, games + proof_games(spec)};
  }
  if (std::vector<std::size_t> zoomed = zoom_variants(spec, state); !zoomed.empty())
    return Stage{Stage::Kind::zoom, std::move(zoomed), 0, survey_games(spec)};
  best.resize(std::min(best.size(), race_size));
  return Stage{Stage::Kind::race, reference_first(spec, {best.begin(), best.end()}), survey_games(spec), games};
}

std::uint64_t games_after_stage(const StudySpec& spec, const StudyState& state) {
  if (spec.request.command != Command::balance || state.stage.kind == Stage::Kind::proof) return 0;
  if (state.stage.kind == Stage::Kind::race) return proof_games(spec);
  const std::uint64_t race = std::min(spec.variants.size(), race_size + 1) * (spec.request.games - survey_games(spec));
  const bool will_zoom = state.stage.kind == Stage::Kind::survey && !is_surveyed_whole(spec);
  const auto halvings = static_cast<std::uint64_t>(will_zoom ? std::bit_width(spec.variants.size() / survey_gaps) : 0);
  return 2 * halvings * survey_games(spec) + race + proof_games(spec);
}

std::vector<std::size_t> ranking(const StudySpec& spec, const StudyState& state) {
  // Of equals, the least change is the best.
  std::vector<std::tuple<double, std::size_t, std::size_t>> ranked;
  for (const std::size_t variant : played_variants(state)) {
    const std::size_t change = std::max(variant, spec.reference) - std::min(variant, spec.reference);
    ranked.emplace_back(Fairness(spec, state.points[variant].tally).distance, change, variant);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> variants(ranked.size());
  std::ranges::transform(ranked, variants.begin(), [](const auto& each) { return std::get<2>(each); });
  return variants;
}

std::vector<std::pair<std::size_t, std::size_t>> tipping_points(const StudySpec& spec, const StudyState& state) {
  std::vector<std::pair<std::size_t, std::size_t>> tips;
  if (spec.contenders.size() != 2) return tips;
  std::vector<std::size_t> played = played_variants(state);
  std::erase_if(played, [&](std::size_t variant) { return Fairness(spec, state.points[variant].tally).decided == 0; });
  const auto leader = [&](std::size_t variant) { return Fairness(spec, state.points[variant].tally).leader(); };
  for (std::size_t next = 1; next < played.size(); ++next) {
    if (leader(played[next - 1]) != leader(played[next])) tips.emplace_back(played[next - 1], played[next]);
  }
  return tips;
}

}  // namespace hexumpire::lab
