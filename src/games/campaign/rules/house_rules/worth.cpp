#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/house_rules/estimate.hpp"

namespace hexumpire::campaign {
namespace {

using house::Pick;

/// Tables within tables, and counters that lead to counters, are followed so far.
constexpr int deepest_guess = 2;
constexpr int most_effort = 50'000;

int worth_of_trigger(Estimate& estimate, Trigger trigger) {
  std::int64_t sum = 0;
  for (const house::Rule& rule : estimate.book().rules)
    sum += house::is_for(rule, trigger) ? estimate.of_rule(rule) : 0;
  return Estimate::bounded(sum);
}

/// In hundredths: how much of a firing falls to each turn.
int share_of_a_turn(const View& view, const house::Rule& rule) {
  switch (house::trigger_of(rule)) {
    case Trigger::turn_start:
    case Trigger::turn_end: return 100;
    case Trigger::year_start:
    case Trigger::year_end:
    case Trigger::season_start:
    case Trigger::season_end:
      return view.season() == nullptr ? 100 : 100 / static_cast<int>(view.scenario().seasons.size());
    case Trigger::campaign_end: return 100 / (view.progress().turns - view.progress().turn + 1);
    default: return 0;
  }
}

/// Of the rules that come round with the turns. `worth(rule, each)` is that of one firing.
template <class Worth>
int worth_in_a_turn(const View& view, const Worth& worth) {
  std::int64_t sum = 0;
  for (const house::Rule& rule : view.scenario().house.rules) {
    if (const int share = rule.when.word == nullptr ? 0 : share_of_a_turn(view, rule); share > 0)
      sum += std::int64_t{share} * worth(rule, house::pick_of(rule.when[house::own::subject])) / 100;
  }
  return Estimate::bounded(sum);
}

}  // namespace

int Estimate::if_gained_by(SeatSet nations, std::int64_t worth) const {
  const SeatSet rivals = players() - friends_of(me_);
  const std::int64_t theirs = rivals.empty() ? 0 : worth * (nations & rivals).size() / rivals.size();
  return bounded((nations.contains(me_) ? worth : 0) - theirs);
}

int Estimate::if_gained_by(const house::Value& who, std::int64_t worth) const {
  const SeatSet nations = candidates(who);
  const bool is_drawn = house::pick_of(who) == Pick::random || house::pick_of(who) == Pick::random_other;
  return if_gained_by(nations, is_drawn && !nations.empty() ? worth / nations.size() : worth);
}

int Estimate::of_rule(const house::Rule& rule) {
  const int chance = is_spent(rule) ? 0 : chance_of(rule.conditions);
  return chance == 0 ? 0 : bounded(std::int64_t{chance} * of_effects(rule.effects) / house::certain);
}

int Estimate::of_effects(house::Span effects) {
  std::int64_t sum = 0;
  for (const house::Clause& effect : book()[effects]) {
    if (const auto worth = house::effect_of(effect).worth;
        worth != nullptr && --effects_left_ > 0 && effort < most_effort)
      sum += worth(*this, effect);
  }
  return bounded(sum);
}

int Estimate::of_table(std::size_t table) {
  if (depth_ == deepest_guess) return 0;
  ++depth_;
  std::int64_t sum = 0;
  for (const house::Row& row : book().tables[table].rows) sum += std::int64_t{row.faces} * of_effects(row.effects);
  --depth_;
  return bounded(sum / book().tables[table].faces);
}

/// It is worth a share of what it is a step towards, and of what it pays for or multiplies.
template <class IsIt>
std::int64_t Estimate::of_one_more(const house::Rule& rule, int start, const IsIt& is_it) {
  std::int64_t sum = 0;
  for (const house::Clause& condition : book()[rule.conditions]) {
    if (!is_it(condition)) continue;
    const house::Range wanted = condition.wanted();
    const int way = wanted.least > start ? wanted.least - start : wanted.most < start ? wanted.most - start : 0;
    if (way != 0) sum += of_effects(rule.effects) / way;
  }
  for (house::Clause effect : book()[rule.effects]) {
    const auto worth = house::effect_of(effect).worth;
    if (worth == nullptr || !effect[house::slot::per] || !is_it(book()[effect[house::slot::per].items][0])) continue;
    effect[house::slot::per] = {};
    sum += worth(*this, effect) / effect[house::slot::every].number_or(1);
  }
  return sum;
}

int Estimate::of_a_point(std::size_t counter) {
  if (depth_ == deepest_guess) return 0;
  ++depth_;
  const auto names_it = [&](const house::Clause& clause) {
    return book().counter_of(clause) == &book().counters[counter];
  };
  std::int64_t sum = 0;
  for (const house::Rule& rule : book().rules) {
    if (house::is_for(rule, Trigger::order) && currency_of(rule) == counter && cost_of(rule) > 0)
      sum += std::max(0, of_effects(rule.effects)) / cost_of(rule) / 2;
    sum += of_one_more(rule, book().counters[counter].start, names_it);
  }
  --depth_;
  return bounded(sum);
}

int Estimate::of_gold_kept() {
  const auto counts_it = [&](const house::Clause& clause) {
    return clause.word->id == "count" && clause.main().option->id == "gold" &&
           candidates(clause[house::slot::who]).contains(me_);
  };
  std::int64_t sum = 0;
  for (const house::Rule& rule : book().rules)
    sum += house::is_for(rule, Trigger::order) ? 0 : of_one_more(rule, 0, counts_it);
  return bounded(sum);
}

SeatSet Estimate::standing_in(Hex hex) const {
  const SeatSet there = Reading::standing_in(hex);
  if (!supposed_troops_ || supposed_troops_->first != hex) return there;
  return supposed_troops_->second ? there | SeatSet{me_} : there - SeatSet{me_};
}

int Estimate::largest_group() const {
  int most = 0;
  for (const Group& group : known(me_)->groups) most = std::max(most, ap_in(scenario(), *known(me_), group.id));
  return most;
}

int worth_of_keeping_gold(const View& view, const Prices& prices) {
  return view.scenario().house.triggers == 0 ? 0 : Estimate(view, prices, {view.seat()}).of_gold_kept();
}

int worth_of_entering(const View& view, const Prices& prices, Hex hex) {
  if (!has_rules_for(view.scenario(), Trigger::enters)) return 0;
  Estimate estimate(view, prices, {view.seat(), std::nullopt, hex, house::no_group});
  return worth_of_trigger(estimate, Trigger::enters);
}

int worth_of_staying(const View& view, const Prices& prices, Hex hex) {
  if (view.scenario().house.triggers == 0) return 0;
  return worth_in_a_turn(view, [&](const house::Rule& rule, Pick each) {
    if (each == Pick::each_group)
      return Estimate(view, prices, {view.seat(), std::nullopt, hex, house::no_group}).of_rule(rule);
    if (each == Pick::each_site && view.map().site_at(hex) == nullptr) return 0;
    const auto with_troops = [&](bool are_there) {
      Estimate estimate(view, prices, {});
      if (each == Pick::each_site) estimate.subject.hex = hex;
      if (each == Pick::each_nation) estimate.subject.nation = view.seat();
      estimate.suppose_troops(hex, are_there);
      return estimate.of_rule(rule);
    };
    return with_troops(true) - with_troops(false);
  });
}

int worth_of_taking(const View& view, const Prices& prices, Hex hex) {
  if (!has_rules_for(view.scenario(), Trigger::control_changes) || view.map().site_at(hex) == nullptr) return 0;
  Estimate estimate(view, prices, {view.seat(), view.controller(hex), hex});
  estimate.suppose(hex, view.seat());
  return worth_of_trigger(estimate, Trigger::control_changes);
}

int worth_of_holding(const View& view, const Prices& prices, Hex hex) {
  if (view.scenario().house.triggers == 0 || view.map().site_at(hex) == nullptr) return 0;
  return worth_in_a_turn(view, [&](const house::Rule& rule, Pick each) {
    const auto if_held_by = [&](std::optional<Seat> holder) {
      Estimate estimate(view, prices, {});
      if (each == Pick::each_site) estimate.subject.hex = hex;
      if (each == Pick::each_nation) estimate.subject.nation = view.seat();
      estimate.suppose(hex, holder);
      return estimate.of_rule(rule);
    };
    return each == Pick::each_group ? 0 : if_held_by(view.seat()) - if_held_by(std::nullopt);
  });
}

int worth_of_winning(const View& view, const Prices& prices, Hex hex) {
  if ((view.scenario().house.triggers & (bit_for(Trigger::battle_won) | bit_for(Trigger::battle_lost))) == 0) return 0;
  const SeatSet enemies = view.nations_in(hex) & view.at_war_with(view.seat());
  Estimate estimate(view, prices, {view.seat(), enemies.empty() ? std::nullopt : std::optional(enemies.first()), hex});
  const int won = worth_of_trigger(estimate, Trigger::battle_won);
  return won - worth_of_trigger(estimate, Trigger::battle_lost);
}

int worth_of_act(const View& view, const Prices& prices, const Action& act) {
  const house::Rule& rule = view.scenario().house.rules[static_cast<std::size_t>(act.number)];
  Estimate estimate(view, prices, subject_of(view.seat(), view.own(), act_in(rule, act)));
  const int gain = estimate.of_rule(rule);
  const std::optional<std::size_t> currency = currency_of(rule);
  return Estimate::bounded(gain -
                           std::int64_t{cost_of(rule)} * (currency ? estimate.of_a_point(*currency) : prices.gold));
}

}  // namespace hexumpire::campaign
