// Bringing the carts and their escort on before round 1: A8.

#include <algorithm>

#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// Hexes promised to carts that are not yet on the map.
using Reserved = StaticVector<Hex, std::size_t{2} * most_carts>;

/// Tries the carts from `last` down to `first`, the most cramped first.
bool carts_fit(const Position& position, Reserved& reserved, std::size_t first, std::size_t last) {
  const auto is_free = [&](Hex hex) {
    return position.is_free(hex) && std::ranges::find(reserved, hex) == reserved.end();
  };
  if (std::ranges::none_of(position.route().entry, is_free)) return false;
  while (last > first && position.open().carts[last - 1].on_map()) --last;
  if (last == first) return true;
  for (const CartSpot& spot : position.route().cart_spots) {
    if (spot.depth > position.scenario().cart_depth(last - 1)) break;
    if (!is_free(spot.lead) || !is_free(spot.tail)) continue;
    reserved.insert(reserved.end(), {spot.lead, spot.tail});
    const bool rest_fit = carts_fit(position, reserved, first, last - 1);
    reserved.resize(reserved.size() - 2);
    if (rest_fit) return true;
  }
  return false;
}

Piece next_cart(const Position& position) {
  const auto& carts = position.open().carts;
  const auto waiting = std::ranges::find(carts, Status::waiting, &Cart::status);
  return waiting == carts.end() ? Piece{} : Piece::cart(static_cast<std::size_t>(waiting - carts.begin()));
}

Verdict check_cart_place(const Position& position, const Action& action) {
  const Hex lead = action.hex;
  const Hex tail = action.tail.value_or(lead);
  const ByHex<int>& depth = position.route().depth;
  if (!position.map().ground[lead].is_road() || !position.map().ground[tail].is_road()) return no::cart_off_road;
  if (depth[lead] > position.scenario().cart_depth(action.piece.number())) return no::cart_too_deep;
  if (!position.is_free(lead) || !position.is_free(tail)) return no::occupied;
  const auto side = position.grid().side_between(lead, tail);
  if (!side || !position.map().open_sides(lead).contains(*side)) return no::cart_shape;
  if (depth[tail] > depth[lead]) return no::cart_backwards;
  Reserved reserved{lead, tail};
  if (!carts_fit(position, reserved, action.piece.number() + 1, position.open().carts.size())) {
    return no::carts_would_not_fit;
  }
  return std::nullopt;
}

/// Says why a hex that is named alone is no place for the leading end, if it is none.
Verdict check_leading_end(const Position& position, Action action) {
  const Verdict refusal = check_cart_place(position, action);
  if (refusal->code != no::cart_shape.code) return refusal;
  for (const Direction side : position.map().open_sides(action.hex)) {
    action.tail = position.grid().neighbour(action.hex, side);
    if (!check_cart_place(position, action)) return refusal;
  }
  return no::carts_would_not_fit;
}

Verdict check_carts(const View& view, const Action& action) {
  switch (action.verb) {
    case Verb::done: return next_cart(view) ? Verdict{no::carts_unplaced} : std::nullopt;
    case Verb::lift:
      return action.piece.is_cart() && view.cart(action.piece).on_map() ? std::nullopt : Verdict{no::nothing_to_lift};
    case Verb::place:
      if (action.piece != next_cart(view)) return no::carts_in_order;
      return action.tail ? check_cart_place(view, action) : check_leading_end(view, action);
    default: return carts_step.purpose;
  }
}

void apply_carts(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::done) return referee.ask(Step::enter, seat);
  if (action.verb == Verb::lift) return take_back(referee, action.piece);
  referee.stand_cart(action.piece, action.hex, *action.tail);
  if (referee.heard()) referee.tell(event::Placed{action.piece, {action.hex, *action.tail}});
}

void offer_carts(Offers& offers) {
  offers.consider_pieces(Verb::lift, Piece::Kind::cart, offers.view().open().carts.size());
  offers.consider({Verb::done});
}

void offer_cart_places(Offers& offers, Piece cart) {
  for (const CartSpot& spot : offers.view().route().cart_spots) {
    if (offers.has_enough()) return;
    offers.consider({.verb = Verb::place, .piece = cart, .hex = spot.lead, .tail = spot.tail});
  }
}

bool can_enter(const View& view, Piece piece) {
  if (!view.is_figure_of(view.seat(), piece) || view.figure(piece.figure()).status != Status::waiting) return false;
  const Reach reach(view, piece.figure(), {.spends_ap = false, .only_whether = true});
  return std::ranges::any_of(reach.stops(), [&](const Stop& stop) { return reach.can_end_at(stop); });
}

Verdict check_entering(const View& view, const Action& action) {
  if (action.verb == Verb::done) {
    for (const FigureId id : view.figures(view.seat())) {
      if (can_enter(view, id)) return no::figures_must_enter;
    }
    return std::nullopt;
  }
  if (action.verb != Verb::move && action.verb != Verb::face && action.verb != Verb::lift) return enter_step.purpose;
  if (!view.is_figure_of(view.seat(), action.piece)) return action.piece.is_cart() ? enter_step.purpose : no::not_yours;
  const bool entered = view.figure(action.piece.figure()).on_map();
  if (action.verb == Verb::lift) return entered ? std::nullopt : Verdict{no::nothing_to_lift};
  if (action.verb == Verb::face) return entered ? check_facing(view, action) : no::not_on_map;
  return entered ? no::already_acted : check_move(view, action);
}

void apply_entering(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::move) return make_move(referee, action);
  if (action.verb == Verb::face) return face(referee, action.piece.figure(), action.facing);
  if (action.verb == Verb::lift) return take_back(referee, action.piece);
  referee.progress().mover = {};
  // With no hidden groups the Destroyer comes on in the same way, from the other end.
  if (seat == referee.protector() && referee.settings().groups == 0) return referee.ask(Step::enter, other(seat));
  referee.begin_round();
}

}  // namespace

const StepRules carts_step{
    .purpose = {"wrong_step", "A8", "The Protector must first place the carts."},
    .check = check_carts,
    .apply = apply_carts,
    .offer = offer_carts,
    .is_ready = [](const View& view, Piece piece) { return piece == next_cart(view); },
    .offer_for = offer_cart_places,
};

const StepRules enter_step{
    .purpose = {"wrong_step", "A8", "The figures must first enter the map, each by one move."},
    .check = check_entering,
    .apply = apply_entering,
    .offer = offer_adjustments,
    .is_ready = can_enter,
    .offer_for = offer_moves,
};

bool carts_fit(const Position& position) {
  Reserved reserved;
  return carts_fit(position, reserved, 0, position.open().carts.size());
}

}  // namespace hexumpire::skirmish
