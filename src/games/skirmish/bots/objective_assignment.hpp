#pragma once

// What a figure is to do about the objectives, in a game for points.

#include "games/skirmish/bots/evaluation.hpp"

namespace hexumpire::skirmish::quick {

/// Shares the side's figures out among the objectives, and keeps this one's part. Any of them may yet be waiting to
/// deploy.
class ObjectiveAssignment {
 public:
  ObjectiveAssignment(const BotView& view, FigureId id);

  /// For nearness to where it is wanted, and for what standing there would score.
  [[nodiscard]] double worth_at(Hex hex) const;

 private:
  const BotView& view_;
  std::optional<std::size_t> objective_;
  std::optional<Hex> enemy_;                      ///< the nearest enemy, for a figure that no objective wants
  StaticVector<double, most_objectives> stakes_;  ///< of its standing on each at the end of this round
};

}  // namespace hexumpire::skirmish::quick
