// C20: the result of a battle that is fought with miniatures.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"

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

/// C40, C43: the lines of the form that are not about one element.
Verdict check_totals(const Scenario& scenario, const LineUp& line_up, const Action& action) {
  if (action.verb == Verb::feat) {
    if (!scenario.settings.prestige || action.number >= std::ssize(scenario.feats)) return no::no_prestige;
    const bool is_done = (line_up.feats[index(action.role)] & feat_bit(static_cast<std::size_t>(action.number))) != 0;
    return unless(is_done != action.yes, no::no_change);
  }
  if (!scenario.settings.bare_points) return no::not_bare_points;
  const battle::Losses losses = points_lost(scenario, line_up, *action.nation);
  return action.amount > losses.of ? no::too_few_points : unless(action.amount != losses.lost, no::no_change);
}

/// C41: one that is destroyed has taken all its hits.
int hits_shown(const Scenario& scenario, const Combatant& each) {
  return each.fate == Fate::destroyed ? scenario.unit(each.type).hits : each.hits;
}

Verdict check_hits(const Scenario& scenario, const Combatant& each, int hits) {
  const Unit& unit = scenario.unit(each.type);
  if (unit.hits == 1 || unit.is_points) return no::has_no_hits;
  if (hits < each.hits_before || hits > unit.hits) return no::hits_count;
  return unless(hits != hits_shown(scenario, each), no::no_change);
}

/// Any number of points is legal, but only whole blocks are listed.
void offer_totals(const Scenario& scenario, const Battle& battle, const LineUp& line_up, Actions& actions) {
  for (const Role role : both_roles) {
    for (int feat = 0; feat < std::ssize(scenario.feats); ++feat) {
      for (const bool yes : {false, true})
        actions.push_back({.verb = Verb::feat, .battle = battle.key, .number = feat, .role = role, .yes = yes});
    }
  }
  if (!scenario.settings.bare_points) return;
  for (const Seat nation : battle.nations()) {
    const int all = points_lost(scenario, line_up, nation).of;
    for (int points = 0; points <= all; points += scenario.ap(points_block))
      actions.push_back({.verb = Verb::losses, .nation = nation, .battle = battle.key, .amount = points});
  }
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
  if (action.verb == Verb::losses || action.verb == Verb::feat) return check_totals(view.scenario(), line_up, action);
  const auto combatant = combatant_named(line_up, action);
  if (combatant == line_up.combatants.end()) return no::was_not_there;
  if (action.verb == Verb::hits) return check_hits(view.scenario(), *combatant, action.amount);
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
  } else if (action.verb == Verb::hits) {
    set_hits(referee.scenario(), *combatant_named(line_up, action), action.amount);
  } else if (action.verb == Verb::losses) {
    set_points_lost(referee.scenario(), line_up, *action.nation, action.amount);
  } else if (action.verb == Verb::feat) {
    line_up.feats[index(action.role)] ^= feat_bit(static_cast<std::size_t>(action.number));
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
      const Unit& unit = view.scenario().unit(each.type);
      for (int hits = 0; hits <= unit.hits && unit.hits > 1 && !unit.is_points; ++hits)
        actions.push_back(
            {.verb = Verb::hits, .battle = battle.key, .number = place, .amount = hits, .role = each.role});
    }
    offer_totals(view.scenario(), battle, *line_up, actions);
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

bool adds_to_the_form(const View& view, const Action& action) {
  const LineUp& line_up = *view.line_up(action.battle);
  if (action.verb == Verb::feat) return action.yes;
  return action.amount > (action.verb == Verb::hits ? hits_shown(view.scenario(), *combatant_named(line_up, action))
                                                    : points_lost(view.scenario(), line_up, *action.nation).lost);
}

battle::Losses losses_of(const Scenario& scenario, const LineUp& line_up, Role role) {
  battle::Losses losses;
  for (const Combatant& each : line_up.combatants) {
    if (each.role != role) continue;
    losses.of += ap_of(scenario, each);
    losses.lost += ap_lost(scenario, each);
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
