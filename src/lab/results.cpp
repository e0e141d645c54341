#include "lab/results.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "lab/conclusion.hpp"
#include "lab/verdict.hpp"
#include "play/bots.hpp"

namespace hexumpire::lab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, value, low, high)

namespace {

Json rate_json(std::uint64_t count, std::uint64_t games) {
  Json rate = rate_of(static_cast<double>(count), static_cast<double>(games));
  rate.update({{"count", count}, {"of", games}});
  return rate;
}

Json rates_of(const Tally& tally) {
  Json rates = {{"seats", Json::object()}, {"roles", Json::object()}, {"seats_in_roles", Json::object()}};
  std::uint64_t drawn = tally.games;
  for (const auto& [side, wins] : tally.wins_by_side) {
    rates["seats"][side] = rate_json(wins, tally.games);
    drawn -= wins;
  }
  rates["draws"] = rate_json(drawn, tally.games);
  for (const auto& [role, wins] : tally.wins_by_role) rates["roles"][role] = rate_json(wins, tally.games);
  std::map<Victor, std::uint64_t> won;
  for (const auto& [finish, seen] : tally.finishes) won[finish.victor] += seen.games;
  for (const auto& [cast, games] : tally.casts)
    rates["seats_in_roles"][cast.side][cast.role] = rate_json(won[cast], games);
  return rates;
}

Json endings_of(const StudySpec& spec, const Tally& tally) {
  std::map<std::pair<std::string, std::string>, Tally::Occurrences> by_contender;
  for (const auto& [finish, seen] : tally.finishes) {
    const std::string& winner = spec.between_roles ? finish.victor.role : finish.victor.side;
    Tally::Occurrences& all =
        by_contender.try_emplace({finish.ending, winner}, Tally::Occurrences{0, seen.first}).first->second;
    all = {all.games + seen.games, std::min(all.first, seen.first)};
  }
  Json endings = Json::array();
  for (const auto& [how, seen] : by_contender) {
    endings.emplace_back(rate_json(seen.games, tally.games))
        .update({{"ending", how.first},
                 {"winner", how.second.empty() ? Json() : Json(how.second)},
                 {"example", seen.first + 1}});
  }
  return endings;
}

Json note_json(Notes::Kind kind, const Moments& sums, std::uint64_t games) {
  Json note = {{"value", sums.b > 0 ? sums.a / sums.b : 0}, {"low", nullptr}, {"high", nullptr}};
  if (kind == Notes::Kind::count) {
    note = sums.count(static_cast<double>(games));
  } else if (kind == Notes::Kind::share) {
    note = sums.share();
  } else if (const std::optional<Estimate> mean = sums.mean()) {
    note = *mean;
  }
  note["n"] = kind == Notes::Kind::count ? sums.a : sums.b;
  return note;
}

/// What every command gives at its top level, of all its games together.
Json totals_of(const Tally& tally, const std::vector<std::string>& seats) {
  Json totals = {
      {"games", tally.games},
      {"draws", tally.draws},
      {"wins_by_role", tally.wins_by_role},
      {"actions", tally.actions},
      {"mean_rounds", static_cast<double>(tally.rounds) / static_cast<double>(std::max<std::uint64_t>(tally.games, 1))},
      {"digest", fmt::format("{:016x}", tally.digest)}};
  for (std::size_t seat = 0; seat < seats.size(); ++seat) totals["wins"][seats[seat]] = tally.wins[seat];
  return totals;
}

Json fairness_json(const Fairness& fairness) {
  static const std::vector<std::string> verdicts{"even", "uneven", "leans", "unsure"};
  Json json = {
      {"verdict", name_in(verdicts, fairness.verdict)}, {"sure", fairness.sure}, {"decided", fairness.decided}};
  for (std::size_t contender = 0; contender < fairness.shares.size(); ++contender)
    json["shares"][fairness.contenders[contender]] = fairness.shares[contender];
  return json;
}

Json level_json(const StudySpec& spec, std::size_t level, const Tally& tally) {
  Json json = totals_of(tally, spec.variants[0].scenario->seats());
  json.update({{"bot", spec.levels[level].name()}, {"bots_text", bots_text(spec, level)}});
  return json;
}

Json verdict_json(const Assessment& assessed) {
  static const std::vector<std::string> verdicts{"fair", "unfair", "depends_on_skill", "unsure"};
  static const std::vector<std::string> doubts{"none",    "mixed_bots", "weak_play",
                                               "stopped", "few_games",  "few_better_games"};
  return {{"verdict", name_in(verdicts, assessed.verdict)}, {"doubt", name_in(doubts, assessed.doubt)}};
}

Json point_json(const StudySpec& spec, const StudyState& state, std::size_t variant, const Tally& tally,
                Detail detail) {
  const Assessment assessed(spec, state, variant, tally);
  Json point = totals_of(tally, spec.variants[variant].scenario->seats());
  point.update(verdict_json(assessed));
  point.update({{"values", spec.variants[variant].values},
                {"rates", rates_of(tally)},
                {"fairness", fairness_json(assessed.levels[0].fairness)},
                {"endings", endings_of(spec, tally)},
                {"levels", Json::array()},
                {"lengths", Json::array()}});
  for (const Assessment::Level& level : assessed.levels) {
    Json json = level_json(spec, point["levels"].size(), level.tally);
    json.update({{"rates", rates_of(level.tally)}, {"fairness", fairness_json(level.fairness)}});
    point["levels"].push_back(std::move(json));
  }
  for (const auto& [rounds, games] : tally.lengths)
    point["lengths"].emplace_back(rate_json(games, tally.games))["rounds"] = rounds;
  if (detail == Detail::result) return point;
  for (const auto& [heading, sums] : tally.notes)
    point["notes"][heading.topic][heading.subject] = note_json(heading.kind, sums, tally.games);
  return point;
}

/// All the games of one level. Its digest depends on which variant each was of.
Tally sum_of(const StudySpec& spec, const StudyState& state, std::size_t level) {
  const auto part_at = [&](std::size_t variant) -> const Tally& {
    if (level > 0) return state.check.tallies[level - 1][variant];
    return variant < state.points.size() ? state.points[variant].tally : state.proof;
  };
  if (spec.request.command == Command::simulate) return part_at(0);
  Tally sum = Tally::before_any_game(spec.matchup);
  for (std::size_t variant = 0; variant < state.points.size() + (level == 0 ? 1 : 0); ++variant) {
    const Tally& part = part_at(variant);
    sum.games += part.games;
    sum.draws += part.draws;
    sum.actions += part.actions;
    sum.rounds += part.rounds;
    sum.digest += derive_seed(variant, part.digest);
    for (std::size_t seat = 0; seat < sum.wins.size(); ++seat) sum.wins[seat] += part.wins[seat];
    for (const auto& [role, wins] : part.wins_by_role) sum.wins_by_role[role] += wins;
  }
  return sum;
}

/// The request, the scenario and the bots.
Json heading_of(const StudySpec& spec, const Json& info) {
  const Request& request = spec.request;
  Json heading = {{"command", name_in(command_names(), request.command)},
                  {"scenario", info.at("name")},
                  {"title", info.at("title")},
                  {"source", request.scenario},
                  {"seed", request.seed},
                  {"seed_text", std::to_string(request.seed)},
                  {"settings", request.settings},
                  {"armies", request.armies},
                  {"bots_text", bots_text(spec)},
                  {"named_bots", request.bots},
                  {"warnings", spec.warnings}};
  for (const auto& [seat, list] : request.army_lists) heading["armies"][seat] = list.file.name;
  for (std::size_t seat = 0; seat < spec.levels[0].bots.size(); ++seat)
    heading["bots"][info.at("seats").at(seat).get<std::string>()] = play::name_of(spec.levels[0].bots[seat]);
  return heading;
}

void add_points(Json& results, const StudySpec& spec, const StudyState& state, Detail detail) {
  const std::optional<std::size_t> best = choice_of(spec, state);
  Json& points = results["points"] = Json::array();
  results["chosen"] = nullptr;
  for (std::size_t variant = 0; variant < state.points.size(); ++variant) {
    const VariantResult& point = state.points[variant];
    if (spec.request.command == Command::balance && point.tally.games == 0 && variant != spec.reference) continue;
    if (variant == spec.reference) results["reference"] = points.size();
    if (variant == best) results["chosen"] = points.size();
    Json& json = points.emplace_back(point_json(spec, state, variant, point.tally, detail));
    for (std::size_t contender = 0; contender < spec.contenders.size(); ++contender) {
      if (const std::optional<Estimate> change = point.pairings[contender].change())
        json["change"][spec.contenders[contender]] = *change;
    }
  }
  const Assessment assessed(spec, state, best.value_or(spec.reference));
  results.update(verdict_json(assessed));
  if (spec.request.command != Command::balance) return;
  results.update({{"nearest", best ? spec.axes[0].values[*best] : Json()},
                  {"value", nullptr},
                  {"sure", state.proof.games > 0 ? assessed.sure() : 0},
                  {"proof", nullptr}});
  if (const auto other = best && assessed.is_ruled_out() ? runner_up(spec, state, *best) : std::nullopt)
    results["runner_up"] = spec.axes[0].values[*other];
  if (best && state.proof.games > 0) results["proof"] = point_json(spec, state, *best, state.proof, detail);
  if (state.finished && assessed.is_likely() && !assessed.is_ruled_out()) results["value"] = results["nearest"];
}

void add_levels(Json& results, const Study& study) {
  const StudySpec& spec = study.spec();
  // With one variant, its levels are the whole study's.
  results["levels"] = spec.request.command == Command::simulate ? results["points"][0]["levels"] : Json::array();
  for (std::size_t level = results["levels"].size(); level < spec.levels.size(); ++level)
    results["levels"].push_back(level_json(spec, level, sum_of(spec, study.state(), level)));
  if (spec.request.better_games) results["better_games"] = *spec.request.better_games;
  if (study.state().finished) return;
  const Study::Progress progress = study.progress();
  results["progress"] = {{"level", progress.level},
                         {"games", progress.games},
                         {"planned", progress.planned},
                         {"seconds", progress.seconds}};
}

}  // namespace

Json results_json(const Study& study, Detail detail) {
  const StudySpec& spec = study.spec();
  const StudyState& state = study.state();
  Json info = spec.variants[spec.reference].scenario->info();
  Json results = heading_of(spec, info);
  results.update(totals_of(sum_of(spec, state, 0), info.at("seats")));
  const std::string title = info.at("title");
  results.update(
      {{"answer", conclusion(spec, state, spec.request.from == nullptr ? title : title + " from this point")},
       {"seconds", state.seconds},
       {"stopped", !state.finished},
       {"planned", study.games_in_all()},
       {"between", spec.between_roles ? "roles" : "seats"},
       {"between_is_usual", spec.between_roles == spec.matchup.roles_matter_most},
       {"within", spec.request.within},
       {"contenders", spec.contenders},
       {"sides", spec.matchup.sides},
       {"roles", spec.matchup.roles},
       {"vary", Json::array()},
       {"reference_is_own", spec.reference_is_own}});
  for (const std::vector<std::string>* names : {&spec.matchup.sides, &spec.matchup.roles}) {
    for (const std::string& name : *names) results["titles"][name] = spec.title_of(name);
  }
  for (std::size_t seat = 0; seat < spec.levels[0].bots.size(); ++seat) {
    Json& named = results["bots_by_side"][spec.matchup.sides[seat]];
    named = (named.is_null() ? "" : named.get<std::string>() + " and ") + play::name_of(spec.levels[0].bots[seat]);
  }
  results["counts"] = Json::object();
  for (const auto& [unit, count] : spec.variants[spec.reference].scenario->matchup().counts) {
    if (count > 0) results["counts"][unit] = count;
  }
  for (const Axis& axis : spec.axes) {
    results["vary"].push_back({{"key", axis.key},
                               {"help", axis.help},
                               {"rule", axis.rule},
                               {"values", axis.values},
                               {"own", axis.own},
                               {"files", axis.files}});
  }
  add_points(results, spec, state, detail);
  add_levels(results, study);
  if (detail == Detail::notes) results["billing"] = std::move(info);
  return results;
}

Task<Json> replay(const StudySpec& spec, std::uint64_t number) {
  const Scenario& scenario = *spec.variants[0].scenario;
  Json shown = heading_of(spec, scenario.info());
  Task<Json> game = scenario.record_replay({spec.levels[0].bots, derive_seed(spec.request.seed, number - 1)});
  Json reels = co_await game;
  std::vector<std::string> winners;
  for (const Json& seat : reels.at(0).at("winners")) winners.push_back(spec.title_of(seat));
  const std::string result = winners.empty() ? "was a draw" : "was won by " + listed(winners);
  shown["answer"] =
      fmt::format("Game {} of {}, with {}, {}.", number, shown.at("title").get<std::string>(), bots_text(spec), result);
  shown["game"] = number;
  shown["reels"] = std::move(reels);
  co_return shown;
}

}  // namespace hexumpire::lab
