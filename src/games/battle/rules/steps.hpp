#pragma once

// Each step of a battle says whom it asks, what it offers and refuses, and what an action does. Whatever is offered
// has passed the step's own check, or comes from the same Reach or Group that the check asks.

#include "games/battle/rules/referee.hpp"
#include "games/battle/rules/refusals.hpp"

namespace hexumpire::battle {

using Actions = std::vector<Action>;

struct StepRules {
  /// The refusal of a verb that the step does not know, which says what the step is for.
  Refusal purpose;
  /// Whether the seat has something to decide. Seats are asked in turn, the active side's first.
  bool (*concerns)(const Position&, Seat) = nullptr;
  /// Goes on, once the step concerns nobody.
  void (*finish)(Referee&) = nullptr;
  /// The viewer is a seat that is waited for.
  Verdict (*check)(const View&, const Action&) = nullptr;
  void (*apply)(Referee&, Seat, const Action&) = nullptr;
  /// Offers the actions that name this element first.
  void (*offer_for)(const View&, ElementId, Actions&) = nullptr;
  /// Offers the rest.
  void (*offer)(const View&, Actions&) = nullptr;
};

const StepRules& rules_of(Step step);

/// Offers the action if its step allows it.
inline void consider(const View& view, const Action& action, Actions& actions) {
  if (!rules_of(view.progress().step).check(view, action)) actions.push_back(action);
}
inline void offer_done(const View& view, Actions& actions) { consider(view, {Verb::done}, actions); }
inline void offer_facings(const View& view, Verb verb, ElementId id, Actions& actions) {
  for (const Facing facing : all_facings) consider(view, {.verb = verb, .element = id, .facing = facing}, actions);
}
/// Considers the verb on each square within `rows` of the viewer's edge.
inline void offer_squares(const View& view, Verb verb, ElementId id, int rows, Actions& actions) {
  for (int row = 1; row <= rows; ++row) {
    for (int column = 0; column < view.field().width(); ++column) {
      consider(view, {.verb = verb, .element = id, .square = square_at(column, row_at(view.side(), row))}, actions);
    }
  }
}

inline Verdict check_own(const View& view, ElementId id) {
  return view.owner(id) == view.seat() ? std::nullopt : Verdict{no::not_yours};
}
/// Of the seat's elements.
template <class Test>
bool any_of_its(const Position& position, Seat seat, const Test& holds) {
  return position.elements(position.side_of(seat)).any([&](ElementId id) {
    return position.owner(id) == seat && holds(id);
  });
}

// set_up.cpp
extern const StepRules lobby_step, commands_step;
void begin_set_up(Referee& referee);
/// Gives each seat the elements of its army, in commands.
void muster(Board& board);

// deployment.cpp
extern const StepRules stronghold_step, deploy_step, arrivals_step;

// moving.cpp
extern const StepRules moves_step;

// reserves.cpp
/// B25, B26, B29: PIPs could bring the element on now, given a square.
Verdict check_call(const Position& position, ElementId id);
/// B8: the PIPs that it costs to bring the element on.
int pips_to_bring(const Position& position, ElementId id);
/// The ways that it may face there. Empty if the square will not do.
FacingSet facings_on_arrival(const Position& position, ElementId id, Square square);
Verdict check_bring(const Position& position, ElementId id, Square square);
void bring(Referee& referee, ElementId id, Square square);
constexpr int pips_to_free = 6;
/// B27: PIPs could free the ensorcelled element now.
Verdict check_free(const Position& position, ElementId id);

// missiles.cpp
extern const StepRules spells_step, shooting_step, aiding_step;
/// B8: the PIPs that a spell costs, and aiding one.
int pips_to_cast(const Position& position, ElementId id);
int pips_to_aid(const Position& position, ElementId id);
Elements aiders_of_volley(const Position& position);

// melee.cpp
extern const StepRules turning_step, fights_step, assault_step;
/// B14: turns and pairs the elements off as if moves ended now. One with a choice of enemies takes the first.
void foresee_fights(Board& board);
/// B14: the pair that the element is in has yet to fight, and is still in contact.
bool has_fight(const Position& position, ElementId id);
/// B16: those that have yet to attack the stronghold, and still face it.
Elements assaulters(const Position& position);

}  // namespace hexumpire::battle
