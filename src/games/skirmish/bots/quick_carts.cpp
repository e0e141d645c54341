// The Protector's carts.

#include <algorithm>

#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/reach.hpp"

namespace hexumpire::skirmish::quick {
namespace {

/// The nearest to the exit that a cart should go: while the road is blocked, it stays behind its escort.
int halt_line(const BotView& view, const Convoy& convoy) {
  if (!convoy.blocked) return 0;
  int vanguard = grid::unreachable;
  for (const FigureId id : view.figures(view.seat())) {
    if (view.figure(id).on_map()) vanguard = std::min(vanguard, view.route().walk_to_exit[view.figure(id).hex]);
  }
  return std::max(convoy.block_to_exit + static_cast<int>(view.weights.working_room),
                  convoy.spare_rounds > view.weights.rounds_to_spare ? vanguard : 0);
}

/// What the enemies that would face the cart there could do to it in the combat phase.
double danger_at(const BotView& view, Piece cart, Hex lead, Hex tail) {
  if (!view.in_enemy_kill_zone(view.seat(), lead) && !view.in_enemy_kill_zone(view.seat(), tail)) return 0;
  int dice = 0;
  const auto at_lead = view.enemies_watching(view.seat(), lead);
  for (const FigureId enemy : at_lead) dice += view.profile(enemy).attacks;
  for (const FigureId enemy : view.enemies_watching(view.seat(), tail)) {
    if (std::ranges::count(at_lead, enemy) == 0) dice += view.profile(enemy).attacks;
  }
  return worth_of_dice(view, dice, cart);
}

}  // namespace

Action place_carts(const BotView& view, Rng& rng) {
  const std::vector<Piece>& ready = ready_pieces(view);
  if (ready.empty()) return done;
  // As far in as allowed, and in single file, so that the escort can pass.
  const Piece ahead = ready[0].number() == 0 ? Piece{} : Piece::cart(ready[0].number() - 1);
  Best<Action> best;
  for (const Action& place : actions_of(view, ready[0])) {
    const ByHex<int>& depth = view.route().depth;
    const int out_of_file = ahead ? view.grid().distance(place.hex, view.cart(ahead).tail) : 0;
    best.consider(place, 10 * depth[place.hex] - 3 * depth[*place.tail] - 2 * out_of_file + rng.fraction());
  }
  return *best.option;
}

std::optional<Action> drive(const BotView& view, const Convoy& convoy, Piece cart) {
  const int line = halt_line(view, convoy);
  const bool is_at_the_line = convoy.blocked && steps_to_exit(view, cart) == line;
  if (view.effort == Effort::quick && is_at_the_line && view.enemies_watching(cart).empty()) return std::nullopt;
  const Reach reach(view, cart);
  if (reach.way_out() != nullptr && view.settings().carts_to_exit > 0) return Action{Verb::exit, cart};

  const double haste = convoy.spare_rounds > 2 ? 1 : convoy.spare_rounds > 0 ? 2 : 4;
  const auto worth_at = [&](Hex lead, Hex tail) {
    const ByHex<int>& to_exit = view.route().road_to_exit;
    const int steps = std::min(to_exit[lead], to_exit[tail]);
    const int short_of_line = steps >= line ? steps - line : 2 * (line - steps);
    const int askew = to_exit[lead] == to_exit[tail] ? 1 : 0;  // across two lanes
    return -view.weights.cart_step * haste * short_of_line - 6 * askew - danger_at(view, cart, lead, tail);
  };

  const double toll = worth_of_dice(view, reach.free_attack_dice(), cart);
  Best<const Stop*> best{nullptr, worth_at(view.cart(cart).lead, view.cart(cart).tail) + 1};
  for (const Stop& stop : reach.stops()) {
    if (reach.can_end_at(stop)) best.consider(&stop, worth_at(stop.hex, stop.from) - toll);
  }
  const Stop* stop = *best.option;
  if (stop == nullptr) return std::nullopt;
  return Action{.verb = Verb::move, .piece = cart, .hex = stop->hex, .tail = stop->from};
}

}  // namespace hexumpire::skirmish::quick
