// Hidden groups come out: A9 and A10.

#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

Hex waking_hex(const Position& position) { return position.open().tokens[position.progress().waking_token].hex; }

/// A9: how far from the token's hex the nearest free hex lies, if there is one.
std::optional<int> nearest_room(const Position& position) {
  const grid::HexGrid& grid = position.grid();
  for (int radius = 0; radius <= grid.columns() + grid.rows(); ++radius) {
    bool has_room = false;
    grid.for_each_in_ring(waking_hex(position), radius, [&](Hex hex) { has_room = has_room || position.is_free(hex); });
    if (has_room) return radius;
  }
  return std::nullopt;
}

bool is_waking(const View& view, Piece piece) { return piece.is_figure() && view.figure(piece.figure()).waking; }

bool awaits_place(const View& view, Piece piece) {
  return is_waking(view, piece) && !view.figure(piece.figure()).on_map() && nearest_room(view);
}

Verdict check_place(const View& view, const Action& action) {
  if (!awaits_place(view, action.piece)) return no::not_in_group;
  if (!view.map().ground[action.hex].is_passable()) return no::impassable;
  if (!view.is_free(action.hex)) return no::occupied;
  if (view.grid().distance(waking_hex(view), action.hex) != nearest_room(view)) return no::not_nearest;
  return std::nullopt;
}

Verdict check_deploying(const View& view, const Action& action) {
  const bool placed = is_waking(view, action.piece) && view.figure(action.piece.figure()).on_map();
  switch (action.verb) {
    case Verb::place: return check_place(view, action);
    case Verb::face: return placed ? check_facing(view, action) : no::facing_settled;
    case Verb::lift: return placed ? std::nullopt : Verdict{no::nothing_to_lift};
    case Verb::done:
      for (const FigureId id : view.figures(view.seat())) {
        if (awaits_place(view, id)) return no::group_unplaced;
      }
      return std::nullopt;
    default: return deploy_step.purpose;
  }
}

void apply_deploying(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::face) return face(referee, action.piece.figure(), action.facing);
  if (action.verb == Verb::lift) return take_back(referee, action.piece);
  if (action.verb == Verb::place) return place_figure(referee, action.piece.figure(), action.hex);
  referee.progress().mover = {};
  for (Figure& figure : referee.open().figures) figure.waking = false;
  referee.ask(referee.progress().activations == 1 ? Step::second_token : Step::action, seat);
}

void offer_waking_places(Offers& offers, Piece piece) {
  const View& view = offers.view();
  view.grid().for_each_in_ring(waking_hex(view), *nearest_room(view),
                               [&](Hex hex) { offers.consider({.verb = Verb::place, .piece = piece, .hex = hex}); });
}

Verdict check_second_token(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::activate) return second_token_step.purpose;
  if (!action.piece.is_token() || !view.token(action.piece).on_map()) return no::not_a_token;
  const int distance = view.grid().distance(waking_hex(view), view.token(action.piece).hex);
  return distance > view.settings().second_token_range ? Verdict{no::token_too_far} : std::nullopt;
}

void try_second_token(Referee& referee, Seat seat, const Action& action) {
  referee.ask(Step::action, seat);
  if (action.verb == Verb::done) return;
  ++referee.progress().activations;
  const int face = referee.roll(RollPurpose::waking, seat);
  const bool wakes = face <= referee.settings().second_token_roll;
  referee.tell(event::TriedToken{action.piece, face, wakes});
  if (wakes) activate(referee, action.piece);
}

void offer_second_token(Offers& offers) {
  offers.consider_pieces(Verb::activate, Piece::Kind::token, offers.view().open().tokens.size());
  offers.consider({Verb::done});
}

}  // namespace

const StepRules deploy_step{
    .purpose = {"wrong_step", "A9", "The group that was activated must first be placed."},
    .check = check_deploying,
    .apply = apply_deploying,
    .offer = offer_adjustments,
    .is_ready = awaits_place,
    .offer_for = offer_waking_places,
};

const StepRules second_token_step{
    .purpose = {"wrong_step", "A10", "The Destroyer must first name a second token, or let the chance pass."},
    .check = check_second_token,
    .apply = try_second_token,
    .offer = offer_second_token,
};

void activate(Referee& referee, Piece token) {
  const Seat seat = referee.destroyer();
  const std::uint8_t group = std::exchange(referee.sealed().group_under[token.number()], 0);
  referee.take_off(token, Status::dead);
  referee.token(token).group = group;
  referee.progress().waking_token = static_cast<std::uint8_t>(token.number());

  event::Activated activated{token, referee.token(token).hex, group};
  for (const FigureId id : referee.figures(seat)) {
    std::uint8_t& own_group = referee.secrets(seat).group_of[index(id)];
    if (own_group != group) continue;
    own_group = 0;
    referee.figure(id).status = Status::waiting;
    referee.figure(id).waking = true;
    if (referee.heard()) activated.figures.push_back(id);
  }
  referee.tell(std::move(activated));
  referee.ask(Step::deploy, seat);
}

}  // namespace hexumpire::skirmish
