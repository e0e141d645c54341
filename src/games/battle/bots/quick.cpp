// The quick bot's lesser decisions, each the best of those on offer.

#include "games/battle/bots/quick.hpp"

#include "games/battle/bots/bots.hpp"
#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {
namespace quick {
namespace {

double promise_of_turning(const View& view, const Action& action) {
  Public open = view.open();
  Board board(view.scenario(), open);
  board.element(action.element).facing = action.facing;
  return promise_of_fights(board, view.side(), 0);
}

/// What it adds, against what it could do by itself.
double promise_of_aid(const View& view, ElementId id) {
  const Volley& volley = view.progress().volley;
  Elements aiders = aiders_of_volley(view);
  const double without = promise_of(view, volley, aiders);
  aiders.push_back(id);
  double alone = 0;
  for (const ElementId enemy : view.elements(other(view.side()))) {
    if (volley.is_spell || enemy == volley.at || view.element(enemy).doings.shot_at) continue;
    if (!check_line_of_fire(view, id, enemy)) alone = std::max(alone, promise_of(view, Volley{false, id, enemy}));
  }
  return promise_of(view, volley, aiders) - without - alone;
}

double merit_of(const View& view, const Action& action) {
  switch (action.verb) {
    case Verb::stronghold: return -grid::gap(action.square.column + 1, view.field().width() / 2);
    case Verb::turn: return promise_of_turning(view, action);
    case Verb::cast:
    case Verb::shoot: return promise_of(view, Volley{action.verb == Verb::cast, action.element, action.other});
    case Verb::aid: return promise_of_aid(view, action.element);
    // The surest first, as each win leaves an overlap for the next.
    case Verb::fight: return promise_of(view, close_combat(view, action.element));
    case Verb::lead: return promise_of(view, assault(view, action.element, assaulters(view)));
    case Verb::done: return 1e-9;
    default: return 0;
  }
}

}  // namespace
}  // namespace quick

void decide_quickly(const View& view, Rng& rng, std::vector<Action>& run) {
  switch (view.progress().step) {
    case Step::lobby: return decide_at_random(view, rng, run);
    case Step::commands: return run.push_back({Verb::done});
    case Step::deploy: return quick::deploy(view, run);
    case Step::arrivals: return quick::bring_on_late_troops(view, run);
    case Step::moves: return quick::spend_pips(view, run);
    default: break;
  }
  Actions actions;
  list_actions(view, actions);
  std::vector<double> merits(actions.size());
  std::ranges::transform(actions, merits.begin(), [&](const Action& action) { return quick::merit_of(view, action); });
  run.push_back(actions[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())]);
}

}  // namespace hexumpire::battle
