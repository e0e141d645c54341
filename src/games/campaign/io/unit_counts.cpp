#include <fmt/format.h>

#include "games/battle/io/army_list.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/names.hpp"
#include "games/campaign/io/scenario_file.hpp"

namespace hexumpire::campaign {
namespace {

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
    for (const UnitType type : scenario.unit_types()) matchup.counts[battle::count_key(nation.id, troop_of(type))] = 0;
    for (const Levy& levy : nation.army) {
      for (const UnitType type : levy.troops) ++matchup.counts[battle::count_key(nation.id, troop_of(type))];
    }
  }
  return matchup;
}

void set_unit_counts(Scenario& scenario, const std::string& nation, const std::map<std::string, int>& counts) {
  Nation& owner = scenario.nations.at(index_in(nation_ids(scenario), nation));
  if (owner.army.empty()) owner.army = {{owner.centres[0]}};
  for (const auto& [type, count] : counts) set_count(owner.army, unit_of(battle::troop_named(type)), count);
  if (owner.army.front().troops.size() > battle::most_recruits)
    throw InputError(fmt::format("a group may start with at most {} elements", battle::most_recruits));
  std::erase_if(owner.army, [](const Levy& levy) { return levy.troops.empty(); });
}

}  // namespace hexumpire::campaign
