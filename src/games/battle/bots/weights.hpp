#pragma once

namespace hexumpire::battle::quick {

/// The weights by which a bot judges its moves, in AP. The defaults are `careful`'s, and so never change.
struct Weights {
  /// A move that gains less for each PIP is not worth making.
  double least_gain = 0.02;

  /// A fight goes on for some bounds, so it counts for more than one roll.
  double rolls_in_a_fight = 1.65;
  /// Its own losses weigh more than the enemy's, so that it passes over even fights for good ones.
  double caution = 1.3;
  /// What a fight is worth for its own sake, at first and more by nightfall.
  double aggression = 0.02;
  double aggression_by_nightfall = 0.6;
  double missiles = 1;

  /// For each square nearer its goal, and more with each bound.
  double pull = 0.09;
  double least_pull = 0.04;
  double impatience = 0.006;
  /// The same while it waits for an enemy that has come near.
  double patient_pull = 0.035;
  /// It lets the enemy come if it has this many times their AP, for so many bounds.
  double odds_for_waiting = 1.25;
  int bounds_of_patience = 8;
  /// How far out of its way an element goes for 1 AP of edge.
  double squares_per_edge = 3;

  double side_by_side = 0.085;
  double side_by_side_on_the_march = 0.18;
  double rank_behind_rank = 0.04;
  /// As a share of the element's worth.
  double open_flank = 0.05;

  /// For standing in an enemy's reach: a share of the worst match, and something for each enemy.
  double worst_threat = 0.27;
  double each_threat = 0.05;
  /// Stopping just short leaves the enemy the choice of fights.
  double stopping_short = 0.045;
  double high_ground = 0.03;

  /// The most of the field's width that its line takes up.
  double frontage = 0.667;
  /// With this many times the enemy's AP, its generals deploy behind the line.
  double odds_for_sparing_generals = 1.25;
  /// For starting a fight that a later move could join on the flank, as a share of the enemy's worth. Only the quick
  /// way of moving looks so far ahead.
  double pincer = 0;
};

// `quick`'s: one for even terms or worse, and one for having the numbers.
inline constexpr Weights even_weights{.pincer = 0.12};
inline constexpr Weights outnumbering_weights{.least_gain = 0.01,
                                              .rolls_in_a_fight = 1.7,
                                              .caution = 1.8,
                                              .aggression = 0.03,
                                              .patient_pull = 0.045,
                                              .squares_per_edge = 3.7,
                                              .side_by_side = 0.11,
                                              .side_by_side_on_the_march = 0.14,
                                              .rank_behind_rank = 0.065,
                                              .worst_threat = 0.32,
                                              .each_threat = 0.09,
                                              .pincer = 0.15};

}  // namespace hexumpire::battle::quick
