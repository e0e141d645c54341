#pragma once

#include "games/skirmish/rules/position.hpp"

namespace hexumpire::skirmish {

/// A position that can be changed. Pieces go on and off the map only through it, which keeps the cells true.
class Board : public Position {
 public:
  Board(const Scenario& scenario, Public& open) : Position(scenario, open), open_(&open) {}

  using Position::cart;
  using Position::figure;
  using Position::open;
  using Position::progress;
  using Position::token;
  Public& open() { return *open_; }
  Progress& progress() { return open_->progress; }
  Figure& figure(FigureId id) { return open_->figures[index(id)]; }
  Cart& cart(Piece piece) { return open_->carts[piece.number()]; }
  Token& token(Piece piece) { return open_->tokens[piece.number()]; }

  /// Stands a piece on the map, from wherever it was.
  void stand(FigureId id, Hex hex, Direction facing);
  void stand_cart(Piece piece, Hex lead, Hex tail);
  void stand_roadblock(std::size_t site);
  /// Takes a figure, cart, token or the roadblock off the map.
  void take_off(Piece piece, Status status);
  /// Returns the wounds that it lost, which are at most those it had.
  int wound(Piece piece, int wounds);

  /// Works out every cell from the pieces.
  void rebuild_cells();

 private:
  void watch(FigureId id, int change);

  Public* open_;
};

}  // namespace hexumpire::skirmish
