// One move of a figure or a cart: K7 to K9, K22, K23, A7 and A8.

#include <algorithm>

#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

bool in_set_up(const Position& position) { return position.progress().round == 0; }

/// Why two hexes that touch are not one step apart.
Verdict line_between(const Position& position, Hex from, Hex to) {
  const auto side = position.grid().side_between(from, to);
  if (!side || position.open_sides(from).contains(*side)) return std::nullopt;
  return position.map().open_sides(from).contains(*side) ? no::roadblock_in_the_way : no::line_in_the_way;
}

Verdict check_figure_move(const Position& position, const Action& action) {
  const FigureId id = action.piece.figure();
  const Figure& figure = position.figure(id);
  if (const Verdict refusal = action.sneak ? check_sneak(position, id) : std::nullopt) return refusal;
  ReachOptions options = reach_options_for(position, action);
  options.goal = action.hex;
  options.only_whether = true;
  if (Reach(position, id, options).find(action.hex) != nullptr) return std::nullopt;

  if (is_held(position, id)) return no::held;
  if (!position.map().ground[action.hex].is_passable()) return no::impassable;
  if (!position.is_free(action.hex)) return no::occupied;
  options.heeds_kill_zones = false;
  if (Reach(position, id, options).find(action.hex) != nullptr) return no::stopped_by_kill_zone;
  if (!figure.on_map()) return no::too_far_to_enter;
  return line_between(position, figure.hex, action.hex).value_or(no::too_far);
}

bool leads_to(const Reach& reach, Hex hex) {
  return std::ranges::any_of(reach.stops(),
                             [&](const Stop& stop) { return stop.hex == hex && reach.can_end_at(stop); });
}

Verdict check_cart_move(const Position& position, const Action& action) {
  const Reach reach(position, action.piece);
  if (stop_of(reach, action) != nullptr) return std::nullopt;

  if (is_held(position, action.piece)) return no::held;
  const Reach heedless(position, action.piece, {.heeds_kill_zones = false});
  if (stop_of(heedless, action) != nullptr) return no::stopped_by_kill_zone;
  if (action.verb == Verb::exit) return no::cart_too_far;
  if (!position.map().ground[action.hex].is_road()) return no::cart_off_road;
  if (!position.is_free(action.hex)) return no::cart_blocked;
  if (leads_to(reach, action.hex)) return no::cart_shape;
  if (leads_to(heedless, action.hex)) return no::stopped_by_kill_zone;
  const bool cut_off = position.open().roadblock.on_map() &&
                       (position.cell(action.hex).under_roadblock || position.roadblock_site().beyond[action.hex]);
  return cut_off ? no::roadblock_in_the_way : no::cart_too_far;
}

/// K9: rolls the free attacks, and returns whether the piece lives to move.
bool break_away(Referee& referee, Piece piece, const Reach& reach) {
  for (const FigureId enemy : reach.free_attackers()) {
    free_attack(referee, enemy, piece);
    if (referee.wounds(piece) > 0) continue;
    referee.remove_if_dead(piece);
    return false;
  }
  return true;
}

void move_figure(Referee& referee, const Action& action) {
  const FigureId id = action.piece.figure();
  ReachOptions options = reach_options_for(referee, action);
  options.goal = action.hex;
  const Reach reach(referee, id, options);
  const Stop& stop = *reach.find(action.hex);
  const bool enters = !referee.figure(id).on_map();
  referee.figure(id).acted = !in_set_up(referee);
  if (!break_away(referee, id, reach)) return;

  int ap = reach.ap_for(stop);
  if (action.sneak) {
    referee.use(id, Ability::sneak);
    ap -= *referee.price(id, Ability::sneak);
  }
  referee.spend(id, ap);
  const Direction facing = natural_facing(referee, id, stop);
  referee.stand(id, stop.hex, facing);
  referee.progress().mover = id;
  referee.progress().mover_faced = false;
  if (referee.heard()) referee.tell(event::Moved{id, reach.path_to(stop), facing, ap, enters});
}

void move_cart(Referee& referee, const Action& action) {
  const Piece cart = action.piece;
  const bool exits = action.verb == Verb::exit;
  const Reach reach(referee, cart, {.goal = exits ? std::nullopt : std::optional{action.hex}});
  const Stop& stop = *stop_of(reach, action);
  referee.cart(cart).acted = true;
  if (!break_away(referee, cart, reach)) return;

  if (referee.heard()) referee.tell(event::Moved{.piece = cart, .path = reach.path_to(stop), .exited = exits});
  if (!exits) return referee.stand_cart(cart, stop.hex, stop.from);
  referee.take_off(cart, Status::exited);
  const auto through = std::ranges::count(referee.open().carts, Status::exited, &Cart::status);
  if (through == referee.settings().carts_to_exit) referee.end_game(Ending::cart_exited, {referee.protector()});
}

void offer_figure_moves(Offers& offers, Action move) {
  const Reach reach(offers.view(), move.piece.figure(), reach_options_for(offers.view(), move));
  for (const Stop& stop : reach.stops()) {
    move.hex = stop.hex;
    if (reach.can_end_at(stop)) offers.add(move);
  }
}

}  // namespace

Verdict check_sneak(const Position& position, FigureId id) {
  if (!position.price(id, Ability::sneak)) return no::lacks_ability;
  if (position.profile(id).has_free(Ability::sneak)) return no::always_on;
  if (in_set_up(position)) return no::no_ap_in_set_up;
  return position.can_use(id, Ability::sneak) ? std::nullopt : Verdict{no::lacks_ap};
}

Verdict check_move(const View& view, const Action& action) {
  if (action.piece.is_cart()) return action.sneak ? no::cart_only_moves : check_cart_move(view, action);
  return action.verb == Verb::exit ? no::only_carts_exit : check_figure_move(view, action);
}

void offer_moves(Offers& offers, Piece piece) {
  if (piece.is_figure()) {
    offer_figure_moves(offers, {Verb::move, piece});
    if (!check_sneak(offers.view(), piece.figure())) {
      offer_figure_moves(offers, {.verb = Verb::move, .piece = piece, .sneak = true});
    }
    return;
  }
  const Reach reach(offers.view(), piece);
  for (const Stop& stop : reach.stops()) {
    if (reach.can_end_at(stop)) offers.add({.verb = Verb::move, .piece = piece, .hex = stop.hex, .tail = stop.from});
  }
  if (reach.way_out() != nullptr) offers.add({Verb::exit, piece});
}

void make_move(Referee& referee, const Action& action) {
  referee.progress().mover = {};
  if (action.piece.is_cart()) return move_cart(referee, action);
  move_figure(referee, action);
}

Verdict check_facing(const Position& position, const Action& action) {
  return position.figure(action.piece.figure()).facing == action.facing ? Verdict{no::same_facing} : std::nullopt;
}

void offer_facings(Offers& offers, FigureId id) {
  for (const Direction facing : DirectionSet::all())
    offers.consider({.verb = Verb::face, .piece = id, .facing = facing});
}

void face(Referee& referee, FigureId id, Direction facing) {
  referee.stand(id, referee.figure(id).hex, facing);
  if (referee.progress().mover == id) referee.progress().mover_faced = true;
  referee.tell(event::Faced{id, facing});
}

ReachOptions reach_options_for(const Position& position, const Action& move) {
  return {.pays_for_sneak = move.sneak, .spends_ap = !in_set_up(position)};
}

const Stop* stop_of(const Reach& reach, const Action& move) {
  if (move.piece.is_figure()) return reach.find(move.hex);
  if (move.verb == Verb::exit) return reach.way_out();
  return move.tail ? reach.find(move.hex, *move.tail) : nullptr;
}

void offer_adjustments(Offers& offers) {
  const View& view = offers.view();
  for (const FigureId id : view.figures(view.seat())) {
    if (!view.figure(id).on_map() || (!view.figure(id).waking && view.progress().step != Step::enter)) continue;
    offer_facings(offers, id);
    offers.consider({Verb::lift, id});
  }
  offers.consider({Verb::done});
}

void take_back(Referee& referee, Piece piece) {
  referee.take_off(piece, Status::waiting);
  referee.progress().mover = {};
  referee.tell(event::Lifted{piece});
}

void place_figure(Referee& referee, FigureId id, Hex hex) {
  const Direction facing = placed_facing(referee, referee.figure(id).seat, hex);
  referee.stand(id, hex, facing);
  referee.progress().mover = id;
  referee.progress().mover_faced = false;
  if (referee.heard()) referee.tell(event::Placed{id, {hex}, facing});
}

}  // namespace hexumpire::skirmish
