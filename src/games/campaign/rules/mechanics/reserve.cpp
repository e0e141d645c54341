#include "games/campaign/rules/mechanics/reserve.hpp"

#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/muster.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"

namespace hexumpire::campaign {
namespace {

/// The first of its centres that is secure, or else the first such site.
std::optional<Hex> rallying_place(const Position& position, Seat nation) {
  for (const Hex centre : position.scenario().nation(nation).centres) {
    if (is_secure(position, nation, centre)) return centre;
  }
  for (const Site& site : position.map().sites) {
    if (is_secure(position, nation, site.hex)) return site.hex;
  }
  return std::nullopt;
}

/// The dearest first, passing over those that there is no room for.
Troops take_elements(const Position& position, Seat nation, Dossier& own, int count) {
  const Scenario& scenario = position.scenario();
  std::ranges::sort(own.reserve, {}, [&](UnitType type) { return std::pair{-scenario.ap(type), type}; });
  Troops taken;
  for (auto next = own.reserve.begin(); next != own.reserve.end() && std::ssize(taken) < count;) {
    taken.push_back(*next);
    if (check_room(position, nation, own, taken)) {
      taken.pop_back();
      ++next;
    } else {
      next = own.reserve.erase(next);
    }
  }
  return taken;
}

Troops take_points(const Position& position, Seat nation, Dossier& own, int blocks) {
  const Scenario& scenario = position.scenario();
  const int all = points_among(scenario, {own.reserve.begin(), own.reserve.end()});
  const int allowed = std::min(blocks, static_cast<int>(largest_reserve)) * scenario.ap(points_block);
  const int points = std::min({all, allowed, room_for_troops(position, own)});
  Troops taken = troops_worth(scenario, points);
  if (check_room(position, nation, own, taken)) return {};
  const Troops left = troops_worth(scenario, all - points);
  own.reserve.assign(left.begin(), left.end());
  return taken;
}

}  // namespace

void add_to_reserve(const Scenario& scenario, Seat nation, Dossier& own, const Troops& troops) {
  if (troops.empty() || scenario.nation(nation).neutral) return;
  Troops all(own.reserve.begin(), own.reserve.end());
  for (const UnitType type : troops) {
    if (!is_ship(scenario, type) && all.size() < largest_reserve) all.push_back(type);
  }
  all = consolidated(scenario, all);
  own.reserve.assign(all.begin(), all.end());
}

int reserve_allowance(const Position& position, Seat nation) {
  const Settings& settings = position.settings();
  const std::vector<Hex>& centres = position.scenario().nation(nation).centres;
  int count = 0;
  for (const Site& site : position.map().sites) {
    if (!holds_site(position, nation, site.hex) || position.siege_of(site.hex) != nullptr) continue;
    count += !centres.empty() && site.hex == centres[0] ? settings.reserve_capital : settings.reserve_site;
  }
  return count;
}

void recall_reserve(Referee& referee, Seat nation) {
  const Scenario& scenario = referee.scenario();
  Dossier& own = referee.dossier(nation);
  if (own.reserve.empty() || (scenario.settings.reserve_returns == Returns::each_winter && !is_resting_time(referee)))
    return;
  const std::optional<Hex> hex = rallying_place(referee, nation);
  if (!hex) return;
  const auto take = scenario.settings.bare_points ? take_points : take_elements;
  const Levy levy{*hex, take(referee, nation, own, reserve_allowance(referee, nation))};
  if (levy.troops.empty()) return;
  referee.raise(nation, levy);
  referee.tell(nation, event::Accounted{Account::returned, nation, 0, own.gold, levy});
}

}  // namespace hexumpire::campaign
