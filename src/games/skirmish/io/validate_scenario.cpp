#include "games/skirmish/io/army_list.hpp"
#include "games/skirmish/io/names.hpp"
#include "games/skirmish/io/playability.hpp"
#include "games/skirmish/io/settings.hpp"
#include "games/skirmish/io/validation.hpp"
#include "play/validation.hpp"

namespace hexumpire::skirmish {
namespace {

using play::require;
using play::require_range;

void validate_area(const Map& map, const std::vector<Hex>& hexes) {
  const auto is_gap = [&](Hex hex) { return map.ground[hex].is_gap(); };
  require(!hexes.empty() && play::all_differ(hexes) && std::ranges::none_of(hexes, is_gap),
          "a zone or an objective has one or more hexes of the map, each once");
}

void validate_map(const Map& map) {
  require(map.grid.size() > 0, "the map has no hexes");
  for (const Hex hex : map.grid.hexes()) require_range("a height", map.ground[hex].height, 0, 9);
  std::vector<Hex> ends;
  for (const RoadEnd& end : map.road_ends) ends.insert(ends.end(), end.hexes.begin(), end.hexes.end());
  require(play::all_differ(ends), "a hex is named twice in the road ends");
  for (const Hex hex : ends)
    require(map.on_edge(hex) && map.ground[hex].is_passable(), "a road end is not open ground on the map's edge");
  for (const Zone& zone : map.zones) validate_area(map, zone.hexes);
  for (const Objective& objective : map.objectives) validate_area(map, objective.hexes);
}

void validate_profile(const Profile& profile) {
  for (const ProfileNumber& field : profile_numbers)
    require_range(field.name, profile.*field.member, field.least, field.most);
  for (const std::optional<int> cost : profile.ability_costs)
    require_range("an ability's cost", cost.value_or(0), 0, most_ability_cost);
  require((profile.ranged_dice == 0) == (profile.range == 0), "ranged_dice and range go together");
  require(std::ranges::count(icon_names(), profile.icon) > 0, "a profile has an unknown icon");
}

}  // namespace

void validate_units(const Scenario& scenario, const Army& army) {
  long long figures = 0;
  for (const Unit& unit : army.units) {
    validate_profile(scenario.profiles[unit.profile]);
    require_range("a unit's count", unit.count, 1, most_figures);
    figures += unit.count;
  }
  require_range("an army's figures", figures, 1, most_figures);
}

void validate_scenario(const Scenario& scenario) {
  validate_map(scenario.map);
  // Each seat may bring more.
  require(scenario.profiles.size() + 2 * std::size_t{most_figures} <= Piece::most_of_a_kind,
          "there are too many profiles");
  std::ranges::for_each(scenario.profiles, validate_profile);
  play::require_army_count(scenario.armies.size());
  for (const Army& army : scenario.armies) validate_units(scenario, army);
  play::require_in_range(every_setting(scenario));
  read_or_throw([&](Findings& findings) { check_playability(scenario, {}, {}, findings); });
}

}  // namespace hexumpire::skirmish
