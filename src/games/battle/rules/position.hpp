#pragma once

#include <boost/container/small_vector.hpp>

#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

/// A handful of elements, with no allocation for an ordinary number.
using Elements = boost::container::small_vector<ElementId, 24>;

/// The ids from `first` up to, but not including, `last`.
class ElementRange {
 public:
  struct Cursor {
    std::size_t number;
    ElementId operator*() const { return static_cast<ElementId>(number); }
    void operator++() { ++number; }
    bool operator==(const Cursor&) const = default;
  };

  ElementRange(std::size_t first, std::size_t last) : first_{first}, last_{last} {}
  [[nodiscard]] Cursor begin() const { return first_; }
  [[nodiscard]] Cursor end() const { return last_; }

  template <class Test>
  [[nodiscard]] std::optional<ElementId> find(const Test& holds) const {
    for (const ElementId id : *this) {
      if (holds(id)) return id;
    }
    return std::nullopt;
  }
  template <class Test>
  [[nodiscard]] bool any(const Test& holds) const {
    return find(holds).has_value();
  }
  template <class Test>
  [[nodiscard]] Elements those(const Test& holds) const {
    Elements found;
    for (const ElementId id : *this) {
      if (holds(id)) found.push_back(id);
    }
    return found;
  }

 private:
  Cursor first_;
  Cursor last_;
};

/// The public part of a battle, read in the game's language.
class Position {
 public:
  Position(const Scenario& scenario, const Public& open) : scenario_(&scenario), open_(&open) {}

  [[nodiscard]] const Scenario& scenario() const { return *scenario_; }
  [[nodiscard]] const Settings& settings() const { return scenario_->settings; }
  [[nodiscard]] const Public& open() const { return *open_; }
  [[nodiscard]] const Progress& progress() const { return open_->progress; }
  [[nodiscard]] const Field& field() const { return open_->field; }

  [[nodiscard]] Side side_of(Seat seat) const { return scenario_->contingents[index(seat)].side; }
  /// The seats of a side that have not resigned.
  [[nodiscard]] SeatSet seats(Side side) const;
  /// B2: the side's first general.
  [[nodiscard]] const Command* chiefs_command(Side side) const;
  /// The seat that makes the choices of a whole side.
  [[nodiscard]] Seat spokesman(Side side) const;

  [[nodiscard]] ElementRange elements() const { return {0, open_->elements.size()}; }
  [[nodiscard]] ElementRange elements(Side side) const {
    return side == Side::blue ? ElementRange{0, progress().first_red}
                              : ElementRange{progress().first_red, open_->elements.size()};
  }
  [[nodiscard]] const Element& element(ElementId id) const { return open_->elements[index(id)]; }
  [[nodiscard]] TroopType type(ElementId id) const { return element(id).type; }
  [[nodiscard]] const Troop& troop(ElementId id) const { return scenario_->troops[type(id)]; }
  [[nodiscard]] const Recruit& recruit(ElementId id) const {
    return scenario_->armies[progress().armies[index(element(id).nation)]].recruits[element(id).recruit];
  }
  [[nodiscard]] const Command& command(ElementId id) const { return open_->commands[element(id).command]; }
  [[nodiscard]] Seat owner(ElementId id) const { return command(id).seat; }
  [[nodiscard]] bool is_aerial(ElementId id) const { return troop(id).arm == Arm::aerial; }
  [[nodiscard]] bool is_general(ElementId id) const { return command(id).general == id && !command(id).bereft; }
  [[nodiscard]] Terrain terrain_under(ElementId id) const { return field().terrain(element(id).square); }

  // These few are inlined by force: an optional that is returned from a call stalls the processor as it is put
  // together.
  /// Nobody off the field.
  [[nodiscard, gnu::always_inline]] Occupant occupant(Square square) const {
    return field().contains(square) ? open_->occupants[field().number(square)] : Occupant{};
  }
  [[nodiscard, gnu::always_inline]] std::optional<ElementId> at(Square square) const {
    const Occupant who = occupant(square);
    return who.is_anybody() ? std::optional{who.id()} : std::nullopt;
  }
  [[nodiscard, gnu::always_inline]] std::optional<ElementId> at(Square square, Side side) const {
    const Occupant who = occupant(square);
    return who.is_of(side) ? std::optional{who.id()} : std::nullopt;
  }
  [[nodiscard]] bool is_stronghold(Square square) const {
    const std::optional<Square>& corner = open_->stronghold.corner;
    return corner && static_cast<unsigned>((square.column - corner->column) | (square.row - corner->row)) < 2;
  }
  /// To the nearest of its squares, once it is placed.
  [[nodiscard]] int distance_to_stronghold(Square square) const;
  /// Where it stands; of equals, the first.
  [[nodiscard]] std::optional<Square> nearest_enemy(Side side, Square square) const;
  /// To the nearest enemy of `side` on the field; further than any square if there is none.
  [[nodiscard]] int distance_to_enemy(Side side, Square square) const;

  /// B4, B11, B26: the ground allows it to stop there, whoever else is there.
  [[nodiscard]] bool may_stand(ElementId id, Square square) const {
    if (!may_cross(id, square)) return false;
    const Terrain terrain = field().terrain(square);
    return !is_aerial(id) || !(is_cover(terrain) || is_impassable(terrain) || is_stronghold(square));
  }
  [[nodiscard]] bool may_stop(ElementId id, Square square) const {
    return may_stand(id, square) && at(square).value_or(id) == id;
  }
  /// The ground allows it to pass.
  [[nodiscard]] bool may_cross(ElementId id, Square square) const {
    if (!field().contains(square)) return false;
    if (is_aerial(id)) return true;
    const Terrain terrain = field().terrain(square);
    if (is_impassable(terrain) || is_stronghold(square)) return false;
    if (element(id).feature != 0) return field().feature(square) == element(id).feature;
    return troop(id).speeds.bad > 0 || !is_bad_going(terrain);
  }
  /// B11: whether the mover may pass through the element that it meets.
  [[nodiscard]] bool passes_through(ElementId mover, ElementId met) const;

  /// The enemy that its front touches.
  [[nodiscard, gnu::always_inline]] std::optional<ElementId> enemy_before(ElementId id) const {
    return at(ahead(element(id).square, element(id).facing), other(element(id).side));
  }
  /// The enemy whose front touches that side of its square.
  [[nodiscard, gnu::always_inline]] std::optional<ElementId> assailant(ElementId id, Facing side) const {
    const Occupant who = occupant(ahead(element(id).square, side));
    if (!who.is_of(other(element(id).side)) || element(who.id()).facing != about(side)) return std::nullopt;
    return who.id();
  }
  [[nodiscard, gnu::always_inline]] std::optional<ElementId> front_to_front(ElementId id) const {
    return assailant(id, element(id).facing);
  }
  /// The flanks and rear that an enemy's front touches.
  [[nodiscard]] FacingSet outflanked(ElementId id) const;
  /// B16: its front touches the enemy's stronghold.
  [[nodiscard]] bool faces_stronghold(ElementId id) const {
    return element(id).side != progress().defender && is_stronghold(ahead(element(id).square, element(id).facing));
  }
  /// B14: close combat is any contact between a front and an enemy.
  [[nodiscard]] bool in_close_combat(ElementId id) const {
    return enemy_before(id) || faces_stronghold(id) || !outflanked(id).empty();
  }

  /// B8: its orders cost 1 more.
  [[nodiscard]] bool is_out_of_command(ElementId id) const;
  [[nodiscard]] bool has_lost_general(const Command& command) const {
    return command.general && (command.bereft || element(*command.general).is_lost());
  }
  [[nodiscard]] Losses losses(Side side) const;
  [[nodiscard]] Losses losses_of_command(std::size_t command) const;
  /// B29: whether the command is demoralised, from its losses and not from its flag.
  [[nodiscard]] bool is_demoralised(std::size_t command) const;

 private:
  const Scenario* scenario_;
  const Public* open_;
};

/// What one viewer may know.
class View : public Position {
 public:
  View(const Scenario& scenario, const State& state, Viewer viewer) : Position(scenario, state.open), viewer_(viewer) {
    if (progress().step != Step::lobby) return;
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      if (viewer.knows_secrets_of(seat_at(seat))) chosen_armies_[seat] = state.chosen_armies[seat];
    }
  }

  [[nodiscard]] Viewer viewer() const { return viewer_; }
  /// These two are for a view that is a seat's.
  [[nodiscard]] Seat seat() const { return *viewer_.seat; }
  [[nodiscard]] Side side() const { return side_of(seat()); }
  /// In the lobby, where the viewer may know it.
  [[nodiscard]] std::optional<std::uint8_t> army_chosen_by(Seat seat) const { return chosen_armies_[index(seat)]; }

 private:
  Viewer viewer_;
  std::array<std::optional<std::uint8_t>, max_seats> chosen_armies_;
};

}  // namespace hexumpire::battle
