#pragma once

#include <array>

#include "games/skirmish/rules/map.hpp"

namespace hexumpire::skirmish::quick {

/// The weights by which a bot judges its choices. These are `quick`'s. Every worth is in army points.
struct Weights {
  // The game turns on these two, so each is worth several figures.
  double cart = 240;
  double roadblock = 240;
  /// As shares: a cart that is not the front one, and an enemy that is near the front one.
  double rear_cart = 0.7;
  double enemy_by_the_cart = 1.5;

  double step = 2;  ///< a hex nearer the goal
  double ap = 6;
  double caution = 0.45;  ///< its own wounds count for less than the enemy's, or it would never close
  double screen = 9;      ///< tying down an enemy who could go for a cart or the roadblock
  double block = 14;      ///< a kill zone across the road, ahead of the front cart
  double lane = 9;        ///< leaving the road ahead of a cart clear
  double shot = 6;        ///< it risks nothing, and is not to be given up for a few steps
  double toll = 1;        ///< as a share of the free attacks that a move draws
  /// In moves of a cart: how far ahead of the front one an escort keeps, and an ambusher aims for each two of its own.
  double escort_lead = 1;
  double ambush_lead = 1;
  /// In steps before the roadblock, or the front cart: where an ambusher waits.
  double before_roadblock = 2;
  double before_cart = 1;

  double cart_step = 22;
  /// Steps kept clear before the roadblock, for those who break it.
  double working_room = 3;
  /// With more rounds than this to spare, the carts stay behind their escort.
  double rounds_to_spare = 2;

  /// The share of the road that is left behind the roadblock: the least, and how much more it may be.
  double road_behind = 0.2;
  double more_road_behind = 0.3;
  /// How near the carts must come before the trap is sprung, in moves of a cart and an ambusher together.
  double trigger = 1;
  /// A token that another could be woken from, when it is laid and when it is sprung, in hexes.
  double laid_in_pairs = 1.5;
  double sprung_in_pairs = 4;

  // In a game for points.
  double ground = 15;    ///< a point of the score
  double reserve = 0.5;  ///< as a share of an objective's points: standing on it where that changes nothing yet
  double march = 2;      ///< a step nearer the objective
  double height = 0.3;
  double rivalry = 1;             ///< the figures that it reckons to need for each enemy near an objective
  double distance_penalty = 0.2;  ///< how much less it wants an objective for each round's walk
  /// By objective: how much more it wants that one, as a share.
  std::array<double, most_objectives> objective_bias{};
};

}  // namespace hexumpire::skirmish::quick
