#include "games/campaign/io/playability.hpp"

#include <fmt/format.h>

#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/names.hpp"

namespace hexumpire::campaign {
namespace {

/// C11, C12: the fewest turns in which a nation's fastest troops could come to each hex, if nobody stood in the way.
class TravelTimes {
 public:
  TravelTimes(const Scenario& scenario, const Nation& nation) : map_(scenario.map) {
    const Settings& settings = scenario.settings;
    const auto cost = [&](Hex /*from*/, Link link) -> std::optional<int> {
      const std::vector<std::string>& closed = map_.kind_of(link).closed;
      const int steps =
          std::max(scenario.allowance(link.kind, true, false), scenario.allowance(link.kind, false, true));
      if (steps == 0 || (!closed.empty() && closed.size() == scenario.seasons.size())) return std::nullopt;
      return a_turn / steps;
    };
    std::vector<Hex> starts = nation.centres;
    for (const Levy& group : nation.army) starts.push_back(group.hex);
    overland_ = costs_from(map_, starts, cost);

    // Ships sail only between ports that the nation holds, and it can take a port only by marching there. A fleet
    // sails to any (C48).
    std::vector<Hex> ports;
    for (const Site& site : map_.sites) {
      const bool is_held = site.owner && &scenario.nation(*site.owner) == &nation;
      if (!site.port || (settings.sea_lift == 0 && !settings.fleets)) continue;
      to_a_port_ = std::min(to_a_port_, overland_[site.hex]);
      if (is_held || settings.fleets) ports.push_back(site.hex);
    }
    from_a_port_ = costs_from(map_, ports, cost);
  }

  /// None if they never could.
  [[nodiscard]] std::optional<int> turns_to(Hex hex) const {
    const int time = std::min(overland_[hex], to_a_port_ + a_turn + from_a_port_[hex]);
    return time >= grid::unreachable ? std::nullopt : std::optional((time + a_turn - 1) / a_turn);
  }

 private:
  /// In the units of the costs. Every allowance divides it.
  static constexpr int a_turn = 60;
  const Map& map_;
  int to_a_port_ = grid::unreachable;
  grid::ByHex<int> overland_;
  grid::ByHex<int> from_a_port_;
};

/// C26. False if it is cut off altogether.
bool check_links_of(const Scenario& scenario, const Site& site, const Place& place, Findings& findings) {
  const Map& map = scenario.map;
  const std::string name = in_quotes(site.name);
  if (const auto first = std::ranges::find(map.sites, site.at, &Site::at); &*first != &site)
    findings.note(place, name + " is drawn on top of " + in_quotes(first->name), "C26", {site.id});
  // Ships sail between ports with no link.
  const bool has_ships = scenario.settings.fleets || (site.owner && scenario.settings.sea_lift > 0);
  if (!map.links[site.hex].empty() || (site.port && has_ships)) return true;
  if (map.links_in[site.hex].empty()) {
    findings.spoils(place, name + " cannot be reached: it has no link", "C26", {site.id});
    return false;
  }
  findings.note(place, "every link of " + name + " leads in, so troops there can never leave", "C26", {site.id});
  return true;
}

void check_site(const Scenario& scenario, const std::vector<TravelTimes>& travel_times, const Site& site,
                const Place& place, Findings& findings) {
  if (scenario.map.of_places && !check_links_of(scenario, site, place, findings)) return;
  std::optional<int> soonest;
  for (const TravelTimes& nation : travel_times) {
    if (const std::optional<int> turns = nation.turns_to(site.hex))
      soonest = std::min(*turns, soonest.value_or(*turns));
  }
  if (soonest && *soonest <= scenario.settings.turns) return;
  if (!soonest && scenario.map.of_places) {
    return findings.spoils(place, in_quotes(site.name) + " cannot be reached: no links lead there from any nation",
                           "C26", {site.id});
  }
  const std::string cause =
      soonest ? fmt::format("the nearest nation needs {} to reach {}, and the campaign has {}",
                            counted(*soonest, "turn"), in_quotes(site.name), scenario.settings.turns)
              : fmt::format(
                    "no nation can reach {}: there is no way by land, and ships sail only to a port that their "
                    "nation holds",
                    in_quotes(site.name));
  findings.add({site.is_victory_hex() ? Finding::Level::spoils : Finding::Level::note,
                place,
                cause,
                "C11",
                {scenario.map.name(site.hex)}});
}

/// C24: the swap is lawful, but a designer who wrote the army out did not mean it.
void check_figures(const Scenario& scenario, const Nation& nation, const Place& place, Findings& findings) {
  if (!nation.figures) return;
  Troops army;
  for (const Levy& group : nation.army) army.insert(army.end(), group.troops.begin(), group.troops.end());
  const Figures needed = Figures::of(army);
  for (const UnitType type : scenario.unit_types()) {
    if (needed[type] <= (*nation.figures)[type]) continue;
    findings.note(place,
                  fmt::format("{} starts with {} {} but owns {}, so the rest will be swapped or lost",
                              in_quotes(nation.name), needed[type], scenario.unit(type).id, (*nation.figures)[type]),
                  "C24");
  }
}

void check_nation(const Scenario& scenario, const TravelTimes& travel_times, Seat seat, const Place& place,
                  Findings& findings) {
  const Nation& nation = scenario.nation(seat);
  const std::string name = in_quotes(nation.name);
  const std::vector<std::string> home = {scenario.map.name(nation.centres[0])};
  const auto has_troops = [](const std::vector<Levy>& levies) {
    return std::ranges::any_of(levies, [](const Levy& levy) { return !levy.troops.empty(); });
  };
  if (!has_troops(nation.army) && !nation.recruits() && !scenario.settings.purchases && nation.reserve.empty() &&
      !scenario.house.has_effect("raise recruit defect"))
    findings.spoils(place, name + " starts with no troops and recruits none", "C4");
  if (nation.figures && nation.figures->total() == 0) findings.spoils(place, name + " owns no figures", "C24");
  check_figures(scenario, nation, place, findings);

  const std::vector<Site>& sites = scenario.map.sites;
  const auto could_score = [&](const Site& site) {
    return site.points[index(seat)] > 0 && (site.owner == seat || travel_times.turns_to(site.hex));
  };
  if (std::ranges::any_of(sites, &Site::is_victory_hex) && std::ranges::none_of(sites, could_score) &&
      !scenario.house.has_effect("score win"))
    findings.spoils(place, name + " can reach no site that is worth any points to it", "C22", home);

  const auto is_in_reach = [&](const Nation& other) {
    return &other != &nation &&
           std::ranges::any_of(other.centres, [&](Hex centre) { return travel_times.turns_to(centre).has_value(); });
  };
  if (std::ranges::none_of(scenario.nations, is_in_reach))
    findings.note(place, name + " can reach no other nation's centre", "C11", home);
}

}  // namespace

void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  const std::vector<Site>& sites = scenario.map.sites;
  if (std::ranges::none_of(sites, &Site::is_victory_hex) && !scenario.settings.prestige &&
      !scenario.settings.sudden_victory && !scenario.house.has_effect("score win"))
    findings.spoils(locator.key("site"), "no site is worth any points, so nobody can score");
  if (scenario.map.has_hexes() && std::ranges::count(sites, true, &Site::port) == 1)
    findings.note(locator.key("site"), "there is only one port, so nobody can sail");

  const auto is_by_sea = [&](const Route& route) { return scenario.map.kinds[index(route.kind)].sea; };
  if (scenario.has_chosen("sea_lift") && !scenario.settings.fleets && std::ranges::none_of(sites, &Site::port) &&
      std::ranges::any_of(scenario.map.routes, is_by_sea)) {
    findings.note(
        locator.setting("sea_lift"),
        "sea_lift limits only voyages between ports, and no site is one; to limit sea links, switch fleets on", "C12");
  }

  check_seasons_and_victory(scenario, locator, findings);

  check_powers(scenario, locator, findings);

  std::vector<TravelTimes> travel_times;
  travel_times.reserve(scenario.nations.size());
  for (const Seat seat : scenario.seats()) {
    check_nation(scenario, travel_times.emplace_back(scenario, scenario.nation(seat)), seat,
                 locator.item("nation", index(seat)), findings);
  }
  for (std::size_t number = 0; number < sites.size(); ++number)
    check_site(scenario, travel_times, sites[number], locator.item("site", number), findings);
}

}  // namespace hexumpire::campaign
