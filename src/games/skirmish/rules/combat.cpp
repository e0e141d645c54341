// The order of the combat phase: targets (A12), abilities (K17, K24 to K26), chains, wrecking (A13), the dead (K18).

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

bool watches_one_who_adds_dice(const Position& position, FigureId id, Seat seat, Piece target) {
  return position.is_figure_of(seat, target) && position.figure(target.figure()).on_map() &&
         position.has_in_kill_zone(id, position.figure(target.figure()).hex) && adds_dice(position, target.figure());
}

/// For a figure that can switch the ability on.
Verdict check_use(const Position& position, const Action& use) {
  const FigureId id = use.piece.figure();
  const Figure& figure = position.figure(id);
  if (figure.target) return no::no_ability_in_wrecking;
  switch (use.ability) {
    case Ability::spearman:
      if (figure.chain != 0) return no::spearman_linked;
      if (!watches_one_who_adds_dice(position, id, figure.seat, use.target)) return no::spearman_target;
      return std::nullopt;
    case Ability::berserker:
      if (use.target) return no::takes_no_target;
      return position.enemies_in_kill_zone(id).empty() ? Verdict{no::berserker_idle} : std::nullopt;
    case Ability::dirty_fighting:
      if (!watches_one_who_adds_dice(position, id, other(figure.seat), use.target)) return no::dirty_target;
      return std::nullopt;
    default: return no::ability_out_of_time;
  }
}

Verdict check_combat_ability(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::use) return abilities_step.purpose;
  const Verdict refusal = check_ability(view, action.piece, action.ability);
  return refusal ? refusal : check_use(view, action);
}

/// The legal uses of Spearman or Dirty Fighting by one figure.
StaticVector<Action, 3> aimed_uses(const Position& position, FigureId id, Ability ability) {
  StaticVector<Action, 3> uses;
  if (!position.can_use(id, ability)) return uses;
  const Seat seat = position.figure(id).seat;
  for (const FigureId target : position.in_kill_zone(id, ability == Ability::spearman ? seat : other(seat))) {
    const Action use{.verb = Verb::use, .piece = id, .target = target, .ability = ability};
    if (!check_use(position, use)) uses.push_back(use);
  }
  return uses;
}

void take_effect(Board& board, const Action& use) {
  if (use.ability == Ability::spearman) board.figure(use.piece.figure()).supports = use.target;
  if (use.ability == Ability::dirty_fighting) ++board.figure(use.target.figure()).fouled;
}

void use_combat_ability(Referee& referee, const Action& use) {
  referee.use(use.piece.figure(), use.ability, use.target);
  take_effect(referee, use);
}

/// K4: a free Spearman or Dirty Fighting is always on. Calls `visit` with the ways to aim each that is not yet aimed.
template <class Visit>
void for_each_free_ability(const Position& position, Seat seat, const Visit& visit) {
  for (const FigureId id : position.figures(seat)) {
    for (const Ability ability : {Ability::spearman, Ability::dirty_fighting}) {
      if (!position.profile(id).has_free(ability)) continue;
      if (const auto uses = aimed_uses(position, id, ability); !uses.empty()) visit(uses);
    }
  }
}

void ask_for_abilities(Referee& referee, Seat seat) {
  referee.ask(Step::abilities, seat);
  const auto outcome = [&](const Action& use) -> std::size_t {
    return use.ability == Ability::spearman ? referee.figure(use.target.figure()).chain : use.target.number();
  };
  for_each_free_ability(referee, seat, [&](const StaticVector<Action, 3>& uses) {
    const auto like_the_first = [&](const Action& use) { return outcome(use) == outcome(uses[0]); };
    if (std::ranges::all_of(uses, like_the_first)) use_combat_ability(referee, uses[0]);
  });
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

void apply_combat_ability(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::use) return use_combat_ability(referee, action);
  for_each_free_ability(referee, seat,
                        [&](const StaticVector<Action, 3>& uses) { use_combat_ability(referee, uses[0]); });
  if (seat == referee.progress().attacker) return ask_for_abilities(referee, other(seat));
  // As if the defender had just rolled in a chain before the first.
  referee.progress().attack = {.kind = AttackKind::chain, .seat = seat, .chain = 0};
  continue_combat(referee);
}

void offer_combat_abilities(Offers& offers) {
  for (const FigureId id : offers.view().figures(offers.view().seat())) {
    if (offers.view().can_use(id, Ability::berserker))
      offers.consider({.verb = Verb::use, .piece = id, .ability = Ability::berserker});
    for (const Ability ability : {Ability::spearman, Ability::dirty_fighting}) {
      for (const Action& use : aimed_uses(offers.view(), id, ability)) offers.add(use);
    }
  }
  offers.consider({Verb::done});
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

const StepRules abilities_step{
    .purpose = {"wrong_step", "K17", "Both sides name their abilities before either rolls."},
    .check = check_combat_ability,
    .apply = apply_combat_ability,
    .offer = offer_combat_abilities,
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

void foresee_free_abilities(Board& board) {
  const Seat attacker = board.progress().attacker.value_or(blue);
  for (const Seat seat : {attacker, other(attacker)}) {
    for_each_free_ability(board, seat, [&](const StaticVector<Action, 3>& uses) { take_effect(board, uses[0]); });
  }
}

}  // namespace hexumpire::skirmish
