#pragma once

namespace hexumpire::campaign::quick {

/// The weights by which a bot judges its orders. These are `quick`'s.
struct Weights {
  /// What one AP is worth for each turn to come, in victory points.
  double ap = 0.14;
  /// What an AP could earn elsewhere in a turn, as a share of its worth.
  double opportunity_cost = 0.25;
  /// For each turn's delay.
  double discount = 0.6;
  /// The chance that an enemy comes for a site in its reach that is left empty, or that it would surely take.
  double raids_the_empty = 0.35;
  double attacks_the_held = 0.7;
  /// What a rival's loss counts for, if the rival is ahead and if not.
  double leaders_loss = 0.6;
  double trailers_loss = 0.2;
  /// How many AP of the enemy's one of its own is a match for.
  double strength_factor = 1;
  /// A gain that is not worth a split.
  double least_task = 0.5;
};

}  // namespace hexumpire::campaign::quick
