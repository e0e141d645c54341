#pragma once

#include "games/battle/bots/move_evaluator.hpp"

namespace hexumpire::battle::quick {

/// Files that stand side by side, and could advance as a group.
class Line {
 public:
  /// Some of its files, and the advance that they might make.
  struct Stretch {
    std::size_t first = 0;
    std::size_t last = 0;  ///< one past
    Action advance;
    double gain = 0;  ///< roughly
  };
  using Stretches = boost::container::small_vector<Stretch, 64>;

  /// Empty unless `end` is fresh, and the left end of a front rank.
  Line(const View& view, const SquareValues& square_values, ElementId end);

  [[nodiscard]] std::size_t files() const { return starts_.size() - 1; }
  /// For each advance: each stretch that has room for it, and the part of that which gains most.
  [[nodiscard]] Stretches stretches() const;
  /// The same, but with a veer only where it adds to the best straight advance.
  [[nodiscard]] Stretches likely_stretches() const;
  [[nodiscard]] Elements group(const Stretch& stretch) const;

 private:
  [[nodiscard]] std::optional<double> gain_of_file(std::size_t file, const Action& advance) const;
  void add_stretches(const Action& advance, Stretches& stretches) const;

  const View& view_;
  const SquareValues& square_values_;
  Elements members_;                                   ///< file by file, each from its head
  boost::container::small_vector<double, 48> merits_;  ///< of their squares
  boost::container::small_vector<std::size_t, 49> starts_ = {0};
  int fastest_ = 0;
};

/// Where the advance would take the group; nowhere if one of those squares is taken.
Destinations destinations_of(const View& view, const Elements& group, const Action& advance);
/// A bot never changes its mind, so it cannot let go of what a player has picked.
bool can_be_named(const View& view, const Elements& group);
/// Appends the advance, after the picks that it needs.
void order_advance(const View& view, const Elements& group, Action advance, Actions& run);

}  // namespace hexumpire::battle::quick
