#include "lab/skill_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lab/balance.hpp"
#include "lab/verdict.hpp"

namespace hexumpire::lab {
namespace {

/// Stopping early needs far more confidence than a verdict does, because the results are tested after every stage.
constexpr double sure_enough_to_stop = 0.999;
constexpr std::uint64_t first_games = 100;

/// A better bot's time grows with a game's actions, and in a big game with its units too.
std::uint64_t affordable_games(const StudySpec& spec, const StudyState& state) {
  constexpr std::uint64_t actions_in_all = 200'000;
  constexpr std::uint64_t usual_units = 50;
  std::uint64_t longest = 1;
  for (const VariantResult& point : state.points) {
    if (point.tally.games > 0) longest = std::max(longest, point.tally.actions / point.tally.games);
  }
  std::uint64_t units = 0;
  for (const auto& [unit, count] : spec.matchup.counts) units += static_cast<std::uint64_t>(count);
  return std::max<std::uint64_t>(2, actions_in_all * usual_units / (longest * std::max(units, usual_units)));
}

/// If even a tie in `games` could not prove a variant even, they can only find a gross fault: a quarter will do.
std::uint64_t worth_playing(const StudySpec& spec, std::uint64_t games, std::uint64_t fewest) {
  const std::vector<std::uint64_t> tie(spec.contenders.size(), games / spec.contenders.size());
  if (chance_of_even(tie, spec.request.within / 100) >= Fairness::confident) return games;
  return std::min(games, std::max(fewest, (games + 3) / 4));
}

std::uint64_t most_of_a_variant(const StudySpec& spec) {
  const Request& request = spec.request;
  if (request.better_games) return *request.better_games;
  if (request.command == Command::balance) return proof_games(spec);
  return worth_playing(spec, request.games, 1);
}

/// If the budget does not cover every variant, this uses at most half, and leaves the rest for the best one.
Stage first_check(const StudySpec& spec, const StudyState& state) {
  constexpr std::uint64_t fewest_that_tell = 30;
  const std::uint64_t all = most_better_games(spec, state);
  const std::uint64_t most_each = std::min(first_games, most_of_a_variant(spec));
  std::vector<std::size_t> variants = ranking(spec, state);
  if (spec.request.command == Command::balance) {
    variants = state.stage.variants;
  } else if (spec.reference_is_own) {
    std::ranges::stable_partition(variants, [&](std::size_t variant) { return variant == spec.reference; });
  }
  const bool has_room_for_all = all >= variants.size() * most_of_a_variant(spec);
  const std::uint64_t share = has_room_for_all ? all : std::max<std::uint64_t>(1, all / 2);
  const std::uint64_t room = std::max<std::uint64_t>(2, share / std::min(most_each, fewest_that_tell));
  variants.resize(std::min<std::uint64_t>({variants.size(), room, all}));
  const std::uint64_t each = std::clamp<std::uint64_t>(share / variants.size(), 1, most_each);
  return {Stage::Kind::check, std::move(variants), 0, each};
}

bool needs_more_games(const StudySpec& spec, const Assessment& assessed, std::size_t level) {
  const auto& [tally, fairness] = assessed.levels[level];
  const bool could_be_fair =
      std::ranges::all_of(std::span(assessed.levels).first(level), &Fairness::is_likely, &Assessment::Level::fairness);
  // If weaker levels found it uneven, a few games are enough to tell whether skill changes that.
  const std::uint64_t worth = could_be_fair ? most_of_a_variant(spec) : (tally.games == 0 ? 0 : 2 * first_games);
  return tally.games < std::min(worth, most_of_a_variant(spec)) &&
         (tally.games == 0 || std::max(fairness.sure, fairness.sure_outside) < sure_enough_to_stop);
}

/// The best first, but before it balance's choice, or the scenario as it stands while that may yet be fair.
std::vector<std::size_t> in_order_of_interest(const StudySpec& spec, const StudyState& state) {
  std::vector<std::size_t> variants = ranking_over_levels(spec, state);
  std::ranges::stable_partition(variants, [&](std::size_t variant) {
    if (spec.request.command == Command::balance) return variant == state.stage.variants[0];
    return spec.reference_is_own && variant == spec.reference && !Assessment(spec, state, variant).is_ruled_out();
  });
  return variants;
}

}  // namespace

std::string skill_check_key(const StudySpec& spec) {
  std::string terms = fmt::format("{} {}", spec.request.within, spec.request.better_games.value_or(0));
  for (const Level& level : spec.levels) terms += " " + level.name();
  return terms;
}

std::uint64_t most_better_games(const StudySpec& spec, const StudyState& state) {
  if (spec.request.better_games) return *spec.request.better_games;
  std::uint64_t affordable = affordable_games(spec, state);
  if (spec.request.command == Command::simulate) affordable = worth_playing(spec, affordable, fewest_to_compare);
  return std::min<std::uint64_t>(affordable, most_of_a_variant(spec) * spec.variants.size());
}

std::optional<Stage> next_check(const StudySpec& spec, const StudyState& state, std::size_t level) {
  const std::uint64_t played = state.check.games(level);
  if (played == 0) return first_check(spec, state);
  const std::uint64_t left = most_better_games(spec, state) - played;
  if (left == 0) return std::nullopt;
  for (const std::size_t variant : in_order_of_interest(spec, state)) {
    const Assessment assessed(spec, state, variant);
    if (needs_more_games(spec, assessed, level)) {
      const std::uint64_t games = assessed.levels[level].tally.games;
      const std::uint64_t more = games == 0 ? first_games : games;
      return Stage{
          Stage::Kind::check, {variant}, games, std::min(games + std::min(more, left), most_of_a_variant(spec))};
    }
    if (assessed.is_likely()) break;
  }
  return std::nullopt;
}

}  // namespace hexumpire::lab
