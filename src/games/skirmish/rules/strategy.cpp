// The strategy phase: K5 and K23.

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

void choose_order(Referee& referee, Seat seat, const Action& action) {
  const Seat attacker = action.number == as_attacker ? seat : other(seat);
  referee.progress().attacker = attacker;
  referee.tell(event::Chose{seat, action});
  referee.ask(Step::stances, attacker);
}

void offer_order(Offers& offers) {
  for (const std::uint8_t number : {as_attacker, as_defender})
    offers.consider({.verb = Verb::choose, .number = number});
}

Verdict check_stance(const View& view, const Action& action) {
  if (action.verb == Verb::done) return std::nullopt;
  if (action.verb != Verb::use) return stances_step.purpose;
  if (action.ability != Ability::stalwart) return no::ability_out_of_time;
  return action.target ? no::takes_no_target : check_ability(view, action.piece, action.ability);
}

void apply_stance(Referee& referee, Seat seat, const Action& action) {
  if (action.verb == Verb::use) return referee.use(action.piece.figure(), action.ability);
  if (seat == referee.progress().attacker) return referee.ask(Step::stances, other(seat));
  begin_action_phase(referee, other(seat));
}

void offer_stances(Offers& offers) {
  for (const FigureId id : offers.view().figures(offers.view().seat())) {
    offers.consider({.verb = Verb::use, .piece = id, .ability = Ability::stalwart});
  }
  offers.consider({Verb::done});
}

}  // namespace

const StepRules order_step{
    .purpose = {"wrong_step", "K5", "The winner of the strategy roll must first choose to attack or defend."},
    .check =
        [](const View& /*view*/, const Action& action) {
          return action.verb == Verb::choose ? std::nullopt : Verdict{order_step.purpose};
        },
    .apply = choose_order,
    .offer = offer_order,
};

const StepRules stances_step{
    .purpose = {"wrong_step", "K5", "Strategy abilities are switched on first, by the attacker and then the defender."},
    .check = check_stance,
    .apply = apply_stance,
    .offer = offer_stances,
};

Verdict check_ability(const View& view, Piece piece, Ability ability) {
  if (!view.is_figure_of(view.seat(), piece)) return no::not_yours;
  const FigureId id = piece.figure();
  if (!view.price(id, ability)) return no::lacks_ability;
  if (!view.figure(id).on_map()) return no::not_on_map;
  if (view.figure(id).used.contains(ability)) return no::ability_used;
  if (!view.can_use(id, ability)) return no::lacks_ap;
  return std::nullopt;
}

}  // namespace hexumpire::skirmish
