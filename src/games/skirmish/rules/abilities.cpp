// Switching abilities on: in the strategy phase (K23), and before the chains are rolled (K17, K24 to K26).

#include <algorithm>

#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

Verdict check_stance(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::use) return stances_step.purpose;
  if (action.ability != Ability::stalwart) return no::ability_out_of_time;
  return action.target ? no::takes_no_target : check_ability(view, action.piece, action.ability);
}

void apply_stance(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::use) return referee.use(action.piece.figure(), action.ability);
  if (seat == referee.progress().attacker) return referee.ask(Step::stances, other(seat));
  begin_action_phase(referee, other(seat));
}

void offer_stances(Offers& offers) {
  for (const FigureId id : offers.view().figures(offers.view().seat())) {
    offers.consider({.verb = Verb::use, .piece = id, .ability = Ability::stalwart});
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

}  // namespace

const StepRules stances_step{
    .purpose = {"wrong_step", "K5", "Strategy abilities are switched on first, by the attacker and then the defender."},
    .check = check_stance,
    .apply = apply_stance,
    .offer = offer_stances,
};

const StepRules abilities_step{
    .purpose = {"wrong_step", "K17", "Both sides name their abilities before either rolls."},
    .check = check_combat_ability,
    .apply = apply_combat_ability,
    .offer = offer_combat_abilities,
};

Verdict check_ability(const View& view, Piece piece, Ability ability) {
  if (!view.is_figure_of(view.seat(), piece)) return no::not_yours;
  const FigureId id = piece.figure();
  if (!view.price(id, ability)) return no::lacks_ability;
  if (!view.figure(id).on_map()) return no::not_on_map;
  if (view.figure(id).used.contains(ability)) return no::ability_used;
  if (!view.can_use(id, ability)) return no::lacks_ap;
  return std::nullopt;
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

void foresee_free_abilities(Board& board) {
  const Seat attacker = board.progress().attacker.value_or(blue);
  for (const Seat seat : {attacker, other(attacker)}) {
    for_each_free_ability(board, seat, [&](const StaticVector<Action, 3>& uses) { take_effect(board, uses[0]); });
  }
}

}  // namespace hexumpire::skirmish
