#include <algorithm>

#include <fmt/format.h>

#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/points_game_text.hpp"
#include "games/skirmish/io/scenario_file.hpp"

namespace hexumpire::skirmish {

Matchup matchup(const Scenario& scenario) {
  Matchup matchup{.sides = seat_names(),
                  .roles = {"protector", "destroyer"},
                  .roles_matter_most = true,
                  .titles = {{"protector", "the Protector"}, {"destroyer", "the Destroyer"}}};
  if (scenario.settings.has_zones()) {
    matchup = {.sides = seat_names(), .roles = {zone_roles.begin(), zone_roles.end()}};
    // A scenario that is being refused for its lack of zones is still described.
    for (std::size_t zone = 0; zone < scenario.map.zones.size(); ++zone)
      matchup.titles[matchup.roles.at(zone)] = words_for(scenario.map.zones[zone]);
  }
  for (const Seat seat : {blue, red}) {
    const auto count_of = [&](const Profile& profile) -> int& {
      return matchup.counts[name_of(seat) + "." + hyphenated(profile.name)];
    };
    for (const Profile& profile : scenario.profiles) count_of(profile) = 0;
    for (const Unit& unit : scenario.armies[scenario.army_of_seat[index(seat)]].units)
      count_of(scenario.profiles[unit.profile]) += unit.count;
  }
  return matchup;
}

void set_unit_counts(Scenario& scenario, const std::string& seat, const std::map<std::string, int>& counts) {
  std::uint8_t& number = scenario.army_of_seat.at(index_in(seat_names(), seat));
  Army army = scenario.armies[number];
  army.id = "recounted-" + seat;
  for (const auto& wanted : counts) {
    const auto is_meant = [&](const Profile& profile) { return hyphenated(profile.name) == wanted.first; };
    const auto is_of_them = [&](const Unit& unit) { return is_meant(scenario.profiles[unit.profile]); };
    // An army's own profile may have the name of a bundled one.
    auto unit = std::ranges::find_if(army.units, is_of_them);
    if (unit == army.units.end()) {
      const auto profile = std::ranges::find_if(scenario.profiles, is_meant);
      if (profile == scenario.profiles.end()) throw InputError("there is no profile " + in_quotes(wanted.first));
      unit = army.units.insert(unit, {static_cast<std::uint16_t>(profile - scenario.profiles.begin())});
    }
    unit->count = wanted.second;
    army.units.erase(std::remove_if(unit + 1, army.units.end(), is_of_them), army.units.end());
  }
  std::erase_if(army.units, [](const Unit& unit) { return unit.count == 0; });
  if (const int figures = figures_in(army); figures == 0 || figures > most_figures)
    throw InputError(fmt::format("{}'s army must have 1 to {} figures", capitalised(seat), most_figures));
  number = static_cast<std::uint8_t>(scenario.armies.size());
  scenario.armies.push_back(std::move(army));
}

void raise_limit_to_fit(Scenario& scenario) {
  int& limit = scenario.settings.points;
  for (const std::uint8_t number : scenario.army_of_seat) {
    const Army& army = scenario.armies[number];
    if (const int points = points_of(scenario, army); limit > 0 && points > limit) {
      scenario.warnings.push_back(
          fmt::format("{} costs {} points, so the limit of {} is raised to that", army.name, points, limit));
      limit = points;
    }
  }
}

}  // namespace hexumpire::skirmish
