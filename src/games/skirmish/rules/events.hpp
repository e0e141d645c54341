#pragma once

#include <variant>
#include <vector>

#include "games/skirmish/rules/action.hpp"
#include "games/skirmish/rules/state.hpp"

namespace hexumpire::skirmish::event {

/// An army, role, entry, zone or order of play was chosen. An army is secret until Mustered.
struct Chose {
  Seat seat;
  Action action;
};
struct Mustered {};
struct RolledOff {
  Step prize;
  std::array<int, 2> faces;
};
/// Secret. Group 0 takes the figure out of its group.
struct Grouped {
  Seat seat;
  FigureId figure;
  int group;
};
struct Shuffled {};
struct Placed {
  Piece piece;
  std::vector<Hex> hexes;
  Direction facing{};
};
struct Lifted {
  Piece piece;
};
struct RoundBegan {
  int round;
};
/// An action phase, or the combat phase if there is no seat.
struct PhaseBegan {
  std::optional<Seat> seat;
};
struct Moved {
  Piece piece;
  std::vector<Hex> path;
  Direction facing{};
  int ap = 0;
  bool entered = false;
  bool exited = false;
};
struct Faced {
  FigureId figure;
  Direction facing;
};
struct TriedToken {
  Piece token;
  int face;
  bool woke;
};
struct Activated {
  Piece token;
  Hex hex;
  int group;
  std::vector<FigureId> figures;
};
struct UsedAbility {
  FigureId figure;
  Ability ability;
  int ap;
  Piece target;
};
/// No target takes the declaration back.
struct Declared {
  FigureId figure;
  Piece target;
};
struct Attacked {
  AttackKind kind;
  Seat seat;
  std::vector<Piece> by;
  std::vector<Piece> targets;
  std::vector<Die> dice;
};
struct Bought {
  FigureId payer;
  bool critical;
};
struct RolledDamage {
  Seat seat;
  std::vector<Die> dice;
  int least_toughness;
  bool reroll;
};
struct Wounded {
  Piece piece;
  int lost;
  int left;
};
struct Removed {
  Piece piece;
};
/// G5: a round's objectives have been scored.
struct Scored {
  int round = 0;
  std::array<std::optional<Seat>, most_objectives> holders{};
  std::array<int, 2> totals{};
};
struct TimeRanOut {
  std::uint8_t clock;
};
struct Ended {};

}  // namespace hexumpire::skirmish::event

namespace hexumpire::skirmish {

using Event =
    std::variant<event::Chose, event::Mustered, event::RolledOff, event::Grouped, event::Shuffled, event::Placed,
                 event::Lifted, event::RoundBegan, event::PhaseBegan, event::Moved, event::Faced, event::TriedToken,
                 event::Activated, event::UsedAbility, event::Declared, event::Attacked, event::Bought,
                 event::RolledDamage, event::Wounded, event::Removed, event::Scored, event::TimeRanOut, event::Ended>;

}  // namespace hexumpire::skirmish
