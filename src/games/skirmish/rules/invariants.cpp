// What must hold of every state, whatever was played.

#include <algorithm>

#include "games/skirmish/rules/board.hpp"
#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish {
namespace {

using Fault = std::optional<std::string_view>;

/// K18: only the combat phase keeps the dead on the map, unless the game ended in it.
bool keeps_the_dead(const Progress& progress) {
  const bool in_combat = progress.attack.kind == AttackKind::chain || progress.attack.kind == AttackKind::wrecking;
  return progress.step == Step::over || (progress.step >= Step::glancing && in_combat);
}

Fault check_figure(const Position& position, FigureId id) {
  const Figure& figure = position.figure(id);
  if (figure.seat != (index(id) < position.progress().first_red ? blue : red)) return "a figure is in the wrong army";
  if (figure.wounds > position.profile(id).wounds) return "a figure has gained wounds";
  if (figure.ap > position.profile(id).action_points) return "a figure has gained AP";
  if (figure.status == Status::dead) return figure.wounds == 0 ? Fault{} : "a dead figure has wounds left";
  if (figure.wounds == 0 && !keeps_the_dead(position.progress())) return "a figure with no wounds is not dead";
  if (!figure.on_map()) return std::nullopt;
  if (!position.map().ground[figure.hex].is_passable()) return "a figure stands in an impassable hex";
  if (position.cell(figure.hex).occupant != id) return "two pieces share a hex";
  return std::nullopt;
}

Fault check_cart(const Position& position, Piece piece) {
  const Cart& cart = position.cart(piece);
  if (cart.wounds > position.settings().cart_wounds) return "a cart has gained wounds";
  if (!cart.on_map()) return std::nullopt;
  if (cart.wounds == 0 && !keeps_the_dead(position.progress())) return "a wrecked cart is on the map";
  const auto side = position.grid().side_between(cart.lead, cart.tail);
  if (!side || !position.open_sides(cart.lead).contains(*side)) return "a cart's ends are apart";
  for (const Hex hex : {cart.lead, cart.tail}) {
    if (!position.map().ground[hex].is_road()) return "a cart is off the road";
    if (position.cell(hex).occupant != piece) return "two pieces share a hex";
    if (position.open().roadblock.on_map() && position.roadblock_site().beyond[hex])
      return "a cart has passed the roadblock";
  }
  return std::nullopt;
}

Fault check_hidden_groups(const Position& position, const State& state) {
  const Progress& progress = position.progress();
  if (position.settings().groups == 0 || progress.step <= Step::groups || progress.step == Step::over)
    return std::nullopt;
  std::array<int, most_groups + 1> sizes{};
  for (const FigureId id : position.figures()) {
    const std::uint8_t group = state.secrets[index(position.destroyer())].group_of[index(id)];
    if ((position.figure(id).status == Status::hidden) != (group != 0)) return "hidden figures and groups disagree";
    ++sizes[group];
  }
  for (std::size_t number = 0; number < position.open().tokens.size(); ++number) {
    if (position.open().tokens[number].status == Status::dead) continue;
    const std::uint8_t group = state.sealed.group_under[number];
    const int size = group == 0 ? 0 : std::exchange(sizes[group], 0);
    if (size < position.settings().group_least || size > position.settings().group_most) {
      return "a token hides a group of the wrong size";
    }
  }
  if (std::any_of(sizes.begin() + 1, sizes.end(), [](int size) { return size > 0; })) return "a group has no token";
  return std::nullopt;
}

Fault check_game_for_points(const Position& position) {
  const Progress& progress = position.progress();
  if (progress.protector || progress.route) return "a game for points has roles";
  const int ended = progress.round - (progress.step == Step::over ? 0 : 1);
  const int scored = std::max(0, ended - position.settings().first_scoring_round + 1);
  for (const auto& [blues, reds] : progress.rounds_held) {
    if (blues + reds > scored) return "an objective has scored more than once a round";
  }
  for (const Figure& figure : position.open().figures) {
    if (progress.round > 0 && figure.status < Status::on_map) return "a figure was never deployed";
    if (progress.round == 0 && figure.on_map() &&
        position.scenario().to_zone[position.zone_number(figure.seat)][figure.hex] > 0)
      return "a figure is deployed outside its zone";
  }
  return std::nullopt;
}

}  // namespace

Fault broken_invariant(const Scenario& scenario, const State& state) {
  const Position position(scenario, state.open);
  Public rebuilt = state.open;
  Board(scenario, rebuilt).rebuild_cells();
  if (rebuilt.cells != state.open.cells) return "the cells and the pieces disagree";
  if (position.progress().round > scenario.settings.rounds) return "the game has passed its last round";
  if (position.progress().step < Step::glancing && !state.open.attack_dice.empty()) return "dice are left on the table";
  for (const FigureId id : position.figures()) {
    if (const Fault fault = check_figure(position, id)) return fault;
  }
  for (std::size_t number = 0; number < state.open.carts.size(); ++number) {
    if (const Fault fault = check_cart(position, Piece::cart(number))) return fault;
  }
  return scenario.settings.has_zones() ? check_game_for_points(position) : check_hidden_groups(position, state);
}

}  // namespace hexumpire::skirmish
