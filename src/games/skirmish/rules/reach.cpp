#include "games/skirmish/rules/reach.hpp"

#include <algorithm>
#include <limits>

namespace hexumpire::skirmish {
namespace {

constexpr int dearest_move = std::numeric_limits<std::uint8_t>::max();

}  // namespace

Reach::Reach(const Position& position, Piece piece, const ReachOptions& options)
    : position_(position), piece_(piece), heeds_kill_zones_(options.heeds_kill_zones) {
  if (piece.is_cart()) {
    drive(piece, options.goal);
  } else {
    walk(piece.figure(), options);
  }
}

void Reach::walk(FigureId id, const ReachOptions& options) {
  const Position& position = position_;
  move_ = position.profile(id).move;
  const Figure& figure = position.figure(id);
  sneaking_ = options.pays_for_sneak || position.profile(id).has_free(Ability::sneak);
  heeds_kill_zones_ = heeds_kill_zones_ && !sneaking_;
  sneak_price_ = options.pays_for_sneak ? *position.price(id, Ability::sneak) : 0;
  const int spare_ap = options.spends_ap ? figure.ap - sneak_price_ : 0;
  budget_ = std::min(dearest_move, move_ + spare_ap * position.settings().move_per_ap);

  // Most paths are nearly straight, and a search that allows no dearer one is far smaller.
  const int straight = options.goal && figure.on_map() ? cost_of_heading_for(figure, *options.goal) : grid::unreachable;
  if (!options.only_whether || straight > budget_) return walk_within(figure, options, std::min(budget_, straight));
  clear(position.grid().size());
  start_at(index(*options.goal), *options.goal, *options.goal, straight, false);
}

/// By steps that each lead nearer, if the first such that it finds get there.
int Reach::cost_of_heading_for(const Figure& figure, Hex goal) const {
  const grid::HexGrid& grid = position_.grid();
  if (position_.in_enemy_kill_zone(figure.seat, figure.hex) && is_held(position_, piece_)) return grid::unreachable;
  int cost = 0;
  for (Hex at = figure.hex; at != goal;) {
    const HexSteps& hex_steps = position_.scenario().hex_steps[at];
    const std::array<std::uint8_t, 6>& prices = sneaking_ ? hex_steps.sneaking : hex_steps.walking;
    int least = grid::unreachable;
    for (const Direction side :
         sides_nearer(grid.axial(at), grid.axial(goal)) & (hex_steps.on_foot - position_.cell(at).roadblock_lines)) {
      const Hex next = hex_steps.to[index(side)];
      if (prices[index(side)] >= least || !can_pass(figure.seat, next)) continue;
      if (next != goal && halts_at(figure.seat, next)) continue;
      least = prices[index(side)];
      at = next;
    }
    if (least == grid::unreachable) return least;
    cost += least;
  }
  return cost;
}

/// `limit` is the most that the way to the goal may cost, if there is one.
void Reach::walk_within(const Figure& figure, const ReachOptions& options, int limit) {
  const Position& position = position_;
  const grid::HexGrid& grid = position.grid();
  clear(grid.size());
  if (figure.on_map()) {
    start_at(index(figure.hex), figure.hex, figure.hex, 0, is_held(position, piece_));
  } else {
    start_entering(figure.seat);
  }
  const std::size_t enemy = index(other(figure.seat));
  const grid::Axial goal = grid.axial(options.goal.value_or(Hex{}));
  search([&](const Stop& stop, std::uint16_t place) {
    if (options.goal && stop.cost + distance(grid.axial(stop.hex), goal) > limit) return true;
    if (stop.hex == options.goal || (options.only_whether && !options.goal && can_end_at(stop))) return false;
    const HexSteps& hex_steps = position.scenario().hex_steps[stop.hex];
    const std::array<std::uint8_t, 6>& prices = sneaking_ ? hex_steps.sneaking : hex_steps.walking;
    for (const Direction side : hex_steps.on_foot - position.cell(stop.hex).roadblock_lines) {
      const Hex next = hex_steps.to[index(side)];
      const int cost = stop.cost + prices[index(side)];
      if (!is_cheaper(index(next), cost)) continue;
      const Cell& cell = position.cell(next);
      if (cell.occupant && !position.is_figure_of(figure.seat, cell.occupant)) continue;
      const bool halts = heeds_kill_zones_ && cell.watched[enemy] > 0;
      offer(index(next), {next, stop.hex, place, static_cast<std::uint8_t>(cost), halts});
    }
    return true;
  });
}

void Reach::drive(Piece cart, std::optional<Hex> goal) {
  const Position& position = position_;
  budget_ = move_ = position.settings().cart_move;
  const Cart& self = position.cart(cart);
  const Scenario& scenario = position.scenario();
  clear(scenario.road.size() * 6);

  const Direction heading = *position.grid().side_between(self.tail, self.lead);
  const bool held = is_held(position, cart);
  start_at(cart_slot(self.lead, heading), self.lead, self.tail, 0, held);
  start_at(cart_slot(self.tail, opposite(heading)), self.tail, self.lead, 0, held);
  search([&](const Stop& stop, std::uint16_t place) {
    if (goal && stop.cost + position.grid().distance(stop.hex, *goal) > budget_) return true;
    const HexSteps& hex_steps = scenario.hex_steps[stop.hex];
    for (const Direction side : hex_steps.by_road - position.cell(stop.hex).roadblock_lines) {
      const Hex next = hex_steps.to[index(side)];
      const int cost = stop.cost + hex_steps.walking[index(side)];
      if (!is_cheaper(cart_slot(next, side), cost) || next == stop.from) continue;
      if (const Piece occupant = position.cell(next).occupant; occupant && occupant != cart) continue;
      offer(cart_slot(next, side),
            {next, stop.hex, place, static_cast<std::uint8_t>(cost), halts_at(position.protector(), next)});
    }
    return true;
  });
}

/// Costs are small and every step has one, so sweeping them in order is Dijkstra's search without a heap. It goes on
/// for as long as `expand` returns true.
template <class Expand>
void Reach::search(const Expand& expand) {
  std::size_t first_open = 0;
  for (int cost = 0; cost < budget_ && first_open < count_; ++cost) {
    for (std::size_t place = first_open, last = count_; place < last; ++place) {
      const Stop stop = stops_[place];
      if (stop.cost == cost && !stop.halts && !expand(stop, static_cast<std::uint16_t>(place))) return;
    }
    while (first_open < count_ && stops_[first_open].cost <= cost) ++first_open;
  }
}

void Reach::clear(std::size_t slots) {
  count_ = 0;
  std::fill_n(slack_.begin(), slots, 0);
}

/// For a stop that is cheaper than any yet found in its slot.
inline void Reach::offer(std::size_t slot, Stop stop) {
  if (slack_[slot] == 0) places_[slot] = static_cast<std::uint16_t>(count_++);
  stops_[places_[slot]] = stop;
  slack_[slot] = static_cast<std::uint8_t>(std::min(dearest_move, budget_ - stop.cost + 1));
}

void Reach::start_at(std::size_t slot, Hex hex, Hex from, int cost, bool halts) {
  if (slack_[slot] == 0)
    offer(slot, {hex, from, static_cast<std::uint16_t>(count_), static_cast<std::uint8_t>(cost), halts});
}

/// A8: the first step is onto an entry hex or, in a later phase when none can be entered, the nearest free edge hex.
void Reach::start_entering(Seat seat) {
  const int cost = position_.settings().entry_cost;
  if (cost > budget_) return;
  const std::vector<Hex>& gate = position_.gate(seat);
  for (const Hex hex : gate) {
    const bool halts = halts_at(seat, hex);
    if (position_.is_free(hex) || (can_pass(seat, hex) && !halts)) start_at(index(hex), hex, hex, cost, halts);
  }
  if (position_.progress().round == 0) return;
  const grid::HexGrid& grid = position_.grid();
  for (int radius = 1; count_ == 0 && radius <= grid.columns() + grid.rows(); ++radius) {
    for (const Hex centre : gate) {
      grid.for_each_in_ring(centre, radius, [&](Hex hex) {
        if (position_.map().on_edge(hex) && position_.is_free(hex))
          start_at(index(hex), hex, hex, cost, halts_at(seat, hex));
      });
    }
  }
}

bool Reach::can_pass(Seat seat, Hex hex) const {
  const Piece occupant = position_.cell(hex).occupant;
  return occupant ? position_.is_figure_of(seat, occupant) : position_.map().ground[hex].is_passable();
}

bool Reach::halts_at(Seat seat, Hex hex) const { return heeds_kill_zones_ && position_.in_enemy_kill_zone(seat, hex); }

std::size_t Reach::cart_slot(Hex lead, Direction heading) const {
  return std::size_t{position_.scenario().road_number[lead]} * 6 + index(heading);
}

const Stop* Reach::find(Hex hex) const {
  const std::size_t slot = index(hex);
  return slack_[slot] > 0 && can_end_at(stops_[places_[slot]]) ? &stops_[places_[slot]] : nullptr;
}

const Stop* Reach::find(Hex lead, Hex tail) const {
  for (const Stop& stop : stops()) {
    if (stop.hex == lead && stop.from == tail && can_end_at(stop)) return &stop;
  }
  return nullptr;
}

const Stop* Reach::way_out() const {
  const Stop* best = nullptr;
  for (const Stop& stop : stops()) {
    const bool gets_out = position_.route().road_to_exit[stop.hex] == 0 && !stop.halts &&
                          stop.cost + position_.settings().exit_cost <= budget_;
    if (gets_out && (best == nullptr || stop.cost < best->cost)) best = &stop;
  }
  return best;
}

std::vector<Hex> Reach::path_to(const Stop& stop) const {
  std::vector<Hex> path{stop.hex};
  for (const Stop* at = &stop; at != &stops_[at->previous]; at = &stops_[at->previous]) {
    path.push_back(stops_[at->previous].hex);
  }
  std::ranges::reverse(path);
  return path;
}

StaticVector<FigureId, 12> Reach::free_attackers() const {
  return sneaking_ ? StaticVector<FigureId, 12>{} : position_.enemies_watching(piece_);
}

int Reach::free_attack_dice() const {
  int dice = 0;
  for (const FigureId enemy : free_attackers()) dice += position_.profile(enemy).attacks;
  return dice;
}

bool is_held(const Position& position, Piece piece) {
  return std::ranges::any_of(position.enemies_watching(piece),
                             [&](FigureId enemy) { return position.figure(enemy).used.contains(Ability::stalwart); });
}

namespace {

std::optional<Hex> nearest_enemy(const Position& position, Seat seat, Hex hex) {
  std::optional<Hex> nearest;
  int least = grid::unreachable;
  const auto consider = [&](Hex there) {
    if (const int distance = position.grid().distance(hex, there); distance < least) {
      least = distance;
      nearest = there;
    }
  };
  for (const FigureId id : position.figures(other(seat))) {
    if (position.figure(id).on_map()) consider(position.figure(id).hex);
  }
  for (const Cart& cart : position.open().carts) {
    if (!position.protects(seat) && cart.on_map()) consider(cart.lead);
  }
  return nearest;
}

}  // namespace

Direction natural_facing(const Position& position, Seat seat, Hex hex, Direction heading) {
  // What lies beyond each side that is worth facing: an enemy figure a little more than a cart or the roadblock.
  std::array<int, 6> worth{};
  for (const Direction side : position.map().open_sides(hex)) {
    const Cell& beyond = position.cell(position.grid().neighbour(hex, side));
    if (!beyond.occupant && !beyond.under_roadblock) continue;
    const bool open = position.open_sides(hex).contains(side);
    if (open && position.is_figure_of(other(seat), beyond.occupant)) {
      worth[index(side)] = 3;
    } else if (position.protects(seat) ? beyond.under_roadblock : open && beyond.occupant.is_cart()) {
      worth[index(side)] = 2;
    }
  }
  if (worth == std::array<int, 6>{}) {
    const auto enemy = nearest_enemy(position, seat, hex);
    return enemy ? position.grid().towards(hex, *enemy, heading) : heading;
  }
  const auto score = [&](Direction facing) {
    return 5 * worth[index(facing)] + 4 * (worth[index(turned(facing, -1))] + worth[index(turned(facing, 1))]);
  };
  Direction best = heading;
  for (const Direction facing : DirectionSet::all()) {
    if (score(facing) > score(best)) best = facing;
  }
  return best;
}

Direction natural_facing(const Position& position, FigureId id, const Stop& stop) {
  const Seat seat = position.figure(id).seat;
  const Direction heading = stop.from == stop.hex
                                ? position.grid().towards(stop.hex, position.gate(other(seat)).front())
                                : position.grid().towards(stop.from, stop.hex);
  return natural_facing(position, seat, stop.hex, heading);
}

}  // namespace hexumpire::skirmish
