// The quick bot's decisions other than deploying and moving: each is the best of the legal actions.

#include "games/battle/bots/quick.hpp"

#include "games/battle/bots/bots.hpp"
#include "games/battle/bots/move_evaluator.hpp"
#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle::quick {
namespace {

double value_of_turning(const View& view, const Action& action) {
  thread_local Public open;
  open = view.open();
  Board board(view.scenario(), open);
  board.element(action.element).facing = action.facing;
  return value_of_fights(board, view.side(), 0);
}

/// What it adds, against what it could do by itself.
double value_of_aid(const View& view, ElementId id) {
  const Volley& volley = view.progress().volley;
  Elements aiders = aiders_of_volley(view);
  const double without = value_of(view, volley, aiders);
  aiders.push_back(id);
  double alone = 0;
  for (const ElementId enemy : view.elements(other(view.side()))) {
    if (volley.is_spell || enemy == volley.at || view.element(enemy).doings.shot_at) continue;
    if (!check_line_of_fire(view, id, enemy)) alone = std::max(alone, value_of(view, Volley{false, id, enemy}));
  }
  return value_of(view, volley, aiders) - without - alone;
}

double merit_of(const View& view, const Action& action) {
  switch (action.verb) {
    case Verb::stronghold: return -grid::gap(action.square.column + 1, view.field().width() / 2);
    case Verb::turn: return value_of_turning(view, action);
    case Verb::cast:
    case Verb::shoot: return value_of(view, Volley{action.verb == Verb::cast, action.element, action.other});
    case Verb::aid: return value_of_aid(view, action.element);
    // The surest first, as each win leaves an overlap for the next.
    case Verb::fight: return value_of(view, close_combat(view, action.element));
    case Verb::lead: return value_of(view, assault(view, action.element, assaulters(view)));
    case Verb::done: return 1e-9;
    default: return 0;
  }
}

}  // namespace

const Weights& weights_for(const View& view) {
  return has_the_numbers(view, view.side(), even_weights.odds_for_waiting) ? outnumbering_weights : even_weights;
}

bool has_orders_to_give(const View& view) {
  return any_of_its(view, view.seat(), [&](ElementId id) {
    return view.command(id).pips > 0 || view.element(id).status == Status::summoned;
  });
}

void decide(const View& view, const Weights& weights, Rng& rng, Actions& run) {
  switch (view.progress().step) {
    case Step::lobby: return decide_at_random(view, rng, run);
    case Step::commands: return run.push_back({Verb::done});
    case Step::deploy: return deploy(view, weights, run);
    case Step::arrivals: return bring_on_late_troops(view, run);
    case Step::moves: return has_orders_to_give(view) ? move_quickly(view, weights, run) : run.push_back({Verb::done});
    default: break;
  }
  thread_local Actions actions;
  actions.clear();
  list_actions(view, actions);
  if (actions.size() == 1) return run.push_back(actions[0]);
  std::optional<Option> best;
  for (const Action& action : actions) {
    if (const double merit = merit_of(view, action); !best || merit > best->gain) best = {action, merit};
  }
  run.push_back(best->action);
}

}  // namespace hexumpire::battle::quick
