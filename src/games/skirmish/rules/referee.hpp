#pragma once

// What the steps of the game share: a board with dice to roll and events to tell, and the flow from step to step.

#include "core/rules.hpp"
#include "games/skirmish/rules/board.hpp"
#include "games/skirmish/rules/events.hpp"

namespace hexumpire::skirmish {

/// Each has dice streams of its own. The numbers are part of the record's format.
enum class RollPurpose : std::uint8_t { roles = 1, shuffle = 2, strategy = 3, waking = 4, action = 5, combat = 6 };

class Referee : public Board {
 public:
  Referee(const Scenario& scenario, State& state, Dice& dice, Events<Event>& events)
      : Board(scenario, state.open), state_(state), dice_(dice), events_(events) {}

  [[nodiscard]] View view(Seat seat) const { return {scenario(), state_, Viewer::of(seat)}; }
  Secrets& secrets(Seat seat) { return state_.secrets[index(seat)]; }
  Sealed& sealed() { return state_.sealed; }

  int roll(RollPurpose purpose, Seat seat, int sides = 6) {
    return dice_.roll({static_cast<std::uint8_t>(purpose), static_cast<std::uint8_t>(seat), progress().round}, sides);
  }
  /// Ask before building an event that allocates.
  [[nodiscard]] bool heard() const { return events_.heard(); }
  template <class Happening>
  void tell(Happening&& happening) {
    events_.tell(std::forward<Happening>(happening));
  }

  void ask(Step step, Seat seat) {
    progress().step = step;
    progress().turn = seat;
  }
  void spend(FigureId id, int ap) { figure(id).ap = static_cast<std::uint8_t>(figure(id).ap - ap); }
  /// K4: pays for an ability, and notes that it has been used this round.
  void use(FigureId id, Ability ability, Piece target = {});
  /// A2, K5: a roll-off. Both roll, ties again, and the winner is asked.
  void roll_off(RollPurpose purpose, Step prize);
  /// Takes the wounds and reports them. A piece with none left stays where it is.
  void inflict(Piece piece, int wounds);
  /// Takes a piece with no wounds left off the map, which may end the game (A14).
  void remove_if_dead(Piece piece);

  void begin_round();
  /// A14, A15: ends an ambush by elimination, the round limit or the clock, or begins the next round.
  void end_round();
  void end_game(Ending ending, SeatSet winners);

 private:
  State& state_;
  Dice& dice_;
  Events<Event>& events_;
};

}  // namespace hexumpire::skirmish
