#include "games/campaign/rules/mechanics/garrisons.hpp"

#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign {
namespace {

/// The number of the site there, if it has a garrison.
std::optional<std::size_t> garrisoned_site(const Position& position, Hex hex) {
  if (position.open().garrisons.empty()) return std::nullopt;
  const std::optional<std::uint16_t> site = position.map().site_numbers[hex];
  if (!site || !position.scenario().garrisons[*site]) return std::nullopt;
  return *site;
}

bool has_fallen_at(const Garrison& garrison, std::size_t place) { return (garrison.fallen >> place & 1U) != 0; }

void lose_garrison(Referee& referee, std::size_t site) {
  const std::uint64_t all = (std::uint64_t{1} << referee.scenario().garrisons[site]->size()) - 1;
  referee.open().garrisons[site] = {static_cast<std::uint32_t>(all)};
}

}  // namespace

Troops garrison_of(const Position& position, Hex hex) {
  Troops left;
  const std::optional<std::size_t> site = garrisoned_site(position, hex);
  if (!site) return left;
  const Troops& whole = *position.scenario().garrisons[*site];
  for (std::size_t place = 0; place < whole.size(); ++place) {
    if (!has_fallen_at(position.open().garrisons[*site], place)) left.push_back(whole[place]);
  }
  return left;
}

int garrison_ap(const Position& position, Hex hex) { return position.scenario().ap(garrison_of(position, hex)); }

std::optional<Seat> garrison_holder(const Position& position, Hex hex) {
  if (garrison_of(position, hex).empty()) return std::nullopt;
  const std::optional<Seat> holder = position.controller(hex);
  return holder ? holder : position.scenario().locals;
}

bool fields_garrison(const Position& position, Seat nation, Hex hex) {
  const std::optional<std::size_t> site = garrisoned_site(position, hex);
  return site && position.open().garrisons[*site].fielded_by == nation;
}

void field_garrisons(Referee& referee) {
  for (std::size_t site = 0; site < referee.open().garrisons.size(); ++site) {
    // C34: one that has walls stays behind them.
    const Hex hex = referee.map().sites[site].hex;
    referee.open().garrisons[site].fielded_by = has_walls(referee, hex) ? std::nullopt : garrison_holder(referee, hex);
  }
}

void reinforce_garrisons(Referee& referee) {
  for (std::size_t site = 0; site < referee.open().garrisons.size(); ++site) {
    Garrison& garrison = referee.open().garrisons[site];
    garrison.fielded_by.reset();
    if (garrison.fallen == 0) continue;
    const Hex hex = referee.map().sites[site].hex;
    if (!referee.enemies_in(hex, referee.controller(hex).value_or(*referee.scenario().locals)).empty()) continue;
    // Each round clears the lowest bit, so they come back in the scenario's order.
    for (int left = referee.settings().garrison_recovery; left > 0; --left) garrison.fallen &= garrison.fallen - 1;
  }
}

void add_garrison(const Position& position, const Battle& battle, Seat nation, Combatants& force) {
  if (!fields_garrison(position, nation, battle.hex)) return;
  for (const UnitType type : garrison_of(position, battle.hex))
    force.push_back({.nation = nation, .role = battle.role_of(nation), .type = type, .garrison = true});
}

void count_garrison_losses(Referee& referee, const Battle& battle, const LineUp& line_up) {
  const std::optional<std::size_t> site = garrisoned_site(referee, battle.hex);
  if (!site) return;
  Garrison& garrison = referee.open().garrisons[*site];
  const Troops& whole = *referee.scenario().garrisons[*site];
  for (const Combatant& each : line_up.combatants) {
    if (!each.garrison) continue;
    if (battle.routed().contains(each.nation)) return lose_garrison(referee, *site);
    // C41: it keeps no partial losses, so a unit that has lost half is gone and any other is whole again.
    if (each.fate != Fate::destroyed && 2 * each.hits < referee.scenario().unit(each.type).hits) continue;
    for (std::size_t place = 0; place < whole.size(); ++place) {
      if (whole[place] != each.type || has_fallen_at(garrison, place)) continue;
      garrison.fallen |= 1U << place;
      break;
    }
  }
  if (garrison_of(referee, battle.hex).empty()) garrison.fielded_by.reset();
}

void surrender_garrison(Referee& referee, Hex hex, Seat taker) {
  const std::optional<Seat> holder = garrison_holder(referee, hex);
  if (holder && referee.at_war_with(taker).contains(*holder)) lose_garrison(referee, *garrisoned_site(referee, hex));
}

}  // namespace hexumpire::campaign
