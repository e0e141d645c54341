#include "games/skirmish/bots/quick.hpp"

#include <algorithm>

#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish::quick {
namespace {

/// A figure that stays as it is would be weighed again before each later move. If there are more than this of them,
/// they use up their turns, so that a move costs little more in a large army than in a small one.
constexpr std::size_t most_passed_over = 4;

/// Whoever acts second picks the fights. That matters less than who gets first to a cart with an open road.
Action choose_order(const BotView& view) {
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
/// nearest the carts, which leaves room for the rest; a side that plays for points from its front rank.
int move_priority(const BotView& view, const Convoy& convoy, Piece piece) {
  if (piece.is_cart()) return 2 * view.route().walk_to_exit[front_of(view, piece)] + 3;
  const Figure& figure = view.figure(piece.figure());
  if (!figure.on_map()) return 2 * grid::unreachable - view.profile(piece.figure()).move;
  if (view.settings().has_zones()) return view.scenario().to_zone[view.zone_number(other(view.seat()))][figure.hex];
  if (view.seat() == view.protector() || !convoy.front) return 2 * view.route().walk_to_exit[figure.hex];
  return view.grid().distance(figure.hex, front_of(view, convoy.front));
}

/// Those that have yet to act, each as its place in line and then its number in `pieces`.
struct MoveQueue {
  std::vector<Piece> pieces;
  std::vector<std::uint64_t> priorities;
};

MoveQueue& move_queue(const BotView& view, const Convoy& convoy) {
  thread_local MoveQueue queue;
  queue.pieces.clear();
  queue.priorities.clear();
  const auto add = [&](Piece piece) {
    queue.priorities.push_back(static_cast<std::uint64_t>(move_priority(view, convoy, piece)) << 16U |
                               queue.pieces.size());
    queue.pieces.push_back(piece);
  };
  for (std::size_t number = 0; number < view.open().carts.size(); ++number) {
    if (rules_of(view).is_ready(view, Piece::cart(number))) add(Piece::cart(number));
  }
  for (const FigureId id : view.figures(view.seat())) {
    const Figure& figure = view.figure(id);
    if (!figure.acted && (figure.status == Status::waiting || (figure.on_map() && view.progress().round > 0))) add(id);
  }
  return queue;
}

void move_something(const BotView& view, Rng& rng, Actions& run) {
  const Convoy convoy(view);
  if (const auto action = follow_up(view, convoy)) return run.push_back(*action);
  if (const auto action = spring_ambush(view)) return run.push_back(*action);

  MoveQueue& queue = move_queue(view, convoy);
  const std::size_t start = run.size();
  while (!queue.priorities.empty()) {
    std::iter_swap(std::ranges::min_element(queue.priorities), queue.priorities.end() - 1);
    const Piece piece = queue.pieces[queue.priorities.back() & 0xFFFFU];
    queue.priorities.pop_back();
    if (!rules_of(view).is_ready(view, piece)) continue;
    const auto action = piece.is_cart() ? drive(view, convoy, piece) : act(view, convoy, piece.figure(), rng);
    if (action) {
      if (view.effort == Effort::careful || run.size() - start <= most_passed_over) run.resize(start);
      return run.push_back(*action);
    }
    if (piece.is_figure() && view.figure(piece.figure()).on_map())
      run.push_back({.verb = Verb::turn, .piece = piece, .facing = view.figure(piece.figure()).facing});
  }
  run.resize(start);
  run.push_back(done);
}

Action choose(const BotView& view, Rng& rng) {
  switch (view.progress().step) {
    case Step::groups: return form_groups(view, rng);
    case Step::ambush: return lay_ambush(view, rng);
    case Step::carts: return place_carts(view, rng);
    case Step::line_up: return take_position(view, rng);
    case Step::order: return choose_order(view);
    case Step::stances: return take_stances(view);
    case Step::deploy: return deploy(view);
    case Step::second_token: return spring_ambush(view).value_or(done);
    case Step::targets: return declare_targets(view);
    case Step::abilities: return name_abilities(view);
    case Step::glancing: return buy_glancing_blows(view);
    case Step::rerolls: return reroll(view);
    case Step::criticals: return buy_criticals(view);
    case Step::wounds: return place_dice(view);
    default: return random_action(view, rng);  // it has no favourite army, role, entry or zone
  }
}

}  // namespace

void decide(const BotView& view, Rng& rng, Actions& run) {
  const Step step = view.progress().step;
  if (step == Step::enter || step == Step::action) return move_something(view, rng, run);
  run.push_back(choose(view, rng));
}

}  // namespace hexumpire::skirmish::quick
