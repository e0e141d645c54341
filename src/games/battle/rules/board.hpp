#pragma once

#include "games/battle/rules/position.hpp"

namespace hexumpire::battle {

/// A position that can be changed. Elements come and go through it, so that the squares know who is on them.
class Board : public Position {
 public:
  Board(const Scenario& scenario, Public& open) : Position(scenario, open), open_(open) {}

  using Position::command;
  using Position::element;
  using Position::open;
  using Position::progress;
  Public& open() { return open_; }
  Progress& progress() { return open_.progress; }
  Element& element(ElementId id) { return open_.elements[index(id)]; }
  Command& command(ElementId id) { return open_.commands[element(id).command]; }

  /// Empties its square, unless another has already taken it.
  void lift(ElementId id) {
    if (element(id).on_field() && at(element(id).square) == id) set(element(id).square, {});
  }
  /// Members of a group may be stood one by one, in any order, even on each other's old squares.
  void stand(ElementId id, Square square, Facing facing) {
    lift(id);
    element(id).status = Status::on_field;
    element(id).square = square;
    element(id).facing = facing;
    set(square, {id, element(id).side});
  }
  void take_off(ElementId id, Status status) {
    lift(id);
    element(id).status = status;
  }

  /// After the field or the elements have been set from outside.
  void find_occupants() {
    open_.occupants.assign(field().size(), {});
    for (const ElementId id : elements()) {
      if (element(id).on_field()) set(element(id).square, {id, element(id).side});
    }
  }

 private:
  void set(Square square, Occupant who) { open_.occupants[field().number(square)] = who; }

  Public& open_;
};

}  // namespace hexumpire::battle
