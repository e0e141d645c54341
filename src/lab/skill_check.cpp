#include "lab/skill_check.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lab/balance.hpp"
#include "lab/verdict.hpp"

namespace hexumpire::lab {
namespace {

/// The results are looked at after every stage, so only a far surer one than a verdict needs may end the play early.
constexpr double sure_enough_to_stop = 0.999;
constexpr std::uint64_t first_games = 100;

/// A better bot's time goes with a game's actions, and in a big game with its units too.
std::uint64_t affordable_games(const Plan& plan, const Ledger& ledger) {
  constexpr std::uint64_t actions_in_all = 200'000;
  constexpr std::uint64_t usual_units = 50;
  std::uint64_t longest = 1;
  for (const Point& point : ledger.points) {
    if (point.tally.games > 0) longest = std::max(longest, point.tally.actions / point.tally.games);
  }
  std::uint64_t units = 0;
  for (const auto& [unit, count] : plan.contest.counts) units += static_cast<std::uint64_t>(count);
  return std::max<std::uint64_t>(2, actions_in_all * usual_units / (longest * std::max(units, usual_units)));
}

/// Games that are too few ever to show a variant even can only show a gross fault, and a quarter of them will do that.
std::uint64_t worth_playing(const Plan& plan, std::uint64_t games, std::uint64_t fewest) {
  const std::vector<std::uint64_t> tie(plan.contenders.size(), games / plan.contenders.size());
  if (chance_of_even(tie, plan.request.within / 100) >= Fairness::confident) return games;
  return std::min(games, std::max(fewest, (games + 3) / 4));
}

std::uint64_t most_of_a_variant(const Plan& plan) {
  const Request& request = plan.request;
  if (request.better_games) return *request.better_games;
  if (request.command == Command::balance) return proof_games(plan);
  return worth_playing(plan, request.games, 1);
}

/// If games are short it takes at most half of them, to leave the rest for the best variant.
Stage opening(const Plan& plan, const Ledger& ledger) {
  constexpr std::uint64_t fewest_that_tell = 30;
  const std::uint64_t all = most_better_games(plan, ledger);
  const std::uint64_t most_each = std::min(first_games, most_of_a_variant(plan));
  std::vector<std::size_t> variants = ranking(plan, ledger);
  if (plan.request.command == Command::balance) {
    variants = ledger.stage.variants;
  } else if (plan.reference_is_own) {
    std::ranges::stable_partition(variants, [&](std::size_t variant) { return variant == plan.reference; });
  }
  const bool has_room_for_all = all >= variants.size() * most_of_a_variant(plan);
  const std::uint64_t share = has_room_for_all ? all : std::max<std::uint64_t>(1, all / 2);
  const std::uint64_t room = std::max<std::uint64_t>(2, share / std::min(most_each, fewest_that_tell));
  variants.resize(std::min<std::uint64_t>({variants.size(), room, all}));
  const std::uint64_t each = std::clamp<std::uint64_t>(share / variants.size(), 1, most_each);
  return {Stage::Kind::check, std::move(variants), 0, each};
}

bool needs_more_games(const Plan& plan, const Assessment& assessed, std::size_t level) {
  const auto& [tally, fairness] = assessed.levels[level];
  const bool could_be_fair =
      std::ranges::all_of(std::span(assessed.levels).first(level), &Fairness::is_likely, &Assessment::Level::fairness);
  // Otherwise there is only the question whether skill changes it.
  const std::uint64_t worth = could_be_fair ? most_of_a_variant(plan) : (tally.games == 0 ? 0 : 2 * first_games);
  return tally.games < std::min(worth, most_of_a_variant(plan)) &&
         (tally.games == 0 || std::max(fairness.sure, fairness.sure_outside) < sure_enough_to_stop);
}

/// The best first, but before it balance's choice, or the scenario as it stands while that may yet be fair.
std::vector<std::size_t> in_order_of_interest(const Plan& plan, const Ledger& ledger) {
  std::vector<std::size_t> variants = ranking_over_levels(plan, ledger);
  std::ranges::stable_partition(variants, [&](std::size_t variant) {
    if (plan.request.command == Command::balance) return variant == ledger.stage.variants[0];
    return plan.reference_is_own && variant == plan.reference && !Assessment(plan, ledger, variant).is_ruled_out();
  });
  return variants;
}

}  // namespace

std::string terms_of_check(const Plan& plan) {
  std::string terms = fmt::format("{} {}", plan.request.within, plan.request.better_games.value_or(0));
  for (const Level& level : plan.levels) terms += " " + level.name();
  return terms;
}

std::uint64_t most_better_games(const Plan& plan, const Ledger& ledger) {
  if (plan.request.better_games) return *plan.request.better_games;
  std::uint64_t affordable = affordable_games(plan, ledger);
  if (plan.request.command == Command::simulate) affordable = worth_playing(plan, affordable, fewest_to_compare);
  return std::min<std::uint64_t>(affordable, most_of_a_variant(plan) * plan.variants.size());
}

std::optional<Stage> next_check(const Plan& plan, const Ledger& ledger, std::size_t level) {
  const std::uint64_t played = ledger.check.games(level);
  if (played == 0) return opening(plan, ledger);
  const std::uint64_t left = most_better_games(plan, ledger) - played;
  if (left == 0) return std::nullopt;
  for (const std::size_t variant : in_order_of_interest(plan, ledger)) {
    const Assessment assessed(plan, ledger, variant);
    if (needs_more_games(plan, assessed, level)) {
      const std::uint64_t games = assessed.levels[level].tally.games;
      const std::uint64_t more = games == 0 ? first_games : games;
      return Stage{
          Stage::Kind::check, {variant}, games, std::min(games + std::min(more, left), most_of_a_variant(plan))};
    }
    if (assessed.is_likely()) break;
  }
  return std::nullopt;
}

}  // namespace hexumpire::lab
