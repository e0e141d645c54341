#include "games/skirmish/rules/rules.hpp"

#include <algorithm>

#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish {
namespace {

constexpr StepRules unbegun_step{.purpose = no::not_now};
constexpr StepRules over_step{.purpose = no::game_over};

// These call `visit` for the viewer's ready pieces until it returns false, and return whether they came to the end.
template <class Visit>
bool for_each_ready_figure(const View& view, const Visit& visit) {
  const auto is_ready = rules_of(view).is_ready;
  if (is_ready == nullptr) return true;
  for (const FigureId id : view.figures(view.seat())) {
    if (is_ready(view, id) && !visit(id)) return false;
  }
  return true;
}

template <class Visit>
bool for_each_other_ready(const View& view, const Visit& visit) {
  const auto is_ready = rules_of(view).is_ready;
  if (is_ready == nullptr) return true;
  const auto goes_on = [&](Piece piece) { return !is_ready(view, piece) || visit(piece); };
  if (!goes_on(Piece::roadblock())) return false;
  for (std::size_t number = 0; number < view.open().tokens.size(); ++number) {
    if (!goes_on(Piece::token(number))) return false;
  }
  for (std::size_t number = 0; number < view.open().carts.size(); ++number) {
    if (!goes_on(Piece::cart(number))) return false;
  }
  return true;
}

template <class Visit>
void for_each_ready(const View& view, const Visit& visit) {
  if (for_each_other_ready(view, visit)) for_each_ready_figure(view, visit);
}

std::optional<Action> only_answer(const View& view) {
  // A figure that has just moved can be faced in five other ways.
  if (view.progress().mover && view.progress().step == Step::action) return std::nullopt;
  Offers offers(view);
  rules_of(view).offer(offers);
  if (offers.has_enough()) return std::nullopt;
  const auto count = [&](Piece piece) {
    rules_of(view).offer_for(offers, piece);
    return !offers.has_enough();
  };
  // A figure's choices are quicker to count than a cart's.
  if (for_each_ready_figure(view, count)) for_each_other_ready(view, count);
  if (offers.count() != 1) return std::nullopt;
  return offers.last();
}

Verdict check_system_action(const Position& position, const Action& action) {
  if (action.verb == Verb::begin && position.progress().step == Step::unbegun) return std::nullopt;
  const auto is_named = [&](const TimerRequest& timer) { return timer.key == clock_keys[action.number]; };
  if (action.verb == Verb::time_up && std::ranges::any_of(timers(position), is_named)) return std::nullopt;
  return no::not_now;
}

Verdict check_any_action(const View& view, Actor actor, const Action& action) {
  const StepRules& step = rules_of(view);
  if (view.progress().step == Step::over) return step.purpose;
  if (actor == Actor::system()) return check_system_action(view, action);
  if (action.verb == Verb::begin || action.verb == Verb::time_up) return no::not_for_players;
  if (!actor.seat || view.progress().step == Step::unbegun) return no::not_now;
  if (action.verb == Verb::resign) return std::nullopt;
  if (!is_to_decide(view)) return Refusal{"not_your_turn", step.purpose.rule, "It is not your turn."};
  return step.check(view, action);
}

void call_time(Referee& referee, std::uint8_t clock) {
  (clock == game_clock ? referee.progress().last_round : referee.progress().destroyer_time_spent) = true;
  referee.tell(event::TimeRanOut{clock});
}

/// Appends those of the viewer's choices that are reversals, or those that are not.
void list_choices(const View& view, std::vector<Action>& actions, bool reversals) {
  const auto first = static_cast<std::ptrdiff_t>(actions.size());
  list_choices(view, actions);
  const auto is_unwanted = [&](const Action& action) { return is_reversal(view, action) != reversals; };
  actions.erase(std::remove_if(actions.begin() + first, actions.end(), is_unwanted), actions.end());
}

}  // namespace

const StepRules& rules_of(Step step) {
  static constexpr std::array<const StepRules*, step_count> steps = {
      &unbegun_step, &lobby_step,     &roles_step,        &entry_step,   &groups_step,    &ambush_step,
      &carts_step,   &enter_step,     &zones_step,        &line_up_step, &order_step,     &stances_step,
      &action_step,  &deploy_step,    &second_token_step, &targets_step, &abilities_step, &glancing_step,
      &rerolls_step, &criticals_step, &wounds_step,       &over_step};
  return *steps[static_cast<std::size_t>(step)];
}

State start(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  State state;
  state.open.roadblock.wounds = static_cast<std::uint8_t>(settings.roadblock_wounds);
  state.open.carts.resize(static_cast<std::size_t>(settings.carts),
                          {.wounds = static_cast<std::uint8_t>(settings.cart_wounds)});
  state.open.tokens.resize(static_cast<std::size_t>(settings.groups));
  state.open.cells.reset(scenario.map.grid);
  return state;
}

void apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
           Events<Event>& events) {
  Referee referee(scenario, state, dice, events);
  switch (action.verb) {
    case Verb::begin: begin_set_up(referee); break;
    case Verb::time_up: call_time(referee, action.number); break;
    case Verb::resign: referee.end_game(Ending::resigned, {other(*actor.seat)}); break;
    default: rules_of(referee).apply(referee, *actor.seat, action);
  }
  take_forced_actions(scenario, state, dice, events);
}

void take_forced_actions(const Scenario& scenario, State& state, Dice& dice, Events<Event>& events) {
  Referee referee(scenario, state, dice, events);
  while (waiting_for(referee).size() == 1) {
    const Seat seat = waiting_for(referee).first();
    const std::optional<Action> answer = only_answer(referee.view(seat));
    if (!answer) return;
    rules_of(referee).apply(referee, seat, *answer);
  }
}

SeatSet waiting_for(const Position& position) {
  const Progress& progress = position.progress();
  if (progress.step == Step::unbegun || progress.step == Step::over) return {};
  return progress.step == Step::lobby ? progress.in_lobby : SeatSet{progress.turn};
}

bool is_to_decide(const View& view) { return view.viewer().seat && waiting_for(view).contains(view.seat()); }

std::vector<TimerRequest> timers(const Position& position) {
  const Progress& progress = position.progress();
  const int seconds = position.settings().minutes * 60;
  if (seconds == 0 || progress.round == 0 || progress.last_round || progress.step == Step::over) return {};
  if (position.settings().has_zones()) return {{std::string(clock_keys[game_clock]), seconds, true}};
  const bool destroyers_turn = progress.turn == position.destroyer();
  if (progress.destroyer_time_spent) return {{std::string(clock_keys[game_clock]), seconds, !destroyers_turn}};
  return {{std::string(clock_keys[game_clock]), seconds, true},
          {std::string(clock_keys[destroyer_clock]), seconds * position.settings().destroyer_clock_percent / 100,
           destroyers_turn}};
}

Verdict refusal(const View& view, Actor actor, const Action& action) {
  Verdict verdict = check_any_action(view, actor, action);
  if (!verdict || !view.settings().has_zones()) return verdict;
  // A game for points knows nothing of the ambush's rules.
  if (verdict->code == no::only_carts_exit.code || verdict->code == no::tokens_are_destroyers.code)
    return action_step.purpose;
  verdict->rule = view.settings().rule(verdict->rule);
  return verdict;
}

void list_choices(const View& view, std::vector<Action>& actions) {
  if (!is_to_decide(view)) return;
  Offers offers(view, &actions);
  rules_of(view).offer(offers);
}

void list_ready(const View& view, std::vector<Piece>& pieces) {
  if (!is_to_decide(view)) return;
  for_each_ready(view, [&](Piece piece) {
    pieces.push_back(piece);
    return true;
  });
}

void list_actions_of(const View& view, Piece piece, std::vector<Action>& actions) {
  const StepRules& step = rules_of(view);
  if (!is_to_decide(view) || step.is_ready == nullptr || !step.is_ready(view, piece)) return;
  Offers offers(view, &actions);
  step.offer_for(offers, piece);
}

bool is_reversal(const Position& position, const Action& action) {
  const Progress& progress = position.progress();
  return action.verb == Verb::lift ||
         (action.verb == Verb::face && (progress.mover != action.piece || progress.mover_faced));
}

void list_actions(const View& view, std::vector<Action>& actions) {
  if (!is_to_decide(view)) return;
  Offers offers(view, &actions);
  for_each_ready(view, [&](Piece piece) {
    rules_of(view).offer_for(offers, piece);
    return true;
  });
  list_choices(view, actions, false);
}

void list_reversals(const View& view, std::vector<Action>& actions) {
  if (!view.viewer().seat || refusal(view, Actor::of(view.seat()), {Verb::resign})) return;
  actions.push_back({Verb::resign});
  list_choices(view, actions, true);
}

Disclosure disclosure(const Event& event) {
  if (const auto* grouped = std::get_if<event::Grouped>(&event)) return {Audience::only({grouped->seat})};
  if (const auto* chose = std::get_if<event::Chose>(&event); chose != nullptr && chose->action.verb == Verb::army) {
    return {Audience::only({chose->seat})};
  }
  return {.revealing =
              std::holds_alternative<event::Activated>(event) || std::holds_alternative<event::Mustered>(event)};
}

}  // namespace hexumpire::skirmish
