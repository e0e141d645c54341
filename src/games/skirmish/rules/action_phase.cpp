// Who acts first (K5), and a seat's action phase (K6): shots (K12), Fast Strike (K21) and the first token (A9).

#include <algorithm>

#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

/// K6: it is the viewer's piece, and has yet to move or shoot.
Verdict check_may_act(const View& view, Piece piece) {
  if (piece.is_roadblock()) return no::roadblock_fixed;
  if (piece.is_token()) return no::token_fixed;
  if (piece.is_cart() && view.seat() == view.protector()) {
    if (!view.cart(piece).on_map()) return no::not_on_map;
    return view.cart(piece).acted ? Verdict{no::already_acted} : std::nullopt;
  }
  if (!view.is_figure_of(view.seat(), piece)) return no::not_yours;
  const Figure& figure = view.figure(piece.figure());
  if (figure.status == Status::hidden) return no::still_hidden;
  if (figure.status >= Status::dead) return no::not_on_map;
  return figure.acted ? Verdict{no::already_acted} : std::nullopt;
}

Verdict check_standing_action(const View& view, const Action& action) {
  if (const Verdict refusal = check_may_act(view, action.piece)) return refusal;
  if (action.piece.is_cart()) return no::cart_only_moves;
  if (!view.figure(action.piece.figure()).on_map()) return no::not_on_map;
  return action.verb == Verb::shoot ? check_shot(view, action.piece.figure(), action.target) : std::nullopt;
}

Verdict check_strike(const View& view, const Action& action) {
  if (const Verdict refusal = check_ability(view, action.piece, Ability::fast_strike)) return refusal;
  if (view.progress().mover != action.piece) return no::strike_after_move;
  if (action.target.is_cart() || action.target.is_roadblock()) return no::no_ability_in_wrecking;
  const auto is_named = [&](FigureId foe) { return action.target == foe; };
  if (std::ranges::none_of(view.enemies_in_kill_zone(action.piece.figure()), is_named)) return no::strike_target;
  return std::nullopt;
}

Verdict check_activation(const View& view, Piece token) {
  if (!view.destroys(view.seat())) return no::tokens_are_destroyers;
  if (!token.is_token() || !view.token(token).on_map()) return no::not_a_token;
  return view.progress().activations > 0 ? Verdict{no::one_activation} : std::nullopt;
}

Verdict check_action(const View& view, const Action& action) {
  if (action.verb == Verb::strike) return check_strike(view, action);
  if (action.verb == Verb::face) {
    return view.progress().mover == action.piece ? check_facing(view, action) : no::facing_settled;
  }
  if (must_strike(view)) return no::must_strike;
  switch (action.verb) {
    case Verb::move:
    case Verb::exit: {
      const Verdict refusal = check_may_act(view, action.piece);
      return refusal ? refusal : check_move(view, action);
    }
    case Verb::turn:
    case Verb::shoot: return check_standing_action(view, action);
    case Verb::activate: return check_activation(view, action.piece);
    case Verb::use: return no::ability_out_of_time;
    case Verb::done: return std::nullopt;
    default: return action_step.purpose;
  }
}

/// K9: turning on the spot counts as the figure's move, and draws no free attack.
void turn_on_the_spot(Referee& referee, FigureId id, Direction facing) {
  referee.figure(id).acted = true;
  referee.progress().mover = id;
  face(referee, id, facing);
}

void shoot(Referee& referee, FigureId shooter, FigureId target) {
  Figure& figure = referee.figure(shooter);
  figure.acted = true;
  const Direction facing = referee.grid().towards(figure.hex, referee.figure(target).hex, figure.facing);
  if (facing != figure.facing) face(referee, shooter, facing);
  begin_attack(referee, {.kind = AttackKind::shot, .seat = figure.seat, .striker = shooter, .target = target},
               shot_dice(referee, shooter, target));
}

void strike(Referee& referee, FigureId striker, FigureId target) {
  referee.use(striker, Ability::fast_strike, target);
  const Seat seat = referee.figure(striker).seat;
  begin_attack(referee, {.kind = AttackKind::strike, .seat = seat, .striker = striker, .target = target},
               strike_dice(referee, striker, target));
}

void apply_action(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::face) return face(referee, action.piece.figure(), action.facing);
  referee.progress().mover = {};
  switch (action.verb) {
    case Verb::turn: return turn_on_the_spot(referee, action.piece.figure(), action.facing);
    case Verb::shoot: return shoot(referee, action.piece.figure(), action.target.figure());
    case Verb::strike: return strike(referee, action.piece.figure(), action.target.figure());
    case Verb::activate: ++referee.progress().activations; return activate(referee, action.piece);
    case Verb::done:
      return seat == referee.progress().attacker ? begin_action_phase(referee, other(seat)) : begin_combat(referee);
    default: return make_move(referee, action);
  }
}

void offer_action(Offers& offers) {
  const View& view = offers.view();
  if (const Piece mover = view.progress().mover) {
    offer_facings(offers, mover.figure());
    for (const FigureId foe : view.enemies_in_kill_zone(mover.figure())) offers.consider({Verb::strike, mover, foe});
  }
  offers.consider_pieces(Verb::activate, Piece::Kind::token, view.open().tokens.size());
  offers.consider({Verb::done});
}

void offer_actions_of(Offers& offers, Piece piece) {
  const View& view = offers.view();
  // One that stands on the map can always turn, so it has a choice whatever its moves are.
  const bool can_turn = piece.is_figure() && view.figure(piece.figure()).on_map();
  if (!can_turn || !offers.only_counts()) offer_moves(offers, piece);
  if (!can_turn) return;
  for (const Direction facing : DirectionSet::all())
    offers.consider({.verb = Verb::turn, .piece = piece, .facing = facing});
  if (view.profile(piece.figure()).ranged_dice == 0 || offers.has_enough()) return;
  for (const FigureId foe : view.figures(other(view.seat()))) offers.consider({Verb::shoot, piece, foe});
}

void choose_order(Referee& referee, Seat seat, const Action& action) {
  const Seat attacker = action.number == as_attacker ? seat : other(seat);
  referee.progress().attacker = attacker;
  referee.tell(event::Chose{seat, action});
  referee.ask(Step::stances, attacker);
}

}  // namespace

const StepRules order_step{
    .purpose = {"wrong_step", "K5", "The winner of the strategy roll must first choose to attack or defend."},
    .check = check_verb<Verb::choose>,
    .apply = choose_order,
    .offer = [](Offers& offers) { offers.consider_numbers(Verb::choose, 2); },
};

const StepRules action_step{
    .purpose = {"wrong_step", "K6", "This is an action phase: each piece may move or shoot, once."},
    .check = check_action,
    .apply = apply_action,
    .offer = offer_action,
    .is_ready = [](const View& view, Piece piece) { return !check_may_act(view, piece) && !must_strike(view); },
    .offer_for = offer_actions_of,
};

void begin_action_phase(Referee& referee, Seat seat) {
  referee.tell(event::PhaseBegan{seat});
  referee.ask(Step::action, seat);
}

bool must_strike(const Position& position) {
  const Piece mover = position.progress().mover;
  return mover && position.profile(mover.figure()).has_free(Ability::fast_strike) &&
         position.faces_an_enemy(mover.figure());
}

Verdict check_shot(const Position& position, FigureId shooter, Piece target) {
  const Figure& figure = position.figure(shooter);
  const Profile& profile = position.profile(shooter);
  if (profile.ranged_dice == 0) return no::no_ranged_attack;
  if (target.is_cart()) return no::cart_immune;
  if (target.is_roadblock()) return no::roadblock_immune;
  if (target.is_token()) return no::token_untouchable;
  if (!position.is_figure_of(other(figure.seat), target) || !position.figure(target.figure()).on_map()) {
    return no::not_an_enemy;
  }
  if (position.in_enemy_kill_zone(figure.seat, figure.hex)) return no::engaged;
  const Hex there = position.figure(target.figure()).hex;
  const int distance = position.grid().distance(figure.hex, there);
  if (distance > profile.range) return no::out_of_range;
  if (position.sees(figure.hex, there)) return std::nullopt;
  const int limit = position.settings().sight_limit;
  return limit > 0 && distance > limit ? no::fog : no::out_of_sight;
}

}  // namespace hexumpire::skirmish
