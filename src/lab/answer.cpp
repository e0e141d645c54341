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

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }
std::string range_of(const Estimate& share) {
  return fmt::format("{:.1f} to {}", 100 * share.low, percent(share.high));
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
  return fmt::format(" As it stands, {} won {} ({}){}.", plan.title_of(plan.contenders[own.leader()]),
                     percent(most.value), range_of(most), own.verdict == Verdict::even ? ", which is fair too" : "");
}

/// Whether luck could have made every difference from the reference.
bool are_all_alike(const Ledger& ledger) {
  return ledger.points.size() > 1 && std::ranges::all_of(ledger.points, [](const Point& point) {
           return std::ranges::all_of(point.pairings, [](const Pairing& pairing) {
             const Estimate change = pairing.change().value_or(Estimate{});
             return change.low <= 0 && change.high >= 0;
           });
         });
}

bool is_fair_as_it_stands(const Plan& plan, const Ledger& ledger) {
  return plan.reference_is_own && Fairness(plan, ledger.points[plan.reference].tally).verdict == Verdict::even;
}

std::string sweep_answer(const Plan& plan, const Ledger& ledger, std::size_t best, const std::string& title) {
  const Tally& tally = ledger.points[best].tally;
  const char* sameness = are_all_alike(ledger) ? " These games show no sure difference between the variants." : "";
  if (is_fair_as_it_stands(plan, ledger)) {
    const auto fair = std::ranges::count(ledger.points, Verdict::even,
                                         [&](const Point& point) { return Fairness(plan, point.tally).verdict; });
    return fmt::format("{} is fair as it stands, and in {} of {}: {}.{}", title, fair - 1,
                       counted(std::ssize(plan.variants) - 1, "other variant"), evidence(plan, tally), sameness);
  }
  const std::string label = plan.label_of(plan.variants[best].values);
  const std::string tried = counted(std::ssize(plan.variants), "variant");
  const std::string claim =
      Fairness(plan, tally).is_ruled_out()
          ? fmt::format("{} is fair in none of {}, and comes nearest with {}", title, tried, label)
          : fmt::format("Of {}, {} is fairest with {}", tried, title, label);
  return fmt::format("{}: {}.{}{}", claim, evidence(plan, tally), as_it_stands(plan, ledger, best), sameness);
}

std::string tipping_point(const Plan& plan, const Ledger& ledger, std::size_t best) {
  const Axis& axis = plan.axes[0];
  for (const auto& [low, high] : tipping_points(plan, ledger)) {
    if (!axis.values[0].is_number() || (low != best && high != best)) continue;
    const std::size_t leader = Fairness(plan, ledger.points[low].tally).leader();
    return fmt::format(" The lead passes from {} to {} between {} and {}, so it takes a finer change.",
                       plan.title_of(plan.contenders[leader]), plan.title_of(plan.contenders[1 - leader]),
                       play::setting_text(axis.values[low]), play::setting_text(axis.values[high]));
  }
  return "";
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
  if (proof.is_ruled_out()) {
    const std::string range = axis.values[0].is_number()
                                  ? fmt::format("from {} to {}", play::setting_text(axis.values.front()),
                                                play::setting_text(axis.values.back()))
                                  : "that was tried";
    return fmt::format("No value of {} {} {} {}: the nearest is {}, where, {}.{}", axis.key, range,
                       proof.verdict == Verdict::uneven ? "evens" : "seems to even", title,
                       play::setting_text(axis.values[best]), shown, tipping_point(plan, ledger, best));
  }
  const double sure = std::floor(100 * proof.sure);
  return fmt::format("{} {} {}: {}, so it is {}% sure to be {}.", label,
                     proof.verdict == Verdict::even ? "evens" : "is the likeliest value to even", title, shown,
                     sure >= 99 ? "over 99" : fmt::format("{:.0f}", sure), margin_in_words(plan));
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
  const std::string bias = hidden_bias(plan, shown);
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
