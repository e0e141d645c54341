#include "games/battle/rules/rules.hpp"

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

const StepRules unbegun_step = {.purpose = no::not_now};
const StepRules over_step = {.purpose = {"game_over", "", "This battle is over."}};

/// The seats that have something to decide in this step, and have not finished it.
SeatSet seats_concerned(const Position& position, Side side) {
  SeatSet seats;
  for (const Seat seat : position.seats(side)) {
    if (!position.progress().finished.contains(seat) && rules_of(position.progress().step).concerns(position, seat))
      seats.add(seat);
  }
  return seats;
}

/// Goes on until somebody has something to decide.
void proceed(Referee& referee) {
  Progress& progress = referee.progress();
  while (progress.step != Step::over) {
    if (const std::optional<Seat> seat = next_to_decide(referee)) {
      progress.turn = *seat;
      return;
    }
    rules_of(progress.step).finish(referee);
  }
}

/// An ally takes over the seat's commands. A side with no seat left has lost.
void resign(Referee& referee, Seat seat) {
  Progress& progress = referee.progress();
  const Side side = referee.side_of(seat);
  progress.resigned.add(seat);
  referee.events.tell(event::Resigned{seat});
  if (referee.seats(side).empty()) {
    progress.defeats[index(side)] = Defeat::resigned;
    referee.chosen_armies = {};
    return referee.end_battle();
  }
  const Seat heir = referee.seats(side).first();
  for (Command& command : referee.open().commands) {
    if (command.seat == seat) command.seat = heir;
  }
  if (!progress.finished.contains(seat) && progress.step != Step::lobby) progress.finished.remove(heir);
  if (side != progress.active) return;
  progress.mover.reset();
  progress.mover_facings = {};
  for (Element& element : referee.open().elements) element.doings.picked = false;
}

bool is_to_decide(const View& view) { return view.viewer().seat && waiting_for(view).contains(view.seat()); }

void list_choices(const View& view, std::vector<Action>& actions, bool reversals) {
  if (!is_to_decide(view)) return;
  const auto first = std::ssize(actions);
  for (const ElementId id : view.elements(view.side())) list_choices_of(view, id, actions);
  list_other_choices(view, actions);
  const auto unwanted = std::ranges::remove_if(actions.begin() + first, actions.end(), [&](const Action& action) {
    return is_reversal(view, action) != reversals;
  });
  actions.erase(unwanted.begin(), unwanted.end());
}

}  // namespace

const StepRules& rules_of(Step step) {
  static constexpr std::array steps = {&unbegun_step,  &lobby_step,  &commands_step, &stronghold_step, &deploy_step,
                                       &arrivals_step, &moves_step,  &turning_step,  &spells_step,     &shooting_step,
                                       &aiding_step,   &fights_step, &assault_step,  &over_step};
  static_assert(steps.size() == static_cast<std::size_t>(Step::over) + 1);
  return *steps[static_cast<std::size_t>(step)];
}

void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events) {
  Referee referee(scenario, state, dice, events);
  if (action.verb == Verb::begin) {
    begin_set_up(referee);
  } else if (action.verb == Verb::resign) {
    resign(referee, *actor.seat);
  } else {
    rules_of(state.open.progress.step).apply(referee, *actor.seat, action);
  }
  proceed(referee);
}

std::optional<Seat> next_to_decide(const Position& position) {
  for (const Side side : {position.progress().active, other(position.progress().active)}) {
    if (const SeatSet seats = seats_concerned(position, side); !seats.empty()) return seats.first();
  }
  return std::nullopt;
}

SeatSet waiting_for(const Position& position) {
  const Step step = position.progress().step;
  if (step == Step::unbegun || step == Step::over) return {};
  if (step != Step::lobby) return {position.progress().turn};
  return seats_concerned(position, Side::blue) | seats_concerned(position, Side::red);
}

std::optional<Side> victor(const Position& position) {
  const auto is_beaten = [&](Side side) { return position.progress().defeats[index(side)] != Defeat::none; };
  if (is_beaten(Side::blue) == is_beaten(Side::red)) return std::nullopt;
  return is_beaten(Side::blue) ? Side::red : Side::blue;
}

Outcome outcome(const Position& position) {
  const std::optional<Side> side = victor(position);
  return {position.progress().step == Step::over, side ? position.seats(*side) : SeatSet{}};
}

Verdict refusal(const View& view, Actor actor, const Action& action) {
  const Step step = view.progress().step;
  if (step == Step::over) return over_step.purpose;
  if (actor == Actor::system())
    return action.verb == Verb::begin && step == Step::unbegun ? std::nullopt : Verdict{no::not_now};
  if (action.verb == Verb::begin) return no::not_for_players;
  if (!actor.seat || step == Step::unbegun) return no::not_now;
  if (view.progress().resigned.contains(*actor.seat)) return no::has_resigned;
  if (action.verb == Verb::resign) return std::nullopt;
  if (!is_to_decide(view)) return Refusal{"not_your_turn", rules_of(step).purpose.rule, "It is not your turn."};
  return rules_of(step).check(view, action);
}

void list_choices_of(const View& view, ElementId id, std::vector<Action>& actions) {
  const StepRules& step = rules_of(view.progress().step);
  if (step.offer_for == nullptr || !is_to_decide(view)) return;
  // From the aiding of a shot on, a seat may name its allies' elements too.
  const bool is_for_the_side = view.progress().step >= Step::aiding;
  if (is_for_the_side ? view.element(id).side == view.side() : view.owner(id) == view.seat())
    step.offer_for(view, id, actions);
}

void list_other_choices(const View& view, std::vector<Action>& actions) {
  const StepRules& step = rules_of(view.progress().step);
  if (step.offer != nullptr && is_to_decide(view)) step.offer(view, actions);
}

bool is_reversal(const View& view, const Action& action) {
  return action.verb == Verb::assign || action.verb == Verb::face || action.verb == Verb::unpick ||
         (action.verb == Verb::place && view.element(action.element).on_field());
}

void list_actions(const View& view, std::vector<Action>& actions) { list_choices(view, actions, false); }

void list_reversals(const View& view, std::vector<Action>& actions) {
  const std::optional<Seat> seat = view.viewer().seat;
  if (!seat || refusal(view, Actor::of(*seat), {Verb::resign})) return;
  if (view.progress().step != Step::moves) {
    list_choices(view, actions, true);
  } else if (is_to_decide(view)) {
    // Spares a search for every element's moves, none of which is a reversal.
    if (view.progress().mover) offer_facings(view, Verb::face, *view.progress().mover, actions);
    consider(view, {Verb::unpick}, actions);
  }
  actions.push_back({Verb::resign});
}

Disclosure disclosure(const Event& event) {
  if (const auto* choice = std::get_if<event::ChoseArmy>(&event)) return {Audience::only({choice->seat})};
  return {.revealing = std::holds_alternative<event::Mustered>(event)};
}

State sample(const View& view, Rng& rng) {
  State state{view.open()};
  if (view.progress().step != Step::lobby) return state;
  for (const Seat seat : view.progress().finished) {
    const auto drawn = static_cast<std::uint8_t>(rng.below(view.scenario().armies.size()));
    state.chosen_armies[index(seat)] = view.army_chosen_by(seat).value_or(drawn);
  }
  return state;
}

}  // namespace hexumpire::battle
