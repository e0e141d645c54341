// The Destroyer's hidden groups: forming them, laying them and springing them.

#include <algorithm>
#include <cstdlib>

#include "games/skirmish/bots/quick.hpp"

namespace hexumpire::skirmish::quick {
namespace {

template <class Worth>
Action best_action_of(const BotView& view, Piece piece, const Worth& worth) {
  Best<Action> best;
  for (const Action& action : actions_of(view, piece)) best.consider(action, worth(action));
  return *best.option;
}

int road_length(const Position& position) { return position.route().road_to_exit[position.route().entry.front()]; }

/// Where the convoy is to be stopped.
Hex killing_ground(const Position& position) {
  if (!position.open().roadblock.on_map())
    return road_hex_at(position, road_length(position) / 3, position.route().exit.front());
  const std::vector<Hex>& hexes = position.roadblock_site().hexes;
  return hexes[hexes.size() / 2];
}

/// A10: another token could be woken from here.
bool has_neighbour(const Position& position, Hex hex) {
  return std::ranges::any_of(position.open().tokens, [&](const Token& token) {
    return token.on_map() && token.hex != hex &&
           position.grid().distance(hex, token.hex) <= position.settings().second_token_range;
  });
}

int typical_hidden_move(const Position& position) {
  int total = 0;
  int count = 0;
  for (const FigureId id : position.figures(position.destroyer())) {
    if (position.figure(id).status != Status::hidden) continue;
    total += position.profile(id).move;
    ++count;
  }
  return total / std::max(1, count);
}

}  // namespace

Action form_groups(const BotView& view, Rng& rng) {
  // Nobody knows which group will come out where, so they should all be equally strong.
  Best<Piece> dearest;
  for (const Piece piece : ready_pieces(view))
    dearest.consider(piece, view.profile(piece.figure()).points + rng.fraction());
  if (!dearest.option) return done;
  std::array<int, most_groups + 1> points{};
  for (const FigureId id : view.figures(view.seat())) {
    points[view.secrets_of(view.seat())->group_of[index(id)]] += view.profile(id).points;
  }
  return best_action_of(view, *dearest.option,
                        [&](const Action& action) { return rng.fraction() - points[action.number + 1U]; });
}

Action lay_ambush(const BotView& view, Rng& rng) {
  const std::vector<Piece>& ready = ready_pieces(view);
  if (ready.empty()) return done;
  if (ready[0].is_roadblock()) {
    // Far enough on to leave time for waking the groups, with some road left behind it for a second stand.
    const double wanted =
        road_length(view) * (view.weights.road_behind + view.weights.more_road_behind * rng.fraction());
    return best_action_of(view, ready[0], [&](const Action& action) {
      return rng.fraction() - std::abs(view.route().road_to_exit[action.hex] - wanted);
    });
  }
  const Hex ground = killing_ground(view);
  return best_action_of(view, ready[0], [&](const Action& action) {
    return 2 * rng.fraction() + (has_neighbour(view, action.hex) ? view.weights.laid_in_pairs : 0) -
           view.grid().distance(action.hex, ground);
  });
}

std::optional<Action> spring_ambush(const BotView& view) {
  const bool is_first = view.progress().step == Step::action;
  if (!view.destroys(view.seat()) || (is_first && view.progress().activations > 0)) return std::nullopt;
  if (std::ranges::none_of(view.open().tokens, &Token::on_map)) return std::nullopt;
  const std::vector<Action>& tokens = choices(view, Verb::activate);
  const Convoy convoy(view);
  if (tokens.empty() || !convoy.front) return tokens.empty() ? std::nullopt : std::optional{tokens[0]};

  const Hex cart = front_of(view, convoy.front);
  const int move = typical_hidden_move(view);
  const int cart_move = view.settings().cart_move;
  // Once the trap is sprung, every round without an activation is a group that comes too late.
  const bool is_sprung = std::ranges::count(view.open().tokens, Status::dead, &Token::status) > 0;
  bool is_time = is_sprung || convoy.to_exit <= 2 * cart_move;
  Best<Action> best;
  for (const Action& action : tokens) {
    const Hex hex = view.token(action.piece).hex;
    const int distance = view.grid().distance(hex, cart);
    is_time = is_time || distance <= view.weights.trigger * (move + cart_move);
    const int to_goal = view.grid().distance(hex, goal_of(view, convoy, hex, move));
    best.consider(action,
                  (is_first && has_neighbour(view, hex) ? view.weights.sprung_in_pairs : 0) - distance - to_goal);
  }
  return is_time ? best.option : std::nullopt;
}

Action deploy(const BotView& view) {
  // The first place, on the token, is at the back.
  const bool is_first = view.is_free(view.open().tokens[view.progress().waking_token].hex);
  Best<Piece> next;
  for (const Piece piece : ready_pieces(view))
    next.consider(piece, view.profile(piece.figure()).move * (is_first ? 1 : -1));
  if (!next.option) return done;
  const Hex token = view.open().tokens[view.progress().waking_token].hex;
  const Hex goal = goal_of(view, Convoy(view), token, view.profile(next.option->figure()).move);
  return best_action_of(view, *next.option,
                        [&](const Action& action) { return -view.grid().distance(action.hex, goal); });
}

}  // namespace hexumpire::skirmish::quick
