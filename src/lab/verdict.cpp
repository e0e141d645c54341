#include "lab/verdict.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "lab/balance.hpp"

namespace hexumpire::lab {
namespace {

using Levels = std::vector<Assessment::Level>;

bool has_mixed_bots(const StudySpec& spec) { return !std::ranges::all_of(spec.levels, &Level::is_uniform); }

bool intervals_are_apart(const Fairness& one, const Fairness& other) {
  if (std::min(one.decided, other.decided) < fewest_to_compare) return false;
  const auto overlap = [](const Estimate& a, const Estimate& b) { return a.low <= b.high && b.low <= a.high; };
  return !std::ranges::equal(one.shares, other.shares, overlap);
}

/// Whether one level is surely uneven, and another surely goes otherwise.
bool levels_disagree(const Levels& levels) {
  return std::ranges::any_of(levels, [&](const Assessment::Level& level) {
    const Fairness& one = level.fairness;
    return one.is_uneven() && std::ranges::any_of(levels, [&](const Assessment::Level& rival) {
             const Fairness& other = rival.fairness;
             const bool is_alike = other.is_uneven() && other.leader() == one.leader();
             return other.is_even() || (!is_alike && intervals_are_apart(one, other));
           });
  });
}

/// Where a roll deals the roles, they come out even though one seat always wins.
bool hides_a_seat_bias(const StudySpec& spec, const Levels& levels) {
  return spec.between_roles && spec.request.between.empty() &&
         std::ranges::any_of(levels, [&](const auto& level) { return Fairness(spec, level.tally, false).is_uneven(); });
}

/// What stands between these levels and a verdict of fair.
Doubt doubt_about(const StudySpec& spec, const StudyState& state, const Levels& levels) {
  if (has_mixed_bots(spec)) return Doubt::mixed_bots;
  if (std::ranges::none_of(spec.levels, &Level::is_skilled)) return Doubt::weak_play;
  if (!state.finished) return Doubt::stopped;
  if (!levels[0].fairness.is_even()) return Doubt::few_games;
  const bool are_all_even = std::ranges::all_of(levels, &Fairness::is_even, &Assessment::Level::fairness);
  return are_all_even ? Doubt::none : Doubt::few_better_games;
}

const Tally& decisive_games(const StudyState& state, std::size_t variant) {
  return state.proof.games > 0 && state.stage.variants[0] == variant ? state.proof : state.points[variant].tally;
}

}  // namespace

Assessment::Assessment(const StudySpec& spec, const StudyState& state, std::size_t variant)
    : Assessment(spec, state, variant, decisive_games(state, variant)) {}

Assessment::Assessment(const StudySpec& spec, const StudyState& state, std::size_t variant, const Tally& first) {
  levels.push_back({first, Fairness(spec, first)});
  for (const std::vector<Tally>& tallies : state.check.tallies)
    levels.push_back({tallies[variant], Fairness(spec, tallies[variant])});

  const bool is_uneven = std::ranges::any_of(levels, &Fairness::is_uneven, &Level::fairness);
  if (is_uneven && !has_mixed_bots(spec)) {
    verdict = levels_disagree(levels) ? Verdict::depends_on_skill : Verdict::unfair;
  } else if (!has_mixed_bots(spec) && hides_a_seat_bias(spec, levels)) {
    verdict = Verdict::unfair;
  } else {
    doubt = doubt_about(spec, state, levels);
    verdict = doubt == Doubt::none ? Verdict::fair : Verdict::unsure;
  }
}

double Assessment::sure() const {
  return std::ranges::min_element(levels, {}, [](const Level& level) { return level.fairness.sure; })->fairness.sure;
}

bool Assessment::is_ruled_out() const {
  return verdict == Verdict::unfair || std::ranges::any_of(levels, &Fairness::is_ruled_out, &Level::fairness);
}

bool Assessment::is_even_so_far() const {
  return verdict != Verdict::unfair && levels[0].fairness.is_even() &&
         std::ranges::all_of(levels,
                             [](const Level& level) { return level.tally.games == 0 || level.fairness.is_even(); });
}

std::vector<std::size_t> ranking_over_levels(const StudySpec& spec, const StudyState& state) {
  std::vector<std::size_t> ranked = ranking(spec, state);
  if (state.check.games() == 0) return ranked;
  std::map<std::size_t, std::tuple<int, bool, int, double>> faults;
  for (const std::size_t variant : ranked) {
    const Assessment assessed(spec, state, variant);
    auto& [unplayed_levels, is_in_doubt, unlikely, distance] = faults[variant];
    is_in_doubt = !assessed.is_even_so_far();
    for (const auto& [tally, fairness] : assessed.levels) {
      unplayed_levels += tally.games == 0 ? 1 : 0;
      unlikely += fairness.is_likely() ? 0 : 1;
      distance += tally.games == 0 ? 0 : fairness.distance;
    }
  }
  std::ranges::stable_sort(ranked, {}, [&](std::size_t variant) { return faults.at(variant); });
  return ranked;
}

std::optional<std::size_t> choice_of(const StudySpec& spec, const StudyState& state) {
  if (state.stage.kind == Stage::Kind::proof) return state.stage.variants[0];
  if (spec.request.command == Command::sweep && spec.reference_is_own &&
      Assessment(spec, state, spec.reference).is_even_so_far())
    return spec.reference;
  const std::vector<std::size_t> ranked = ranking_over_levels(spec, state);
  return ranked.empty() ? std::nullopt : std::optional(ranked[0]);
}

}  // namespace hexumpire::lab
