// The quick bot's line of battle.

#include "games/battle/bots/evaluation.hpp"
#include "games/battle/bots/quick.hpp"

namespace hexumpire::battle::quick {
namespace {

/// Where an element would like to stand.
struct Slot {
  ElementId id;
  int file = 0;  ///< from the line's west end
  int rank = 0;  ///< 0 for the front
};
using Slots = boost::container::small_vector<Slot, 64>;

/// The general and the heavy troops hold the centre, and the fast and the light take the wings.
int distance_from_the_centre(const Position& position, ElementId id) {
  using enum TroopType;
  const TroopType type = position.type(id);
  if (position.is_general(id)) return 0;
  if (is_any(type, blades, spears, warband, cleric, behemoth, hero, paladin)) return 1;
  if (is_any(type, knights, artillery)) return 2;
  return is_any(type, hordes, shooters) ? 3 : 4;
}

bool stays_behind(const Position& position, const Weights& weights, ElementId id) {
  const bool is_frail = position.troop(id).v_foot + position.troop(id).v_others < 6;
  if (position.is_general(id) &&
      (is_frail || has_the_numbers(position, position.element(id).side, weights.odds_for_sparing_generals)))
    return true;
  return position.is_aerial(id) || position.type(id) == TroopType::magician;
}

/// Adds one command to the line, and returns its frontage.
int draw_up(const Position& position, const Weights& weights, Elements elements, int west, int widest, Slots& slots) {
  std::ranges::sort(elements, {}, [&](ElementId id) { return std::pair{distance_from_the_centre(position, id), id}; });
  Elements front;
  Elements behind;
  for (const ElementId id : elements) (stays_behind(position, weights, id) ? behind : front).push_back(id);

  // A line that is too long first doubles the ranks of those who gain by it, then gives up its wings.
  boost::container::small_vector<std::pair<ElementId, ElementId>, 8> supports;
  for (std::size_t at = front.size(); at > 1 && std::ssize(front) > widest; --at) {
    const TroopType type = position.type(front[at - 1]);
    if (!is_any(type, TroopType::spears, TroopType::warband) || position.type(front[at - 2]) != type) continue;
    supports.emplace_back(front[at - 1], front[at - 2]);
    front.erase(front.begin() + static_cast<std::ptrdiff_t>(--at));
  }
  for (; std::ssize(front) > widest; front.pop_back()) behind.push_back(front.back());
  for (const auto& [rear, leader] : supports) {
    if (std::ranges::count(front, leader) == 0) behind.push_back(rear);
  }

  const int frontage = std::max(1, static_cast<int>(front.size()));
  const auto file_of = [&](int number) {
    return west + (frontage - 1) / 2 + (number % 2 == 0 ? -number / 2 : (number + 1) / 2);
  };
  for (int number = 0; const ElementId id : front) {
    slots.push_back({id, file_of(number++), 0});
    for (const auto& [rear, leader] : supports) {
      if (leader == id) slots.push_back({rear, slots.back().file, 1});
    }
  }
  for (int number = 0; const ElementId id : behind) {
    slots.push_back({id, file_of(number % frontage), 1 + number / frontage});
    ++number;
  }
  return frontage;
}

/// Twice the column of the middle of those on the field, if any are.
std::optional<int> doubled_middle(const Position& position, Side side) {
  const Elements standing =
      position.elements(side).those([&](ElementId id) { return position.element(id).on_field(); });
  if (standing.empty()) return std::nullopt;
  int sum = 0;
  for (const ElementId id : standing) sum += 2 * position.element(id).square.column;
  return sum / static_cast<int>(standing.size());
}

/// The west end of a line that has clear ground before it, and faces the enemy or covers the stronghold.
int choose_ground(const View& view, int frontage) {
  const Field& field = view.field();
  const int middle = doubled_middle(view, other(view.side())).value_or(field.width() - 1);
  boost::container::small_vector<int, widest_field + 1> obstacles_before = {0};
  for (int column = 0; column < field.width(); ++column) {
    int obstacles = obstacles_before.back();
    for (int row = view.settings().deploy_depth; row <= field_depth / 2 + 1; ++row) {
      const Terrain terrain = field.terrain(square_at(column, row_at(view.side(), row)));
      obstacles += is_impassable(terrain) ? 2 : is_bad_going(terrain) ? 1 : 0;
    }
    obstacles_before.push_back(obstacles);
  }
  const auto drawback = [&](int west) {
    const int obstacles = obstacles_before[static_cast<std::size_t>(std::min(west + frontage, field.width()))] -
                          obstacles_before[static_cast<std::size_t>(west)];
    return 3 * obstacles + grid::gap(2 * west + frontage - 1, middle);
  };
  int best = 0;
  for (int west = 1; west + frontage <= field.width(); ++west) best = drawback(west) < drawback(best) ? west : best;
  return best;
}

/// The legal `place` that is nearest to `wanted`, if there is one.
std::optional<Action> place_near(const View& view, ElementId id, Square wanted, int rows) {
  Action place{.verb = Verb::place, .element = id, .square = wanted};
  if (!rules_of(view.progress().step).check(view, place)) return place;
  thread_local Actions places;
  places.clear();
  offer_squares(view, Verb::place, id, rows, places);
  if (places.empty()) return std::nullopt;
  return std::ranges::min(places, {}, [&](const Action& each) {
    return 2 * distance(each.square, wanted) + grid::gap(each.square.column, wanted.column);
  });
}

}  // namespace

void deploy(const View& view, const Weights& weights, Actions& run) {
  const Elements starters = view.elements(view.side()).those([&](ElementId id) {
    return view.recruit(id).due == 0 && view.element(id).status != Status::reserve;
  });
  Slots slots;
  int frontage = 0;
  for (std::size_t command = 0; command < view.open().commands.size(); ++command) {
    Elements own = starters;
    own.erase(std::remove_if(own.begin(), own.end(), [&](ElementId id) { return view.element(id).command != command; }),
              own.end());
    const auto share =
        std::ssize(own) * static_cast<int>(view.field().width() * weights.frontage) / std::ssize(starters);
    if (!own.empty()) frontage += draw_up(view, weights, own, frontage, std::max(1, static_cast<int>(share)), slots);
  }
  const int west = choose_ground(view, frontage);
  const int depth = view.settings().deploy_depth;

  thread_local State state;
  state.open = view.open();
  Board board(view.scenario(), state.open);
  const View so_far(view.scenario(), state, view.viewer());
  for (const auto [id, file, rank] : slots) {
    if (view.owner(id) != view.seat() || view.element(id).on_field()) continue;
    const Square wanted =
        square_at(std::min(west + file, view.field().width() - 1), row_at(view.side(), std::max(1, depth - rank)));
    if (const std::optional<Action> place = place_near(so_far, id, wanted, depth)) {
      run.push_back(*place);
      board.stand(id, place->square, forward(view.side()));
    }
  }
  run.push_back({Verb::done});
}

void bring_on_late_troops(const View& view, Actions& run) {
  const Square wanted =
      square_at(doubled_middle(view, view.side()).value_or(view.field().width()) / 2, row_at(view.side(), 1));
  for (const ElementId id : view.elements(view.side())) {
    if (view.element(id).status != Status::waiting) continue;
    if (const std::optional<Action> place = place_near(view, id, wanted, 1)) return run.push_back(*place);
  }
}

}  // namespace hexumpire::battle::quick
