#include "games/battle/io/own_army.hpp"

#include "games/battle/io/army_list.hpp"
#include "games/battle/io/playable.hpp"
#include "games/battle/io/vetting.hpp"
#include "games/battle/io/wire.hpp"

namespace hexumpire::battle {

Json read_own_army(const Scenario& scenario, const formats::File& list, Findings& findings) {
  std::vector<int> lines;
  const Army army{.recruits = read_army_list(list, findings, &lines)};
  Json units = Json::array();
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (at > 0 && lines[at] == lines[at - 1]) continue;
    const Recruit& recruit = army.recruits[at];
    units.push_back({{"name", recruit.name},
                     {"count", std::ranges::count(lines, lines[at])},
                     {"points", scenario.troops[recruit.type].ap},
                     {"type", name_of(recruit.type)},
                     {"line", lines[at]}});
  }
  Json read = play::rows_if_any(list, rows_of_list);
  read.update({{"game", "battle"},
               {"figures", lines.size()},
               {"points", points_of(scenario.troops, army)},
               {"limit", scenario.settings.points},
               {"units", units},
               {"army", lines.empty() ? Json() : write_army(scenario, army)}});
  return read;
}

void vet_own_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings) {
  const Army brought = load_army(army);
  // An army may come from a record, which anybody could have written.
  try {
    vet_recruits(brought);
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
