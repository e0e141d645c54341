#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// A hex that a move can come to, by its cheapest path.
struct Stop {
  Hex hex;
  Hex from;                ///< the hex before it, where a cart's other end then stands
  std::uint16_t previous;  ///< the stop before it; a first stop names itself
  std::uint8_t cost;
  bool halts;  ///< K8: the move cannot go on from here
};

/// How a figure moves.
struct ReachOptions {
  bool pays_for_sneak = false;
  bool spends_ap = true;
  bool heeds_kill_zones = true;  ///< off only to explain a refusal
  /// With one, the search leaves out whatever could not lead there. It finds the same path there as a whole one.
  std::optional<Hex> goal;
  /// It is enough to know that the move can end at the goal or, without one, anywhere. Paths and costs mean nothing.
  bool only_whether = false;
};

/// Everywhere that one move can take a piece (K7, K8, K22, K23, A7, A8). Listing, checking, previewing and making
/// a move all ask this. It lives on the stack and allocates nothing.
class Reach {
 public:
  /// The piece is a cart or figure on the map, or a figure that waits to enter it.
  Reach(const Position& position, Piece piece, const ReachOptions& options = {});
  Reach(const Reach&) = delete;
  Reach& operator=(const Reach&) = delete;

  /// Those passed through too.
  [[nodiscard]] std::span<const Stop> stops() const { return {stops_.data(), count_}; }
  [[nodiscard]] bool can_end_at(const Stop& stop) const {
    if (piece_.is_figure()) return !position_.cell(stop.hex).occupant;
    return position_.cell(stop.hex).occupant != piece_ || position_.cell(stop.from).occupant != piece_;
  }
  /// Where a figure's move can end on this hex, or null.
  [[nodiscard]] const Stop* find(Hex hex) const;
  /// The same for a cart.
  [[nodiscard]] const Stop* find(Hex lead, Hex tail) const;
  /// A14: the stop from which the cart can step off the map, or null.
  [[nodiscard]] const Stop* way_out() const;

  [[nodiscard]] std::vector<Hex> path_to(const Stop& stop) const;
  /// K7, K22: the AP that the figure spends to end there.
  [[nodiscard]] int ap_for(const Stop& stop) const {
    if (stop.cost <= move_) return sneak_price_;
    const int rate = position_.settings().move_per_ap;
    return sneak_price_ + (rate == 1 ? stop.cost - move_ : (stop.cost - move_ + rate - 1) / rate);
  }
  /// K9: the enemies that strike at the piece if it leaves.
  [[nodiscard]] StaticVector<FigureId, 12> free_attackers() const;
  [[nodiscard]] int free_attack_dice() const;

 private:
  void walk(FigureId id, const ReachOptions& options);
  void walk_within(const Figure& figure, const ReachOptions& options, int limit);
  [[nodiscard]] int cost_of_heading_for(const Figure& figure, Hex goal) const;
  void clear(std::size_t slots);
  void drive(Piece cart, std::optional<Hex> goal);
  template <class Expand>
  void search(const Expand& expand);
  [[nodiscard]] bool is_cheaper(std::size_t slot, int cost) const { return budget_ - cost >= slack_[slot]; }
  void offer(std::size_t slot, Stop stop);
  void start_at(std::size_t slot, Hex hex, Hex from, int cost, bool halts);
  void start_entering(Seat seat);
  [[nodiscard]] bool can_pass(Seat seat, Hex hex) const;
  [[nodiscard]] bool halts_at(Seat seat, Hex hex) const;
  [[nodiscard]] std::size_t cart_slot(Hex lead, Direction heading) const;

  Position position_;
  Piece piece_;
  bool sneaking_ = false;
  bool heeds_kill_zones_ = true;
  int sneak_price_ = 0;
  int move_ = 0;
  int budget_ = 0;
  std::size_t count_ = 0;
  // Left unset but for the part that this map uses: clearing them whole would cost more than the search.
  std::array<std::uint8_t, grid::HexGrid::most_hexes> slack_;    ///< what is left of the move there plus 1, or 0
  std::array<std::uint16_t, grid::HexGrid::most_hexes> places_;  ///< of the stop, where there is slack
  std::array<Stop, grid::HexGrid::most_hexes> stops_;
};

/// K23: a Stalwart enemy has the figure or cart in its kill zone.
bool is_held(const Position& position, Piece piece);

/// The facing that a figure takes unless its player says otherwise: at what it can fight, else at the nearest
/// enemy, else along `heading`.
Direction natural_facing(const Position& position, Seat seat, Hex hex, Direction heading);
/// The same at the end of a move.
Direction natural_facing(const Position& position, FigureId id, const Stop& stop);

}  // namespace hexumpire::skirmish
