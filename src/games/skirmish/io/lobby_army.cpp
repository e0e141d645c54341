#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/scenario_file.hpp"
#include "games/skirmish/io/validation.hpp"
#include "games/skirmish/io/wire.hpp"

namespace hexumpire::skirmish {
namespace {

/// A1: fewer figures, and cheaper ones where the hidden groups need the numbers.
void cut_down(const Scenario& scenario, Army& army) {
  const Settings& settings = scenario.settings;
  const std::vector<Profile>& profiles = scenario.profiles;
  const auto price = [&](const Profile& profile) { return std::pair{profile.hero, profile.points}; };
  const auto cheapest = static_cast<std::uint16_t>(std::ranges::min_element(profiles, {}, price) - profiles.begin());
  const int fewest = settings.has_zones() ? 0 : settings.groups * settings.group_least;
  if (!settings.heroes) std::erase_if(army.units, [&](const Unit& unit) { return profiles[unit.profile].hero; });
  if (std::ranges::count(army.units, cheapest, &Unit::profile) == 0) army.units.push_back({cheapest, 0});
  Unit& levy = *std::ranges::find(army.units, cheapest, &Unit::profile);
  while (settings.points > 0 && points_of(scenario, army) > settings.points) {
    // From the unit with the most points in it, which keeps the army's mix.
    const auto worth = [&, needs_all = figures_in(army) <= fewest](const Unit& unit) {
      return unit.count * (profiles[unit.profile].points - (needs_all ? profiles[cheapest].points : 0));
    };
    Unit& dearest = *std::ranges::max_element(army.units, {}, worth);
    if (worth(dearest) <= 0) break;
    --dearest.count;
    if (figures_in(army) < fewest) ++levy.count;
  }
  std::erase_if(army.units, [](const Unit& unit) { return unit.count == 0; });
}

}  // namespace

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
  for (const Unit& unit : army.units) {
    const Profile& profile = wider.profiles[unit.profile];
    read["units"].push_back({{"name", profile.name},
                             {"count", unit.count},
                             {"points", profile.points},
                             {"icon", profile.icon},
                             {"profile", write_profile(profile)},
                             {"line", lines[units.size()]}});
    units.push_back({{"count", unit.count}, {"profile", write_profile(profile)}});
  }
  read["figures"] = figures_in(army);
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

void cut_armies_to_fit(Scenario& scenario) {
  for (Army& army : scenario.armies) {
    Army cut = army;
    cut_down(scenario, cut);
    if (cut.units.empty() || points_of(scenario, cut) == points_of(scenario, army)) continue;
    army = std::move(cut);
    army.name += ", cut down";
  }
}

}  // namespace hexumpire::skirmish
