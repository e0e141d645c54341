// Squares, drawn fields, and moves against a plain search of every path.

#include <set>

#include <gtest/gtest.h>

#include "games/battle/test_battle.hpp"

namespace hexumpire::battle {
namespace {

/// Squares of one terrain that are joined side to side, roads and open ground apart.
std::vector<std::vector<Square>> features_of(const Field& field) {
  std::vector<std::vector<Square>> features;
  std::vector<bool> seen(field.size());
  for (std::size_t first = 0; first < field.size(); ++first) {
    const Terrain terrain = field.terrain(field.square(first));
    if (seen[first] || terrain == Terrain::open || terrain == Terrain::road) continue;
    features.emplace_back();
    for (std::vector<Square> edge = {field.square(first)}; !edge.empty();) {
      const Square square = edge.back();
      edge.pop_back();
      if (!field.contains(square) || field.terrain(square) != terrain || seen[field.number(square)]) continue;
      seen[field.number(square)] = true;
      features.back().push_back(square);
      for (const Facing side : all_facings) edge.push_back(ahead(square, side));
    }
  }
  return features;
}

TEST(DrawnField, FollowsB4InEveryLandscapeAndWidth) {
  for (std::uint64_t seed = 0; seed < 640; ++seed) {
    const int width = 16 + 8 * static_cast<int>(seed % 5);
    const Field field = draw_field(static_cast<Landscape>(seed % 8), width, Rng{seed});
    const auto features = features_of(field);
    std::size_t not_good = 0;
    int central = 0;
    for (const std::vector<Square>& squares : features) {
      const Terrain terrain = field.terrain(squares[0]);
      if (terrain != Terrain::hill) not_good += squares.size();
      const auto is_central = [&](Square square) { return distance(square, square_at(width / 2, 12)) <= 6; };
      if (is_bad_going(terrain) && std::ranges::any_of(squares, is_central)) ++central;
    }
    ASSERT_GE(features.size(), 4U) << seed;
    ASSERT_GE(central, 2) << seed;
    ASSERT_LT(3 * not_good, field.size()) << seed;
  }
}

TEST(DrawnField, SuitsItsLandscape) {
  const auto squares_of = [](Terrain terrain, Landscape landscape) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Field field = draw_field(landscape, 16, Rng{seed});
      for (std::size_t number = 0; number < field.size(); ++number)
        count += field.terrain(field.square(number)) == terrain ? 1 : 0;
    }
    return count;
  };
  EXPECT_GT(squares_of(Terrain::wood, Landscape::forest), 2 * squares_of(Terrain::wood, Landscape::plains));
  EXPECT_GT(squares_of(Terrain::hill, Landscape::hills), 2 * squares_of(Terrain::hill, Landscape::plains));
  EXPECT_EQ(squares_of(Terrain::wood, Landscape::desert), 0);
}

/// B9, B12: where a move can end, given distance and zones, found by trying every path.
void walk(const Position& position, ElementId id, const Zones& zones, Path& path, std::set<std::string>& ends) {
  Going worst = Going::road;
  int length = 0;
  for (int diagonals = 0, step = 0; const Square square : path) {
    worst = std::max(worst, going_of(position.field().terrain(square)));
    if (step > 0)
      length += side_towards(path[static_cast<std::size_t>(step - 1)], square) ? 1 : ++diagonals % 2 == 0 ? 2 : 1;
    ++step;
  }
  if (length > position.troop(id).speeds.in(worst)) return;
  const Square here = path.back();
  for (const Facing facing : all_facings) {
    if (here != path[0] && position.may_stop(id, here) && zones.allow(path, facing))
      ends.insert(name_of(here) + name_of(facing));
  }
  const auto is_blocked = [&](Square square) {
    const std::optional<ElementId> met = position.at(square);
    return !position.may_cross(id, square) || (met && met != id && !position.passes_through(id, *met));
  };
  for (int way = 0; way < 9; ++way) {
    const Square next = square_at(here.column + way % 3 - 1, here.row + way / 3 - 1);
    if (is_blocked(next) || std::ranges::count(path, next) > 0) continue;
    if (is_blocked({here.column, next.row}) && is_blocked({next.column, here.row})) continue;
    path.push_back(next);
    walk(position, id, zones, path, ends);
    path.pop_back();
  }
}

TEST(BattleReach, FindsTheSameWayToAGoalAsToEverywhere) {
  int found = 0;
  play_with_bots(open_battle(allies), Bot::quick, 1, [&](const View& view, const Action& action) {
    if (view.progress().step != Step::moves || action.verb != Verb::done) return;
    for (const ElementId id : view.elements(view.side())) {
      if (!view.element(id).on_field()) continue;
      const Reach whole(view, id);
      for (Square goal; view.field().contains(goal); goal = view.field().after(goal)) {
        if (distance(goal, view.element(id).square) > 6) continue;
        const Reach aimed(view, id, {.goal = goal});
        ASSERT_EQ(aimed.find(goal) != nullptr, whole.find(goal) != nullptr) << words_for(view, id) << name_of(goal);
        if (whole.find(goal) == nullptr) continue;
        ASSERT_EQ(aimed.find(goal)->facings, whole.find(goal)->facings);
        ASSERT_EQ(aimed.path_to(*aimed.find(goal)), whole.path_to(*whole.find(goal)));
        ++found;
      }
    }
  });
  EXPECT_GT(found, 1000);
}

TEST(BattleChances, CountEachOfTheThrows) {
  const TroopTable troops;
  Rng rng{1};
  for (int clashes = 0; clashes < 3000; ++clashes) {
    const auto anybody = [&] {
      return Fighter{.type = static_cast<TroopType>(rng.below(troop_types)),
                     .bonus = static_cast<int>(rng.below(21)) - 10};
    };
    const Clash clash{static_cast<Mode>(rng.below(4)), {anybody(), anybody()}};
    for (std::size_t fighter = 0; fighter < 2; ++fighter) {
      Chances counted;
      for (int dice = 0; dice < 36; ++dice) {
        const int own = sum_of(factors_of(troops, clash, fighter)) + 1 + dice / 6;
        const int enemys = sum_of(factors_of(troops, clash, 1 - fighter)) + 1 + dice % 6;
        ++counted.margins[static_cast<std::size_t>(margin_of(own, enemys))];
        ++counted.effects[static_cast<std::size_t>(effect_on(troops, clash, fighter, own, enemys))];
      }
      ASSERT_EQ(chances_in(troops, clash)[fighter].margins, counted.margins) << clashes;
      ASSERT_EQ(chances_in(troops, clash)[fighter].effects, counted.effects) << clashes;
    }
  }
}

TEST(BattleReach, AgreesWithASearchOfEveryPath) {
  const Scenario scenario = open_battle(allies);
  int compared = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    play_with_bots(scenario, Bot::random, seed, [&](const View& view, const Action& action) {
      if (view.progress().step != Step::moves || action.verb != Verb::done) return;
      for (const ElementId id : view.elements(view.side())) {
        if (!view.element(id).on_field() || view.troop(id).speeds.good > 3 || view.front_to_front(id) ||
            view.command(id).demoralised)
          continue;
        std::set<std::string> expected;
        Path path = {view.element(id).square};
        walk(view, id, Zones(view, {&id, 1}), path, expected);
        std::set<std::string> found;
        const Reach reach(view, id);
        for (const Stop& stop : reach.stops().subspan(1)) {
          for (const Facing facing : all_facings) {
            if (stop.facings.contains(facing)) found.insert(name_of(stop.square) + name_of(facing));
          }
        }
        ASSERT_EQ(found, expected) << "seed " << seed << ", " << words_for(view, id) << " at " << name_of(path[0]);
        ++compared;
      }
    });
  }
  EXPECT_GT(compared, 100);
}

}  // namespace
}  // namespace hexumpire::battle
