// The verbs of dummies (C29) and of placing in secret (C30).

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"

namespace hexumpire::campaign {
namespace {

Verdict check_ruses(const View& view, const Action& action) {
  if (const Verdict refusal = check_drafting(view)) return refusal;
  return action.verb == Verb::deploy ? check_placing(view, action) : check_dummy(view, action);
}

void apply_ruses(Referee& referee, Actor actor, const Action& action) {
  action.verb == Verb::deploy ? place_in_secret(referee, *actor.seat, action)
                              : apply_dummy(referee, *actor.seat, action);
}

void offer_ruses(const View& view, Actions& actions) {
  const bool may_place = is_a_turn_for_placing(view);
  if ((!view.settings().dummies && !may_place) || check_drafting(view)) return;
  const Hexes bases = may_place ? bases_of(view, view.seat()) : Hexes{};
  for (const Group& group : pieces_of(view.own())) {
    actions.push_back(about(view, view.own().dummy(group.id) != nullptr ? Verb::scrap : Verb::dummy, group.id));
    const auto offer = [&](Hex hex) { actions.emplace_back(about(view, Verb::deploy, group.id)).hex = hex; };
    std::ranges::for_each(bases, offer);
    if (const std::optional<Hex> back = shown_at(view, group); back && std::ranges::count(bases, *back) == 0)
      offer(*back);
  }
}

}  // namespace

const ActionHandler ruses_handler{Verb::dummy, check_ruses, apply_ruses, offer_ruses};

}  // namespace hexumpire::campaign
