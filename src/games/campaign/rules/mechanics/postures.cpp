#include "games/campaign/rules/mechanics/postures.hpp"

namespace hexumpire::campaign {
namespace {

bool Posture::* part_for(Verb verb) { return verb == Verb::shelter ? &Posture::shelters : &Posture::guards; }

Verdict check_posture(const View& view, const Action& action) {
  if (action.verb == Verb::shelter && !view.settings().sieges) return no::no_sieges;
  if (action.verb == Verb::guard && !view.settings().relief) return no::no_relief;
  const auto differs = [&](const Group& group) { return group.posture.*part_for(action.verb) != action.yes; };
  if (action.group) {
    const Group* group = group_named(view, action);
    return group == nullptr ? no::no_such_group : unless(differs(*group), no::no_change);
  }
  return unless(view.own().standing.posture.*part_for(action.verb) != action.yes ||
                    std::ranges::any_of(view.own().groups, differs),
                no::no_change);
}

void change_posture(Referee& referee, Actor actor, const Action& action) {
  Dossier& dossier = referee.dossier(*actor.seat);
  if (!action.group) dossier.standing.posture.*part_for(action.verb) = action.yes;
  for (Group& group : dossier.groups) {
    if (action.group.value_or(group.id) != group.id) continue;
    group.posture.*part_for(action.verb) = action.yes;
    group.posted.*part_for(action.verb) = true;
  }
}

void offer_postures(const View& view, Actions& actions) {
  for (const Verb verb : {Verb::shelter, Verb::guard}) {
    if (!(verb == Verb::shelter ? view.settings().sieges : view.settings().relief)) continue;
    for (const bool yes : {true, false}) actions.emplace_back(Action{verb}).yes = yes;
    for (const Group& group : view.own().groups)
      actions.emplace_back(about(view, verb, group.id)).yes = !(group.posture.*part_for(verb));
  }
}

}  // namespace

const ActionHandler postures_handler{Verb::shelter, check_posture, change_posture, offer_postures};

bool posture_advances(const View& view, const Action& action) {
  return question_in(view) == Question::orders && action.group &&
         !(group_named(view, action)->posted.*part_for(action.verb));
}

}  // namespace hexumpire::campaign
