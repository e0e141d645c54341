#include "lab/answer.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "lab/balance.hpp"
#include "lab/fairness.hpp"
#include "play/bots.hpp"
#include "play/settings.hpp"

namespace hexumpire::lab {
namespace {

using Verdict = Fairness::Verdict;

std::string percent(double share) { return fmt::format("{:.1f}%", in_percent(share)); }
std::string range_of(const Estimate& share) {
  return fmt::format("{:.1f} to {}", in_percent(share.low), percent(share.high));
}

std::string margin_in_words(const Plan& plan) {
  return fmt::format("within {} point{} of even", plan.request.within, plan.request.within == 1 ? "" : "s");
}

/// "with quick bots the Protector won 53.1% of 10,000 games (95% interval 52.1 to 54.1%)"
std::string evidence(const Plan& plan, const Tally& tally, std::string_view kind = "") {
  const Fairness fairness(plan, tally);
  const std::string games =
      fmt::format("{} {}game{}", grouped(fairness.decided), kind, fairness.decided == 1 ? "" : "s");
  const Estimate& most = fairness.shares[fairness.leader()];
  std::string words =
      fmt::format("with {}, {} won {} of {} (95% interval {})", bots_in_words(plan),
                  plan.title_of(plan.contenders[fairness.leader()]), percent(most.value),
                  fairness.decided == tally.games ? games : "the " + games + " that had a winner", range_of(most));
  if (plan.contenders.size() <= 2 || fairness.laggard() == fairness.leader()) return words;
  const Estimate& least = fairness.shares[fairness.laggard()];
  return fmt::format("{} and {} {} ({})", words, plan.title_of(plan.contenders[fairness.laggard()]),
                     percent(least.value), range_of(least));
}

/// A game can be even between its roles and lopsided between its seats, or the other way about. Empty if it is not.
std::string hidden_bias(const Plan& plan, const Tally& tally) {
  if (plan.contest.roles.empty() || Fairness(plan, tally).verdict == Verdict::uneven) return "";
  const Fairness other(plan, tally, !plan.between_roles);
  if (other.verdict != Verdict::uneven) return "";
  const Estimate& most = other.shares[other.leader()];
  return fmt::format(" Between the {} it is not fair: {} won {} ({}).", plan.between_roles ? "seats" : "roles",
                     plan.title_of(other.contenders[other.leader()]), percent(most.value), range_of(most));
}

std::string simulation_answer(const Plan& plan, const Tally& tally, const std::string& title) {
  const Fairness fairness(plan, tally);
  const std::string shown = evidence(plan, tally);
  if (fairness.verdict == Verdict::even) {
    const char* only = plan.between_roles ? " only between its roles" : " only between its seats";
    return fmt::format("{} is fair{}: {}, which is {}.", title, hidden_bias(plan, tally).empty() ? "" : only, shown,
                       margin_in_words(plan));
  }
  if (fairness.verdict == Verdict::uneven) {
    return fmt::format("{} is not fair: {}, where {:.3g}% would be even.", title, shown,
                       100.0 / static_cast<double>(plan.contenders.size()));
  }
  if (fairness.verdict == Verdict::unsure)
    return fmt::format("It takes more games to say whether {} is fair: {}.", title, shown);
  return fmt::format("{} leans to {}: {}. More games would tell whether that is {}.", title,
                     plan.title_of(plan.contenders[fairness.leader()]), shown, margin_in_words(plan));
}

/// How the scenario does unchanged, if the study tried that and chose something else.
std::string as_it_stands(const Plan& plan, const Ledger& ledger, std::size_t chosen) {
  if (!plan.reference_is_own || plan.variants.size() == 1) return "";
  if (chosen == plan.reference) return " That is the scenario as it stands.";
  const Fairness own(plan, ledger.points[plan.reference].tally);
  if (own.decided == 0) return "";
  const Estimate& most = own.shares[own.leader()];
  return fmt::format(" As it stands, {} won {} ({}).", plan.title_of(plan.contenders[own.leader()]),
                     percent(most.value), range_of(most));
}

/// Whether luck could have made every difference from the reference.
bool are_all_alike(const Plan& plan, const Ledger& ledger) {
  const auto is_slight = [](const Pairing& pairing) {
    const std::optional<Estimate> change = pairing.change();
    return change && change->low <= 0 && change->high >= 0;
  };
  return std::ranges::all_of(ledger.points, [&](const Point& point) {
    return &point == &ledger.points[plan.reference] || std::ranges::all_of(point.pairings, is_slight);
  });
}

bool is_fair_as_it_stands(const Plan& plan, const Ledger& ledger) {
  return plan.reference_is_own && Fairness(plan, ledger.points[plan.reference].tally).verdict == Verdict::even;
}

bool is_next(const Json& low, const Json& high) { return high.get<long long>() - low.get<long long>() == 1; }

/// Where the lead changes hands along one axis of numbers, as near to the best value as may be.
std::string tipping_point(const Plan& plan, const Ledger& ledger, std::size_t best) {
  const Axis& axis = plan.axes[0];
  const auto tips = tipping_points(plan, ledger);
  if (plan.axes.size() > 1 || !axis.values[0].is_number() || tips.empty()) return "";
  const auto [low, high] = std::ranges::min(
      tips, {}, [&](const auto& tip) { return std::max(tip.second, best) - std::min(tip.first, best); });
  const std::size_t leader = Fairness(plan, ledger.points[low].tally).leader();
  return fmt::format(
      " The lead passes from {} to {} between {} and {}, so {}.", plan.title_of(plan.contenders[leader]),
      plan.title_of(plan.contenders[1 - leader]), axis.values[low].dump(), axis.values[high].dump(),
      is_next(axis.values[low], axis.values[high]) ? "it takes a finer change" : "try the values between");
}

std::string sweep_answer(const Plan& plan, const Ledger& ledger, std::size_t best, const std::string& title) {
  const Tally& tally = ledger.points[best].tally;
  const std::string label = plan.label_of(plan.variants[best].values);
  if (plan.variants.size() == 1) return simulation_answer(plan, tally, fmt::format("{} with {}", title, label));
  const std::string shown = evidence(plan, tally);
  const std::string tried = counted(std::ssize(plan.variants), "variant");
  if (std::ranges::all_of(ledger.points, [&](const Point& point) { return point.tally.digest == tally.digest; }))
    return fmt::format("Every game of {} went the same way in all {}: {}.", title, tried, shown);

  const char* sameness =
      are_all_alike(plan, ledger) ? " These games show no sure difference between the variants." : "";
  if (is_fair_as_it_stands(plan, ledger)) {
    const auto fair = std::ranges::count(ledger.points, Verdict::even,
                                         [&](const Point& point) { return Fairness(plan, point.tally).verdict; });
    return fmt::format("{} is fair as it stands, and in {} of {}: {}.{}", title, fair - 1,
                       counted(std::ssize(plan.variants) - 1, "other variant"), shown, sameness);
  }
  const std::string rest = as_it_stands(plan, ledger, best) + sameness;
  if (!Fairness(plan, tally).is_ruled_out())
    return fmt::format("Of {}, {} is fairest with {}: {}.{}", tried, title, label, shown, rest);
  return fmt::format("{} is fair in none of {}, and comes nearest with {}: {}.{}{}", title, tried, label, shown,
                     tipping_point(plan, ledger, best), rest);
}

/// "No value of rounds from 5 to 9", if none in that range was left out.
std::string none_of(const Axis& axis) {
  const auto has_gap = [](const Json& low, const Json& high) { return !is_next(low, high); };
  if (axis.values[0].is_number() && std::ranges::adjacent_find(axis.values, has_gap) == axis.values.end())
    return fmt::format("No value of {} from {} to {}", axis.key, axis.values.front().dump(), axis.values.back().dump());
  return fmt::format("None of the {} given for {}", counted(std::ssize(axis.values), "value"), axis.key);
}

std::string balance_answer(const Plan& plan, const Ledger& ledger, std::size_t best, const std::string& title) {
  const Axis& axis = plan.axes[0];
  const std::string label = plan.label_of(plan.variants[best].values);
  const Fairness proof(plan, ledger.proof);
  if (proof.decided == 0) {
    return fmt::format("The likeliest value to even {} is {}, which is not yet proved: {}.", title, label,
                       evidence(plan, ledger.points[best].tally));
  }
  const std::string shown = evidence(plan, ledger.proof, "fresh ");
  if (!proof.is_likely()) {
    const std::string claim =
        proof.is_ruled_out() ? fmt::format("{} {} {}", none_of(axis),
                                           proof.verdict == Verdict::uneven ? "evens" : "seems to even", title)
                             : fmt::format("It takes more games to say which value of {} evens {}", axis.key, title);
    return fmt::format("{}: the nearest is {}, where, {}.{}", claim, play::setting_text(axis.values[best]), shown,
                       tipping_point(plan, ledger, best));
  }
  const double sure = std::floor(100 * proof.sure);
  const std::string claim =
      is_fair_as_it_stands(plan, ledger) && best != plan.reference
          ? fmt::format("{} is fair as it stands, and nearest to even with {}", title, label)
          : fmt::format("{} {} {}", label, proof.verdict == Verdict::even ? "evens" : "is the likeliest value to even",
                        title);
  return fmt::format("{}: {}, so it is {}% sure to be {}.", claim, shown,
                     sure >= 99 ? "over 99" : fmt::format("{:.0f}", sure), margin_in_words(plan));
}

/// An even game is of little use if it is so often a draw.
std::string many_draws(const Plan& plan, const Tally& tally) {
  const std::uint64_t drawn = tally.games - Fairness(plan, tally).decided;
  if (4 * drawn < tally.games) return "";
  const Estimate rate = rate_of(static_cast<double>(drawn), static_cast<double>(tally.games));
  return fmt::format(" But {} of the games ({}) had no winner.", percent(rate.value), range_of(rate));
}

}  // namespace

std::optional<std::size_t> choice_of(const Plan& plan, const Ledger& ledger) {
  if (ledger.stage.kind == Stage::Kind::proof) return ledger.stage.variants[0];
  if (plan.request.command == Command::sweep && is_fair_as_it_stands(plan, ledger)) return plan.reference;
  const std::vector<std::size_t> ranked = ranking(plan, ledger);
  return ranked.empty() ? std::nullopt : std::optional(ranked[0]);
}

std::string answer(const Plan& plan, const Ledger& ledger, const std::string& title) {
  const std::optional<std::size_t> best = choice_of(plan, ledger);
  if (!best) return fmt::format("No game of {} has been played to its end.", title);
  if (Fairness(plan, ledger.points[*best].tally).decided == 0)
    return fmt::format("Nobody won any game of {}, with {}.", title, bots_in_words(plan));
  const Tally& shown = ledger.proof.games > 0 ? ledger.proof : ledger.points[*best].tally;
  const std::string bias = many_draws(plan, shown) + hidden_bias(plan, shown);
  if (plan.request.command == Command::simulate) return simulation_answer(plan, shown, title) + bias;
  if (plan.request.command == Command::sweep) return sweep_answer(plan, ledger, *best, title) + bias;
  return balance_answer(plan, ledger, *best, title) + bias + as_it_stands(plan, ledger, *best);
}

std::string bots_in_words(const Plan& plan) {
  if (std::ranges::count(plan.bots, plan.bots[0]) == std::ssize(plan.bots))
    return play::name_of(plan.bots[0]) + " bots";
  std::vector<std::string> parts;
  for (const std::string& seat : plan.variants[0].scenario->seats())
    parts.push_back(play::name_of(plan.bots[parts.size()]) + " as " + plan.title_of(seat));
  return listed(parts);
}

}  // namespace hexumpire::lab
