#include "games/skirmish/rules/position.hpp"

#include <algorithm>

namespace hexumpire::skirmish {

StaticVector<Hex, 3> Position::kill_zone(FigureId id) const {
  StaticVector<Hex, 3> zone;
  any_in_kill_zone(id, [&](Hex hex) {
    if (!map().ground[hex].is_gap()) zone.push_back(hex);
    return false;
  });
  return zone;
}

bool Position::has_in_kill_zone(FigureId id, Hex hex) const {
  return any_in_kill_zone(id, [hex](Hex each) { return each == hex; });
}

StaticVector<FigureId, 3> Position::in_kill_zone(FigureId id, Seat seat) const {
  StaticVector<FigureId, 3> found;
  any_in_kill_zone(id, [&](Hex hex) {
    if (const Piece piece = cell(hex).occupant; is_figure_of(seat, piece)) found.push_back(piece.figure());
    return false;
  });
  return found;
}

StaticVector<FigureId, 6> Position::enemies_watching(Seat seat, Hex hex) const {
  StaticVector<FigureId, 6> found;
  if (!in_enemy_kill_zone(seat, hex)) return found;
  for (const Direction side : open_sides(hex)) {
    const Piece piece = cell(grid().neighbour(hex, side)).occupant;
    if (is_figure_of(other(seat), piece) && front_sides(figure(piece.figure()).facing).contains(opposite(side))) {
      found.push_back(piece.figure());
    }
  }
  return found;
}

StaticVector<FigureId, 12> Position::enemies_watching(Piece piece) const {
  StaticVector<FigureId, 12> found;
  const auto add = [&](Seat seat, Hex hex) {
    for (const FigureId id : enemies_watching(seat, hex)) {
      const auto place = std::ranges::lower_bound(found, id);
      if (place == found.end() || *place != id) found.insert(place, id);
    }
  };
  if (piece.is_cart()) {
    add(protector(), cart(piece).lead);
    add(protector(), cart(piece).tail);
  } else if (const Figure& self = figure(piece.figure()); self.on_map()) {
    add(self.seat, self.hex);
  }
  return found;
}

int Position::toughness(Piece piece) const {
  if (piece.is_cart()) return settings().cart_toughness;
  if (piece.is_roadblock()) return settings().roadblock_toughness;
  const bool berserk = figure(piece.figure()).used.contains(Ability::berserker);  // K25: Berserker
  return std::max(1, profile(piece.figure()).toughness - (berserk ? settings().berserker_weakness : 0));
}

int Position::wounds(Piece piece) const {
  if (piece.is_cart()) return cart(piece).wounds;
  return piece.is_roadblock() ? open().roadblock.wounds : figure(piece.figure()).wounds;
}

std::optional<int> Position::price(FigureId id, Ability ability) const {
  const std::optional<int> cost = profile(id).cost_of(ability);
  if (cost && ability == Ability::stalwart) return std::max(*cost, settings().stalwart_least_cost);
  return cost;
}

bool Position::sees(Hex from, Hex to) const {
  if (settings().sight_limit > 0 && grid().distance(from, to) > settings().sight_limit) return false;
  const int higher_end = std::max(height(from), height(to));
  const auto blocks = [&](Hex hex) {
    const Piece occupant = cell(hex).occupant;
    if (map().ground[hex].is_gap()) return true;
    return height(hex) > higher_end || occupant.is_cart() || (occupant.is_figure() && height(hex) >= higher_end);
  };
  const auto is_clear = [&](grid::Nudge nudge) {
    Hex at = from;
    return grid::walk_line(grid().axial(from), grid().axial(to), nudge, [&](Direction side) {
      // Off the map there is nothing to see through, or a line along the edge would slip past whatever stands on it.
      if (!grid().inner_sides(at).contains(side) || map().ground[at].walls.contains(side)) return false;
      at = grid().neighbour(at, side);
      return at == to || !blocks(at);
    });
  };
  return is_clear(grid::Nudge::left) || is_clear(grid::Nudge::right);
}

StaticVector<Piece, 3> Position::wrecking_targets(Seat seat, Hex hex, Direction facing) const {
  StaticVector<Piece, 3> targets;
  if (protects(seat)) {
    bool in_reach = cell(hex).under_roadblock;
    for (const Direction side : map().open_sides(hex) & front_sides(facing)) {
      in_reach = in_reach || cell(grid().neighbour(hex, side)).under_roadblock;
    }
    if (in_reach) targets.push_back(Piece::roadblock());
    return targets;
  }
  for (const Direction side : kill_sides(hex, facing)) {
    const Piece piece = cell(grid().neighbour(hex, side)).occupant;
    if (piece.is_cart() && std::ranges::find(targets, piece) == targets.end()) targets.push_back(piece);
  }
  return targets;
}

}  // namespace hexumpire::skirmish
