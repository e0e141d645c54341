// The quick bot's targets, and how it spends AP on its dice and places them.

#include <algorithm>

#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/odds.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish::quick {
namespace {

const Attack& attack_of(const BotView& view) { return view.progress().attack; }

/// The wounds that the attack's targets have between them, less those that its damage dice will take as they lie.
int wounds_wanting(const BotView& view) {
  int wounds = 0;
  const Targets targets = targets_of(view, attack_of(view));
  for (const Piece target : targets) wounds += view.wounds(target);
  const int toughness = least_toughness(view, targets);
  for (const Die& die : view.open().damage_dice) wounds -= can_wound(die, toughness) ? 1 : 0;
  return wounds;
}

/// Who pays AP: first a figure that is dying, then the one with most; last those with an ability to pay for.
std::optional<Action> best_payer(const BotView& view, Verb verb) {
  Best<Action> best;
  for (const Action& purchase : choices(view, verb)) {
    const FigureId id = purchase.piece.figure();
    const auto& costs = view.profile(id).ability_costs;
    const bool has_other_uses = std::ranges::any_of(costs, [](std::optional<int> cost) { return cost > 0; });
    best.consider(purchase, (view.figure(id).wounds == 0 ? 100 : 0) + view.figure(id).ap - (has_other_uses ? 2 : 0));
  }
  return best.option;
}

int ap_to_hand(const BotView& view) {
  int ap = 0;
  for_each_striker(view, attack_of(view), [&](FigureId id) { ap += view.figure(id).ap; });
  return ap;
}

/// Finish off what can be finished, the dearest first; else wound what is worth most.
double target_priority(const BotView& view, Piece target) {
  int left = view.wounds(target);
  int to_hand = 0;
  for (const Die& die : view.open().damage_dice) {
    if (die.on == target) left -= wounds_from(view, die, target);
    if (!die.on) to_hand += wounds_from(view, die, target);
  }
  if (left <= 0) return 0;
  const double worth = worth_of_wound(view, target) * view.wounds(target) / left;
  return to_hand >= left ? 1000 + worth : worth;
}

}  // namespace

Action declare_targets(const BotView& view) {
  Best<Action> best{done, 0};
  for (const Action& attack : choices(view, Verb::attack)) {
    int declared_dice = 0;
    for (const FigureId id : view.figures(view.seat())) {
      if (view.figure(id).target == attack.target) declared_dice += view.profile(id).attacks;
    }
    const double expected = declared_dice * wound_chance(view.settings(), view.toughness(attack.target));
    const bool has_a_fight = view.faces_an_enemy(attack.piece.figure());
    const bool is_doomed = expected >= 1.5 * view.wounds(attack.target) + 1;
    if (is_doomed && has_a_fight) continue;
    const int steps = attack.target.is_cart() ? steps_to_exit(view, attack.target) : 0;
    best.consider(attack, 1 + (has_a_fight ? 0 : 1000) + (is_doomed ? 0 : worth_of_wound(view, attack.target)) +
                              100.0 / (1 + steps));
  }
  return *best.option;
}

Action buy_glancing_blows(const BotView& view) {
  const auto payer = best_payer(view, Verb::glance);
  if (!payer) return done;
  const auto hits =
      std::ranges::count_if(view.open().attack_dice, [&](const Die& die) { return is_hit(view.settings(), die); });
  // A critical is the better buy, so with many damage dice to come the last AP waits for one.
  const bool saves_for_critical = ap_to_hand(view) <= view.settings().glancing_cost && hits >= 3;
  const bool is_overkill = hits >= 3L * wounds_wanting(view);
  return saves_for_critical || is_overkill ? done : *payer;
}

Action reroll(const BotView& view) {
  if (wounds_wanting(view) <= 0) return done;
  const std::vector<Die>& dice = view.open().damage_dice;
  int spare_ap = ap_to_hand(view) - 1;
  const int toughness = least_toughness(view, attack_of(view));
  for (std::size_t number = 0; number < dice.size(); ++number) {
    const Die& die = dice[number];
    if (can_wound(die, toughness) || (could_be_critical(view.settings(), die) && spare_ap-- > 0)) continue;
    if (!die.marked) return {Verb::mark, Piece::die(number)};
  }
  return best_payer(view, Verb::reroll).value_or(done);
}

Action buy_criticals(const BotView& view) {
  return wounds_wanting(view) > 0 ? best_payer(view, Verb::critical).value_or(done) : done;
}

Action place_dice(const BotView& view) {
  const std::vector<Die>& dice = view.open().damage_dice;
  if (std::ranges::any_of(dice, &Die::bought)) {
    std::optional<Action> assassination;
    for_each_striker(view, attack_of(view), [&](FigureId id) {
      const Action use{.verb = Verb::use, .piece = id, .ability = Ability::assassin};
      if (assassination || !view.can_use(id, use.ability) || wounds_step.check(view, use)) return;
      const auto takes_two = [&](FigureId enemy) { return view.wounds(enemy) > 1; };
      if (std::ranges::any_of(view.enemies_in_kill_zone(id), takes_two)) assassination = use;
    });
    if (assassination) return *assassination;
  }
  const Targets targets = targets_of(view, attack_of(view));
  const int toughness = least_toughness(view, targets);
  boost::container::small_vector<double, 64> priorities;
  Best<Action> best{done, -1000};
  for (std::size_t number = 0; number < dice.size(); ++number) {
    const Die& die = dice[number];
    if (die.on || !can_wound(die, toughness)) continue;
    // Of the dice that wound it, the one that is of least use against the others.
    const int strength = die.bought ? 7 : die.face;
    for (std::size_t at = 0; at < targets.size(); ++at) {
      if (priorities.size() == at) priorities.push_back(target_priority(view, targets[at]));
      const int wounds = wounds_from(view, die, targets[at]);
      best.consider({Verb::put, Piece::die(number), targets[at]},
                    wounds == 0 ? -100 : priorities[at] + 0.1 * wounds - 0.01 * strength);
    }
  }
  return *best.option;
}

}  // namespace hexumpire::skirmish::quick
