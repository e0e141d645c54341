#include "games/skirmish/io/lobby_army.hpp"

#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/points_game_checks.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/io/validation.hpp"
#include "games/skirmish/io/wire.hpp"

namespace hexumpire::skirmish {

Json read_lobby_army(const Scenario& scenario, const formats::File& list, Findings& findings) {
  Scenario wider{.profiles = scenario.profiles};
  std::vector<int> lines;
  const Army army{.units = read_army_list(wider, list, findings, &lines)};
  Json read = play::rows_if_any(list, std::bind_front(rows_of_list, std::cref(scenario.profiles)));
  read.update({{"game", "skirmish"},
               {"points", points_of(wider, army)},
               {"limit", scenario.settings.points},
               {"units", Json::array()}});
  Json units = Json::array();
  int figures = 0;
  for (const Unit& unit : army.units) {
    const Profile& profile = wider.profiles[unit.profile];
    read["units"].push_back({{"name", profile.name},
                             {"count", unit.count},
                             {"points", profile.points},
                             {"icon", profile.icon},
                             {"profile", write_profile(profile)},
                             {"line", lines[units.size()]}});
    units.push_back({{"count", unit.count}, {"profile", write_profile(profile)}});
    figures += unit.count;
  }
  read["figures"] = figures;
  read["army"] = units.empty() ? Json() : Json{{"name", ""}, {"units", units}};
  return read;
}

void validate_lobby_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings) {
  Scenario wider = scenario;
  if (wider.settings.has_zones()) wider.settings.groups = 0;  // as precompute() does, which a broken scenario skips
  enlist(wider, blue, army);
  // An army may come from a record, which anybody could have written.
  try {
    validate_units(wider, wider.armies.back());
  } catch (const InputError& error) {
    return findings.error(place, "no list could hold this army: " + error.cause(), "K3");
  }
  check_army(wider, wider.armies.back(), place, findings);
  if (!scenario.settings.has_zones() || scenario.map.zones.empty()) return;
  if (const auto cause = why_army_cannot_deploy(scenario, figures_in(wider.armies.back())))
    findings.error(place, "this army " + *cause, "G3");
}

void enlist(Scenario& scenario, Seat seat, const Json& army) {
  Army enlisted{"brought-" + name_of(seat), army.at("name"), {}, {}};
  for (const Json& unit : army.at("units"))
    enlisted.units.push_back({add_profile(scenario, load_profile(unit.at("profile"))), unit.at("count")});
  scenario.armies.push_back(std::move(enlisted));
}

}  // namespace hexumpire::skirmish
