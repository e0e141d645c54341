#pragma once

// Each part of the rule book has a handler for its verbs. The functions that the parts share are here too, by file.

#include <span>

#include "games/campaign/rules/marcher.hpp"
#include "games/campaign/rules/referee.hpp"
#include "games/campaign/rules/refusals.hpp"

namespace hexumpire::campaign {

struct ActionHandler {
  Verb first;  ///< its verbs run up to the next handler's first
  Verdict (*check)(const View& view, const Action& action);
  void (*apply)(Referee& referee, Actor actor, const Action& action);
  /// Appends, once each, all the actions that could pass `check`. It may append others too.
  void (*offer)(const View& view, Actions& actions);
};

extern const ActionHandler recruitment_handler;
extern const ActionHandler spotting_handler;
extern const ActionHandler orders_handler;
extern const ActionHandler ruses_handler;
extern const ActionHandler standing_handler;
extern const ActionHandler dealings_handler;
extern const ActionHandler meetings_handler;
extern const ActionHandler battles_handler;
extern const ActionHandler tabletop_handler;
extern const ActionHandler witnesses_handler;
extern const ActionHandler retreats_handler;
extern const ActionHandler acts_handler;
extern const ActionHandler officials_handler;
extern const ActionHandler membership_handler;

inline Verdict unless(bool holds, const Refusal& refusal) { return holds ? std::nullopt : Verdict{refusal}; }

/// The same refusal, in the words that suit the map.
inline Verdict worded_for(const Map& map, const Verdict& verdict) {
  const Refusal* other = verdict && map.of_places ? find_by(no::without_hexes, &Refusal::code, verdict->code) : nullptr;
  return other != nullptr ? *other : verdict;
}

/// An action of the viewer's about one of its groups.
inline Action about(const View& view, Verb verb, GroupId group) {
  return {.verb = verb, .group = group, .owner = view.seat()};
}
/// The viewer's group that the action names, if it has one.
inline const Group* group_named(const View& view, const Action& action) {
  return action.group && action.owner == view.seat() ? view.own().find(*action.group) : nullptr;
}

/// The same, or its dummy (C29).
inline const Group* piece_named(const View& view, const Action& action) {
  const Dummy* dummy = action.group && action.owner == view.seat() ? view.own().dummy(*action.group) : nullptr;
  return dummy != nullptr && !dummy->scrapped ? &dummy->group : group_named(view, action);
}

// recruitment.cpp
/// C4, C5: each nation rolls for recruits, and gets them at its centres.
void recruit(Referee& referee);
/// C6: gives the next nation with no centre its pick. False once all have had theirs.
bool call_next_recruiter(Referee& referee);
/// C6: the AP that it may still enlist.
int ap_left_to_enlist(const View& view);

// figures.cpp
/// C24: those that no element is using. Nothing if the nation has no list.
std::optional<Figures> free_figures(const Nation& nation, const Dossier& dossier);
/// C19, C24: as many of those wanted as there are free figures for.
int militia_with_figures(const Scenario& scenario, Seat nation, const Dossier& dossier, int wanted);
/// C24: that type, or the one most like it, if any figure is free.
std::optional<UnitType> likest_free(const Scenario& scenario, UnitType wanted, const Figures& free);
constexpr std::size_t usual_levies = 8;
using Swaps = SmallVector<event::Swapped, usual_levies>;
/// C24: changes troops that are about to be raised for those that the nation has figures for, and returns what to tell
/// it.
Swaps fit_to_figures(Referee& referee, Seat nation, std::span<Levy> levies);

// spotting.cpp
void end_look(Referee& referee, Seat nation);

// orders.cpp
/// C10: whether the viewer may change its draft orders now.
Verdict check_drafting(const View& view);
/// C11, C26: whether the group may march as it has been ordered to.
inline Verdict check_march(const Position& position, Seat nation, const Dossier& own, const Group& group) {
  return group.path.empty() ? std::nullopt : Marcher(position, nation, own, group).check(group.hex, group.path);
}
/// C12: whether the group may sail to the port.
Verdict check_voyage(const View& view, const Group& group, Hex port);

// marching.cpp
void begin_execution(Referee& referee);
/// C12 to C14, C18: one step of execution: marches, voyages, crossings and late arrivals at battles.
void make_step(Referee& referee);

// mechanics/hazards.cpp
/// C27: the link that the move is to take, if that is hazardous now.
const KindOfLink* hazard_on(Referee& referee, const Move& move);
/// C27: a storm's losses, where a nation may have several in one step. So it is not asked who drowns: its standing
/// choices say. The moves of groups that are lost are dropped.
void pay_toll(Referee& referee, Seat nation, std::span<const GroupId> groups, int dice, Moves& moves);
/// C27: rolls for those who are to cross a link with storms. The moves of those that do not get across are dropped.
void weather_storms(Referee& referee, Moves& moves);

// meetings.cpp
/// C50: those of them that are at war with another of them.
SeatSet belligerents_among(const Position& position, SeatSet nations);
/// C15: opens a meeting wherever a group has come upon another nation.
void open_meetings(Referee& referee);
void reveal_choices(Referee& referee);
/// C16: asks the next nation to stand or withdraw. False once all have.
bool call_next_withdrawer(Referee& referee);
/// C17: sets a battle wherever a meeting ends in a fight.
void close_meetings(Referee& referee);

// battles.cpp
/// C19: the nation that has been in the hex longest; on a tie, the one that controls it, else by dice.
Seat senior_of(Referee& referee, Hex hex, SeatSet nations);
/// C17, C19: sets a battle in the hex, and finds its defender and attacker.
void set_battle(Referee& referee, Hex hex, SeatSet present, SeatSet fighters);
/// C19: asks the next third nation to pick a side. False once all have one.
bool call_next_ally(Referee& referee);
void open_battles(Referee& referee);
void settle_way(Referee& referee, Battle& battle, Way way);
/// C20: ends a battle, and removes the elements that its line-up marks as destroyed.
void end_battle(Referee& referee, Battle& battle, std::optional<Role> winner);
/// The viewer's battle that is not over, or why there is none.
Verdict check_in_battle(const View& view, int key);

// line_up.cpp
/// C18, C19: the troops in a battle, with their generals, militia and latecomers.
LineUp line_up_for(const Scenario& scenario, const State& state, const Battle& battle);
/// After the nation has changed its generals or militia, in the battles that have not begun.
void line_up_again(Referee& referee, Seat nation);
battle::BattleSpec battle_spec_for(const Position& position, const Battle& battle, const LineUp& line_up);
/// In the order of the set-up's forces.
std::vector<Seat> nations_in(const LineUp& line_up);

// tabletop.cpp
/// B28, B30: the AP that a side has lost, out of all that it brought.
battle::Losses losses_of(const Scenario& scenario, const LineUp& line_up, Role role);
/// The present fate of the combatant that a legal `fate` names.
Fate fate_named(const LineUp& line_up, const Action& action);
/// Whether a legal `hits`, `losses` or `feat` adds to what the form shows.
bool adds_to_the_form(const View& view, const Action& action);
/// The side that the claim makes the winner.
std::optional<Role> winner_by(const Scenario& scenario, const LineUp& line_up, Claim claim);

/// Whatever result was entered no longer stands.
void drop_claim(Battle& battle);
/// Ends the battle as it was entered.
void settle_claim(Referee& referee, Battle& battle);

// witnesses.cpp
/// C25: once every nation of the other side has confirmed, settles the result or asks for a witness.
void weigh_confirmations(Referee& referee, Battle& battle);
/// C25: a `confirm` of a result that needs a witness.
Verdict check_witness(const View& view, const Battle& battle);
void take_witness(Referee& referee, Actor witness, Battle& battle);

// retreats.cpp
/// C20, C21: marks the losers' groups for retreat, and destroys those with nowhere to go.
void rout_losers(Referee& referee);
void make_retreats(Referee& referee);

// officials.cpp
/// Whether a deadline has anything to hurry.
bool can_be_hurried(const Position& position);
/// C20: whether all that is left to hurry is on tables, which no deadline ends.
bool waits_only_for_tabletops(const Position& position);
void hurry(Referee& referee);
/// An order that a correction has made illegal becomes an order to hold.
void review_orders(Referee& referee);

// automatic_answers.cpp
/// Away from foreign troops, towards what the nation holds, and else towards a centre of its own.
Hex safest_of(const View& view, const Hexes& hexes);
/// What the nation's standing choices, or its being late, answer for it; nothing if it must be asked.
std::optional<Action> standing_answer(const View& view);
/// The same for a nation that will not be asked.
Action default_answer(const View& view);
/// Before an answer is carried out, puts on record that it is not the nation's own.
void note_stand_in(Referee& referee, Seat nation, const Action& answer, event::StandIn stand_in);
/// Whether the nation's standing choices leave it to be asked.
bool would_be_asked(const View& view);

// turn.cpp
void begin_campaign(Referee& referee);
/// Goes on to whatever comes next, when nobody is waited for. False if only a battle's end can move it on.
bool move_on(Referee& referee);

// control.cpp
/// C3: each site passes to the nation that stands in it unopposed, if that is at war with its holder.
void change_control(Referee& referee);

// scoring.cpp
/// C22, C38: each nation scores for its sites, if this turn is one for that.
void score_sites(Referee& referee);
/// Those that can win: not neutral, absent or resigned.
SeatSet contenders(const Position& position);
/// C23: the highest score wins, and then the most AP.
void end_with_best_of(Referee& referee, SeatSet nations, Ending ending);
void end_campaign(Referee& referee);
/// C39: ends it at any stage, with those of `winners` that are contenders. `reason` is a sentence for the log.
void end_campaign(Referee& referee, SeatSet winners, Ending ending, std::string_view reason = {});

}  // namespace hexumpire::campaign
