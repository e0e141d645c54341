#include <algorithm>

#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

void set_count(std::vector<Recruit>& recruits, TroopType type, int count) {
  auto spare = std::ranges::count(recruits, type, &Recruit::type) - count;
  const auto model = std::ranges::find(recruits, type, &Recruit::type);
  const Recruit plain{model == recruits.end() ? std::string(text_of(type).title) : model->name, type};
  for (; spare < 0; ++spare) recruits.push_back(plain);
  for (const bool general : {false, true}) {
    for (auto place = std::ssize(recruits); place-- > 0 && spare > 0;) {
      const auto recruit = recruits.begin() + place;
      if (recruit->type != type || recruit->general != general) continue;
      recruits.erase(recruit);
      --spare;
    }
  }
}

}  // namespace

std::string count_key(const std::string& seat, TroopType type) { return seat + "." + hyphenated(name_of(type)); }

Matchup matchup(const Scenario& scenario) {
  Matchup matchup{.roles = {"defender", "attacker"},
                  .titles = {{"defender", "the defender"}, {"attacker", "the attacker"}}};
  for (const Contingent& contingent : scenario.contingents) {
    matchup.sides.push_back(name_of(contingent.side));
    for (std::size_t type = 0; type < troop_types; ++type)
      matchup.counts[count_key(contingent.seat, static_cast<TroopType>(type))] = 0;
    for (const Recruit& recruit : scenario.armies[contingent.army].recruits)
      ++matchup.counts[count_key(contingent.seat, recruit.type)];
  }
  return matchup;
}

void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts) {
  Contingent& contingent = scenario.contingents.at(index_in(seat_names(scenario), seat));
  Army army = scenario.armies[contingent.army];
  army.id = "recounted-" + seat;
  for (const auto& [type, count] : counts) set_count(army.recruits, troop_named(type), count);
  if (army.recruits.empty() || army.recruits.size() > most_recruits)
    throw InputError(fmt::format("{}'s army must have 1 to {} elements", capitalised(seat), most_recruits));
  promote_if_leaderless(army.recruits);
  contingent.army = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back(std::move(army));
}

void raise_limit_to_fit(Scenario& scenario) {
  int& limit = scenario.settings.points;
  for (const Contingent& contingent : scenario.contingents) {
    const Army& army = scenario.armies[contingent.army];
    if (const int points = points_of(scenario.troops, army); limit > 0 && points > limit) {
      scenario.warnings.push_back(
          fmt::format("{} costs {} AP, so the limit of {} is raised to that", army.name, points, limit));
      limit = points;
    }
  }
}

}  // namespace hexumpire::battle
