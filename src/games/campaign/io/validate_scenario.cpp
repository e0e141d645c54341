#include "formats/image.hpp"
#include "games/battle/io/validation.hpp"
#include "games/campaign/io/mechanics/powers_file.hpp"
#include "games/campaign/io/mechanics/seasons.hpp"
#include "games/campaign/io/mechanics/units_json.hpp"
#include "games/campaign/io/scenario_file.hpp"
#include "games/campaign/io/settings.hpp"
#include "games/campaign/io/validation.hpp"
#include "play/validation.hpp"

namespace hexumpire::campaign {
namespace {

using play::require;
using play::require_range;

void validate_name(const std::string& name) { require(!trimmed(name).empty(), "a name cannot be blank"); }

void validate_places(const Map& map) {
  const auto validate_point = [](Point point) {
    for (const int value : {point.x, point.y}) require_range("a point", value, -farthest_point, farthest_point);
  };
  for (const Site& site : map.sites) {
    require(
        !site.id.empty() && site.id == lower_case(site.id) && site.id.find_first_of(" \t\r\n,") == std::string::npos,
        "a place's id is not one word");
    validate_point(site.at.value());
    require_range("an area's corners", std::ssize(site.area), 0, most_corners);
    std::ranges::for_each(site.area, validate_point);
    require(play::all_differ(map.links[site.hex], [](Link link) { return std::pair{link.to, link.kind}; }),
            "a link is there twice");
  }
  for (const Route& route : map.routes) require(route.from != route.to, "a link joins a place to itself");
  if (map.picture == nullptr) return;
  require(formats::is_image_url(map.picture->url), "the map's picture is not a PNG, JPEG or WebP, or is too large");
  for (const int side : {map.picture->width, map.picture->height})
    require_range("a side of the map's picture", side, 1, formats::longest_image_side);
}

void validate_map(const Map& map) {
  if (map.of_places) validate_places(map);
  require(play::all_differ(map.kinds, &KindOfLink::id), "two kinds of link have one id");
  for (const KindOfLink& rules : map.kinds) {
    validate_name(rules.name);
    require(rules.colour.empty() || is_colour(rules.colour), "a kind of link has no colour");
    for (const auto& steps : {rules.foot, rules.mounted})
      require_range("a link's allowance", steps.value_or(0), 0, most_steps);
  }
  for (const Hex hex : map.grid.hexes()) require(map.is_land(hex) || map.roads[hex].empty(), "a road runs in the sea");
  for (const Site& site : map.sites) {
    validate_name(site.name);
    require(map.of_places || !integer_in(site.name), "a site's name cannot be a number");
    require(map.is_land(site.hex), "a site is in the sea");
    for (const int points : site.points) require_range("a site's points", points, 0, most_site_points);
  }
  require(play::all_differ(map.sites, &Site::hex) &&
              play::all_differ(map.sites, [](const Site& site) { return lower_case(site.name); }),
          "two sites have one name or one hex");
}

void validate_levy(const Scenario& scenario, const Levy& levy) {
  require(scenario.map.is_land(levy.hex), "troops appear in the sea");
  require_range("a group's elements", std::ssize(levy.troops), 0, battle::most_recruits);
  require(std::ranges::all_of(levy.troops, [&](UnitType type) { return scenario.has(type); }), "there is no such unit");
}

void validate_nation(const Scenario& scenario, Seat seat) {
  const Map& map = scenario.map;
  const Nation& nation = scenario.nation(seat);
  if (const std::optional<std::string> fault = fault_in_nation_id(nation.id)) throw InputError(*fault);
  validate_name(nation.name);
  for (const auto& [type, name] : nation.unit_names) validate_name(name);
  require(is_colour(nation.colour), "a nation has no colour");
  const auto is_site = [&](Hex hex) { return map.site_at(hex) != nullptr; };
  require((nation.neutral || !nation.centres.empty()) && play::all_differ(nation.centres) &&
              std::ranges::all_of(nation.centres, is_site),
          "a nation's centres are one or more sites, each once");
  require_range("a nation's starting groups", std::ssize(nation.army), 0, most_starting_groups);
  for (const Levy& levy : nation.army) validate_levy(scenario, levy);
  require_range("the rows of recruits", std::ssize(nation.rows), 1, most_faces);
  for (int face = 0; const std::vector<Levy>& row : nation.rows) {
    require(std::ranges::equal(row, nation.centres, {}, &Levy::hex), "a row of recruits has a part for each centre");
    for (const Levy& levy : row) validate_levy(scenario, levy);
    require_range("a row's elements", std::ssize(scenario.whole_row(seat, ++face)), 0, longest_row);
  }
  for (const int count : nation.figures.value_or(Figures{}).counts)
    require_range("a nation's figures", count, 0, battle::most_recruits);
}

}  // namespace

void validate_scenario(const Scenario& scenario) {
  validate_map(scenario.map);
  validate_economy(scenario);
  require_range("the number of nations", scenario.seats().size(), 2, most_nations);
  for (const Seat seat : scenario.all_nations()) validate_nation(scenario, seat);
  validate_powers(scenario);
  require(play::all_differ(scenario.nations, &Nation::id) && play::all_differ(scenario.nations, &Nation::name),
          "two nations have one id or one name");
  require_range("the rows of sights", std::ssize(scenario.sights), 1, most_faces);
  require_range("the rows of storms", std::ssize(scenario.storms), 1, most_faces);
  for (const Storm& storm : scenario.storms) require_range("a storm's dice", storm.dice, 0, most_storm_dice);
  validate_seasons_and_victory(scenario);
  play::require_in_range(settings_of(scenario.settings));
  battle::validate_troops_and_settings(scenario.troops, scenario.battle_settings);
}

}  // namespace hexumpire::campaign
