// C19, C20: who fights whom, in which way, and what comes of it.

#include <limits>

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/contingents.hpp"
#include "games/campaign/rules/mechanics/formula.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"
#include "games/campaign/rules/mechanics/prestige.hpp"

namespace hexumpire::campaign {
namespace {

/// The fields that a battle may be drawn on.
constexpr std::size_t fields = 10'000;

/// C20: a battle is fought as its people agree, else on screen. Bots answer `any`.
Way way_voted_for(const Battle& battle) {
  std::optional<Way> agreed;
  for (const Seat nation : battle.nations()) {
    const Way vote = battle.votes[index(nation)];
    if (vote != Way::any) agreed = agreed.value_or(vote) == vote ? vote : Way::screen;
  }
  return agreed.value_or(Way::automatic);
}

Verdict check_battles(const View& view, const Action& action) {
  if (action.verb == Verb::side) {
    return unless(question_in(view) == Question::side && battle_without_side(view, view.seat())->key == action.battle &&
                      may_join(view, *view.battle(action.battle), view.seat(), action.role),
                  no::no_side_to_pick);
  }
  if (const Verdict refusal = check_in_battle(view, action.battle)) return refusal;
  const Battle& battle = *view.battle(action.battle);
  if (action.verb == Verb::way) {
    if (battle.way != Way::ask) return no::way_settled;
    if (action.way == Way::ask) return no::no_such_way;
    if (action.way == Way::screen && view.scenario().has_own_units()) return no::no_screen;
    return unless(action.way != battle.votes[index(view.seat())], no::no_change);
  }
  if (battle.way == Way::ask) return no::way_unsettled;
  if (battle.way == Way::automatic) return no::way_settled;
  // C25: with no witness left to ask, the claimant may give the result up.
  if (action.verb == Verb::automatic && battle.claimant == view.seat() &&
      awaited_for(view, battle).contains(view.seat()))
    return std::nullopt;
  if (battle.claimant) return no::claimed;
  return unless(battle.automatic.contains(view.seat()) != (action.verb == Verb::automatic), no::no_change);
}

void take_side(Referee& referee, Battle& battle, Seat nation, Role role) {
  battle.sides[index(role)].add(nation);
  referee.announce(event::TookSide{battle, nation});
}

/// C50: a nation that can be on only one side is not asked. False if there is none such.
bool place_a_committed_ally(Referee& referee) {
  for (Battle& battle : referee.open().battles) {
    for (const Seat nation : referee.forces_in(battle.hex) - battle.nations()) {
      const bool may_defend = may_join(referee, battle, nation, Role::defender);
      if (may_defend == may_join(referee, battle, nation, Role::attacker)) continue;
      take_side(referee, battle, nation, may_defend ? Role::defender : Role::attacker);
      return true;
    }
  }
  return false;
}

void apply_battles(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  Battle& battle = referee.battle_numbered(action.battle);
  switch (action.verb) {
    case Verb::side: referee.dossier(nation).called = false; return take_side(referee, battle, nation, action.role);
    case Verb::way:
      battle.votes[index(nation)] = action.way;
      if (awaited_for(referee, battle).empty()) settle_way(referee, battle, way_voted_for(battle));
      return;
    case Verb::manual: return battle.automatic.remove(nation);
    default:
      battle.automatic.add(nation);
      if (battle.claimant || (battle.nations() - battle.automatic - battle.contingents).empty())
        settle_way(referee, battle, Way::automatic);
  }
}

void offer_battles(const View& view, Actions& actions) {
  for (const Battle& battle : view.open().battles) {
    for (const Role role : both_roles) actions.push_back({.verb = Verb::side, .battle = battle.key, .role = role});
    for (const Way way : {Way::table, Way::screen, Way::automatic, Way::any})
      actions.push_back({.verb = Verb::way, .battle = battle.key, .way = way});
    for (const Verb verb : {Verb::automatic, Verb::manual}) actions.push_back({.verb = verb, .battle = battle.key});
  }
}

}  // namespace

const ActionHandler battles_handler{Verb::side, check_battles, apply_battles, offer_battles};

Verdict check_in_battle(const View& view, int key) {
  if (view.line_up(key) == nullptr) return no::not_in_battle;
  return unless(!view.battle(key)->over, no::battle_over);
}

Seat senior_of(Referee& referee, Hex hex, SeatSet nations) {
  const auto seniority = [&](Seat nation) {
    // C55: a garrison has always been there.
    int since = fields_garrison(referee, nation, hex) ? std::numeric_limits<int>::min() : referee.tick();
    for (const Group& group : referee.dossier(nation).groups) {
      if (group.hex == hex && !group.at_sea) since = std::min(since, group.since);
    }
    return std::pair{since, referee.controller(hex) != nation};
  };
  return referee.draw_lots(RollPurpose::defender, least_of(nations, seniority));
}

void set_battle(Referee& referee, Hex hex, SeatSet present, SeatSet fighters) {
  const Seat defender = senior_of(referee, hex, present);
  present = present & referee.at_war_with(defender);
  fighters = fighters & present;
  const Seat attacker = senior_of(referee, hex, fighters.empty() ? present : fighters);

  Battle battle{.key = ++referee.progress().battles,
                .hex = hex,
                .step = std::max(1, referee.progress().step),
                .principals = {defender, attacker},
                .sides = {SeatSet{defender}, SeatSet{attacker}}};
  battle.field = referee.roll(RollPurpose::field, 0, fields);
  referee.open().battles.push_back(battle);
  referee.announce(event::BattleSet{battle});
}

bool call_next_ally(Referee& referee) {
  if (place_a_committed_ally(referee)) return true;
  const auto lacks_a_side = [&](Seat nation) { return battle_without_side(referee, nation) != nullptr; };
  return referee.call_next_of(nations_where(referee.nations(), lacks_a_side));
}

void open_battles(Referee& referee) {
  referee.begin(Stage::battles);
  for (Battle& battle : referee.open().battles) {
    if (referee.settings().contingents) send_contingents(referee, battle);
    referee.line_ups().push_back(line_up_for(referee.scenario(), referee.state(), battle));
  }
  for (Battle& battle : referee.open().battles) {
    const bool is_small = is_small_fight(referee.scenario(), referee.line_up(battle.key));
    const Way way = is_small ? Way::automatic : referee.settings().battles;
    if (way != Way::ask && referee.stage() != Stage::over) settle_way(referee, battle, way);
  }
}

void settle_way(Referee& referee, Battle& battle, Way way) {
  // C42: own units have no screen to fall back on.
  if (way == Way::screen && referee.scenario().has_own_units()) way = Way::automatic;
  battle.way = way;
  battle.automatic = battle.automatic | battle.contingents;
  if (way == Way::automatic) {
    battle.automatic = battle.nations();
    battle.disputed = false;
    drop_claim(battle);
    referee.line_up(battle.key).feats = {};
    for (Combatant& combatant : referee.line_up(battle.key).combatants) {
      combatant.fate = Fate::stands;
      combatant.hits = combatant.hits_before;
    }
  }
  referee.announce(event::WaySettled{battle});
  if (way == Way::automatic && goes_by_formula(referee.scenario(), referee.line_up(battle.key)))
    fight_by_formula(referee, battle);
}

void end_battle(Referee& referee, Battle& battle, std::optional<Role> winner) {
  battle.over = true;
  battle.winner = winner;
  battle.disputed = false;
  battle.claimant.reset();
  const LineUp& line_up = referee.line_up(battle.key);
  referee.announce(event::BattleOver{battle});
  if (referee.settings().prestige) award_prestige(referee, battle);
  suffer_losses(referee, battle);
  count_garrison_losses(referee, battle, line_up);
  if (referee.heard()) {
    referee.tell(Audience::only(battle.nations()),
                 event::Casualties{battle, {line_up.combatants.begin(), line_up.combatants.end()}});
  }
  referee.clear_away_counters();
}

}  // namespace hexumpire::campaign
