// Which abilities the quick bot switches on, in the strategy phase and before the chains are rolled.

#include <algorithm>

#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/odds.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish::quick {
namespace {

/// The Destroyer pins carts that could get away; the Protector pins those who could go for them.
bool is_worth_pinning(const BotView& view, const Convoy& convoy, FigureId id) {
  const Figure& figure = view.figure(id);
  if (!convoy.front) return view.settings().has_zones() && keeps_an_enemy_from_ground(view, id);
  const int from_cart = view.grid().distance(figure.hex, front_of(view, convoy.front));
  if (view.seat() == view.protector()) {
    return !convoy.blocked && std::ranges::any_of(view.enemies_in_kill_zone(id), [&](FigureId enemy) {
      return !is_held(view, enemy) && from_cart <= view.profile(enemy).move;
    });
  }
  if (convoy.blocked) return false;
  const auto carts = view.wrecking_targets(figure.seat, figure.hex, figure.facing);
  if (std::ranges::any_of(carts, [&](Piece cart) { return !is_held(view, cart); })) return true;
  const bool can_get_there_first = view.progress().attacker == view.seat() && from_cart < view.profile(id).move &&
                                   !view.in_enemy_kill_zone(figure.seat, figure.hex);
  return can_get_there_first && !is_held(view, convoy.front);
}

/// K25: more dice now, against the wounds that it may take for it.
double berserk_worth(const BotView& view, FigureId id) {
  const Settings& settings = view.settings();
  double gain = 0;
  for (const FigureId enemy : view.enemies_in_kill_zone(id)) {
    gain = std::max(gain, worth_of_dice(view, view.profile(id).attacks * (settings.berserker_times - 1), enemy));
  }
  int dice = 0;
  for (const FigureId enemy : view.enemies_watching(id)) dice += contribution(view, enemy).dice();
  const int toughness = view.toughness(id);
  const double frailty =
      wound_chance(settings, std::max(1, toughness - settings.berserker_weakness)) - wound_chance(settings, toughness);
  return gain - dice * frailty * worth_of_wound(view, id);
}

}  // namespace

Action take_stances(const BotView& view) {
  const Convoy convoy(view);
  for (const Action& use : choices(view, Verb::use)) {
    if (is_worth_pinning(view, convoy, use.piece.figure())) return use;
  }
  return done;
}

Action name_abilities(const BotView& view) {
  Best<Action> best{done, 0};
  for (const Action& use : choices(view, Verb::use)) {
    const FigureId id = use.piece.figure();
    if (use.ability == Ability::berserker) {
      best.consider(use, berserk_worth(view, id));
    } else {
      // Spearman and Dirty Fighting: where most dice are at stake.
      best.consider(use, contribution(view, use.target.figure()).dice());
    }
  }
  return *best.option;
}

}  // namespace hexumpire::skirmish::quick
