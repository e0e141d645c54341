// Turning to face, and the order of close combats (B14, B16).

#include <bit>

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

void turn_to_face(Referee& referee, ElementId id, Facing facing) {
  referee.element(id).facing = facing;
  referee.events.tell(event::Faced{id, facing, true});
}

void pair_off(Board& board) {
  for (const ElementId id : board.elements()) {
    if (!board.element(id).on_field()) continue;
    board.element(id).doings.foe = board.front_to_front(id);
    board.element(id).doings.assaults = board.faces_stronghold(id);
  }
}

/// Turns one that has no choice; once none is left to turn, fixes the pairs.
void turn_or_pair_off(Referee& referee) {
  if (const auto id = next_to_turn(referee)) return turn_to_face(referee, *id, sides_to_turn_to(referee, *id).first());
  pair_off(referee);
  referee.go_to(Step::spells);
}

void storm(Referee& referee, ElementId leader) {
  const Engagement engagement = assault(referee, leader, assaulters(referee));
  for (const ElementId id : referee.elements()) referee.element(id).doings.assaults = false;
  referee.progress().step = Step::fights;
  referee.resolve(engagement);
}

Verdict check_fight(const View& view, const Action& action) {
  if (action.verb == Verb::assault) return assaulters(view).empty() ? Verdict{no::nobody_assaults} : std::nullopt;
  if (action.verb != Verb::fight) return fights_step.purpose;
  const bool is_due = view.element(action.element).side == view.side() && has_fight(view, action.element);
  return is_due ? std::nullopt : Verdict{no::no_fight};
}

void fight(Referee& referee, Seat /*seat*/, const Action& action) {
  if (action.verb == Verb::assault) {
    referee.progress().step = Step::assault;
    return;
  }
  const Engagement engagement = close_combat(referee, action.element);
  referee.element(engagement.first).doings.foe.reset();
  referee.element(*engagement.second).doings.foe.reset();
  referee.resolve(engagement);
}

}  // namespace

void foresee_fights(Board& board) {
  while (const auto id = next_to_turn(board)) board.element(*id).facing = sides_to_turn_to(board, *id).first();
  pair_off(board);
}

bool has_fight(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  return element.doings.foe && element.on_field() && position.front_to_front(id) == element.doings.foe;
}

Elements assaulters(const Position& position) {
  return position.elements(other(position.progress().defender)).those([&](ElementId id) {
    return position.element(id).doings.assaults && position.element(id).on_field() && position.faces_stronghold(id);
  });
}

const StepRules turning_step = {
    .purpose = {"wrong_step", "B14", "Choose the enemy that your element turns to face."},
    .concerns =
        [](const Position& position, Seat seat) {
          const std::optional<ElementId> id = next_to_turn(position);
          return id && position.owner(*id) == seat && std::popcount(sides_to_turn_to(position, *id).bits) > 1;
        },
    .finish = turn_or_pair_off,
    .check = [](const View& view, const Action& action) -> Verdict {
      if (action.verb != Verb::turn || action.element != next_to_turn(view)) return turning_step.purpose;
      return sides_to_turn_to(view, action.element).contains(action.facing) ? std::nullopt
                                                                            : Verdict{no::nothing_to_turn_to};
    },
    .apply = [](Referee& referee, Seat /*seat*/,
                const Action& action) { turn_to_face(referee, action.element, action.facing); },
    .offer_for = [](const View& view, ElementId id, Actions& actions) { offer_facings(view, Verb::turn, id, actions); },
};

const StepRules fights_step = {
    .purpose = {"wrong_step", "B14", "The active side picks the next close combat."},
    .concerns =
        [](const Position& position, Seat seat) {
          const Side active = position.progress().active;
          return seat == position.spokesman(active) && (position.elements(active).any([&](ElementId id) {
                   return has_fight(position, id);
                 }) || !assaulters(position).empty());
        },
    .finish = [](Referee& referee) { referee.end_bound(); },
    .check = check_fight,
    .apply = fight,
    .offer_for = [](const View& view, ElementId id, Actions& actions) { consider(view, {Verb::fight, id}, actions); },
    .offer = [](const View& view, Actions& actions) { consider(view, {Verb::assault}, actions); },
};

const StepRules assault_step = {
    .purpose = {"wrong_step", "B16", "The attacker names the element that rolls against the stronghold."},
    .concerns =
        [](const Position& position, Seat seat) {
          return seat == position.spokesman(other(position.progress().defender)) && assaulters(position).size() > 1;
        },
    .finish = [](Referee& referee) { storm(referee, assaulters(referee)[0]); },
    .check = [](const View& view, const Action& action) -> Verdict {
      if (action.verb != Verb::lead) return assault_step.purpose;
      return std::ranges::count(assaulters(view), action.element) > 0 ? std::nullopt : Verdict{no::no_assault};
    },
    .apply = [](Referee& referee, Seat /*seat*/, const Action& action) { storm(referee, action.element); },
    .offer_for = [](const View& view, ElementId id, Actions& actions) { consider(view, {Verb::lead, id}, actions); },
};

}  // namespace hexumpire::battle
