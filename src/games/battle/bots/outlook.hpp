#pragma once

#include "games/battle/bots/appraisal.hpp"

namespace hexumpire::battle::quick {

/// What the quick bot makes of where its elements stand, the fights of this bound apart. It takes the enemy as they
/// are when it is made, and its own side as the position has it when asked.
class Outlook {
 public:
  Outlook(const Position& position, Side side);

  /// Of the element standing there by itself: nearer its quarry, out of harm's way, on ground that suits it.
  [[nodiscard]] double of_square(ElementId id, Square square, Facing facing) const;
  /// Of the friends that it would stand in line with, not counting `fellows`.
  [[nodiscard]] double of_company(ElementId id, Square square, Facing facing, const Elements& fellows) const;
  [[nodiscard]] double edge(ElementId own, ElementId enemy) const { return match_ups_.edge(own, enemy); }
  /// What a fight is worth for its own sake. It grows as night draws on.
  [[nodiscard]] double zeal() const { return zeal_; }

 private:
  struct Threat {
    Square from;
    int reach;
    double harm;
  };
  struct Aim {
    Square quarry;
    int stand_off = 1;     ///< it gains nothing by being nearer
    double pull = 0;       ///< for each square
    bool is_near = false;  ///< the enemy is
    boost::container::small_vector<Threat, 12> threats;
  };

  [[nodiscard]] Aim aim_of(ElementId id) const;
  [[nodiscard]] double pull_on(ElementId id, int gap) const;
  [[nodiscard]] bool is_obstructed(Square square, Facing facing) const;

  const Position& position_;
  Side side_;
  MatchUps match_ups_;
  double zeal_;
  bool is_patient_;
  double mean_gap_ = 0;  ///< between its elements and the nearest enemies
  Elements enemies_;
  std::vector<Aim> aims_;  ///< by element
};

}  // namespace hexumpire::battle::quick
