#include "games/campaign/rules/mechanics/buildings.hpp"

namespace hexumpire::campaign {

bool has_building_that(const Position& position, Hex hex, bool BuildingKind::* does) {
  return std::ranges::any_of(position.open().buildings, [&](const Building& building) {
    return building.hex == hex && position.scenario().building(building.type).*does;
  });
}

int sum_of_buildings(const Position& position, Hex hex, int BuildingKind::* number) {
  int sum = 0;
  for (const Building& building : position.open().buildings)
    sum += building.hex == hex ? position.scenario().building(building.type).*number : 0;
  return sum;
}

Verdict check_plot(const Position& position, const Building& building) {
  const Site* site = position.map().site_at(building.hex);
  const Tags needs = position.scenario().building(building.type).needs;
  if (site == nullptr || (site->tags & needs) != needs) return no::unsuited_site;
  return unless(std::ranges::count(position.open().buildings, building) == 0, no::built_already);
}

void build(Referee& referee, Hex hex, BuildingType type) {
  std::vector<Building>& buildings = referee.open().buildings;
  if (referee.map().site_at(hex) == nullptr || std::ranges::count(buildings, Building{hex, type}) > 0) return;
  buildings.push_back({hex, type});
  referee.announce(event::Accounted{Account::built, referee.controller(hex), 0, 0, {hex}, type});
}

void raze(Referee& referee, Hex hex, std::optional<BuildingType> type) {
  const auto falls = [&](const Building& each) { return each.hex == hex && type.value_or(each.type) == each.type; };
  for (const Building& each : referee.open().buildings) {
    if (falls(each)) referee.announce(event::Accounted{Account::razed, std::nullopt, 0, 0, {hex}, each.type});
  }
  std::erase_if(referee.open().buildings, falls);
}

}  // namespace hexumpire::campaign
