#pragma once

// What the steps of a battle share: a board with dice to roll and events to tell.

#include "core/rules.hpp"
#include "games/battle/rules/board.hpp"
#include "games/battle/rules/events.hpp"

namespace hexumpire::battle {

/// Each has dice streams of its own. The numbers are part of the record's format.
enum class RollPurpose : std::uint8_t { field = 1, defender = 2, pips = 3, combat = 4 };

class Referee : public Board {
 public:
  Referee(const Scenario& scenario, State& state, Dice& dice, Events<Event>& told)
      : Board(scenario, state.open), events(told), chosen_armies(state.chosen_armies), dice_(dice) {}

  int roll(RollPurpose purpose, Side side, int sides = 6) {
    return dice_.roll({static_cast<std::uint8_t>(purpose), static_cast<std::uint8_t>(side), progress().bound}, sides);
  }

  /// Starts a step, which no seat has finished yet.
  void go_to(Step step) {
    progress().step = step;
    progress().finished = {};
    progress().mover.reset();
    progress().mover_facings = {};
  }
  void spend(ElementId id, int pips) { command(id).pips = static_cast<std::uint8_t>(command(id).pips - pips); }

  // results.cpp
  /// B19 to B24, B27: rolls, and carries out all that follows.
  void resolve(const Engagement& engagement);
  void enter(const event::Entered& entrance);
  void remove(ElementId id, Status status, event::Cause cause);
  /// B27: brings an ensorcelled element back onto the field.
  void set_free(ElementId id, int pips);

  // bound.cpp
  void begin_bound(Side side);
  /// B26, B28, B30: hides lurkers, checks for defeat and nightfall, and begins the next bound.
  void end_bound();
  void end_battle();

  Events<Event>& events;
  std::array<std::optional<std::uint8_t>, max_seats>& chosen_armies;

 private:
  Dice& dice_;
};

}  // namespace hexumpire::battle
