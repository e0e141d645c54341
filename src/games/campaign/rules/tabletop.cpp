// C20: the result of a battle that is fought with miniatures.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

/// The combatant that the action names by its side and place, or the end.
template <class AnyLineUp>
auto combatant_named(AnyLineUp& line_up, const Action& action) {
  int place = 0;
  return std::ranges::find_if(
      line_up.combatants, [&](const Combatant& each) { return each.role == action.role && ++place == action.number; });
}

Verdict check_claim(const Scenario& scenario, const LineUp& line_up, Claim claim) {
  const auto has_nothing = [&](Role role) {
    const battle::Losses losses = losses_of(scenario, line_up, role);
    return losses.lost == losses.of;
  };
  const std::optional<Role> winner = winner_by(scenario, line_up, claim);
  if (!winner) return unless(has_nothing(Role::defender) == has_nothing(Role::attacker), no::swept_is_no_draw);
  return unless(!has_nothing(*winner), winner == Role::defender ? no::defender_has_nothing : no::attacker_has_nothing);
}

Verdict check_tabletop(const View& view, const Action& action) {
  if (const Battle* battle = view.battle(action.battle);
      action.verb == Verb::confirm && battle != nullptr && battle->needs_witness)
    return check_witness(view, *battle);
  const bool is_organiser = view.viewer() == Viewer::organiser();
  if (is_organiser && view.line_up(action.battle) == nullptr) return no::uninspected;
  if (const Verdict refusal = check_in_battle(view, action.battle)) return refusal;
  const Battle& battle = *view.battle(action.battle);
  const LineUp& line_up = *view.line_up(action.battle);
  if (battle.way != Way::table) return no::not_on_tabletop;

  const std::optional<Seat> seat = view.viewer().seat;
  if (action.verb == Verb::confirm || action.verb == Verb::dispute) {
    if (!seat) return no::not_for_officials;
    if (action.verb == Verb::dispute) return unless(battle.claimant || !battle.disputed, no::no_change);
    return unless(battle.claimant && awaited_for(view, battle).contains(*seat), no::unclaimed);
  }
  if (seat && battle.claimant) return no::claimed;
  if (action.verb == Verb::result) return check_claim(view.scenario(), line_up, action.claim);
  const auto combatant = combatant_named(line_up, action);
  if (combatant == line_up.combatants.end()) return no::was_not_there;
  return unless(combatant->fate != action.fate, no::no_change);
}

void apply_tabletop(Referee& referee, Actor actor, const Action& action) {
  Battle& battle = referee.battle_numbered(action.battle);
  LineUp& line_up = referee.line_up(action.battle);
  if (action.verb == Verb::confirm) {
    if (battle.needs_witness) return take_witness(referee, actor, battle);
    battle.confirmed.add(*actor.seat);
    if (referee.progress().people && !referee.computers().contains(*actor.seat)) battle.vouched.add(*actor.seat);
    if (awaited_for(referee, battle).empty()) weigh_confirmations(referee, battle);
    return;
  }
  drop_claim(battle);
  line_up.claim = action.claim;
  if (action.verb == Verb::fate) {
    combatant_named(line_up, action)->fate = action.fate;
  } else if (action.verb == Verb::dispute) {
    battle.disputed = true;
    referee.announce(event::Disputed{battle, *actor.seat});
  } else if (actor.seat) {
    battle.claimant = actor.seat;
    referee.tell(Audience::only(battle.nations()), event::Claimed{battle, action.claim});
  } else {
    referee.announce(event::Ruled{actor.kind, action});
    // C25: a host who plays could rule on a battle of their own.
    const bool has_computer = battle.nations() - referee.computers() != battle.nations();
    if (actor == Actor::organiser() && has_computer) return take_witness(referee, actor, battle);
    settle_claim(referee, battle);
  }
}

void offer_tabletop(const View& view, Actions& actions) {
  for (const Battle& battle : view.open().battles) {
    const LineUp* line_up = view.line_up(battle.key);
    if (battle.way != Way::table || battle.over) continue;
    for (const Verb verb : {Verb::confirm, Verb::dispute}) actions.push_back({.verb = verb, .battle = battle.key});
    if (line_up == nullptr) continue;
    for (const Claim claim : {Claim::defender, Claim::attacker, Claim::draw, Claim::time})
      actions.push_back({.verb = Verb::result, .battle = battle.key, .claim = claim});
    for (std::array<int, 2> places{}; const Combatant& each : line_up->combatants) {
      const int place = ++places[index(each.role)];
      for (const Fate fate : {Fate::stands, Fate::destroyed, Fate::left})
        actions.push_back({.verb = Verb::fate, .battle = battle.key, .number = place, .role = each.role, .fate = fate});
    }
  }
}

}  // namespace

const ActionHandler tabletop_handler{Verb::fate, check_tabletop, apply_tabletop, offer_tabletop};

void drop_claim(Battle& battle) {
  battle.claimant.reset();
  battle.winner.reset();
  battle.needs_witness = false;
  battle.confirmed = battle.vouched = battle.shown = battle.abstained = {};
}

void settle_claim(Referee& referee, Battle& battle) {
  const LineUp& line_up = referee.line_up(battle.key);
  battle.needs_witness = false;
  end_battle(referee, battle, winner_by(referee.scenario(), line_up, line_up.claim));
}

Fate fate_named(const LineUp& line_up, const Action& action) { return combatant_named(line_up, action)->fate; }

battle::Losses losses_of(const Scenario& scenario, const LineUp& line_up, Role role) {
  battle::Losses losses;
  for (const Combatant& each : line_up.combatants) {
    if (each.role != role) continue;
    losses.of += scenario.ap(each.type);
    losses.lost += each.fate == Fate::stands ? 0 : scenario.ap(each.type);
  }
  return losses;
}

std::optional<Role> winner_by(const Scenario& scenario, const LineUp& line_up, Claim claim) {
  if (claim == Claim::defender) return Role::defender;
  if (claim == Claim::attacker) return Role::attacker;
  if (claim == Claim::draw) return std::nullopt;
  for (const Role role : both_roles) {
    if (battle::loses_at_nightfall(losses_of(scenario, line_up, role), losses_of(scenario, line_up, other(role))))
      return other(role);
  }
  return std::nullopt;
}

}  // namespace hexumpire::campaign
