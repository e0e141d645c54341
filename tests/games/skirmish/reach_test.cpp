// Reach against a plain walk of every path, written from the rules of moving: K2, K7, K8, K22, K23 and A7.

#include "games/skirmish/rules/reach.hpp"

#include <map>

#include <gtest/gtest.h>

#include "games/skirmish/test_board.hpp"

namespace hexumpire::skirmish {
namespace {

TestBoard crowded(std::uint64_t seed) {
  using enum Terrain;
  constexpr std::array terrains = {road, road, road, road, road, road, clear, clear, scrub, water};
  Rng rng{seed};
  TestBoard box(8, 7);
  Scenario& scenario = box.scenario;
  scenario.settings.road_cost = 1;
  for (const Hex hex : box.grid().hexes()) scenario.map.ground[hex].terrain = rng.pick(terrains);
  box.scatter_lines(Line::rough, 25, rng);
  for (const Line line : {Line::wall, Line::barrier}) box.scatter_lines(line, 5, rng);
  precompute_ground(scenario);
  box.scatter_carts(5, rng);
  for (const Hex hex : box.grid().hexes()) {
    if (rng.below(6) > 0 || !box.position().is_free(hex)) continue;
    Profile profile{.move = 2 + static_cast<int>(rng.below(4)), .action_points = static_cast<int>(rng.below(3))};
    if (rng.below(4) == 0) profile.ability_costs[index(Ability::sneak)] = std::min(1, profile.action_points);
    const Seat seat = seat_at(rng.below(2));
    Figure& figure = box.add_figure(seat, hex, static_cast<Direction>(rng.below(6)), profile);
    if (rng.below(4) == 0) figure.used.add(Ability::stalwart);
  }
  return box;
}

/// The cheapest cost of each end of a move, by hex numbers.
using Ends = std::map<std::string, int>;

struct Walker {
  const TestBoard& box;
  Seat seat;
  int budget;
  bool sneaks = false;
  std::map<std::pair<Hex, Hex>, int> cheapest;  ///< by the hex that it is in, and the one that it came from

  [[nodiscard]] const Ground& ground(Hex hex) const { return box.scenario.map.ground[hex]; }
  [[nodiscard]] bool is_shut(Hex hex, Direction side) const {
    return ground(hex).walls.contains(side) || ground(hex).barriers.contains(side);
  }
  [[nodiscard]] bool is_watched(Hex hex, bool by_a_stalwart = false) const {
    return std::ranges::any_of(box.open.figures, [&](const Figure& enemy) {
      const auto side = box.grid().side_between(enemy.hex, hex);
      return enemy.seat != seat && side && !is_shut(enemy.hex, *side) &&
             (*side == enemy.facing || turned(*side, 1) == enemy.facing || turned(*side, -1) == enemy.facing) &&
             (!by_a_stalwart || enemy.used.contains(Ability::stalwart));
    });
  }

  template <class MayEnter>
  void walk(Hex hex, Hex behind, int spent, const MayEnter& may_enter) {
    for (const Direction side : box.grid().inner_sides(hex)) {
      const Hex next = box.grid().neighbour(hex, side);
      const bool is_rough = !sneaks && ground(hex).rough.contains(side);
      const int cost = spent + 1 + (is_rough ? 1 : 0) + (ground(hex).is_road() != ground(next).is_road() ? 1 : 0);
      if (next == behind || is_shut(hex, side) || !may_enter(next) || cost > budget) continue;
      int& best = cheapest.try_emplace({next, hex}, budget + 1).first->second;
      if (cost >= best) continue;
      best = cost;
      if (sneaks || !is_watched(next)) walk(next, hex, cost, may_enter);
    }
  }
};

Ends plain_figure_moves(const TestBoard& box, const Figure& figure, int budget, bool sneaks) {
  Walker walker{box, figure.seat, budget, sneaks};
  if (walker.is_watched(figure.hex, true)) return {};
  walker.walk(figure.hex, figure.hex, 0, [&](Hex hex) {
    const Piece piece = box.open.cells[hex].occupant;
    return walker.ground(hex).terrain != Terrain::water && (!piece || box.position().is_figure_of(figure.seat, piece));
  });
  Ends ends;
  for (const auto& [hexes, cost] : walker.cheapest) {
    if (box.open.cells[hexes.first].occupant) continue;
    int& best = ends.try_emplace(box.grid().name(hexes.first), cost).first->second;
    best = std::min(best, cost);
  }
  return ends;
}

Ends plain_cart_moves(const TestBoard& box, const Cart& cart) {
  Walker walker{box, blue, 5};
  if (walker.is_watched(cart.lead, true) || walker.is_watched(cart.tail, true)) return {};
  const auto is_own = [&](Hex hex) { return hex == cart.lead || hex == cart.tail; };
  const auto may_enter = [&](Hex hex) {
    return walker.ground(hex).is_road() && (is_own(hex) || !box.open.cells[hex].occupant);
  };
  walker.walk(cart.lead, cart.tail, 0, may_enter);
  walker.walk(cart.tail, cart.lead, 0, may_enter);
  Ends ends;
  for (const auto& [hexes, cost] : walker.cheapest) {
    if (!is_own(hexes.first) || !is_own(hexes.second)) {
      ends[box.grid().name(hexes.first) + box.grid().name(hexes.second)] = cost;
    }
  }
  return ends;
}

/// Each path must also cost what its stop says.
Ends ends_of(const TestBoard& box, const Reach& reach, Piece piece, bool sneaks) {
  Ends ends;
  for (const Stop& stop : reach.stops()) {
    if (!reach.can_end_at(stop)) continue;
    ends[box.grid().name(stop.hex) + (piece.is_cart() ? box.grid().name(stop.from) : "")] = stop.cost;
    const std::vector<Hex> path = reach.path_to(stop);
    int cost = 0;
    for (std::size_t at = 1; at < path.size(); ++at) {
      cost += box.scenario.step_cost(path[at - 1], box.grid().side_between(path[at - 1], path[at]).value(), sneaks);
    }
    EXPECT_EQ(cost, stop.cost);
    EXPECT_EQ(box.open.cells[path.front()].occupant, piece);
  }
  return ends;
}

TEST(Reach, TakesAFigureWhereEveryPathDoes) {
  std::size_t compared = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const TestBoard box = crowded(seed);
    for (const FigureId id : box.position().figures()) {
      const Profile& profile = box.position().profile(id);
      const std::optional<int> sneak = profile.cost_of(Ability::sneak);
      const int price = seed % 2 == 0 ? sneak.value_or(0) : 0;
      const bool sneaks = price > 0 || sneak == 0;
      const Reach reach(box.position(), id, {.pays_for_sneak = price > 0});
      const Ends ends =
          plain_figure_moves(box, box.position().figure(id), profile.move + profile.action_points - price, sneaks);
      ASSERT_EQ(ends_of(box, reach, id, sneaks), ends) << "seed " << seed << ", figure " << index(id);
      for (const auto& [name, cost] : ends) {
        ASSERT_EQ(reach.ap_for(*reach.find(box.hex(name))), price + std::max(0, cost - profile.move));
      }
      compared += ends.size();
    }
  }
  EXPECT_GT(compared, 2000U);
}

TEST(Reach, FindsTheSamePathToAGoalAsToEverywhere) {
  int found = 0;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    const TestBoard box = crowded(seed);
    for (const FigureId id : box.position().figures()) {
      const Reach whole(box.position(), id);
      for (const Hex goal : box.grid().hexes()) {
        const Stop* expected = whole.find(goal);
        const Reach aimed(box.position(), id, {.goal = goal});
        ASSERT_EQ(aimed.find(goal) != nullptr, expected != nullptr) << "seed " << seed << ", figure " << index(id);
        ASSERT_EQ(Reach(box.position(), id, {.goal = goal, .only_whether = true}).find(goal) != nullptr,
                  expected != nullptr);
        if (expected == nullptr) continue;
        ASSERT_EQ(aimed.path_to(*aimed.find(goal)), whole.path_to(*expected)) << "seed " << seed;
        ++found;
      }
    }
  }
  EXPECT_GT(found, 1000);
}

TEST(Reach, TakesACartWhereEveryPathDoes) {
  std::size_t compared = 0;
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const TestBoard box = crowded(seed);
    for (std::size_t number = 0; number < box.open.carts.size(); ++number) {
      const Piece cart = Piece::cart(number);
      const Ends ends = plain_cart_moves(box, box.open.carts[number]);
      ASSERT_EQ(ends_of(box, Reach(box.position(), cart), cart, false), ends) << "seed " << seed << ", cart " << number;
      compared += ends.size();
    }
  }
  EXPECT_GT(compared, 1000U);
}

}  // namespace
}  // namespace hexumpire::skirmish
