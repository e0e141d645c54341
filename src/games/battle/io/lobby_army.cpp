#include "games/battle/io/lobby_army.hpp"

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/playability.hpp"
#include "games/battle/io/validation.hpp"
#include "games/battle/io/wire.hpp"

namespace hexumpire::battle {

Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings) {
  const std::vector<ListedUnit> listed_units = read_units(scenario.troops, list, findings);
  const Army army{.recruits = recruits_of(listed_units)};
  Json units = Json::array();
  for (const ListedUnit& unit : listed_units) {
    units.push_back({{"name", unit.first.name},
                     {"count", unit.count},
                     {"points", scenario.troops[unit.first.type].ap},
                     {"type", name_of(unit.first.type)},
                     {"general", unit.first.general},
                     {"line", unit.line}});
  }
  Json read = play::rows_if_any(list, std::bind_front(rows_of_list, std::cref(scenario.troops)));
  read.update({{"game", "battle"},
               {"figures", army.recruits.size()},
               {"points", points_of(scenario.troops, army)},
               {"limit", scenario.settings.points},
               {"units", units},
               {"elements", write_army(scenario, army).at("elements")},
               {"army", army.recruits.empty() ? Json() : write_army(scenario, army)}});
  return read;
}

void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings) {
  const Army brought = load_army(army);
  // An army may come from a record, which anybody could have written.
  try {
    validate_recruits(brought);
  } catch (const InputError& error) {
    return findings.error(place, "no list could hold this army: " + error.cause(), "B1");
  }
  if (std::ranges::any_of(brought.recruits, [](const Recruit& recruit) { return recruit.militia || recruit.command; }))
    return findings.error(place, "no list could hold this army: it has militia or commands", "B1");
  check_army(scenario, brought, place, findings);
}

void enlist(Scenario& scenario, Seat seat, const Json& army) {
  scenario.armies.emplace_back(load_army(army)).id = "brought-" + scenario.contingents[index(seat)].seat;
}

}  // namespace hexumpire::battle
