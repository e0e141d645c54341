#pragma once

#include <boost/container/static_vector.hpp>

#include "games/skirmish/rules/scenario.hpp"
#include "games/skirmish/rules/state.hpp"

namespace hexumpire::skirmish {

template <class Item, std::size_t Most>
using StaticVector = boost::container::static_vector<Item, Most>;

/// The public part of a game, read in the game's language.
class Position {
 public:
  Position(const Scenario& scenario, const Public& open) : scenario_(&scenario), open_(&open) {}

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Settings& settings() const { return scenario_->settings; }
  [[nodiscard]] const Map& map() const { return scenario_->map; }
  [[nodiscard]] const grid::HexGrid& grid() const { return scenario_->map.grid; }
  [[nodiscard]] const Public& open() const { return *open_; }
  [[nodiscard]] const Progress& progress() const { return open_->progress; }

  // In a game for points, neither seat does either.
  [[nodiscard]] bool protects(Seat seat) const { return progress().protector == seat; }
  [[nodiscard]] bool destroys(Seat seat) const { return protects(other(seat)); }

  // Once set-up has settled them.
  [[nodiscard]] std::size_t zone_number(Seat seat) const { return seat == *progress().first_zone ? 0 : 1; }
  [[nodiscard]] const Zone& zone(Seat seat) const { return map().zones[zone_number(seat)]; }
  [[nodiscard]] Seat protector() const { return *progress().protector; }
  [[nodiscard]] Seat destroyer() const { return other(protector()); }
  [[nodiscard]] const Route& route() const { return scenario_->routes[*progress().route]; }
  [[nodiscard]] const RoadblockSite& roadblock_site() const { return route().roadblock_sites[open_->roadblock.site]; }
  /// Where a seat's waiting figures come on.
  [[nodiscard]] const std::vector<Hex>& gate(Seat seat) const {
    return seat == protector() ? route().entry : route().exit;
  }

  [[nodiscard]] FigureRange figures() const { return {0, open_->figures.size()}; }
  [[nodiscard]] FigureRange figures(Seat seat) const {
    return seat == blue ? FigureRange{0, progress().first_red} : FigureRange{progress().first_red, figures().last};
  }
  [[nodiscard]] const Figure& figure(FigureId id) const { return open_->figures[index(id)]; }
  [[nodiscard]] const Profile& profile(FigureId id) const { return scenario_->profiles[figure(id).profile]; }
  [[nodiscard]] const Cart& cart(Piece piece) const { return open_->carts[piece.number()]; }
  [[nodiscard]] const Token& token(Piece piece) const { return open_->tokens[piece.number()]; }
  [[nodiscard]] const Cell& cell(Hex hex) const { return open_->cells[hex]; }
  [[nodiscard]] int height(Hex hex) const { return map().ground[hex].height; }

  [[nodiscard]] bool is_free(Hex hex) const { return map().ground[hex].is_passable() && !cell(hex).occupant; }
  [[nodiscard]] bool is_figure_of(Seat seat, Piece piece) const {
    return piece.is_figure() && figure(piece.figure()).seat == seat;
  }

  /// K1, A6: the sides that movement and melee can cross.
  [[nodiscard]] DirectionSet open_sides(Hex hex) const { return map().open_sides(hex) - cell(hex).roadblock_lines; }
  /// K2: the sides beyond which lies the kill zone of a figure that stood so.
  [[nodiscard]] DirectionSet kill_sides(Hex hex, Direction facing) const {
    return open_sides(hex) & front_sides(facing);
  }
  [[nodiscard]] StaticVector<Hex, 3> kill_zone(FigureId id) const;
  template <class Test>
  bool any_in_kill_zone(FigureId id, const Test& holds) const {
    const Figure& self = figure(id);
    if (!self.on_map()) return false;
    for (const Direction side : kill_sides(self.hex, self.facing)) {
      if (holds(grid().neighbour(self.hex, side))) return true;
    }
    return false;
  }
  [[nodiscard]] bool faces_an_enemy(FigureId id) const {
    return any_in_kill_zone(id, [&](Hex hex) { return is_figure_of(other(figure(id).seat), cell(hex).occupant); });
  }
  [[nodiscard]] bool has_in_kill_zone(FigureId id, Hex hex) const;
  [[nodiscard]] bool in_enemy_kill_zone(Seat seat, Hex hex) const { return cell(hex).watched[index(other(seat))] > 0; }
  /// The figures of `seat` in this figure's kill zone.
  [[nodiscard]] StaticVector<FigureId, 3> in_kill_zone(FigureId id, Seat seat) const;
  [[nodiscard]] StaticVector<FigureId, 3> enemies_in_kill_zone(FigureId id) const {
    return in_kill_zone(id, other(figure(id).seat));
  }
  /// The enemies of `seat` that have this hex in their kill zone.
  [[nodiscard]] StaticVector<FigureId, 6> enemies_watching(Seat seat, Hex hex) const;
  /// The same for a figure or cart on the map, each enemy once, in the order of their ids.
  [[nodiscard]] StaticVector<FigureId, 12> enemies_watching(Piece piece) const;

  /// Of a figure, a cart or the roadblock.
  [[nodiscard]] int toughness(Piece piece) const;
  [[nodiscard]] int wounds(Piece piece) const;

  /// K4, K23: what switching an ability on costs, if the figure has it.
  [[nodiscard]] std::optional<int> price(FigureId id, Ability ability) const;
  /// K4: it has the ability and the AP, and has not used it this round.
  [[nodiscard]] bool can_use(FigureId id, Ability ability) const {
    const auto cost = price(id, ability);
    return cost && *cost <= figure(id).ap && !figure(id).used.contains(ability);
  }

  /// K13, K14: line of sight, and fog.
  [[nodiscard]] bool sees(Hex from, Hex to) const;
  /// A12: the enemy carts, or the roadblock, that a figure of `seat` could attack if it stood so.
  [[nodiscard]] StaticVector<Piece, 3> wrecking_targets(Seat seat, Hex hex, Direction facing) const;

 private:
  const Scenario* scenario_;
  const Public* open_;
};

/// What one viewer may know: the public part, and only those secrets that are its own.
class View : public Position {
 public:
  View(const Scenario& scenario, const State& state, Viewer viewer)
      : Position(scenario, state.open),
        viewer_(viewer),
        secrets_{viewer.knows_secrets_of(blue) ? &state.secrets[index(blue)] : nullptr,
                 viewer.knows_secrets_of(red) ? &state.secrets[index(red)] : nullptr},
        sealed_(viewer == Viewer::umpire() ? &state.sealed : nullptr) {}

  [[nodiscard]] Viewer viewer() const { return viewer_; }
  /// For a view that is a seat's.
  [[nodiscard]] Seat seat() const { return *viewer_.seat; }
  /// Null where the viewer may not know.
  [[nodiscard]] const Secrets* secrets_of(Seat seat) const { return secrets_[index(seat)]; }
  [[nodiscard]] const Sealed* sealed() const { return sealed_; }

 private:
  Viewer viewer_;
  std::array<const Secrets*, 2> secrets_;
  const Sealed* sealed_;
};

}  // namespace hexumpire::skirmish
