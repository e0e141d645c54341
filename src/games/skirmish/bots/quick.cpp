#include "games/skirmish/bots/quick.hpp"

#include <algorithm>

#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish::quick {
namespace {

/// Whoever acts second picks the fights. That matters less than who gets first to a cart with an open road.
Action choose_order(const View& view) {
  const Convoy convoy(view);
  bool is_a_race = false;
  for (std::size_t number = 0; number < view.open().carts.size(); ++number) {
    const Piece cart = Piece::cart(number);
    if (!view.cart(cart).on_map() || convoy.blocked) continue;
    const Reach reach(view, cart);
    const auto gains_ground = [&](const Stop& stop) {
      return view.route().road_to_exit[stop.hex] <= convoy.to_exit - view.settings().cart_move / 2 - 1;
    };
    is_a_race = is_a_race || reach.way_out() != nullptr || std::ranges::any_of(reach.stops(), gains_ground);
  }
  return {.verb = Verb::choose, .number = is_a_race ? as_attacker : as_defender};
}

/// Lower acts sooner. The convoy moves from its head, which clears the road for what follows; the ambush from those
/// nearest the carts, which leaves room for the rest.
int place_in_line(const View& view, const Convoy& convoy, Piece piece) {
  if (piece.is_cart()) return 2 * view.route().walk_to_exit[front_of(view, piece)] + 3;
  const Figure& figure = view.figure(piece.figure());
  if (!figure.on_map()) return 2 * grid::unreachable - view.profile(piece.figure()).move;
  if (view.seat() == view.protector() || !convoy.front) return 2 * view.route().walk_to_exit[figure.hex];
  return view.grid().distance(figure.hex, front_of(view, convoy.front));
}

Action move_something(const View& view, Rng& rng) {
  const Convoy convoy(view);
  if (const auto action = follow_up(view, convoy)) return *action;
  if (const auto action = spring_ambush(view)) return *action;

  std::vector<Piece> ready;
  list_ready(view, ready);
  std::vector<std::pair<int, std::size_t>> line;
  for (const Piece piece : ready) line.emplace_back(place_in_line(view, convoy, piece), line.size());
  std::ranges::sort(line);
  for (const auto& [place, number] : line) {
    const Piece piece = ready[number];
    const auto action = piece.is_cart() ? drive(view, convoy, piece) : act(view, convoy, piece.figure(), rng);
    if (action) return *action;
  }
  return done;
}

}  // namespace
}  // namespace hexumpire::skirmish::quick

namespace hexumpire::skirmish {

Action quick_action(const View& view, Rng& rng) {
  using namespace quick;
  switch (view.progress().step) {
    case Step::groups: return form_groups(view, rng);
    case Step::ambush: return lay_ambush(view, rng);
    case Step::carts: return place_carts(view, rng);
    case Step::order: return choose_order(view);
    case Step::stances: return take_stances(view);
    case Step::enter:
    case Step::action: return move_something(view, rng);
    case Step::deploy: return deploy(view);
    case Step::second_token: return spring_ambush(view).value_or(done);
    case Step::targets: return declare_targets(view);
    case Step::abilities: return name_abilities(view);
    case Step::glancing: return buy_glancing_blows(view);
    case Step::rerolls: return reroll(view);
    case Step::criticals: return buy_criticals(view);
    case Step::wounds: return place_dice(view);
    default: return random_action(view, rng);  // it has no favourite army, role or entry
  }
}

}  // namespace hexumpire::skirmish
