#include "games/campaign/rules/mechanics/gold.hpp"

#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/reserve.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {
namespace {

/// In hundredths of gold.
std::int64_t wage_of(const Position& position, Seat nation, const Dossier& own, const Element& element) {
  const Unit& unit = position.scenario().unit(element.type);
  const std::int64_t usual =
      unit.upkeep ? std::int64_t{100} * *unit.upkeep : std::int64_t{unit.price} * position.settings().upkeep_percent;
  // A house rule counts in whole gold, so the odd hundredths are kept out of its way.
  const Subject subject{nation, std::nullopt, own.find(element.group)->hex, element.group, element.type};
  const std::int64_t whole = modified(position, own, Quantity::upkeep, subject, static_cast<int>(usual / 100));
  const std::int64_t wage = std::max<std::int64_t>(0, 100 * whole + usual % 100);
  return wage * (unit.hits - element.hits) / unit.hits;
}

void disband_marked(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  if (std::ranges::none_of(own.elements, &Element::disbands)) return;
  for (Element& element : own.elements) element.picked = element.disbands;
  const Troops gone = referee.lose_picked(nation, Loss::unpaid);
  referee.tell(nation, event::Accounted{Account::disbanded, nation, 0, own.gold, {Hex{}, gone}});
}

void collect_income(Referee& referee, Seat nation) {
  const int revenue = add_gold(referee, nation, revenue_of(referee, nation, referee.dossier(nation)));
  referee.tell(nation, event::Accounted{Account::income, nation, revenue, referee.dossier(nation).gold});
  pay_tribute_in_gold(referee, nation, revenue);
}

/// C45: troops leave by the nation's standing choices until the rest can be paid, or as many as `most`.
void lose_the_unpaid(Referee& referee, Seat nation, std::size_t most) {
  Dossier& own = referee.dossier(nation);
  SmallVector<std::pair<Element*, std::int64_t>, 160> paid;
  std::int64_t bill = 0;
  for (Element& element : own.elements) {
    const std::int64_t wage = wage_of(referee, nation, own, element);
    if (wage > 0) paid.emplace_back(&element, wage);
    bill += wage;
  }
  std::ranges::sort(paid, {}, [&](const auto& each) { return rank_for_loss(referee.scenario(), own, *each.first); });
  for (std::size_t next = 0; next < std::min(most, paid.size()) && bill / 100 > own.gold; ++next) {
    paid[next].first->picked = true;
    bill -= paid[next].second;
  }
  const Troops gone = referee.lose_picked(nation, Loss::unpaid);
  if (!gone.empty()) referee.tell(nation, event::Lost{nation, Loss::unpaid, gone});
}

void pay_upkeep(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  const Unpaid unpaid = referee.settings().unpaid;
  if (unpaid != Unpaid::debt && upkeep_of(referee, nation, own) > own.gold)
    lose_the_unpaid(referee, nation, unpaid == Unpaid::one ? 1 : own.elements.size());
  const int paid = std::min(upkeep_of(referee, nation, own), own.gold + (unpaid == Unpaid::debt ? most_gold : 0));
  own.gold -= paid;
  if (paid > 0) referee.tell(nation, event::Accounted{Account::upkeep, nation, paid, own.gold});
}

}  // namespace

bool holds_site(const Position& position, Seat nation, Hex hex) {
  const std::optional<Seat> holder = position.controller(hex);
  return holder ? *holder == nation : position.scenario().nation(nation).has_centre(hex);
}

bool is_resting_time(const Position& position) {
  return std::ranges::any_of(position.scenario().seasons, &Season::is_winter) ? position.is_winter()
                                                                              : position.begins_a_year();
}

int yield_of(const Position& position, const Site& site) {
  const Scenario& scenario = position.scenario();
  const auto is_its_centre = [&](const Nation& nation) { return !nation.neutral && nation.has_centre(site.hex); };
  int gold = site.gold.value_or(std::ranges::any_of(scenario.nations, is_its_centre) ? scenario.settings.centre_gold
                                                                                     : scenario.settings.site_gold);
  for (const Building& building : position.open().buildings)
    gold += building.hex == site.hex ? scenario.building(building.type).gold : 0;
  return gold;
}

int revenue_of(const Position& position, Seat nation) {
  if (!position.settings().income) return 0;
  std::int64_t gold = 0;
  for (const Site& site : position.map().sites) {
    if (holds_site(position, nation, site.hex) && position.siege_of(site.hex) == nullptr)
      gold += yield_of(position, site);
  }
  return static_cast<int>(std::min<std::int64_t>(gold, most_gold));
}

int revenue_of(const Position& position, Seat nation, const Dossier& own) {
  if (!position.settings().income) return 0;
  return std::max(0, modified(position, own, Quantity::income, {nation}, revenue_of(position, nation)));
}

int upkeep_of(const Position& position, Seat nation, const Dossier& own) {
  if (!position.settings().upkeep) return 0;
  std::int64_t bill = 0;
  for (const Element& element : own.elements) bill += element.disbands ? 0 : wage_of(position, nation, own, element);
  return static_cast<int>(std::min<std::int64_t>(bill / 100, most_gold));
}

int add_gold(Referee& referee, Seat nation, int amount) {
  int& gold = referee.dossier(nation).gold;
  const int change = std::clamp(amount, -std::max(gold, 0), most_gold - gold);
  gold += change;
  return change;
}

void open_accounts(Referee& referee) {
  const Settings& settings = referee.settings();
  if (!uses_gold(settings) && !settings.reserve && !settings.fleets && !referee.scenario().has_own_units()) return;
  const SeatSet nations = referee.players();
  const bool is_payday = settings.paydays == Paydays::each_turn || referee.begins_a_year();
  for (const Seat nation : nations) {
    disband_marked(referee, nation);
    if (settings.fleets) recall_stranded_ships(referee, nation);
    if (settings.income && is_payday) collect_income(referee, nation);
  }
  for (const Seat nation : nations) {
    if (settings.upkeep && is_payday) pay_upkeep(referee, nation);
    mend(referee, nation);
  }
  referee.clear_away_counters();
  for (const Seat nation : nations) {
    if (settings.reserve) recall_reserve(referee, nation);
  }
  referee.set_out_counters();
  if (!settings.bare_points) return;
  for (const Seat nation : referee.nations()) {
    Dossier& own = referee.dossier(nation);
    for (const Group& group : own.groups) pack_points(referee.scenario(), own, group.id);
  }
}

}  // namespace hexumpire::campaign
