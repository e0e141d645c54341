#include "games/skirmish/bots/evaluation.hpp"

#include <algorithm>

#include "games/skirmish/rules/odds.hpp"

namespace hexumpire::skirmish::quick {
namespace {

constexpr double least_figure_worth = 10;

}  // namespace

Convoy::Convoy(const Position& position) {
  for (std::size_t number = 0; number < position.open().carts.size(); ++number) {
    const Piece cart = Piece::cart(number);
    if (!position.cart(cart).on_map() || (front && steps_to_exit(position, cart) >= to_exit)) continue;
    front = cart;
    to_exit = steps_to_exit(position, cart);
  }
  if (position.open().roadblock.on_map()) {
    blocked = true;
    for (const Hex hex : position.roadblock_site().hexes) {
      block_to_exit = std::max(block_to_exit, position.route().road_to_exit[hex]);
    }
  }
  const Progress& progress = position.progress();
  const int rounds_left = progress.last_round ? 1 : position.settings().rounds - progress.round + 1;
  spare_rounds = rounds_left - (to_exit / position.settings().cart_move + 1);
}

Hex front_of(const Position& position, Piece cart) {
  const Cart& self = position.cart(cart);
  const ByHex<int>& to_exit = position.route().road_to_exit;
  return to_exit[self.tail] < to_exit[self.lead] ? self.tail : self.lead;
}

int steps_to_exit(const Position& position, Piece cart) {
  return position.route().road_to_exit[front_of(position, cart)];
}

double worth_of_wound(const BotView& view, Piece piece) {
  // A wound counts for more the nearer it brings its piece to death.
  const auto share = [&](double worth, int full) { return 2 * worth / (full + std::max(1, view.wounds(piece))); };
  if (piece.is_cart()) return share(view.weights.cart, view.settings().cart_wounds);
  if (piece.is_roadblock()) return share(view.weights.roadblock, view.settings().roadblock_wounds);
  const Profile& profile = view.profile(piece.figure());
  return share(std::max<double>(profile.points, least_figure_worth), profile.wounds);
}

double worth_of_dice(const BotView& view, int dice, Piece target) {
  const double wounds = dice * wound_chance(view.settings(), view.toughness(target));
  return std::min<double>(wounds, view.wounds(target)) * worth_of_wound(view, target);
}

std::optional<Hex> nearest_enemy(const BotView& view, Hex from) {
  Best<Hex> nearest;
  for (const FigureId id : view.figures(other(view.seat()))) {
    if (view.figure(id).on_map())
      nearest.consider(view.figure(id).hex, -view.grid().distance(from, view.figure(id).hex));
  }
  return nearest.option;
}

Hex road_hex_at(const Position& position, int steps, Hex near) {
  const auto& milestones = position.route().milestones;
  if (milestones.empty()) return near;
  const auto& hexes = milestones[std::min(static_cast<std::size_t>(std::max(0, steps)), milestones.size() - 1)];
  return std::ranges::min(hexes, {}, [&](Hex hex) { return position.grid().distance(hex, near); });
}

}  // namespace hexumpire::skirmish::quick
