// The order of the combat phase: targets (A12), abilities.cpp, chains, wrecking (A13), the dead (K18).

#include <algorithm>

#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

StaticVector<Piece, 3> wrecking_targets(const Position& position, FigureId id) {
  const Figure& figure = position.figure(id);
  return figure.on_map() ? position.wrecking_targets(figure.seat, figure.hex, figure.facing) : StaticVector<Piece, 3>{};
}

Verdict check_target(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::attack && action.verb != Verb::lift) return targets_step.purpose;
  if (!view.is_figure_of(view.seat(), action.piece)) return no::not_yours;
  const bool declared = static_cast<bool>(view.figure(action.piece.figure()).target);
  if (action.verb == Verb::lift) return declared ? std::nullopt : Verdict{no::nothing_to_lift};
  if (action.target.is_token()) return no::token_untouchable;
  const auto targets = wrecking_targets(view, action.piece.figure());
  if (std::ranges::find(targets, action.target) == targets.end()) return no::not_in_front;
  return declared ? Verdict{no::already_declared} : std::nullopt;
}

void offer_targets(Offers& offers) {
  for (const FigureId id : offers.view().figures(offers.view().seat())) {
    for (const Piece target : wrecking_targets(offers.view(), id)) offers.consider({Verb::attack, id, target});
    if (offers.view().figure(id).target) offers.consider({Verb::lift, id});
  }
  offers.consider({Verb::done});
}

void apply_target(Referee& referee, Seat seat, const Action& action) {
  if (action.verb != Verb::done) {
    referee.figure(action.piece.figure()).target = action.target;
    referee.tell(event::Declared{action.piece.figure(), action.target});
  } else if (seat == referee.progress().attacker) {
    referee.ask(Step::targets, other(seat));
  } else {
    ask_for_abilities(referee, other(seat));
  }
}

/// K17: rolls the next attack, chain by chain and the attacker first. False if none is left.
bool roll_next_chain(Referee& referee) {
  Attack attack = referee.progress().attack;
  while (attack.kind == AttackKind::chain) {
    attack.seat = other(attack.seat);
    if (attack.seat == referee.progress().attacker && ++attack.chain > referee.progress().chain_count) break;
    if (const int dice = pool(referee, attack.chain, attack.seat); dice > 0) {
      begin_attack(referee, attack, dice);
      return true;
    }
  }
  return false;
}

/// A13: each attack on a cart or the roadblock is rolled alone, even by the dead, until the target is wrecked.
bool roll_next_wrecking(Referee& referee) {
  const Seat attacker = *referee.progress().attacker;
  for (const Seat seat : {attacker, other(attacker)}) {
    for (const FigureId id : referee.figures(seat)) {
      const Piece target = std::exchange(referee.figure(id).target, {});
      if (!target || referee.wounds(target) == 0) continue;
      begin_attack(referee, {.kind = AttackKind::wrecking, .seat = seat, .striker = id, .target = target},
                   referee.profile(id).attacks);
      return true;
    }
  }
  return false;
}

/// K18: the dead leave the map when the combat phase ends.
void remove_the_dead(Referee& referee) {
  for (const FigureId id : referee.figures()) {
    if (referee.figure(id).on_map()) referee.remove_if_dead(id);
  }
  if (referee.open().roadblock.on_map()) referee.remove_if_dead(Piece::roadblock());
  for (std::size_t number = 0; number < referee.open().carts.size(); ++number) {
    if (referee.open().carts[number].on_map()) referee.remove_if_dead(Piece::cart(number));
  }
}

}  // namespace

const StepRules targets_step{
    .purpose = {"wrong_step", "A12",
                "Attacks on carts and the roadblock are declared first, the attacker's before the defender's."},
    .check = check_target,
    .apply = apply_target,
    .offer = offer_targets,
};

void begin_combat(Referee& referee) {
  mark_chains(referee);
  referee.tell(event::PhaseBegan{});
  referee.ask(Step::targets, *referee.progress().attacker);
}

void continue_combat(Referee& referee) {
  if (roll_next_chain(referee) || roll_next_wrecking(referee)) return;
  referee.progress().attack = {};
  remove_the_dead(referee);
  if (referee.settings().has_zones()) return end_round_for_points(referee);
  referee.end_round();
}

}  // namespace hexumpire::skirmish
