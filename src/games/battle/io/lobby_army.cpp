#include "games/battle/io/army_list.hpp"
#include "games/battle/io/playability.hpp"
#include "games/battle/io/validation.hpp"
#include "games/battle/io/wire.hpp"

namespace hexumpire::battle {

Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings) {
  const std::vector<ListedUnit> listed_units = read_units(scenario.troops, list, findings);
  const Army army{.recruits = recruits_of(listed_units)};
  const Json units = play::json_array(listed_units, [&](const ListedUnit& unit) {
    return Json{{"name", unit.first.name},
                {"count", unit.count},
                {"points", scenario.troops[unit.first.type].ap},
                {"type", name_of(unit.first.type)},
                {"general", unit.first.general},
                {"line", unit.line}};
  });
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

void cut_armies_to_fit(Scenario& scenario) {
  const int limit = scenario.settings.points;
  for (Army& army : scenario.armies) {
    if (limit == 0 || points_of(scenario.troops, army) <= limit) continue;
    army.name += ", cut down";
    std::vector<Recruit>& recruits = army.recruits;
    const auto is_top_heavy = [&] {
      return scenario.settings.half_small && 2 * costly_points_of(scenario, army) > points_of(scenario.troops, army);
    };
    while (recruits.size() > 1 && (points_of(scenario.troops, army) > limit || is_top_heavy())) {
      // Of the commonest type, and a general only when nobody else will do.
      const auto spareness = [&, cuts_costly = is_top_heavy()](const Recruit& recruit) {
        return std::tuple{!cuts_costly || is_costly(scenario, recruit), !recruit.general,
                          std::ranges::count(recruits, recruit.type, &Recruit::type)};
      };
      recruits.erase(std::ranges::max_element(recruits, {}, spareness));
    }
    const int points = points_of(scenario.troops, army);
    for (int led = 0; Recruit & recruit : recruits) {
      recruit.general = recruit.general && led < points;
      led += recruit.general ? ap_for_each_general : 0;
    }
    promote_if_leaderless(recruits);
  }
}

}  // namespace hexumpire::battle
