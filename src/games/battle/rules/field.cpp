#include "games/battle/rules/field.hpp"

namespace hexumpire::battle {
namespace {

/// What a landscape is made of. A terrain is as likely as it is often listed.
struct LandscapeSpec {
  int features;  ///< on a field 16 wide
  int road_percent;
  std::array<Terrain, 2> central;  ///< B4: bad going near the centre
  std::array<Terrain, 6> others;
};

constexpr std::array<LandscapeSpec, 8> landscape_specs = [] {
  using enum Terrain;
  return std::array<LandscapeSpec, 8>{{
      {4, 50, {wood, rough}, {hill, hill, hill, wood, rough, water}},      // plains
      {6, 90, {wood, town}, {hill, hill, wood, rough, rough, water}},      // farmland
      {8, 50, {wood, wood}, {wood, wood, wood, wood, hill, rough}},        // forest
      {7, 40, {rough, wood}, {hill, hill, hill, hill, hill, rocks}},       // hills
      {8, 30, {rough, rough}, {hill, hill, hill, rocks, rocks, wood}},     // mountains
      {5, 20, {rough, rough}, {hill, hill, hill, rough, rocks, rocks}},    // desert
      {7, 30, {rough, rough}, {water, water, rough, rough, wood, water}},  // marsh
      {6, 100, {town, town}, {town, town, hill, wood, rough, hill}},       // town
  }};
}();

/// Rows at each side's edge that stay clear, for the stronghold and for troops that come on.
constexpr int home_rows = 3;
constexpr int central_reach = 5;

class FieldGenerator {
 public:
  FieldGenerator(int width, Rng rng)
      : shape_(std::vector<Terrain>(static_cast<std::size_t>(width) * field_depth)), rng_(rng) {
    terrain_.resize(shape_.size());
  }

  Field draw(const LandscapeSpec& spec) {
    if (between(1, 100) <= spec.road_percent) lay_road();
    for (const Terrain terrain : spec.central) sow(terrain, true);
    for (int left = spec.features * shape_.width() / 16 - 2; left > 0; --left) sow(rng_.pick(spec.others), false);
    return Field(terrain_);
  }

 private:
  int between(int least, int most) {
    const int choices = most - least + 1;
    return least + static_cast<int>(rng_.below(static_cast<std::size_t>(choices)));
  }
  Terrain& at(Square square) { return terrain_[shape_.number(square)]; }

  /// From one side's edge to the other's, with a kink now and then.
  void lay_road() {
    int column = between(2, shape_.width() - 3);
    for (int row = 0, straight = 0; row < field_depth; ++row, ++straight) {
      at(square_at(column, row)) = Terrain::road;
      if (straight < 3 || row >= field_depth - 2 || between(0, 2) > 0) continue;
      column = std::clamp(column + 2 * between(0, 1) - 1, 1, shape_.width() - 2);
      at(square_at(column, row)) = Terrain::road;
      straight = 0;
    }
  }

  bool has_room(Square square) {
    return shape_.contains(square) && square.row >= home_rows && square.row < field_depth - home_rows &&
           !crowded_[shape_.number(square)] && at(square) == Terrain::open;
  }

  /// Features keep a square apart, so that there is always a way between them.
  void plant(Square square, Terrain terrain) {
    at(square) = terrain;
    for (int row = square.row - 1; row <= square.row + 1; ++row) {
      for (int column = square.column - 1; column <= square.column + 1; ++column) {
        if (shape_.contains(square_at(column, row))) crowded_[shape_.number(square_at(column, row))] = true;
      }
    }
  }

  void sow(Terrain terrain, bool central) {
    const Square centre = square_at(shape_.width() / 2, field_depth / 2);
    std::vector<Square> sites;
    sites.reserve(shape_.size());
    for (Square square{0, home_rows}; square.row < field_depth - home_rows; square = shape_.after(square)) {
      if (central && grid::distance(square, centre) > central_reach) continue;
      if (has_room(square) && has_room(ahead(square, Facing::E)) && has_room(ahead(square, Facing::S)) &&
          has_room(ahead(ahead(square, Facing::E), Facing::S))) {
        sites.push_back(square);
      }
    }
    if (sites.empty()) return;
    const Square site = rng_.pick(sites);
    std::vector<Square> squares = {site, ahead(site, Facing::E), ahead(site, Facing::S),
                                   ahead(ahead(site, Facing::E), Facing::S)};
    const bool is_small = is_impassable(terrain) || terrain == Terrain::town;
    for (int tries = is_small ? between(0, 6) : between(6, 20); tries > 0; --tries) {
      // Growing from the oldest squares keeps it round.
      const Square from = squares[rng_.below(std::min<std::size_t>(squares.size(), 7))];
      const Square next = ahead(from, rng_.pick(all_facings));
      if (has_room(next) && std::ranges::count(squares, next) == 0) squares.push_back(next);
    }
    for (const Square square : squares) plant(square, terrain);
  }

  Field shape_;
  std::vector<Terrain> terrain_;
  std::array<bool, most_squares> crowded_{};
  Rng rng_;
};

}  // namespace

Field::Field(const std::vector<Terrain>& terrain) : width_(static_cast<int>(terrain.size()) / field_depth) {
  ground_.reserve(terrain.size());
  for (const Terrain each : terrain) ground_.push_back({each});
  std::uint16_t features = 0;
  std::vector<Square> edge;
  const auto take_in = [&](Square square) {
    if (!contains(square) || !is_bad_going(this->terrain(square)) || feature(square) != 0) return;
    if (edge.empty()) ++features;
    ground_[number(square)].feature = features;
    edge.push_back(square);
  };
  for (Square first; contains(first); first = after(first)) {
    if (!is_bad_going(this->terrain(first)) && !is_impassable(this->terrain(first))) continue;
    mark_obstacle(first);
    edge.clear();
    take_in(first);
    for (std::size_t next = 0; next < edge.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
      for (const Facing side : all_facings) take_in(ahead(edge[next], side));
    }
  }
}

void Field::mark_obstacle(Square obstacle) {
  for (const Facing facing : all_facings) {
    for (int steps = 1; steps <= 3 && contains(ahead(obstacle, facing, -steps)); ++steps)
      ground_[number(ahead(obstacle, facing, -steps))].obstructed.add(facing);
  }
}

Field draw_field(Landscape landscape, int width, Rng rng) {
  return FieldGenerator(width, rng).draw(landscape_specs[static_cast<std::size_t>(landscape)]);
}

}  // namespace hexumpire::battle
