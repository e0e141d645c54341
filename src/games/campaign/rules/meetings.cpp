// C15 to C17: meetings and withdrawals. Also the losses to storms (C12) and to desertion (C16).

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

bool stands_in(const Group& group, Hex hex) { return group.hex == hex && !group.at_sea; }

void lose_plot(Group& group) {
  group.path.clear();
  group.voyage.reset();
}

bool can_be_lost(const Dossier& dossier, const Element& element) {
  return !element.picked && dossier.find(element.group)->liable;
}

void withdraw(Referee& referee, Seat nation, Hex from, Hex to) {
  Moves moves;
  for (Group& group : referee.dossier(nation).groups) {
    if (!stands_in(group, from)) continue;
    lose_plot(group);
    group.liable = true;
    moves.push_back({nation, group.id, from, to});
  }
  referee.carry_out(moves);
  referee.show(event::Withdrew{std::move(moves)});
  referee.charge(nation, Loss::desertion, referee.settings().desertion);
}

/// C16: a nation gives up elements worth at least its roll, or all. They go together when the last is named.
void give_up(Referee& referee, Seat nation, ElementId id) {
  Dossier& dossier = referee.dossier(nation);
  id = cut_points(referee.scenario(), dossier, id, dossier.debt);
  dossier.find(id)->picked = true;
  dossier.debt -= ap_of(referee.scenario(), *dossier.find(id));
  const auto is_left = [&](const Element& element) { return can_be_lost(dossier, element); };
  if (dossier.debt > 0 && std::ranges::any_of(dossier.elements, is_left)) return;

  dossier.debt = 0;
  for (Group& group : dossier.groups) group.liable = false;
  referee.tell(nation, event::Lost{nation, dossier.cause, referee.lose_picked(nation, dossier.cause)});
  referee.clear_away_counters();
}

Verdict check_meetings(const View& view, const Action& action) {
  const Dossier& own = view.own();
  if (action.verb == Verb::desert) {
    if (question_in(view) != Question::losses) return no::no_debt;
    const Element* element = own.find(action.element);
    return element == nullptr ? no::no_such_element : unless(can_be_lost(own, *element), no::not_liable);
  }
  const Parley* parley = own.parley_in(action.hex);
  if (action.verb == Verb::fight || action.verb == Verb::truce)
    return unless(parley != nullptr && parley->choice == Choice::open, no::no_meeting);
  if (question_in(view) != Question::withdrawal || parley != own.first_attack()) return no::not_attacked;
  if (action.verb == Verb::stand) return std::nullopt;
  return unless(std::ranges::count(view.hexes_to_withdraw_to(view.seat(), action.hex), action.to) > 0, no::no_refuge);
}

void apply_meetings(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  if (action.verb == Verb::desert) return give_up(referee, nation, action.element);
  Parley& parley = *referee.dossier(nation).parley_in(action.hex);
  if (action.verb == Verb::fight || action.verb == Verb::truce) {
    parley.choice = action.verb == Verb::fight ? Choice::fight : Choice::truce;
    return;
  }
  parley.attacked = referee.dossier(nation).called = false;
  if (action.verb == Verb::withdraw) withdraw(referee, nation, action.hex, action.to);
}

void offer_meetings(const View& view, Actions& actions) {
  for (const Parley& parley : view.own().parleys) {
    for (const Verb verb : {Verb::fight, Verb::truce, Verb::stand})
      actions.push_back({.verb = verb, .hex = parley.hex});
    for (const Hex to : view.map().land_beside(parley.hex))
      actions.push_back({.verb = Verb::withdraw, .hex = parley.hex, .to = to});
  }
  if (view.own().debt == 0) return;
  for (const Element& element : view.own().elements) actions.push_back({.verb = Verb::desert, .element = element.id});
}

/// Those who were called to the meeting and are still there.
SeatSet parties_in(Referee& referee, Hex hex) {
  return nations_where(referee.forces_in(hex),
                       [&](Seat nation) { return referee.dossier(nation).parley_in(hex) != nullptr; });
}

SeatSet fighters_in(Referee& referee, Hex hex) {
  return nations_where(parties_in(referee, hex),
                       [&](Seat nation) { return referee.dossier(nation).parley_in(hex)->choice == Choice::fight; });
}

}  // namespace

const ActionHandler meetings_handler{Verb::fight, check_meetings, apply_meetings, offer_meetings};

SeatSet belligerents_among(const Position& position, SeatSet nations) {
  return nations_where(nations, [&](Seat nation) { return !(position.at_war_with(nation) & nations).empty(); });
}

void open_meetings(Referee& referee) {
  std::vector<Hex>& meetings = referee.open().meetings;
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) {
      if (std::exchange(group.entered, false) &&
          !(referee.forces_in(group.hex) & referee.at_war_with(nation)).empty() &&
          referee.battle_in(group.hex) == nullptr && std::ranges::count(meetings, group.hex) == 0)
        meetings.push_back(group.hex);
    }
  }
  std::ranges::sort(meetings);
  for (const Hex hex : meetings) {
    const SeatSet parties = belligerents_among(referee, referee.forces_in(hex));
    for (const Seat nation : parties) referee.dossier(nation).parleys.push_back({hex});
    referee.announce_at(hex, event::Met{hex, parties});
  }
  referee.progress().stage = Stage::meetings;
}

void reveal_choices(Referee& referee) {
  for (const Hex hex : referee.open().meetings) {
    const SeatSet present = parties_in(referee, hex);
    const SeatSet fighters = fighters_in(referee, hex);
    for (const Seat nation : present) {
      Parley& parley = *referee.dossier(nation).parley_in(hex);
      parley.fighters = fighters - referee.treaties_of(nation).peace;
      parley.attacked = !parley.fighters.empty() && !fighters.contains(nation);
    }
    referee.tell(Audience::only(present), event::Chose{hex, present, fighters});
  }
  referee.progress().stage = Stage::withdrawals;
}

bool call_next_withdrawer(Referee& referee) {
  SeatSet pending;
  for (const Seat nation : referee.nations()) {
    // A withdrawal can close a hex but never open one, so one who has nowhere to go now need not wait its turn.
    for (Parley& parley : referee.dossier(nation).parleys) {
      if (!parley.attacked || !referee.hexes_to_withdraw_to(nation, parley.hex).empty()) continue;
      parley.attacked = false;
      referee.tell(nation, event::Cornered{nation, parley.hex});
    }
    if (referee.dossier(nation).first_attack() != nullptr) pending.add(nation);
  }
  return referee.call_next_of(pending);
}

void close_meetings(Referee& referee) {
  for (const Hex hex : referee.open().meetings) {
    const SeatSet fighters = fighters_in(referee, hex);
    const SeatSet parties = parties_in(referee, hex);
    const SeatSet engaged = nations_where(parties, [&](Seat nation) {
      return !(referee.at_war_with(nation) & (fighters.contains(nation) ? parties : fighters)).empty();
    });
    const bool is_battle = !engaged.empty();
    for (const Seat nation : referee.nations_in(hex)) {
      for (Group& group : referee.dossier(nation).groups) {
        if (stands_in(group, hex) && (is_battle || group.halts)) lose_plot(group);
      }
    }
    if (is_battle) set_battle(referee, hex, engaged, fighters & engaged);
  }
  referee.open().meetings.clear();
  for (const Seat nation : referee.nations()) referee.dossier(nation).parleys.clear();
}

}  // namespace hexumpire::campaign
