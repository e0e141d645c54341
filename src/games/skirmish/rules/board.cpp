#include "games/skirmish/rules/board.hpp"

#include <algorithm>

namespace hexumpire::skirmish {

void Board::watch(FigureId id, int change) {
  const Figure& self = figure(id);
  for (const Direction side : kill_sides(self.hex, self.facing)) {
    std::uint8_t& watchers = open_->cells[grid().neighbour(self.hex, side)].watched[index(self.seat)];
    watchers = static_cast<std::uint8_t>(watchers + change);
  }
}

void Board::stand(FigureId id, Hex hex, Direction facing) {
  take_off(id, Status::waiting);
  Figure& self = figure(id);
  self.status = Status::on_map;
  self.hex = hex;
  self.facing = facing;
  open_->cells[hex].occupant = id;
  watch(id, 1);
}

void Board::stand_cart(Piece piece, Hex lead, Hex tail) {
  take_off(piece, Status::waiting);
  Cart& self = cart(piece);
  self.status = Status::on_map;
  self.lead = lead;
  self.tail = tail;
  open_->cells[lead].occupant = piece;
  open_->cells[tail].occupant = piece;
}

void Board::stand_roadblock(std::size_t site) {
  open_->roadblock.status = Status::on_map;
  open_->roadblock.site = static_cast<std::uint16_t>(site);
  rebuild_cells();
}

void Board::take_off(Piece piece, Status status) {
  if (piece.is_figure()) {
    Figure& self = figure(piece.figure());
    if (self.on_map()) {
      watch(piece.figure(), -1);
      open_->cells[self.hex].occupant = {};
    }
    self.status = status;
  } else if (piece.is_cart()) {
    Cart& self = cart(piece);
    if (self.on_map()) open_->cells[self.lead].occupant = open_->cells[self.tail].occupant = {};
    self.status = status;
  } else if (piece.is_token()) {
    token(piece).status = status;
  } else {
    open_->roadblock.status = status;
    rebuild_cells();  // its barriers cut kill zones short
  }
}

int Board::wound(Piece piece, int wounds) {
  std::uint8_t& left = piece.is_figure() ? figure(piece.figure()).wounds
                       : piece.is_cart() ? cart(piece).wounds
                                         : open_->roadblock.wounds;
  const int lost = std::min<int>(wounds, left);
  left = static_cast<std::uint8_t>(left - lost);
  return lost;
}

void Board::rebuild_cells() {
  ByHex<Cell>& cells = open_->cells;
  cells.reset(grid());
  if (open_->roadblock.on_map()) {
    for (const Hex hex : roadblock_site().hexes) cells[hex].under_roadblock = true;
    for (const auto [hex, side] : roadblock_site().barriers) {
      if (!grid().inner_sides(hex).contains(side)) continue;
      cells[hex].roadblock_lines.add(side);
      cells[grid().neighbour(hex, side)].roadblock_lines.add(opposite(side));
    }
  }
  for (std::size_t number = 0; number < open_->carts.size(); ++number) {
    const Cart& self = open_->carts[number];
    if (self.on_map()) cells[self.lead].occupant = cells[self.tail].occupant = Piece::cart(number);
  }
  for (const FigureId id : figures()) {
    if (!figure(id).on_map()) continue;
    cells[figure(id).hex].occupant = id;
    watch(id, 1);
  }
}

}  // namespace hexumpire::skirmish
