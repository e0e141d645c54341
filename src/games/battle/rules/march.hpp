#pragma once

// A move of one element or of a group, worked out in full before anything changes (B8 to B13).

#include "games/battle/rules/action.hpp"
#include "games/battle/rules/reach.hpp"

namespace hexumpire::battle {

/// One element's part in a move.
struct Leg {
  ElementId id;
  Path path;
  Facing facing;
};

struct March {
  Verdict refusal;  ///< if there is one, the rest means nothing
  boost::container::small_vector<Leg, 24> legs;
  int pips = 0;
  /// The ways in which the first may be faced afterwards; empty for a group that keeps its shape.
  FacingSet facings;
};

/// B8: the PIPs that it costs to move these together.
int pips_to_move(const Position& position, std::span<const ElementId> movers);
/// B9: it is on the field, and has yet to move.
Verdict check_fresh(const Position& position, ElementId id);
/// B8, B9: the element could move now, alone, if it had somewhere to go.
Verdict check_mover(const Position& position, ElementId id);

/// B10: the two could be of one group, if they were joined.
bool are_alike(const Position& position, ElementId one, ElementId another);
/// B10: those alike that stand beside, before and behind it, and have yet to move.
Elements neighbours_in_group(const Position& position, ElementId id);
/// The elements that an `advance`, `wheel` or `column` names. They may not make a group.
Elements members_of(const Position& position, const Action& action);
/// An `advance` that names just these by two corners, if there is one. It has no steps yet.
std::optional<Action> rectangle_of(const Position& position, const Elements& members);
/// Those of `members` that are joined to `start`: `start` first, then each after one that it touches.
Elements joined_to(const Position& position, Elements start, const Elements& members);
/// B8 to B10, B13: they could move now as a group, if they had somewhere to go.
Verdict check_group(const Position& position, const Elements& members);

/// Tracing a single element's path takes a second search, which only those who show it need.
enum class Paths : std::uint8_t { whole, ends };
/// For `move`, `turn`, `advance`, `wheel` and `column`.
March trace_march(const Position& position, const Action& action, Paths paths = Paths::whole);

/// Appends the legal moves of the group that `group` names: `advance` and `wheel`.
void list_group_moves(const Position& position, Action group, std::vector<Action>& actions);
/// The same for the column from `leader` back to `last`.
void list_column_moves(const Position& position, ElementId leader, ElementId last, std::vector<Action>& actions);

}  // namespace hexumpire::battle
