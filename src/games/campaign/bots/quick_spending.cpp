// What the quick bot does with its gold, and with the orders that house rules give it.

#include "games/campaign/bots/quick.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/muster.hpp"
#include "games/campaign/rules/mechanics/spending.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// The best of those that are offered to it and are legal.
class BestAction {
 public:
  explicit BestAction(const View& view) : view_(view) {}

  void offer(double merit, const Action& action) {
    if (merit <= merit_ || spending_handler.check(view_, action)) return;
    merit_ = merit;
    best_ = action;
  }
  [[nodiscard]] const std::optional<Action>& best() const { return best_; }

 private:
  const View& view_;
  double merit_ = 0;
  std::optional<Action> best_;
};

std::optional<Action> next_act(const View& view, const Worth& worth) {
  Actions acts;
  offer_acts(view, acts);
  std::optional<Action> best;
  int most = 0;
  for (const Action& act : acts) {
    const int gain = worth_of_act(view, worth.prices(), act);
    if (gain <= most) continue;
    most = gain;
    best = act;
  }
  return best;
}

/// What pays for itself, where it is safe; and defences, where they are needed.
std::optional<Action> next_building(const View& view, const HexEvaluator& evaluator) {
  const Worth& worth = evaluator.worth();
  const std::vector<Site>& sites = view.map().sites;
  BestAction choice(view);
  for (std::size_t site = 0; site < sites.size(); ++site) {
    if (!holds_site(view, view.seat(), sites[site].hex)) continue;
    const bool is_threatened = evaluator.greatest_danger(sites[site].hex) > 0;
    for (std::size_t type = 0; type < view.scenario().buildings.size(); ++type) {
      const BuildingKind& building = view.scenario().buildings[type];
      const double safety =
          building.defence / 200.0 + (building.walls && view.settings().sieges ? 0.2 : 0) + 0.03 * building.militia;
      const double gain = is_threatened ? 0.4 * worth.of_building(building) + safety * evaluator.worth_of_site(site)
                                        : 0.8 * worth.of_building(building);
      const double cost = view.settings().purchases ? building.price * worth.of_gold() : 0;
      choice.offer((gain - cost) / std::max(1, building.price),
                   {.verb = Verb::build, .hex = sites[site].hex, .building = static_cast<BuildingType>(type)});
    }
  }
  return choice.best();
}

/// C48: there is a site to be had by a sea link from that harbour, and troops wait there with too few ships.
bool wants_ships_at(const View& view, const HexEvaluator& evaluator, Hex hex) {
  const Scenario& scenario = view.scenario();
  const auto is_a_prize = [&](Link link) {
    const std::optional<Seat> holder = view.controller(link.to);
    return view.map().kind_of(link).sea && (!holder || evaluator.enemies().contains(*holder));
  };
  if (std::ranges::none_of(view.map().links[hex], is_a_prize)) return false;
  int waiting = 0;
  int room = 0;
  for (const Element& element : view.own().elements) {
    room += scenario.unit(element.type).carries;
    if (!is_ship(scenario, element.type) && destination_of(*view.own().find(element.group)) == hex)
      waiting += ap_of(scenario, element);
  }
  for (const Levy& levy : view.own().purchases) {
    for (const UnitType type : levy.troops) room += scenario.unit(type).carries;
  }
  // Ships carry a third of the army at most.
  return waiting > 0 && 3 * room < ap_of(scenario, view.own()) + waiting / 2;
}

/// C45: in gold for each payday.
double wage_of(const Scenario& scenario, UnitType type) {
  const Unit& unit = scenario.unit(type);
  if (!scenario.settings.upkeep) return 0;
  return unit.upkeep ? *unit.upkeep : unit.price * scenario.settings.upkeep_percent / 100.0;
}

/// C45: the wages that it could take on and still pay.
double room_for_wages(const View& view, const Worth& worth) {
  double room = revenue_of(view, view.seat(), view.own()) - upkeep_of(view, view.seat(), view.own());
  for (const Levy& levy : view.own().purchases) {
    for (const UnitType type : levy.troops) room -= wage_of(view.scenario(), type);
  }
  return room + static_cast<double>(gold_unspent(view, view.seat(), view.own())) / (2 * worth.turns_left());
}

/// Strength for its price, less for a unit that it has many of already.
double merit_of(const View& view, UnitType type) {
  const Unit& unit = view.scenario().unit(type);
  auto owned = std::ranges::count(view.own().elements, type, &Element::type);
  for (const Levy& levy : view.own().purchases) owned += std::ranges::count(levy.troops, type);
  const double share = static_cast<double>(owned) / static_cast<double>(view.own().elements.size() + 4);
  return unit.strength / (std::max(1, unit.price) + 3 * wage_of(view.scenario(), type)) / (1 + share);
}

std::optional<Action> next_purchase(const View& view, const HexEvaluator& evaluator) {
  const Scenario& scenario = view.scenario();
  const bool must_pay = scenario.settings.upkeep && evaluator.worth().turns_left() > 1;
  const double wages = must_pay ? std::max(0.0, room_for_wages(view, evaluator.worth())) : most_gold;
  BestAction troops(view);
  for (const Site& site : view.map().sites) {
    if (!holds_site(view, view.seat(), site.hex)) continue;
    std::optional<int> marches;
    for (const UnitType type : scenario.nation(view.seat()).on_sale) {
      if (wage_of(scenario, type) > wages || !can_muster(view, view.seat(), site.hex, type)) continue;
      Action purchase{.verb = Verb::buy, .hex = site.hex, .type = type};
      if (is_ship(scenario, type)) {
        if (wants_ships_at(view, evaluator, site.hex) && !spending_handler.check(view, purchase)) return purchase;
        continue;
      }
      if (!marches) marches = evaluator.marches_to_the_front(site.hex);
      troops.offer(merit_of(view, type) / (2 + *marches), purchase);
    }
  }
  return troops.best();
}

}  // namespace

std::optional<Action> next_spending(const View& view, const HexEvaluator& evaluator) {
  std::optional<Action> next = next_act(view, evaluator.worth());
  const Prices prices = evaluator.worth().prices();
  if (worth_of_keeping_gold(view, prices) > prices.gold) return next;
  if (!next && view.settings().building) next = next_building(view, evaluator);
  if (!next && view.settings().purchases) next = next_purchase(view, evaluator);
  return next;
}

}  // namespace hexumpire::campaign::quick
