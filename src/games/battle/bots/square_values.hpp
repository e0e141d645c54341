#pragma once

#include "games/battle/bots/evaluation.hpp"
#include "games/battle/bots/threats.hpp"

namespace hexumpire::battle::quick {

/// What each square is worth to the quick bot's elements, apart from this bound's fights. It takes the enemy as they
/// are when it is made, and its own side as the position has it when asked.
class SquareValues {
 public:
  SquareValues(const Position& position, Side side, const Weights& weights);

  /// Of the element standing there by itself: nearer its goal, out of harm's way, on ground that suits it.
  [[nodiscard]] double of_square(ElementId id, Square square, Facing facing) const;
  /// Of the friends that it would stand in line with, not counting `fellows`.
  [[nodiscard]] double of_company(ElementId id, Square square, Facing facing, const Elements& fellows) const;
  /// Where a move straight at its goal would end, were nothing in the way.
  [[nodiscard]] Square making_for(ElementId id) const;
  /// The most that of_square() could give, a move from where it is.
  [[nodiscard]] double at_best(ElementId id) const;
  /// To the nearest enemy.
  [[nodiscard]] int gap(ElementId id) const { return aim(id).gap; }
  [[nodiscard]] double edge(ElementId own, ElementId enemy) const { return match_ups_.edge(own, enemy); }
  /// What a fight is worth for its own sake. It grows as night draws on.
  [[nodiscard]] double aggression() const { return aggression_; }

 private:
  struct Aim {
    Square goal;
    int stand_off = 1;  ///< it gains nothing by being nearer
    double pull = 0;    ///< for each square
    int gap = 0;
    Threats threats;
  };

  struct Enemy {
    ElementId id;
    Square square;
    int reach;
    bool is_free;
    bool raids;
    bool is_general;
  };

  [[nodiscard]] const Aim& aim(ElementId id) const { return aims_[index(id) - first_]; }
  [[nodiscard]] Square start_of(ElementId id) const;
  void take_aim(ElementId id, Aim& aim) const;
  [[nodiscard]] double pull_on(ElementId id, int gap) const;

  const Position& position_;
  Side side_;
  const Weights& weights_;
  MatchUps match_ups_;
  double aggression_;
  bool is_patient_;
  double mean_gap_ = 0;  ///< between its elements and the nearest enemies
  std::size_t first_;    ///< the id of its first element
  boost::container::small_vector<Enemy, 64> enemies_;
  boost::container::small_vector<Aim, 64> aims_;
};

}  // namespace hexumpire::battle::quick
