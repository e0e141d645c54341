#include "games/campaign/rules/mechanics/spending.hpp"

#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/muster.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

/// A number stands for that many bare points.
Troops troops_named(const Scenario& scenario, const Action& action) {
  return action.number > 0 ? troops_worth(scenario, action.number) : Troops{action.type};
}

/// Coins are sold as the block is.
UnitType sold_as(const Scenario& scenario, UnitType type) {
  return scenario.unit(type).is_points ? points_block : type;
}

/// All that the nation would then have ordered there.
Levy order_with(const Scenario& scenario, const Dossier& own, const Levy& more) {
  Troops all = troops_ordered(own, more.hex);
  all.insert(all.end(), more.troops.begin(), more.troops.end());
  return {more.hex, consolidated(scenario, all)};
}

Verdict check_purchase(const Position& position, Seat nation, const Dossier& own, const Levy& levy) {
  const Scenario& scenario = position.scenario();
  for (const UnitType each : levy.troops) {
    const UnitType type = sold_as(scenario, each);
    if (std::ranges::count(scenario.nation(nation).on_sale, type) == 0) return no::not_on_sale;
    if (!can_muster(position, nation, levy.hex, type)) return no::no_muster_there;
    if (const Verdict refusal = forbidden(position, own, Deed::buy, {nation, std::nullopt, levy.hex, {}, type}))
      return refusal;
  }
  if (const Verdict refusal = check_room(position, nation, own, levy.troops)) return refusal;
  const int price = price_of(position, nation, own, order_with(scenario, own, levy)) -
                    price_of(position, nation, own, {levy.hex, troops_ordered(own, levy.hex)});
  return unless(price <= gold_unspent(position, nation, own), no::too_dear);
}

Verdict check_works(const Position& position, Seat nation, const Dossier& own, const Building& building) {
  if (!is_secure(position, nation, building.hex)) return no::not_yours_to_build_on;
  if (const Verdict refusal = check_plot(position, building)) return refusal;
  if (std::ranges::count(own.works, building) > 0) return no::no_change;
  if (const Verdict refusal = forbidden(position, own, Deed::build, {nation, std::nullopt, building.hex}))
    return refusal;
  return unless(position.scenario().building(building.type).price <= gold_unspent(position, nation, own), no::too_dear);
}

Verdict check_buying(const View& view, const Action& action) {
  const Scenario& scenario = view.scenario();
  if (!scenario.settings.purchases) return no::no_purchases;
  if (action.number > 0 && !scenario.settings.bare_points) return no::not_bare_points;
  if (sold_as(scenario, action.type) != action.type) return no::not_on_sale;
  if (action.verb == Verb::buy)
    return check_purchase(view, view.seat(), view.own(), {action.hex, troops_named(scenario, action)});
  const auto is_named = [&](UnitType type) { return sold_as(scenario, type) == action.type; };
  return unless(std::ranges::any_of(troops_ordered(view.own(), action.hex), is_named), no::not_ordered);
}

Verdict check_spending(const View& view, const Action& action) {
  if (const Verdict refusal = check_drafting(view)) return refusal;
  if (action.verb == Verb::buy || action.verb == Verb::unbuy) return check_buying(view, action);
  if (action.verb == Verb::build || action.verb == Verb::unbuild) {
    if (!view.settings().building) return no::no_building;
    const Building building{action.hex, action.building};
    return action.verb == Verb::build ? check_works(view, view.seat(), view.own(), building)
                                      : unless(std::ranges::count(view.own().works, building) > 0, no::not_ordered);
  }
  if (!view.settings().upkeep) return no::no_upkeep;
  const Element* element = view.own().find(action.element);
  if (element == nullptr) return no::no_such_element;
  return unless(element->disbands != (action.verb == Verb::disband), no::no_change);
}

Levy order_without(const Scenario& scenario, const Dossier& own, const Action& action) {
  Troops troops = troops_ordered(own, action.hex);
  if (!scenario.unit(action.type).is_points) {
    troops.erase(std::ranges::find(troops, action.type));
    return {action.hex, troops};
  }
  const int left = std::max(0, points_among(scenario, troops) - scenario.ap(troops_named(scenario, action)));
  drop_if(troops, [&](UnitType type) { return scenario.unit(type).is_points; });
  const Troops points = troops_worth(scenario, left);
  troops.insert(troops.begin(), points.begin(), points.end());
  return {action.hex, troops};
}

void replace_order(Dossier& own, const Levy& levy) {
  std::erase_if(own.purchases, [&](const Levy& each) { return each.hex == levy.hex; });
  if (!levy.troops.empty())
    own.purchases.insert(std::ranges::upper_bound(own.purchases, levy.hex, {}, &Levy::hex), levy);
}

void apply_spending(Referee& referee, Actor actor, const Action& action) {
  const Scenario& scenario = referee.scenario();
  Dossier& own = referee.dossier(*actor.seat);
  switch (action.verb) {
    case Verb::buy: return replace_order(own, order_with(scenario, own, {action.hex, troops_named(scenario, action)}));
    case Verb::unbuy: return replace_order(own, order_without(scenario, own, action));
    case Verb::build: return own.works.push_back({action.hex, action.building});
    case Verb::unbuild: std::erase(own.works, Building{action.hex, action.building}); return;
    default: own.find(action.element)->disbands = action.verb == Verb::disband;
  }
}

void offer_spending(const View& view, Actions& actions) {
  const Settings& settings = view.settings();
  if (!uses_gold(settings) || check_drafting(view)) return;
  const Dossier& own = view.own();
  for (const Site& site : view.map().sites) {
    const bool is_held = holds_site(view, view.seat(), site.hex);
    const bool has_ordered = find_by(own.purchases, &Levy::hex, site.hex) != nullptr;
    for (const UnitType type : view.scenario().nation(view.seat()).on_sale) {
      if (is_held) actions.push_back({.verb = Verb::buy, .hex = site.hex, .type = type});
      if (has_ordered) actions.push_back({.verb = Verb::unbuy, .hex = site.hex, .type = type});
    }
    for (std::size_t type = 0; is_held && type < view.scenario().buildings.size(); ++type)
      actions.push_back({.verb = Verb::build, .hex = site.hex, .building = static_cast<BuildingType>(type)});
  }
  for (const Building& building : own.works)
    actions.push_back({.verb = Verb::unbuild, .hex = building.hex, .building = building.type});
  for (const Element& element : own.elements)
    actions.push_back({.verb = element.disbands ? Verb::keep : Verb::disband, .element = element.id});
}

/// Each order is judged again, as an umpire or a house rule may have changed things since it was given.
void spend(Referee& referee, Seat nation) {
  Dossier& own = referee.dossier(nation);
  const std::vector<Levy> purchases = std::exchange(own.purchases, {});
  for (const Building& building : std::exchange(own.works, {})) {
    if (check_works(referee, nation, own, building)) {
      referee.tell(nation, event::Accounted{Account::unfilled, nation, 0, own.gold, {building.hex}, building.type});
      continue;
    }
    own.gold -= referee.scenario().building(building.type).price;
    build(referee, building.hex, building.type);
  }
  for (const Levy& levy : purchases) {
    const bool is_filled = !check_purchase(referee, nation, own, levy);
    const int price = is_filled ? price_of(referee, nation, own, levy) : 0;
    own.gold -= price;
    if (is_filled) referee.raise(nation, levy);
    referee.tell(nation,
                 event::Accounted{is_filled ? Account::bought : Account::unfilled, nation, price, own.gold, levy});
  }
}

}  // namespace

const ActionHandler spending_handler{Verb::buy, check_spending, apply_spending, offer_spending};

int price_of(const Position& position, Seat nation, const Dossier& own, const Levy& levy) {
  const Scenario& scenario = position.scenario();
  const auto price_of_one = [&](UnitType type) -> std::int64_t {
    const Subject subject{nation, std::nullopt, levy.hex, std::nullopt, type};
    return std::max(1, modified(position, own, Quantity::price, subject, scenario.unit(type).price));
  };
  std::int64_t price = 0;
  for (const UnitType type : levy.troops) price += scenario.unit(type).is_points ? 0 : price_of_one(type);
  if (const int points = points_among(scenario, levy.troops); points > 0)
    price += (price_of_one(points_block) * points + scenario.ap(points_block) - 1) / scenario.ap(points_block);
  return static_cast<int>(std::min<std::int64_t>(price, most_gold + 1));
}

int gold_unspent(const Position& position, Seat nation, const Dossier& own) {
  std::int64_t gold = own.gold;
  if (!own.acts.empty()) gold -= cost_of_acts(position.scenario(), own);
  for (const Levy& levy : own.purchases) gold -= price_of(position, nation, own, levy);
  for (const Building& building : own.works) gold -= position.scenario().building(building.type).price;
  return static_cast<int>(std::max<std::int64_t>(gold, -most_gold));
}

Troops troops_ordered(const Dossier& own, Hex hex) {
  const Levy* levy = find_by(own.purchases, &Levy::hex, hex);
  return levy == nullptr ? Troops{} : levy->troops;
}

void carry_out_spending(Referee& referee) {
  if (!referee.settings().purchases && !referee.settings().building) return;
  for (const Seat nation : referee.movers()) spend(referee, nation);
}

}  // namespace hexumpire::campaign
