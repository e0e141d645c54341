#include "games/skirmish/rules/referee.hpp"

#include <algorithm>

namespace hexumpire::skirmish {
namespace {

/// A14: hidden and waiting figures count.
bool has_figures(const Position& position, Seat seat) {
  for (const FigureId id : position.figures(seat)) {
    if (position.figure(id).status != Status::dead) return true;
  }
  return false;
}

SeatSet winners_at_limit(const Position& position) {
  switch (position.settings().limit_winner) {
    case LimitWinner::destroyer: return {position.destroyer()};
    case LimitWinner::protector: return {position.protector()};
    case LimitWinner::draw: break;
  }
  return {};
}

}  // namespace

void Referee::use(FigureId id, Ability ability, Piece target) {
  const int cost = *price(id, ability);
  spend(id, cost);
  figure(id).used.add(ability);
  tell(event::UsedAbility{id, ability, cost, target});
}

void Referee::roll_off(RollPurpose purpose, Step prize) {
  std::array<int, 2> faces{};
  while (faces[0] == faces[1]) {
    faces[index(blue)] = roll(purpose, blue);
    faces[index(red)] = roll(purpose, red);
    tell(event::RolledOff{prize, faces});
  }
  ask(prize, faces[index(blue)] > faces[index(red)] ? blue : red);
}

void Referee::inflict(Piece piece, int wounds) {
  if (const int lost = wound(piece, wounds); lost > 0) tell(event::Wounded{piece, lost, Position::wounds(piece)});
}

void Referee::remove_if_dead(Piece piece) {
  if (wounds(piece) > 0) return;
  take_off(piece, Status::dead);
  tell(event::Removed{piece});
  if (!piece.is_cart()) return;
  const auto destroyed = std::ranges::count(open().carts, Status::dead, &Cart::status);
  if (settings().carts - destroyed < settings().carts_to_exit) end_game(Ending::carts_destroyed, {destroyer()});
}

void Referee::begin_round() {
  ++progress().round;
  progress().attacker.reset();
  progress().activations = 0;
  progress().chain_count = 0;
  for (Figure& figure : open().figures) {
    figure.acted = false;
    figure.used = {};
    figure.target = figure.supports = {};
    figure.fouled = 0;
    figure.chain = 0;
  }
  for (Cart& cart : open().carts) cart.acted = false;
  tell(event::RoundBegan{progress().round});
  roll_off(RollPurpose::strategy, Step::order);
}

void Referee::end_round() {
  if (progress().step == Step::over) return;
  const bool at_limit = progress().round >= settings().rounds;
  const bool is_last = at_limit || progress().last_round;
  if (settings().elimination) {
    const bool destroyer_lives = has_figures(*this, destroyer());
    if (!has_figures(*this, protector())) {
      return end_game(Ending::eliminated, destroyer_lives ? SeatSet{destroyer()} : winners_at_limit(*this));
    }
    // The scenario text gives the Destroyer the game when time is up, and it outranks our ruling on elimination.
    const bool time_decides = is_last && settings().limit_winner == LimitWinner::destroyer;
    if (!destroyer_lives && !time_decides) return end_game(Ending::eliminated, {protector()});
  }
  if (is_last) return end_game(at_limit ? Ending::round_limit : Ending::clock, winners_at_limit(*this));
  begin_round();
}

void Referee::end_game(Ending ending, SeatSet winners) {
  if (progress().step == Step::over) return;
  progress().step = Step::over;
  progress().ending = ending;
  progress().winners = winners;
  tell(event::Ended{});
}

}  // namespace hexumpire::skirmish
