#include "games/campaign/rules/house_rules/acts.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/firing.hpp"
#include "games/campaign/rules/house_rules/worth.hpp"
#include "games/campaign/rules/mechanics/moves_in_turn.hpp"
#include "games/campaign/rules/mechanics/spending.hpp"

namespace hexumpire::campaign {
namespace {

using house::Pick;

const house::Rule& rule_for(const Scenario& scenario, const Act& act) { return scenario.house.rules[act.rule]; }

/// What it has to pay with.
int means_for(Reading& reading, const Dossier& own, const house::Rule& order) {
  const std::optional<std::size_t> currency = currency_of(order);
  if (!currency) return own.gold;
  return reading.tally(*currency, index(*reading.subject.nation)) - reading.book().counters[*currency].range.least;
}

Verdict check_target(const Position& position, Seat nation, const Dossier& own, const Act& act) {
  if (act.hex && position.map().site_at(*act.hex) == nullptr) return no::not_aimed_at_a_site;
  if (act.group && own.find(*act.group) == nullptr) return no::no_such_group;
  return unless(!act.nation || (act.nation != nation && position.present().contains(*act.nation)),
                no::not_aimed_at_another);
}

Verdict check_acts(const View& view, const Action& action) {
  if (const Verdict refusal = check_plotting(view)) return refusal;
  if (question_in(view) != Question::orders) return no::committed;
  const house::Rule& order = view.scenario().house.rules[static_cast<std::size_t>(action.number)];
  const Dossier& own = view.own();
  const Act act = act_in(order, action);
  if (act.group && action.owner != view.seat()) return no::no_such_group;
  if (action.verb == Verb::unact) return unless(std::ranges::count(own.acts, act) > 0, no::no_such_act);
  if (const Verdict refusal = check_target(view, view.seat(), own, act)) return refusal;

  Reading reading(view, view.seat(), own, subject_of(view.seat(), own, act));
  if (!reading.all_hold(order.conditions)) return Refusal{"house_rule", order.number, order.sentence};
  if (std::ranges::count(own.acts, act.rule, &Act::rule) >= limit_of(order)) return no::order_limit;
  const auto counts_with_it = [&](const Act& other) {
    return other.rule == act.rule && (order.times_for != house::has::place || other == act);
  };
  if (order.times > 0 &&
      reading.firings_of(order).value + std::ranges::count_if(own.acts, counts_with_it) >= order.times)
    return no::order_spent;
  const int left = currency_of(order)
                       ? means_for(reading, own, order) - cost_of_acts(view.scenario(), own, currency_of(order))
                       : gold_unspent(view, view.seat(), own);
  return unless(cost_of(order) == 0 || cost_of(order) <= left, no::order_too_dear);
}

void apply_acts(Referee& referee, Actor actor, const Action& action) {
  std::vector<Act>& acts = referee.dossier(*actor.seat).acts;
  const Act act = act_in(referee.scenario().house.rules[static_cast<std::size_t>(action.number)], action);
  if (action.verb == Verb::act) return acts.push_back(act);
  acts.erase(std::ranges::find(acts, act));
}

void offer_acts_and_unacts(const View& view, Actions& actions) {
  offer_acts(view, actions);
  const std::vector<Act>& acts = view.own().acts;
  for (auto act = acts.begin(); act != acts.end(); ++act) {
    if (std::find(acts.begin(), act, *act) == act) actions.push_back(action_for(Verb::unact, view.seat(), *act));
  }
}

/// An order that can no longer be given or paid for lapses, and costs nothing.
void carry_out_act(Referee& referee, Allowance& allowance, Seat nation, const Act& act) {
  Dossier& own = referee.dossier(nation);
  const house::Rule& order = rule_for(referee.scenario(), act);
  Firing firing(referee, allowance, subject_of(nation, own, act));
  // Its means are looked at apart, as a price that all know is no secret.
  Firing payment = firing;
  const bool stands = !check_target(referee, nation, own, act) && !firing.is_spent(order) &&
                      firing.all_hold(order.conditions) &&
                      (cost_of(order) == 0 || cost_of(order) <= means_for(payment, own, order));
  referee.tell(nation,
               event::HouseRule{.line = stands ? event::HouseRule::Line::ordered : event::HouseRule::Line::lapsed,
                                .rule = &order,
                                .subject = firing.subject});
  if (!stands) return;
  if (const std::optional<std::size_t> currency = currency_of(order)) {
    payment.set_tally(*currency, index(nation), payment.tally(*currency, index(nation)) - cost_of(order));
  } else {
    own.gold -= cost_of(order);
  }
  firing.fire(order);
}

}  // namespace

const ActionHandler acts_handler{Verb::act, check_acts, apply_acts, offer_acts_and_unacts};

Act act_in(const house::Rule& order, const Action& action) {
  Act act{static_cast<std::uint16_t>(action.number)};
  if (target_of(order) == Pick::each_site) act.hex = action.hex;
  if (target_of(order) == Pick::each_group) act.group = action.group;
  if (target_of(order) == Pick::each_nation) act.nation = action.nation;
  return act;
}

Action action_for(Verb verb, Seat nation, const Act& act) {
  Action action{
      .verb = verb, .group = act.group, .nation = act.nation, .hex = act.hex.value_or(Hex{}), .number = act.rule};
  if (act.group) action.owner = nation;
  return action;
}

Subject subject_of(Seat nation, const Dossier& own, const Act& act) {
  const Group* group = act.group ? own.find(*act.group) : nullptr;
  return {nation, act.nation, group != nullptr ? group->hex : act.hex, act.group};
}

std::vector<Act> acts_under(const View& view, const house::Rule& order) {
  const auto rule = static_cast<std::uint16_t>(&order - view.scenario().house.rules.data());
  std::vector<Act> acts;
  if (target_of(order) == Pick::each_site) {
    for (const Site& site : view.map().sites) acts.push_back({.rule = rule, .hex = site.hex});
  } else if (target_of(order) == Pick::each_group) {
    for (const Group& group : view.own().groups) acts.push_back({.rule = rule, .group = group.id});
  } else if (target_of(order) == Pick::each_nation) {
    for (const Seat nation : view.present() - SeatSet{view.seat()}) acts.push_back({.rule = rule, .nation = nation});
  } else {
    acts.push_back({rule});
  }
  return acts;
}

int cost_of_acts(const Scenario& scenario, const Dossier& own, std::optional<std::size_t> currency) {
  std::int64_t sum = 0;
  for (const Act& act : own.acts)
    sum += currency_of(rule_for(scenario, act)) == currency ? cost_of(rule_for(scenario, act)) : 0;
  return static_cast<int>(std::min<std::int64_t>(sum, 1'000'000'000));
}

void offer_acts(const View& view, Actions& actions) {
  if (!has_rules_for(view.scenario(), Trigger::order) || question_in(view) != Question::orders) return;
  for (const house::Rule& order : view.scenario().house.rules) {
    if (!house::is_for(order, Trigger::order)) continue;
    for (const Act& act : acts_under(view, order)) {
      if (Action action = action_for(Verb::act, view.seat(), act); !check_acts(view, action))
        actions.push_back(std::move(action));
    }
  }
}

/// Nations take their turns in the order of C22.
void carry_out_acts(Referee& referee) {
  if (!has_rules_for(referee.scenario(), Trigger::order)) return;
  Allowance allowance;
  SeatSet pending =
      nations_where(referee.nations(), [&](Seat nation) { return !referee.dossier(nation).acts.empty(); });
  while (!pending.empty()) {
    const Seat nation = referee.draw_lots(
        RollPurpose::house_rule, least_of(pending, [&](Seat each) { return referee.progress().scores[index(each)]; }));
    pending.remove(nation);
    const SmallVector<Act, 16> acts(referee.dossier(nation).acts.begin(), referee.dossier(nation).acts.end());
    referee.dossier(nation).acts.clear();
    for (const Act& act : acts) {
      if (referee.stage() != Stage::over) carry_out_act(referee, allowance, nation, act);
    }
  }
  fire_pending(referee, allowance);
}

}  // namespace hexumpire::campaign
