// Picking a zone and deploying in it: G2 and G3.

#include <algorithm>

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

void take_zones(Referee& referee, Seat in_first, Seat first_to_deploy) {
  referee.progress().first_zone = in_first;
  referee.ask(Step::line_up, first_to_deploy);
}

Verdict check_zone(const View& view, const Action& action) {
  if (action.verb != Verb::zone) return zones_step.purpose;
  return action.number < view.map().zones.size() ? std::nullopt : Verdict{no::no_such_zone};
}

void choose_zone(Referee& referee, Seat seat, const Action& action) {
  referee.tell(event::Chose{seat, action});
  take_zones(referee, action.number == 0 ? seat : other(seat), seat);
}

/// Those that wait, as far as the zone has room for them.
int undeployed(const Position& position, Seat seat) {
  int waiting = 0;
  for (const FigureId id : position.figures(seat)) waiting += position.figure(id).status == Status::waiting ? 1 : 0;
  int room = 0;
  for (const Hex hex : position.zone(seat).hexes) {
    if (room == waiting) break;
    room += position.is_free(hex) ? 1 : 0;
  }
  return room;
}

bool awaits_a_hex(const View& view, Piece piece) {
  return view.is_figure_of(view.seat(), piece) && view.figure(piece.figure()).status == Status::waiting &&
         left_to_deploy(view) > 0;
}

Verdict check_zone_hex(const View& view, Hex hex) {
  if (!view.map().ground[hex].is_passable()) return no::impassable;
  if (view.scenario().to_zone[view.zone_number(view.seat())][hex] > 0) return no::outside_zone;
  return view.is_free(hex) ? std::nullopt : Verdict{no::occupied};
}

Verdict check_lining_up(const View& view, const Action& action) {
  if (action.verb == Verb::done) return left_to_deploy(view) > 0 ? Verdict{no::figures_undeployed} : std::nullopt;
  if (action.verb != Verb::place && action.verb != Verb::face && action.verb != Verb::lift) return line_up_step.purpose;
  if (!view.is_figure_of(view.seat(), action.piece)) return no::not_yours;
  const Figure& figure = view.figure(action.piece.figure());
  if (figure.on_map() && !figure.waking) return no::deployed_for_good;
  if (action.verb == Verb::face) return figure.on_map() ? check_facing(view, action) : no::not_on_map;
  if (action.verb == Verb::lift) return figure.on_map() ? std::nullopt : Verdict{no::nothing_to_lift};
  if (figure.on_map()) return no::deployed_already;
  return left_to_deploy(view) > 0 ? check_zone_hex(view, action.hex) : no::enough_deployed;
}

void end_deploying_turn(Referee& referee, Seat seat) {
  for (Figure& figure : referee.open().figures) figure.waking = false;
  if (undeployed(referee, other(seat)) > 0) return referee.ask(Step::line_up, other(seat));
  // An army too large for its zone is refused beforehand, but a stored scenario is never checked again.
  for (Figure& figure : referee.open().figures) {
    if (!figure.on_map()) figure.status = Status::exited;
  }
  referee.begin_round();
}

void apply_lining_up(Referee& referee, Seat seat, const Action& action) {
  const FigureId id = action.piece.figure();
  if (action.verb == Verb::face) return face(referee, id, action.facing);
  referee.progress().mover = {};
  if (action.verb == Verb::done) return end_deploying_turn(referee, seat);
  referee.figure(id).waking = action.verb == Verb::place;
  action.verb == Verb::lift ? take_back(referee, id) : place_figure(referee, id, action.hex);
}

void offer_zone_hexes(Offers& offers, Piece piece) {
  for (const Hex hex : offers.view().zone(offers.view().seat()).hexes) {
    if (offers.has_enough()) return;
    if (!check_zone_hex(offers.view(), hex)) offers.add({.verb = Verb::place, .piece = piece, .hex = hex});
  }
}

}  // namespace

const StepRules zones_step{
    .purpose = {"wrong_step", "G2", "The winner of the roll must first pick a zone."},
    .check = check_zone,
    .apply = choose_zone,
    .offer = [](Offers& offers) { offers.consider_numbers(Verb::zone, 2); },
};

const StepRules line_up_step{
    .purpose = {"wrong_step", "G3", "The sides must first deploy in their zones, by turns."},
    .check = check_lining_up,
    .apply = apply_lining_up,
    .offer = offer_adjustments,
    .is_ready = awaits_a_hex,
    .offer_for = offer_zone_hexes,
};

void begin_zones(Referee& referee) {
  const SeatChoice choice = referee.settings().first_zone;
  if (choice == SeatChoice::by_roll) return referee.roll_off(RollPurpose::roles, Step::zones);
  const Seat seat = choice == SeatChoice::always_blue ? blue : red;
  take_zones(referee, seat, seat);
}

int left_to_deploy(const Position& position) {
  const Seat seat = position.progress().turn;
  const int at_once = position.settings().deploy_at_once;
  const int all = undeployed(position, seat);
  if (at_once == 0 || undeployed(position, other(seat)) == 0) return all;
  return std::min(all, at_once - static_cast<int>(std::ranges::count(position.open().figures, true, &Figure::waking)));
}

Direction placed_facing(const Position& position, Seat seat, Hex hex) {
  if (!position.settings().has_zones()) return natural_facing(position, seat, hex, Direction::N);
  const std::vector<Hex>& theirs = position.zone(other(seat)).hexes;
  const Hex nearest = std::ranges::min(theirs, {}, [&](Hex there) { return position.grid().distance(hex, there); });
  return natural_facing(position, seat, hex, position.grid().towards(hex, nearest));
}

}  // namespace hexumpire::skirmish
