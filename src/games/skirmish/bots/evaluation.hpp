#pragma once

// How the quick bot evaluates a position. Every worth is in army points.

#include <optional>

#include "games/skirmish/bots/action_lists.hpp"
#include "games/skirmish/bots/weights.hpp"

namespace hexumpire::skirmish::quick {

/// Keeps the best of what it is shown; of equals, the first.
template <class Option>
struct Best {
  std::optional<Option> option;
  double worth = 0;

  void consider(const Option& candidate, double candidate_worth) {
    if (option && candidate_worth <= worth) return;
    option = candidate;
    worth = candidate_worth;
  }
};

enum class Effort : std::uint8_t { quick, careful };

/// A view, with the weights and effort of the bot that judges it.
struct BotView : View {
  const Weights& weights;
  Effort effort = Effort::quick;
};

/// Where the convoy stands.
struct Convoy {
  explicit Convoy(const Position& position);

  Piece front;            ///< the cart nearest the exit, if any is on the map
  int to_exit = 0;        ///< its steps along the road
  int block_to_exit = 0;  ///< the same for the roadblock, while it stands
  bool blocked = false;
  int spare_rounds = 0;  ///< those left, less those that the front cart needs
};

/// Of the nearer end.
int steps_to_exit(const Position& position, Piece cart);
/// The end that is nearer the exit.
Hex front_of(const Position& position, Piece cart);

double worth_of_wound(const BotView& view, Piece piece);
/// What that many attack dice can be expected to do to the piece.
double worth_of_dice(const BotView& view, int dice, Piece target);

std::optional<Hex> nearest_enemy(const BotView& view, Hex from);
/// A road hex that many steps from the exit, as near `near` as can be.
Hex road_hex_at(const Position& position, int steps, Hex near);

}  // namespace hexumpire::skirmish::quick
