// The choices that a nation leaves with the referee, and may change at any time.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {
namespace {

constexpr std::array all_stances = {Stance::fight, Stance::truce, Stance::withdraw, Stance::ask};

/// The nations that a `stance` is towards.
SeatSet enemies_named(const Position& position, Seat nation, const Action& action) {
  return (action.nation ? SeatSet{*action.nation} : position.nations()) - SeatSet{nation};
}

Verdict check_stance(const View& view, const Action& action) {
  if (action.group && group_named(view, action) == nullptr) return no::no_such_group;
  if (action.nation == view.seat()) return no::own_nation;
  for (const Seat enemy : enemies_named(view, view.seat(), action)) {
    if (!action.group && view.own().standing.stances[index(enemy)] != action.stance) return std::nullopt;
    for (const Group& group : view.own().groups) {
      if (action.group.value_or(group.id) == group.id && group.stances[index(enemy)] != action.stance)
        return std::nullopt;
    }
  }
  return no::no_change;
}

void change_stance(Referee& referee, Seat nation, const Action& action) {
  Dossier& dossier = referee.dossier(nation);
  for (const Seat enemy : enemies_named(referee, nation, action)) {
    if (!action.group) dossier.standing.stances[index(enemy)] = action.stance;
    for (Group& group : dossier.groups) {
      if (action.group.value_or(group.id) != group.id) continue;
      group.stances[index(enemy)] = action.stance;
      group.instructed.add(enemy);
    }
  }
}

Verdict check_halt(const View& view, const Action& action) {
  const Group* group = group_named(view, action);
  if (group == nullptr) return no::no_such_group;
  const Parley* parley = view.own().parley_in(group->hex);
  if (view.stage() != Stage::orders && (parley == nullptr || parley->choice != Choice::open || group->at_sea))
    return no::too_late_to_mark;
  return unless(group->halts != (action.verb == Verb::halt), no::no_change);
}

Verdict check_mark(const View& view, const Action& action) {
  const Element* element = view.own().find(action.element);
  if (element == nullptr) return no::no_such_element;
  if (action.verb == Verb::expend || action.verb == Verb::spare)
    return unless(element->expendable != (action.verb == Verb::expend), no::no_change);
  if (!view.scenario().unit(element->type).can_lead)
    return view.scenario().has_own_units() ? no::does_not_lead : no::unfit_general;
  return unless(element->general != (action.verb == Verb::general), no::no_change);
}

Verdict check_standing(const View& view, const Action& action) {
  const Standing& standing = view.own().standing;
  switch (action.verb) {
    case Verb::stance: return check_stance(view, action);
    case Verb::halt:
    case Verb::proceed: return check_halt(view, action);
    case Verb::deserters: return unless(action.deserters != standing.deserters, no::no_change);
    case Verb::generals:
      if (action.number < 1 || action.number > most_generals) return no::generals_count;
      return unless(action.number != standing.generals, no::no_change);
    case Verb::militia:
      if (action.number < 0 || action.number > view.settings().militia) return no::militia_count;
      return unless(action.number != standing.militia, no::no_change);
    case Verb::retreats: return unless(action.asks != standing.asks_retreats, no::no_change);
    case Verb::prefer:
      if (action.way == Way::screen && view.scenario().has_own_units()) return no::no_screen;
      return unless(action.way != standing.way, no::no_change);
    case Verb::resign:
      if (view.progress().absent.contains(view.seat())) return no::is_absent;
      return unless(!view.progress().resigned.contains(view.seat()), no::has_resigned);
    case Verb::rejoin: return unless(view.progress().resigned.contains(view.seat()), no::no_change);
    default: return check_mark(view, action);
  }
}

/// C23: no nation is ever out of the game, so a bot plays on for one that resigns.
void resign(Referee& referee, Seat nation, bool is_back) {
  SeatSet& resigned = referee.progress().resigned;
  is_back ? resigned.remove(nation) : resigned.add(nation);
  referee.announce(event::Resigned{nation, is_back});
  if (!is_back && (referee.players() - resigned).size() <= 1) end_campaign(referee);
}

void apply_standing(Referee& referee, Actor actor, const Action& action) {
  const Seat nation = *actor.seat;
  Dossier& dossier = referee.dossier(nation);
  switch (action.verb) {
    case Verb::stance: return change_stance(referee, nation, action);
    case Verb::resign:
    case Verb::rejoin: return resign(referee, nation, action.verb == Verb::rejoin);
    case Verb::halt:
    case Verb::proceed: dossier.find(*action.group)->halts = action.verb == Verb::halt; return;
    case Verb::expend:
    case Verb::spare: dossier.find(action.element)->expendable = action.verb == Verb::expend; return;
    case Verb::deserters: dossier.standing.deserters = action.deserters; return;
    case Verb::retreats: dossier.standing.asks_retreats = action.asks; return;
    case Verb::prefer: dossier.standing.way = action.way; return;
    case Verb::generals: dossier.standing.generals = action.number; break;
    case Verb::militia: dossier.standing.militia = action.number; break;
    default: dossier.find(action.element)->general = action.verb == Verb::general;
  }
  line_up_again(referee, nation);
}

void offer_stances(const View& view, Action action, Actions& actions) {
  for (const Stance stance : all_stances) {
    action.stance = stance;
    action.nation.reset();
    actions.push_back(action);
    for (const Seat enemy : view.nations()) {
      action.nation = enemy;
      actions.push_back(action);
    }
  }
}

void offer_standing(const View& view, Actions& actions) {
  offer_stances(view, {Verb::stance}, actions);
  for (const Group& group : view.own().groups) {
    offer_stances(view, about(view, Verb::stance, group.id), actions);
    actions.push_back(about(view, group.halts ? Verb::proceed : Verb::halt, group.id));
  }
  for (const Element& element : view.own().elements) {
    actions.push_back({.verb = element.expendable ? Verb::spare : Verb::expend, .element = element.id});
    actions.push_back({.verb = element.general ? Verb::dismiss : Verb::general, .element = element.id});
  }
  for (const Deserters who : {Deserters::cheapest, Deserters::dearest, Deserters::ask})
    actions.push_back({.verb = Verb::deserters, .deserters = who});
  for (int count = 1; count <= most_generals; ++count) actions.push_back({.verb = Verb::generals, .number = count});
  for (int count = 0; count <= view.settings().militia; ++count)
    actions.push_back({.verb = Verb::militia, .number = count});
  actions.push_back({.verb = Verb::retreats, .asks = !view.own().standing.asks_retreats});
  for (const Way way : {Way::ask, Way::table, Way::screen, Way::automatic, Way::any})
    actions.push_back({.verb = Verb::prefer, .way = way});
  actions.insert(actions.end(), {{Verb::resign}, {Verb::rejoin}});
}

}  // namespace

const ActionHandler standing_handler{Verb::stance, check_standing, apply_standing, offer_standing};

}  // namespace hexumpire::campaign
