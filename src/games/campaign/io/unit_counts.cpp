#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/units_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

/// C40: bare points are varied by whole blocks.
std::string count_name(const Scenario& scenario, UnitType type) {
  return scenario.unit(type).is_points ? "blocks" : hyphenated(scenario.unit(type).id);
}

void set_count(std::vector<Levy>& army, UnitType type, int count) {
  int left = count;
  for (Levy& levy : army) {
    Troops kept;
    for (const UnitType each : levy.troops) {
      if (each != type || left-- > 0) kept.push_back(each);
    }
    levy.troops = kept;
  }
  for (; left > 0; --left) army.front().troops.push_back(type);
}

}  // namespace

Matchup matchup(const Scenario& scenario) {
  Matchup matchup{.sides = seat_ids(scenario)};
  name_teams(scenario, matchup);
  for (const Seat seat : scenario.seats()) {
    const Nation& nation = scenario.nation(seat);
    matchup.titles[nation.id] = nation.name;
    for (const UnitType type : scenario.unit_types()) {
      if (scenario.unit(type).is_points && type != points_block) continue;
      int& count = matchup.counts[nation.id + "." + count_name(scenario, type)];
      for (const Levy& levy : nation.army) count += static_cast<int>(std::ranges::count(levy.troops, type));
    }
  }
  return matchup;
}

void set_unit_counts(Scenario& scenario, const std::string& nation, const std::map<std::string, int>& counts) {
  Nation& owner = scenario.nations.at(index_in(nation_ids(scenario), nation));
  if (owner.army.empty()) owner.army = {{owner.centres[0]}};
  for (const auto& [name, count] : counts)
    set_count(owner.army,
              name == count_name(scenario, scenario.first_unit) ? scenario.first_unit : unit_named(scenario, name),
              count);
  if (owner.army.front().troops.size() > battle::most_recruits)
    throw InputError(fmt::format("a group may start with at most {} elements", battle::most_recruits));
  std::erase_if(owner.army, [](const Levy& levy) { return levy.troops.empty(); });
}

}  // namespace hexumpire::campaign
