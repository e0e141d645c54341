#include "lab/conclusion.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "lab/balance.hpp"
#include "lab/verdict.hpp"
#include "play/bots.hpp"
#include "play/settings.hpp"

namespace hexumpire::lab {
namespace {

std::string percent(double share) { return fmt::format("{:.1f}%", in_percent(share)); }
std::string range_of(const Estimate& share) {
  return fmt::format("{:.1f} to {}", in_percent(share.low), percent(share.high));
}

std::string margin_text(const StudySpec& spec) {
  return fmt::format("within {} point{} of even", spec.request.within, spec.request.within == 1 ? "" : "s");
}

/// "the Protector won 53.1% of 10,000 games (95% interval 52.1 to 54.1%)". Of two contenders it follows `followed`.
std::string wins_at(const StudySpec& spec, const Assessment::Level& level, std::size_t followed,
                    std::string_view kind) {
  const auto& [tally, fairness] = level;
  const auto games_text = [&](std::uint64_t games) {
    return fmt::format("{} {}game{}", grouped(games), kind, games == 1 ? "" : "s");
  };
  if (fairness.decided == 0) return "nobody won any of " + games_text(tally.games);
  const std::string games = games_text(fairness.decided);
  const bool is_duel = spec.contenders.size() <= 2;
  const std::size_t first = is_duel ? followed : fairness.leader();
  std::string words = fmt::format("{} won {} of {} (95% interval {})", spec.title_of(spec.contenders[first]),
                                  percent(fairness.shares[first].value),
                                  fairness.decided == tally.games ? games : "the " + games + " that had a winner",
                                  range_of(fairness.shares[first]));
  if (is_duel || fairness.laggard() == first) return words;
  const Estimate& least = fairness.shares[fairness.laggard()];
  return fmt::format("{} and {} {} ({})", words, spec.title_of(spec.contenders[fairness.laggard()]),
                     percent(least.value), range_of(least));
}

/// "with quick bots, the Protector won ...; with strong:30 bots, the Protector won ..."
std::string evidence(const StudySpec& spec, const Assessment& assessed, std::string_view first_kind = "") {
  std::string words;
  for (std::size_t level = 0; level < assessed.levels.size(); ++level) {
    if (assessed.levels[level].tally.games == 0) continue;
    words += fmt::format(
        "{}with {}, {}", words.empty() ? "" : "; ", bots_text(spec, level),
        wins_at(spec, assessed.levels[level], assessed.levels[0].fairness.leader(), level == 0 ? first_kind : ""));
  }
  return words;
}

/// A sentence on why it is unsure. Empty if it is not.
std::string doubt_text(const StudySpec& spec, const Assessment& assessed) {
  switch (assessed.doubt) {
    case Doubt::none: return "";
    case Doubt::mixed_bots: return " The seats had different bots, so this measures the bots as much as the scenario.";
    case Doubt::weak_play:
      return " Weak play alone cannot show a scenario to be fair: better players may find an edge.";
    case Doubt::stopped: return " The study has not been played to its end.";
    case Doubt::few_games: return fmt::format(" More games would tell whether that is {}.", margin_text(spec));
    case Doubt::few_better_games: break;
  }
  return fmt::format(" More games between better players would tell whether that is {}.", margin_text(spec));
}

/// " with strong:30 bots", but nothing for the first level, which every conclusion speaks of.
std::string at_level(const StudySpec& spec, std::size_t level) {
  return level == 0 ? "" : " with " + bots_text(spec, level);
}

/// A game can be even between its roles and lopsided between its seats, or the other way about. Empty if it is not.
std::string hidden_bias(const StudySpec& spec, const Assessment& assessed) {
  if (spec.matchup.roles.empty()) return "";
  for (std::size_t level = 0; level < assessed.levels.size(); ++level) {
    const Fairness other(spec, assessed.levels[level].tally, !spec.between_roles);
    if (assessed.levels[level].fairness.is_uneven() || !other.is_uneven()) continue;
    const Estimate& most = other.shares[other.leader()];
    return fmt::format(" Between the {} it is not fair{}: {} won {} ({}).", spec.between_roles ? "seats" : "roles",
                       at_level(spec, level), spec.title_of(other.contenders[other.leader()]), percent(most.value),
                       range_of(most));
  }
  return "";
}

std::string simulation_conclusion(const StudySpec& spec, const Assessment& assessed, const std::string& title) {
  const std::string shown = evidence(spec, assessed);
  if (assessed.verdict == Verdict::fair) {
    const char* only = spec.between_roles ? " only between its roles" : " only between its seats";
    return fmt::format("{} is fair{}: {}. That is {}.", title, hidden_bias(spec, assessed).empty() ? "" : only, shown,
                       margin_text(spec));
  }
  const std::string par = fmt::format("{:.3g}% would be even", 100.0 / static_cast<double>(spec.contenders.size()));
  if (assessed.verdict == Verdict::unfair) return fmt::format("{} is not fair: {}, where {}.", title, shown, par);
  if (assessed.verdict == Verdict::depends_on_skill)
    return fmt::format("The balance of {} depends on skill: {}, where {}.", title, shown, par);
  const Fairness& first = assessed.levels[0].fairness;
  const bool leans =
      first.verdict == Fairness::Verdict::leans && std::ranges::all_of(assessed.levels, [&](const auto& level) {
        return level.tally.games == 0 || level.fairness.leader() == first.leader();
      });
  return fmt::format("The verdict on {} is unsure{}: {}.{}", title,
                     leans ? ", but it leans to " + spec.title_of(spec.contenders[first.leader()]) : "", shown,
                     doubt_text(spec, assessed));
}

/// How the scenario does unchanged, if the study tried that and chose something else.
std::string as_it_stands(const StudySpec& spec, const StudyState& state, std::size_t chosen) {
  if (!spec.reference_is_own || spec.variants.size() == 1) return "";
  if (chosen == spec.reference) return " That is the scenario as it stands.";
  const Assessment own(spec, state, spec.reference);
  if (own.levels[0].fairness.decided == 0) return "";
  const std::size_t leader = own.levels[0].fairness.leader();
  std::vector<std::string> shares;
  for (std::size_t level = 0; level < own.levels.size(); ++level) {
    const Fairness& fairness = own.levels[level].fairness;
    if (fairness.decided > 0)
      shares.push_back(fmt::format("{} ({}) with {}", percent(fairness.shares[leader].value),
                                   range_of(fairness.shares[leader]), bots_text(spec, level)));
  }
  return fmt::format(" As it stands{} {} won {}.",
                     own.verdict == Verdict::depends_on_skill ? " it depends on skill:" : ",",
                     spec.title_of(spec.contenders[leader]), listed(shares));
}

/// Whether luck could have made every difference from the reference.
bool are_all_alike(const StudySpec& spec, const StudyState& state) {
  const auto is_slight = [](const Pairing& pairing) {
    const std::optional<Estimate> change = pairing.change();
    return change && change->low <= 0 && change->high >= 0;
  };
  return std::ranges::all_of(state.points, [&](const VariantResult& point) {
    return &point == &state.points[spec.reference] || std::ranges::all_of(point.pairings, is_slight);
  });
}

bool is_next(const Json& low, const Json& high) { return high.get<long long>() - low.get<long long>() == 1; }

/// Where the lead changes hands along one axis of numbers, as near to the best value as may be.
std::string tipping_point(const StudySpec& spec, const StudyState& state, std::size_t best) {
  const Axis& axis = spec.axes[0];
  const auto tips = tipping_points(spec, state);
  if (spec.axes.size() > 1 || !axis.values[0].is_number() || tips.empty() ||
      Assessment(spec, state, best).levels[0].fairness.is_likely())
    return "";
  const auto [low, high] = std::ranges::min(
      tips, {}, [&](const auto& tip) { return std::max(tip.second, best) - std::min(tip.first, best); });
  const std::size_t leader = Fairness(spec, state.points[low].tally).leader();
  return fmt::format(" With {}, the lead passes from {} to {} between {} and {}, so {}.", bots_text(spec),
                     spec.title_of(spec.contenders[leader]), spec.title_of(spec.contenders[1 - leader]),
                     axis.values[low].dump(), axis.values[high].dump(),
                     is_next(axis.values[low], axis.values[high])
                         ? fmt::format("one step of {} is too much", axis.key)
                         : fmt::format("try the values between, with {} = {}..{}", axis.key, axis.values[low].dump(),
                                       axis.values[high].dump()));
}

long long count_variants(const StudySpec& spec, const StudyState& state,
                         const std::function<bool(const Assessment&)>& holds) {
  long long count = 0;
  for (std::size_t variant = 0; variant < spec.variants.size(); ++variant)
    count += holds(Assessment(spec, state, variant)) ? 1 : 0;
  return count;
}

/// The head of a sweep's conclusion.
std::string sweep_claim(const StudySpec& spec, const StudyState& state, std::size_t best, const std::string& title) {
  const Assessment assessed(spec, state, best);
  const std::string label = spec.label_of(spec.variants[best].values);
  const std::string tried = counted(std::ssize(spec.variants), "variant");
  if (assessed.verdict == Verdict::fair) {
    if (spec.reference_is_own && best == spec.reference) return title + " is fair as it stands";
    return fmt::format("Of {}, {} is fair with {}", tried, title, label);
  }
  if (assessed.verdict == Verdict::depends_on_skill)
    return fmt::format("The balance of {} depends on skill even in the best of {}, {}", title, tried, label);
  if (assessed.verdict == Verdict::unsure)
    return fmt::format("The verdict is unsure, but of {}, {} comes nearest to even with {}", tried, title, label);
  if (count_variants(spec, state, &Assessment::is_ruled_out) == std::ssize(spec.variants))
    return fmt::format("{} is not fair in any of {}, and comes nearest with {}", title, tried, label);
  return fmt::format("{} is not shown to be fair in any of {}, and is unfair where it comes nearest with {}", title,
                     tried, label);
}

std::string sweep_conclusion(const StudySpec& spec, const StudyState& state, std::size_t best,
                             const std::string& title) {
  const Assessment assessed(spec, state, best);
  if (spec.variants.size() == 1)
    return simulation_conclusion(spec, assessed,
                                 fmt::format("{} with {}", title, spec.label_of(spec.variants[best].values)));
  const std::uint64_t digest = state.points[best].tally.digest;
  if (best == spec.reference &&
      std::ranges::all_of(state.points, [&](const VariantResult& point) { return point.tally.digest == digest; })) {
    return fmt::format("{} Every game with {} went the same way in all {} variants.",
                       simulation_conclusion(spec, assessed, title), bots_text(spec), spec.variants.size());
  }
  std::string words = fmt::format("{}: {}.{}", sweep_claim(spec, state, best, title), evidence(spec, assessed),
                                  doubt_text(spec, assessed));
  if (assessed.is_ruled_out()) words += tipping_point(spec, state, best);
  if (assessed.verdict != Verdict::fair || best != spec.reference) words += as_it_stands(spec, state, best);
  if (are_all_alike(spec, state))
    words += fmt::format(" With {}, these games show no sure difference between the variants.", bots_text(spec));
  const long long tried_by_better =
      count_variants(spec, state, [](const Assessment& each) { return each.levels.back().tally.games > 0; });
  if (spec.levels.size() > 1 && tried_by_better < std::ssize(spec.variants))
    words += fmt::format(" Better players tried {} of the variants.",
                         tried_by_better == 0 ? "none" : std::to_string(tried_by_better));
  return words;
}

/// "No value of rounds from 5 to 9", if none in that range was left out.
std::string none_of(const Axis& axis) {
  const auto has_gap = [](const Json& low, const Json& high) { return !is_next(low, high); };
  if (axis.values[0].is_number() && std::ranges::adjacent_find(axis.values, has_gap) == axis.values.end())
    return fmt::format("No value of {} from {} to {}", axis.key, axis.values.front().dump(), axis.values.back().dump());
  return fmt::format("None of the {} given for {}", counted(std::ssize(axis.values), "value"), axis.key);
}

std::string runner_up_text(const StudySpec& spec, const StudyState& state, std::size_t chosen) {
  const std::optional<std::size_t> variant = runner_up(spec, state, chosen);
  if (!variant) return "";
  return fmt::format(" Simulate {}, which may suit all: {}.", spec.label_of(spec.variants[*variant].values),
                     evidence(spec, Assessment(spec, state, *variant)));
}

/// When the first level's proof speaks against the choice, or says too little.
std::string no_value_conclusion(const StudySpec& spec, const StudyState& state, std::size_t best,
                                const std::string& title) {
  const Assessment assessed(spec, state, best);
  const Fairness& proof = assessed.levels[0].fairness;
  const Axis& axis = spec.axes[0];
  const std::string claim =
      proof.is_ruled_out()
          ? fmt::format("{} {} {}", none_of(axis), proof.is_uneven() ? "evens" : "seems to even", title)
          : fmt::format("It takes more games to say which value of {} evens {}", axis.key, title);
  const std::array verdicts{"", " There it is not fair.", " There the balance depends on skill.",
                            " The verdict on it is unsure."};
  return fmt::format("{}: the nearest is {}, where, {}.{}{}", claim, play::setting_text(axis.values[best]),
                     evidence(spec, assessed, "fresh "), verdicts.at(static_cast<std::size_t>(assessed.verdict)),
                     tipping_point(spec, state, best));
}

std::string balance_conclusion(const StudySpec& spec, const StudyState& state, std::size_t best,
                               const std::string& title) {
  const Assessment assessed(spec, state, best);
  const std::string label = spec.label_of(spec.variants[best].values);
  if (Fairness(spec, state.proof).decided == 0) {
    return fmt::format("The verdict is unsure, as {}, the likeliest value to even {}, is not yet proved: {}.", label,
                       title, evidence(spec, Assessment(spec, state, best, state.points[best].tally)));
  }
  if (!assessed.levels[0].fairness.is_likely()) return no_value_conclusion(spec, state, best, title);
  const std::string shown = evidence(spec, assessed, "fresh ");
  if (assessed.verdict == Verdict::unsure) {
    return fmt::format("The verdict is unsure, but for {} {} is the likeliest value to even {}: {}.{}", bots_text(spec),
                       label, title, shown, doubt_text(spec, assessed));
  }
  if (assessed.verdict != Verdict::fair) {
    const std::string claim =
        assessed.verdict == Verdict::unfair
            ? fmt::format("{} is not fair even with {}, the best value for {}", title, label, bots_text(spec))
            : fmt::format("The balance of {} depends on skill, and {} evens it only for {}", title, label,
                          bots_text(spec));
    return fmt::format("{}: {}.{}", claim, shown, runner_up_text(spec, state, best));
  }
  const double sure = std::floor(100 * assessed.sure());
  return fmt::format("{} evens {}, and makes it fair: {}, so it is {}% sure to be {}.", label, title, shown,
                     sure >= 99 ? "over 99" : fmt::format("{:.0f}", sure), margin_text(spec));
}

/// An even game is of little use if it is so often a draw.
std::string many_draws(const StudySpec& spec, const Assessment& assessed) {
  for (std::size_t level = 0; level < assessed.levels.size(); ++level) {
    const auto& [tally, fairness] = assessed.levels[level];
    const std::uint64_t drawn = tally.games - fairness.decided;
    if (drawn == 0 || 4 * drawn < tally.games) continue;
    const Estimate rate = rate_of(static_cast<double>(drawn), static_cast<double>(tally.games));
    return fmt::format(" But {} of the games{} ({}) had no winner.", percent(rate.value), at_level(spec, level),
                       range_of(rate));
  }
  return "";
}

}  // namespace

std::string conclusion(const StudySpec& spec, const StudyState& state, const std::string& title) {
  const std::optional<std::size_t> best = choice_of(spec, state);
  if (!best) return fmt::format("No game of {} has been played to its end.", title);
  const Assessment assessed(spec, state, *best);
  if (Fairness(spec, state.points[*best].tally).decided == 0 && assessed.levels.back().fairness.decided == 0)
    return fmt::format("Nobody won any game of {}, with {}.", title, bots_text(spec));
  const std::string bias = many_draws(spec, assessed) + hidden_bias(spec, assessed);
  if (spec.request.command == Command::simulate) return simulation_conclusion(spec, assessed, title) + bias;
  if (spec.request.command == Command::sweep) return sweep_conclusion(spec, state, *best, title) + bias;
  return balance_conclusion(spec, state, *best, title) + bias + as_it_stands(spec, state, *best);
}

std::optional<std::size_t> runner_up(const StudySpec& spec, const StudyState& state, std::size_t chosen) {
  for (const std::size_t variant : ranking_over_levels(spec, state)) {
    const Assessment other(spec, state, variant);
    if (variant != chosen && other.levels.back().tally.games > 0 && !other.is_ruled_out()) return variant;
  }
  return std::nullopt;
}

std::string bots_text(const StudySpec& spec, std::size_t level) {
  const Level& players = spec.levels[level];
  if (players.is_uniform()) return players.name() + " bots";
  std::vector<std::string> parts;
  for (const std::string& seat : spec.variants[0].scenario->seats())
    parts.push_back(play::name_of(players.bots[parts.size()]) + " as " + spec.title_of(seat));
  return listed(parts);
}

}  // namespace hexumpire::lab
