// C25: the person's word that a result from a table needs, where the computer plays the other side.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

Verdict check_witnesses(const View& view, const Action& action) {
  const Battle* battle = view.battle(action.battle);
  if (battle == nullptr || !battle->needs_witness) return no::no_witness_wanted;
  const SeatSet witnesses = witnesses_of(view, *battle);
  if (action.verb == Verb::abstain) {
    if (!witnesses.contains(view.seat()) || battle->claimant == view.seat()) return no::not_a_witness;
    return unless(!battle->abstained.contains(view.seat()), no::no_change);
  }
  if (battle->claimant != view.seat()) return no::not_the_claimant;
  if (!(witnesses - battle->nations()).contains(*action.nation)) return no::not_to_be_shown;
  return unless(!battle->shown.contains(*action.nation), no::no_change);
}

void apply_witnesses(Referee& referee, Actor actor, const Action& action) {
  Battle& battle = referee.battle_numbered(action.battle);
  if (action.verb == Verb::abstain) {
    battle.abstained.add(*actor.seat);
    return referee.announce(event::Abstained{battle, *actor.seat});
  }
  battle.shown.add(*action.nation);
  // Those who still stand are no part of the result, so they stay secret.
  event::LossesShown shown{battle, *action.nation};
  std::ranges::copy_if(
      referee.line_up(battle.key).combatants, std::back_inserter(shown.lost),
      [](const Combatant& each) { return each.fate != Fate::stands || each.hits != each.hits_before; });
  referee.tell(Audience::only(battle.nations() | SeatSet{*action.nation}), std::move(shown));
}

void offer_witnesses(const View& view, Actions& actions) {
  for (const Battle& battle : view.open().battles) {
    if (!battle.needs_witness) continue;
    actions.push_back({.verb = Verb::abstain, .battle = battle.key});
    for (const Seat nation : view.players())
      actions.push_back({.verb = Verb::show, .nation = nation, .battle = battle.key});
  }
}

}  // namespace

const ActionHandler witnesses_handler{Verb::show, check_witnesses, apply_witnesses, offer_witnesses};

void weigh_confirmations(Referee& referee, Battle& battle) {
  if (battle.vouched.empty() && referee.progress().people) {
    if (witnesses_of(referee, battle).contains(*battle.claimant))
      return take_witness(referee, Actor::of(*battle.claimant), battle);
    const LineUp& line_up = referee.line_up(battle.key);
    battle.needs_witness = true;
    battle.winner = winner_by(referee.scenario(), line_up, line_up.claim);
    return referee.announce(event::WitnessWanted{battle});
  }
  if (referee.progress().people && battle.vouched != battle.confirmed)
    referee.announce(event::Vouched{battle, Actor::Kind::seat, battle.vouched});
  settle_claim(referee, battle);
}

Verdict check_witness(const View& view, const Battle& battle) {
  return unless(!view.viewer().seat || witnesses_of(view, battle).contains(view.seat()), no::not_a_witness);
}

void take_witness(Referee& referee, Actor witness, Battle& battle) {
  referee.announce(event::Vouched{battle, witness.kind, witness.seat ? SeatSet{*witness.seat} : SeatSet{}});
  settle_claim(referee, battle);
}

}  // namespace hexumpire::campaign
