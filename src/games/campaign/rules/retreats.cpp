// C21: the retreats of those who lost a battle.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign {
namespace {

Verdict check_retreat(const View& view, const Action& action) {
  const Group* group = group_named(view, action);
  if (group == nullptr) return no::no_such_group;
  if (!group->routed || group->retreat) return no::not_retreating;
  return unless(std::ranges::count(view.hexes_to_retreat_to(view.seat(), *group), action.hex) > 0, no::wrong_way);
}

void choose_retreat(Referee& referee, Actor actor, const Action& action) {
  referee.dossier(*actor.seat).find(*action.group)->retreat = action.hex;
}

void offer_retreats(const View& view, Actions& actions) {
  for (const Group& group : view.own().groups) {
    if (!group.routed) continue;
    for (const Hex hex : view.map().land_beside(group.hex))
      actions.emplace_back(about(view, Verb::retreat, group.id)).hex = hex;
  }
}

void rout(Referee& referee, Seat nation, Hex hex) {
  Dossier& dossier = referee.dossier(nation);
  const bool is_trapped = referee.ways_out(hex).empty();
  for (Group& group : dossier.groups) {
    if (group.hex != hex || falls_back_inside(referee, nation, group)) continue;
    group.routed = true;
    if (const Hexes hexes = referee.hexes_to_retreat_to(nation, group); hexes.size() == 1) group.retreat = hexes[0];
  }
  if (!is_trapped) return;
  for (Element& element : dossier.elements) {
    const Group& group = *dossier.find(element.group);
    element.picked = group.hex == hex && group.routed;
  }
  Troops gone = referee.lose_picked(nation, Loss::no_retreat);
  if (!gone.empty()) referee.tell(nation, event::Lost{nation, Loss::no_retreat, std::move(gone)});
}

}  // namespace

const ActionHandler retreats_handler{Verb::retreat, check_retreat, choose_retreat, offer_retreats};

void rout_losers(Referee& referee) {
  referee.begin(Stage::retreats);
  for (const Battle& battle : referee.open().battles) {
    for (const Seat nation : battle.routed()) rout(referee, nation, battle.hex);
  }
  referee.clear_away_counters();
}

void make_retreats(Referee& referee) {
  Moves moves;
  for (const Seat nation : referee.nations()) {
    for (const Group& group : referee.dossier(nation).groups) {
      if (group.retreat) moves.push_back({nation, group.id, group.hex, *group.retreat});
    }
  }
  referee.carry_out(moves);
  if (!moves.empty()) referee.show(event::Retreated{std::move(moves)});
}

}  // namespace hexumpire::campaign
