// The step in which PIPs are spent on moves (B8 to B13).

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

Elements picked(const Position& position) { return members_of(position, {.verb = Verb::advance, .picked = true}); }

/// B10: a group of any shape is picked one element at a time, each joined to those before.
Verdict check_pick(const Position& position, ElementId id) {
  if (const Verdict refusal = check_fresh(position, id)) return refusal;
  if (position.command(id).pips == 0) return no::too_few_pips;
  if (position.element(id).doings.picked) return no::no_change;
  if (position.front_to_front(id)) return no::engaged;
  const bool is_first = picked(position).empty();
  const auto will_do = [&](ElementId next) { return is_first || position.element(next).doings.picked; };
  return std::ranges::any_of(neighbours_in_group(position, id), will_do) ? std::nullopt : Verdict{no::not_a_group};
}

Verdict check_face(const Position& position, const Action& action) {
  if (position.progress().mover != action.element) return no::not_the_mover;
  if (position.element(action.element).facing == action.facing) return no::no_change;
  if (position.progress().mover_facings.contains(action.facing)) return std::nullopt;
  const bool has_just_appeared =
      position.element(action.element).feature != 0 &&
      position.progress().mover_facings ==
          facings_on_arrival(position, action.element, position.element(action.element).square);
  return has_just_appeared ? no::no_ambush : no::cannot_face;
}

Verdict check(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb == Verb::unpick) return picked(view).empty() ? Verdict{no::no_change} : std::nullopt;
  if (action.verb < Verb::move || action.verb > Verb::free) return moves_step.purpose;
  if (const Verdict refusal = action.picked ? std::nullopt : check_own(view, action.element)) return refusal;
  switch (action.verb) {
    case Verb::face: return check_face(view, action);
    case Verb::pick: return check_pick(view, action.element);
    case Verb::bring: return check_bring(view, action.element, action.square);
    case Verb::free: return check_free(view, action.element);
    default: return trace_march(view, action, Paths::ends).refusal;
  }
}

void march(Referee& referee, const Action& action) {
  const March march = trace_march(referee, action, referee.events.heard() ? Paths::whole : Paths::ends);
  referee.spend(march.legs[0].id, march.pips);
  for (const Leg& leg : march.legs) {
    referee.stand(leg.id, leg.path.back(), leg.facing);
    referee.element(leg.id).doings.moved = true;
  }
  if (!march.facings.empty()) referee.progress().mover = march.legs[0].id;
  referee.progress().mover_facings = march.facings;
  if (referee.events.heard())
    referee.events.tell(event::Marched{action.verb, {march.legs.begin(), march.legs.end()}, march.pips});
}

void apply(Referee& referee, Seat seat, const Action& action) {
  Progress& progress = referee.progress();
  if (action.verb == Verb::face) {
    referee.element(action.element).facing = action.facing;
    return referee.events.tell(event::Faced{action.element, action.facing, false});
  }
  progress.mover.reset();
  progress.mover_facings = {};
  switch (action.verb) {
    case Verb::pick: referee.element(action.element).doings.picked = true; return;
    case Verb::unpick: break;
    case Verb::done: progress.finished.add(seat); break;
    case Verb::free:
      referee.spend(action.element, pips_to_free);
      referee.element(action.element).doings.moved = true;
      referee.set_free(action.element, pips_to_free);
      break;
    case Verb::bring:
      progress.mover = action.element;
      progress.mover_facings = facings_on_arrival(referee, action.element, action.square);
      bring(referee, action.element, action.square);
      break;
    default: march(referee, action);
  }
  for (const ElementId id : referee.elements(progress.active)) referee.element(id).doings.picked = false;
}

void offer_alone(const View& view, ElementId id, Actions& actions) {
  const Reach reach(view, id);
  for (const Stop& stop : reach.stops().subspan(1))
    actions.push_back({.verb = Verb::move, .element = id, .square = stop.square});
  for (const Facing facing : reach.stops()[0].facings)
    actions.push_back({.verb = Verb::turn, .element = id, .facing = facing});
}

void offer_for(const View& view, ElementId id, Actions& actions) {
  if (view.progress().mover == id) offer_facings(view, Verb::face, id, actions);
  if (!check_call(view, id)) {
    const bool comes_at_the_edge = is_any(view.type(id), TroopType::hordes, TroopType::dragon);
    offer_squares(view, Verb::bring, id, comes_at_the_edge ? 1 : field_depth, actions);
  }
  consider(view, {Verb::free, id}, actions);
  if (check_fresh(view, id)) return;
  if (!check_mover(view, id)) offer_alone(view, id, actions);
  consider(view, {Verb::pick, id}, actions);
  // A group may be in command where this one alone is not.
  for (const ElementId another : view.elements(view.side())) {
    if (another == id || check_fresh(view, another)) continue;
    list_column_moves(view, id, another, actions);
    if (another > id && are_alike(view, id, another)) list_group_moves(view, {Verb::advance, id, another}, actions);
  }
}

}  // namespace

const StepRules moves_step = {
    .purpose = {"wrong_step", "B7", "Spend your PIPs on moves, then say done."},
    .concerns =
        [](const Position& position, Seat seat) {
          return position.side_of(seat) == position.progress().active && any_of_its(position, seat, [&](ElementId id) {
                   return position.element(id).on_field() || !check_call(position, id) || !check_free(position, id);
                 });
        },
    .finish = [](Referee& referee) { referee.go_to(Step::turning); },
    .check = check,
    .apply = apply,
    .offer_for = offer_for,
    .offer =
        [](const View& view, Actions& actions) {
          list_group_moves(view, {.picked = true}, actions);
          consider(view, {Verb::unpick}, actions);
          offer_done(view, actions);
        },
};

}  // namespace hexumpire::battle
