#include "games/skirmish/io/own_army.hpp"

#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/ground_check.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playable.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/io/wire.hpp"

namespace hexumpire::skirmish {
namespace {

/// An army may come from a record, which anybody could have written.
bool could_be_listed(const Scenario& scenario, const Army& army) {
  int figures = 0;
  for (const Unit& unit : army.units) {
    const Profile& profile = scenario.profiles[unit.profile];
    const auto is_in_range = [&](const ProfileNumber& field) {
      return profile.*field.member >= field.least && profile.*field.member <= field.most;
    };
    const auto is_priced = [](std::optional<int> cost) {
      return cost.value_or(0) >= 0 && cost.value_or(0) <= most_ability_cost;
    };
    if (unit.count < 1 || unit.count > most_figures - figures || !std::ranges::all_of(profile_numbers, is_in_range) ||
        !std::ranges::all_of(profile.ability_costs, is_priced))
      return false;
    figures += unit.count;
  }
  return figures > 0;
}

}  // namespace

Json read_own_army(const Scenario& scenario, const formats::File& list, Findings& findings) {
  Scenario wider{.profiles = scenario.profiles};
  std::vector<int> lines;
  const Army army{.units = read_army_list(wider, list, findings, &lines)};
  Json read = play::rows_if_any(list, rows_of_list);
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
                             {"line", lines[units.size()]}});
    units.push_back({{"count", unit.count}, {"profile", write_profile(profile)}});
    figures += unit.count;
  }
  read["figures"] = figures;
  read["army"] = units.empty() ? Json() : Json{{"name", ""}, {"units", units}};
  return read;
}

void vet_own_army(const Scenario& scenario, const Json& army, const Place& place, Findings& findings) {
  Scenario wider = scenario;
  if (wider.settings.has_zones()) wider.settings.groups = 0;  // as a survey does, which a broken scenario has not had
  enlist(wider, blue, army);
  if (!could_be_listed(wider, wider.armies.back())) return findings.error(place, "no list could hold this army", "K3");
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
