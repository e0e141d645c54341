#pragma once

// C47: buildings. They are public, and serve whoever holds their site.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

bool has_building_that(const Position& position, Hex hex, bool BuildingKind::* does);
/// One of their numbers, added up over the buildings there.
int sum_of_buildings(const Position& position, Hex hex, int BuildingKind::* number);

/// C42: the percent that they add to a defender's strength.
inline int defence_at(const Position& position, Hex hex) {
  return sum_of_buildings(position, hex, &BuildingKind::defence);
}
constexpr int defence_for_a_siege_pip = 20;
/// C34: what they add to the roll that a besieger needs.
inline int siege_defence_at(const Position& position, Hex hex) {
  return defence_at(position, hex) / defence_for_a_siege_pip;
}
inline bool has_built_walls(const Position& position, Hex hex) {
  return has_building_that(position, hex, &BuildingKind::walls);
}
inline bool has_depot(const Position& position, Hex hex) {
  return has_building_that(position, hex, &BuildingKind::supplies);
}

/// They do not serve one who stands at their site, but is no friend of its holder.
inline bool buildings_serve(const Position& position, Hex hex, Seat nation) {
  return position.friends_of(nation).contains(position.controller(hex).value_or(nation));
}

/// Whether its place is a site that suits it, and has none of its kind.
Verdict check_plot(const Position& position, const Building& building);

// Both tell everybody, and cost nothing.
/// Does nothing where there is no site, or such a building stands already.
void build(Referee& referee, Hex hex, BuildingType type);
/// With no type, all that stand there.
void raze(Referee& referee, Hex hex, std::optional<BuildingType> type);

}  // namespace hexumpire::campaign
