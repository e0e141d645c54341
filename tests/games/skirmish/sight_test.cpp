// K13, K14: laws of sight, over every pair of hexes of cluttered maps.

#include <gtest/gtest.h>

#include "games/skirmish/test_board.hpp"
#include "grid/plane.hpp"

namespace hexumpire::skirmish {
namespace {

using grid::Axial;

TestBoard cluttered(int columns, int rows, std::uint64_t seed) {
  Rng rng{seed};
  TestBoard box(columns, rows);
  box.scenario.settings.sight_limit = seed % 2 == 0 ? 0 : 5;
  for (const Hex hex : box.grid().hexes()) {
    box.scenario.map.ground[hex].terrain = Terrain::road;
    box.scenario.map.ground[hex].height = static_cast<std::uint8_t>(rng.below(5) == 0 ? rng.below(3) : 0);
  }
  for (const Line line : {Line::rough, Line::wall, Line::barrier}) box.scatter_lines(line, 8, rng);
  box.scatter_carts(3, rng);
  for (const Hex hex : box.grid().hexes()) {
    if (rng.below(10) == 0 && box.position().is_free(hex)) box.add_figure(seat_at(rng.below(2)), hex);
  }
  return box;
}

/// The rule as it is written, with a ruler on the drawn map.
bool ruler_sees(const TestBoard& box, Hex from, Hex to, grid::Nudge nudge) {
  static std::map<std::tuple<int, int, grid::Nudge>, std::vector<Direction>> known;
  const Axial apart = box.grid().axial(to) - box.grid().axial(from);
  const auto [line, is_new] = known.try_emplace({apart.q, apart.r, nudge});
  if (is_new) line->second = grid::plane::sides_crossed(apart, nudge);

  const ByHex<Ground>& ground = box.scenario.map.ground;
  Hex at = from;
  for (const Direction side : line->second) {
    const std::optional<Hex> next = box.grid().at(box.grid().axial(at) + step(side));
    if (!next || ground[at].walls.contains(side)) return false;
    at = *next;
    if (at == to) break;
    const int above_both = std::min(ground[at].height - ground[from].height, ground[at].height - ground[to].height);
    const bool has_figure = std::ranges::count(box.open.figures, at, &Figure::hex) > 0;
    const bool has_cart =
        std::ranges::any_of(box.open.carts, [&](const Cart& cart) { return cart.lead == at || cart.tail == at; });
    if (has_cart || above_both > 0 || (has_figure && above_both >= 0)) return false;
  }
  const int fog = box.scenario.settings.sight_limit;
  return fog == 0 || box.grid().distance(from, to) <= fog;
}

TEST(Sight, GoesBothWaysAndAgreesWithARuler) {
  std::array<int, 2> answers{};
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const TestBoard box = cluttered(8 + static_cast<int>(seed / 4), 6, seed);
    for (const Hex from : box.grid().hexes()) {
      for (const Hex to : box.grid().hexes()) {
        const bool seen = ruler_sees(box, from, to, grid::Nudge::left) || ruler_sees(box, from, to, grid::Nudge::right);
        ASSERT_TRUE(box.position().sees(from, to) == seen && box.position().sees(to, from) == seen)
            << "seed " << seed << ": " << box.grid().name(from) << " and " << box.grid().name(to);
        ++answers[seen ? 1 : 0];
      }
    }
  }
  EXPECT_GT(std::min(answers[0], answers[1]), 3000);
}

/// One of a hexagon's twelve symmetries, which carries a small map to the middle of a big one.
struct Symmetry {
  int turns;
  bool mirrored;

  [[nodiscard]] Direction of(Direction side) const {
    return turned(mirrored ? turned(Direction::N, -static_cast<int>(side)) : side, turns);
  }
  [[nodiscard]] Axial of(Axial hex) const {
    return Axial{12, 6} + step(of(Direction::SE)) * hex.q + step(of(Direction::S)) * hex.r;
  }
};

TestBoard carried(const TestBoard& box, Symmetry symmetry) {
  TestBoard image(25, 25);
  const auto moved = [&](Hex hex) { return image.grid().at(symmetry.of(box.grid().axial(hex))).value(); };
  image.scenario.settings = box.scenario.settings;
  // A cliff all round blocks sight as the edge of the map does.
  image.scenario.map.ground.reset(image.grid(), {.height = 9});
  for (const Hex hex : box.grid().hexes()) {
    const Ground& ground = box.scenario.map.ground[hex];
    image.scenario.map.ground[moved(hex)].height = ground.height;
    for (const Direction side : ground.walls) image.scenario.map.draw_line(Line::wall, moved(hex), symmetry.of(side));
  }
  for (const Cart& cart : box.open.carts) image.add_cart(moved(cart.lead), moved(cart.tail));
  for (const Figure& figure : box.open.figures) image.add_figure(figure.seat, moved(figure.hex));
  return image;
}

TEST(Sight, IsTheSameMirroredAndRotated) {
  for (int number = 0; number < 24; ++number) {
    const Symmetry symmetry{number % 6, number % 12 >= 6};
    const TestBoard box = cluttered(7, 6, static_cast<std::uint64_t>(number));
    const TestBoard image = carried(box, symmetry);
    const auto moved = [&](Hex hex) { return *image.grid().at(symmetry.of(box.grid().axial(hex))); };
    for (const Hex from : box.grid().hexes()) {
      for (const Hex to : box.grid().hexes()) {
        ASSERT_EQ(box.position().sees(from, to), image.position().sees(moved(from), moved(to)))
            << "map " << number << ": " << box.grid().name(from) << " and " << box.grid().name(to);
      }
    }
  }
}

TEST(Sight, DoesNotSlipAlongTheEdge) {
  TestBoard box(3, 2);
  EXPECT_TRUE(box.position().sees(box.hex("0101"), box.hex("0301")));
  box.add_figure(red, box.hex("0201"));
  EXPECT_FALSE(box.position().sees(box.hex("0101"), box.hex("0301")));
  EXPECT_TRUE(box.position().sees(box.hex("0102"), box.hex("0302")));
}

TEST(Sight, ACartCannotBeSeenThroughAtItsJointOrOverFromAHill) {
  TestBoard box(3, 3);
  box.scenario.map.ground[box.hex("0102")].height = 2;
  box.add_cart(box.hex("0201"), box.hex("0202"));
  EXPECT_FALSE(box.position().sees(box.hex("0102"), box.hex("0302")));
  EXPECT_TRUE(box.position().sees(box.hex("0102"), box.hex("0202")));
  EXPECT_TRUE(box.position().sees(box.hex("0103"), box.hex("0303")));
}

}  // namespace
}  // namespace hexumpire::skirmish
