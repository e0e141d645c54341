#pragma once

// What the viewer may do, listed with no allocation. Each list holds until its function is next called on this thread.

#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish {

/// Those choices for which `wanted` holds.
template <class Test>
const std::vector<Action>& choices_where(const View& view, const Test& wanted) {
  thread_local std::vector<Action> actions;
  actions.clear();
  list_choices(view, actions);
  std::erase_if(actions, [&](const Action& action) { return !wanted(action); });
  return actions;
}

inline const std::vector<Action>& choices(const View& view, Verb verb) {
  return choices_where(view, [verb](const Action& action) { return action.verb == verb; });
}

inline std::vector<Piece>& ready_pieces(const View& view) {
  thread_local std::vector<Piece> pieces;
  pieces.clear();
  list_ready(view, pieces);
  return pieces;
}

inline const std::vector<Action>& actions_of(const View& view, Piece piece) {
  thread_local std::vector<Action> actions;
  actions.clear();
  list_actions_of(view, piece, actions);
  return actions;
}

}  // namespace hexumpire::skirmish
