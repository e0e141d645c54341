#pragma once

#include <span>

#include "games/battle/bots/square_values.hpp"
#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle::quick {

struct Destination {
  ElementId id;
  Square square;
  Facing facing;
};
using Destinations = boost::container::small_vector<Destination, 48>;

/// An action that has been weighed.
struct Option {
  Action action{Verb::done};
  double gain = 0;  ///< for each PIP
};

/// Weighs moves by making them on a board of its own. A thread has one such board, so one MoveEvaluator at a time.
class MoveEvaluator {
 public:
  MoveEvaluator(const View& view, const Weights& weights);

  [[nodiscard]] const SquareValues& square_values() const { return square_values_; }

  /// What the elements have where they are.
  struct Start {
    double standing = 0;
    bool near_combat = false;
  };
  [[nodiscard]] Start start_of(const Elements& movers) const;
  /// `fellows` are the movers, if they move as a group.
  double gain_from(std::span<const Destination> moves, const Start& start, const Elements& fellows = {});
  /// What it could shoot at or bespell from there.
  double missiles_from(const Destination& place);
  /// The gain for each PIP, or 0 if that cannot be above `to_beat`.
  [[nodiscard]] double gain_for_each(ElementId id, double gain, int pips, double to_beat) const;

  /// B25 to B27: the best way to spend PIPs on an element that is off the field.
  Option call_for(ElementId id, double to_beat);

  /// The view has changed by these moves.
  void catch_up(std::span<const Destination> moves);
  /// The rules allow the group this advance.
  bool allows(const Elements& group, Action advance);
  /// It could fight, overlap or support there.
  [[nodiscard]] bool is_near_combat(Square square, Facing facing) const;

 private:
  double fights();
  [[nodiscard]] double standing(ElementId id, const Elements& fellows) const;
  [[nodiscard]] double spell_forgone(ElementId id, int pips) const;
  Option try_bringing(ElementId id, double to_beat);
  void put_back(std::span<const Destination> moves);

  const View& view_;
  const Weights& weights_;
  Side side_;
  Board board_;
  SquareValues square_values_;
  Elements magicians_;
  std::optional<double> fights_;  ///< as the view has them
};

// repositioning.cpp
/// Where the element, moving alone, would be best off without starting a fight. It tries a few likely squares, and all
/// only if it can get to none of those. The move is legal, PIPs apart.
std::optional<Destination> best_place_for(const View& view, MoveEvaluator& evaluator, ElementId id);

}  // namespace hexumpire::battle::quick
