// What the organiser and the umpire may do to keep a campaign going.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/acts.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"

namespace hexumpire::campaign {
namespace {

bool is_off_tabletop(const Battle& battle) {
  return !battle.over && (battle.way == Way::ask || battle.way == Way::screen);
}

bool is_on_tabletop(const Battle& battle) { return !battle.over && battle.way == Way::table; }

/// C20: people have fought it, so a hurry would give its loser new dice. A ruling ends it instead.
bool awaits_a_ruling(const Position& position, const Battle& battle) {
  const auto has_a_person = [&](SeatSet side) { return !(side - position.computers()).empty(); };
  return (battle.claimant || battle.disputed) && std::ranges::all_of(battle.sides, has_a_person);
}

bool is_tabletop_to_hurry(const Position& position, const Battle& battle) {
  return is_on_tabletop(battle) && !awaits_a_ruling(position, battle);
}

Verdict check_hurry(const View& view, int key) {
  if (key != 0) {
    const Battle* battle = view.battle(key);
    if (battle == nullptr || !is_on_tabletop(*battle)) return no::not_on_tabletop;
    return unless(!awaits_a_ruling(view, *battle), no::fought_already);
  }
  return unless(can_be_hurried(view) || waits_only_for_tabletops(view),
                view.stage() == Stage::battles ? no::nothing_to_hurry : no::no_change);
}

/// C20: has the computer fight the tabletop battle with that key, or with key 0 all of them.
void hurry_tabletops(Referee& referee, Actor official, int key) {
  for (Battle& battle : referee.open().battles) {
    if (!is_tabletop_to_hurry(referee, battle) || (key != 0 && battle.key != key)) continue;
    referee.announce(event::TabletopHurried{battle, official.kind});
    settle_way(referee, battle, Way::automatic);
  }
}

Verdict check_correction(const View& view, const Action& action) {
  if (view.viewer() != Viewer::umpire()) return no::umpire_only;
  if (action.verb == Verb::rule) return check_any_correction(view, action.correction);
  if (action.verb == Verb::score)
    return unless(action.number != view.progress().scores[index(*action.nation)], no::no_change);
  if (action.verb == Verb::control) {
    if (view.map().site_at(action.hex) == nullptr) return no::not_a_site;
    return unless(view.controller(action.hex) != action.nation, no::no_change);
  }
  if (view.stage() != Stage::orders) return no::troops_in_motion;
  const Dossier& dossier = *view.dossier(*action.nation);
  if (action.verb == Verb::remove) return unless(dossier.find(action.element) != nullptr, no::no_such_troops);
  if (dossier.elements_raised >= most_elements_raised) return no::too_many_elements;
  const std::optional<Figures> free = free_figures(view.scenario().nation(*action.nation), dossier);
  if (free && (*free)[action.type] <= 0) return no::no_free_figure;
  return unless(view.map().is_land(action.hex), no::not_land);
}

Verdict check_officials(const View& view, const Action& action) {
  switch (action.verb) {
    case Verb::hurry: return check_hurry(view, action.battle);
    case Verb::turns:
      if (action.number < view.progress().turn || action.number > most_turns) return no::turns_count;
      return unless(action.number != view.progress().turns, no::no_change);
    case Verb::inspect: {
      const Battle* battle = view.battle(action.battle);
      if (battle == nullptr || !(battle->disputed || awaits_a_ruling(view, *battle))) return no::undisputed;
      return unless(view.line_up(action.battle) == nullptr, no::no_change);
    }
    default: return check_correction(view, action);
  }
}

/// It joins whoever the nation has there. The counters change no more than they must, as orders are still secret.
void add_troops(Referee& referee, Seat nation, const Action& action) {
  Dossier& dossier = referee.dossier(nation);
  const auto fellow = std::ranges::find(dossier.elements, action.hex,
                                        [&](const Element& element) { return dossier.find(element.group)->hex; });
  if (fellow != dossier.elements.end()) {
    referee.add_element(nation, action.type, fellow->group, fellow->counter);
  } else {
    const GroupId group = referee.form_group(nation, action.hex).id;
    referee.add_element(nation, action.type, group, group);
    std::vector<Counter>& counters = referee.open().counters;
    counters.push_back({nation, group, action.hex});
    std::ranges::sort(counters, {}, [](const Counter& counter) { return std::pair{counter.nation, counter.group}; });
  }
  dossier.books.corrected += referee.scenario().ap(action.type);
}

void remove_troops(Referee& referee, Seat nation, ElementId id) {
  Dossier& dossier = referee.dossier(nation);
  for (Element& element : dossier.elements) element.picked = element.id == id;
  dossier.books.corrected -= ap_of(referee.scenario(), *dossier.find(id));
  referee.remove_picked(nation);
  std::erase_if(referee.open().counters, [&](const Counter& counter) {
    return counter.nation == nation && !stands_for_something(dossier, counter);
  });
}

void apply_officials(Referee& referee, Actor actor, const Action& action) {
  if (action.verb == Verb::rule) return make_any_correction(referee, action.correction);
  if (action.verb == Verb::hurry && (action.battle != 0 || waits_only_for_tabletops(referee)))
    return hurry_tabletops(referee, actor, action.battle);
  if (action.verb == Verb::add || action.verb == Verb::remove) {
    Action told = action;
    if (action.verb == Verb::remove) told.type = referee.dossier(*action.nation).find(action.element)->type;
    referee.announce(event::Ruled{actor.kind, {.verb = Verb::add, .nation = action.nation}, true});
    referee.tell(*action.nation, event::Ruled{actor.kind, told});
  } else {
    referee.announce(event::Ruled{actor.kind, action});
  }
  switch (action.verb) {
    case Verb::hurry: return hurry(referee);
    case Verb::turns: referee.progress().turns = action.number; return;
    case Verb::inspect: referee.battle_numbered(action.battle).inspected = true; return;
    case Verb::score: referee.progress().scores[index(*action.nation)] = action.number; return;
    case Verb::control: referee.open().control[*referee.map().site_numbers[action.hex]] = action.nation; break;
    case Verb::add: add_troops(referee, *action.nation, action); break;
    default: remove_troops(referee, *action.nation, action.element);
  }
  if (referee.stage() == Stage::orders) review_orders(referee);
}

/// Corrections and numbers of turns are too many to list.
void offer_officials(const View& view, Actions& actions) {
  actions.push_back({Verb::hurry});
  for (const Battle& battle : view.open().battles) {
    for (const Verb verb : {Verb::hurry, Verb::inspect}) actions.push_back({.verb = verb, .battle = battle.key});
  }
}

}  // namespace

const ActionHandler officials_handler{Verb::hurry, check_officials, apply_officials, offer_officials};

void review_orders(Referee& referee) {
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) {
      if (check_march(referee, nation, referee.dossier(nation), group)) group.path.clear();
      if (group.voyage && check_voyage(referee.view_of(nation), group, *group.voyage)) group.voyage.reset();
    }
    review_dummies_orders(referee, nation);
  }
}

bool can_be_hurried(const Position& position) {
  if (position.stage() == Stage::battles) return std::ranges::any_of(position.open().battles, is_off_tabletop);
  return !position.progress().hurried;
}

bool waits_only_for_tabletops(const Position& position) {
  return position.stage() == Stage::battles && !can_be_hurried(position) &&
         std::ranges::any_of(position.open().battles,
                             [&](const Battle& battle) { return is_tabletop_to_hurry(position, battle); });
}

void hurry(Referee& referee) {
  if (referee.stage() != Stage::battles) {
    referee.progress().hurried = true;
    return;
  }
  for (Battle& battle : referee.open().battles) {
    if (is_off_tabletop(battle)) settle_way(referee, battle, Way::automatic);
  }
}

}  // namespace hexumpire::campaign
