#include "toy/feud.hpp"

#include <algorithm>
#include <stdexcept>

namespace hexumpire::toy {
namespace {

using Phase = Feud::Phase;
using Public = Feud::Public;
using Scenario = Feud::Scenario;
using State = Feud::State;

constexpr std::uint8_t leaders_roll = 0;
constexpr std::uint8_t luck_roll = 1;

std::size_t next_after(const Scenario& scenario, std::size_t seat) { return (seat + 1) % scenario.seats; }

SeatSet awaited(const Scenario& scenario, const Public& open) {
  if (open.phase == Phase::prepare) return {seat_at(static_cast<std::size_t>(open.round - 1) % scenario.seats)};
  SeatSet seats;
  for (std::size_t seat = 0; open.phase == Phase::orders && seat < scenario.seats; ++seat) {
    if (!open.committed[seat]) seats.add(seat_at(seat));
  }
  return seats;
}

bool is_awaited(const Feud::View& view) {
  return view.viewer.seat && awaited(*view.scenario, view.open).contains(*view.viewer.seat);
}

const Feud::Secret& own_secret(const Feud::View& view) { return *view.secrets[index(*view.viewer.seat)]; }

bool duels_are_out(const Public& open) {
  return std::ranges::any_of(open.foes, [](int foe) { return foe >= 0; });
}

void next_round(const Scenario& scenario, Public& open) {
  const bool last = open.round == scenario.rounds;
  open = {.phase = last ? Phase::over : Phase::prepare, .round = open.round + (last ? 0 : 1), .scores = open.scores};
}

void reveal_orders(const Scenario& scenario, State& state, Events<Event>& events) {
  state.open.phase = Phase::duels;
  for (int seat = 0; seat < static_cast<int>(scenario.seats); ++seat) {
    Feud::Secret& secret = state.secrets.at(seat);
    events.tell(Event{Verb::aim, seat, secret.aim, {.revealing = true}});
    if (secret.aim != seat) state.open.foes.at(seat) = secret.aim;
    secret = {.charm = secret.charm};
  }
}

void take_result(Public& open, int result) {
  const int challenger = result / 10 % 10;
  if (result % 10 != 0) ++open.scores.at(result % 10 == 1 ? challenger : open.foes.at(challenger));
  open.foes.at(challenger) = -1;
}

/// Returns what is told of it.
Event apply_for_seat(const Scenario& scenario, State& state, Seat seat, const Action& action, Dice& dice) {
  Public& open = state.open;
  Feud::Secret& secret = state.secrets[index(seat)];
  const auto stream = [&](std::uint8_t purpose) {
    return Stream{purpose, static_cast<std::uint8_t>(seat), static_cast<std::uint16_t>(open.round)};
  };
  Event event{action.verb, static_cast<int>(seat), action.number};
  if (action.verb == Verb::hide || action.verb == Verb::aim) event.disclosure.audience = Audience::only({seat});
  switch (action.verb) {
    case Verb::step: ++open.steps; break;
    case Verb::hide: secret.charm = action.number; break;
    case Verb::roll:
      open.rolled = true;
      event.number = dice.roll(stream(leaders_roll));
      if (scenario.fault == Feud::Fault::roll_throws) throw std::runtime_error("planted fault in the rules");
      break;
    case Verb::peek:
      open.peeked = open.peeking = true;
      event.number = state.secrets[next_after(scenario, index(seat))].charm;
      event.disclosure = {Audience::only({seat}), true, false};
      break;
    case Verb::done:
      if (!std::exchange(open.peeking, false)) open.phase = Phase::orders;
      break;
    case Verb::aim:
      if (secret.aim < 0) secret.luck = dice.roll(stream(luck_roll));
      secret.aim = action.number;
      break;
    case Verb::commit: open.committed[index(seat)] = true; break;
    default: open = {.phase = Phase::over, .round = open.round, .scores = open.scores, .quitter = event.seat};
  }
  return event;
}

bool system_may(const Public& open, const Action& action) {
  if (action.verb == Verb::result) {
    const auto challenger = static_cast<std::size_t>(action.number / 10 % 10);
    return action.number / 100 == open.round && challenger < open.foes.size() && open.foes[challenger] >= 0;
  }
  return (action == Feud::begin() && open.phase == Phase::waiting) ||
         (action == Action{Verb::time} && open.phase == Phase::orders);
}

void list_aims(const Feud::View& view, std::vector<Action>& actions) {
  for (int seat = 0; seat < static_cast<int>(view.scenario->seats); ++seat) {
    if (seat != own_secret(view).aim) actions.push_back({Verb::aim, seat});
  }
}

}  // namespace

void Feud::apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                 Events<Event>& events) {
  Public& open = state.open;
  events.tell(actor.seat ? apply_for_seat(scenario, state, *actor.seat, action, dice)
                         : Event{action.verb, -1, action.number});
  if (action.verb == Verb::begin) next_round(scenario, open);
  if (action.verb == Verb::result) take_result(open, action.number);
  if (open.phase == Phase::orders && (action.verb == Verb::time || awaited(scenario, open).empty())) {
    reveal_orders(scenario, state, events);
  }
  if (open.phase == Phase::duels && !duels_are_out(open)) next_round(scenario, open);
}

SeatSet Feud::waiting_for(const Scenario& scenario, const State& state) { return awaited(scenario, state.open); }

Outcome Feud::outcome(const Scenario& scenario, const State& state) {
  const Public& open = state.open;
  Outcome outcome{open.phase == Phase::over};
  for (std::size_t seat = 0; outcome.over && seat < scenario.seats; ++seat) {
    const bool best = open.scores[seat] == std::ranges::max(open.scores);
    if (open.quitter >= 0 ? open.quitter != static_cast<int>(seat) : best) outcome.winners.add(seat_at(seat));
  }
  return outcome;
}

std::vector<TimerRequest> Feud::timers(const Scenario& scenario, const State& state) {
  const Phase phase = state.open.phase;
  if (scenario.order_seconds == 0 || (phase != Phase::prepare && phase != Phase::orders)) return {};
  // Two keys in turn, since a round without duels leads straight into the next.
  return {{state.open.round % 2 == 1 ? "odd" : "even", scenario.order_seconds, phase == Phase::orders}};
}

std::optional<std::string_view> Feud::broken_invariant(const Scenario& scenario, const State& state) {
  const Public& open = state.open;
  if (open.round > scenario.rounds || open.steps > steps_allowed) return "past a limit";
  if (duels_are_out(open) != (open.phase == Phase::duels)) return "duels outside their phase";
  for (std::size_t seat = 0; seat < scenario.seats; ++seat) {
    const Secret& secret = state.secrets[seat];
    if ((secret.aim >= 0) != (secret.luck > 0)) return "an aim without luck, or luck without an aim";
    if (open.phase == Phase::orders && open.committed[seat] && secret.aim < 0) return "committed without an aim";
  }
  return std::nullopt;
}

std::vector<ChildRequest<Duel::Scenario>> Feud::children(const Scenario& scenario, const State& state) {
  // Last key first: the order of the results must not come from this list.
  std::vector<ChildRequest<Duel::Scenario>> duels;
  for (std::size_t seat = scenario.seats; seat-- > 0;) {
    const int foe = state.open.foes[seat];
    if (foe < 0) continue;
    duels.push_back({10 * state.open.round + static_cast<int>(seat),
                     std::make_shared<Duel::Scenario>(Duel::Scenario{scenario.duel_seconds}),
                     {seat_at(seat), seat_at(static_cast<std::size_t>(foe))}});
  }
  return duels;
}

Action Feud::child_result(int key, const Duel::Scenario& scenario, const Duel::State& state) {
  const SeatSet winners = Duel::outcome(scenario, state).winners;
  return {Verb::result, 10 * key + (winners.empty() ? 0 : 1 + static_cast<int>(winners.first()))};
}

Feud::View Feud::view(const Scenario& scenario, const State& state, Viewer viewer) {
  View view{&scenario, state.open, viewer};
  for (std::size_t seat = 0; seat < scenario.seats; ++seat) {
    if (viewer.knows_secrets_of(seat_at(seat))) view.secrets[seat] = state.secrets[seat];
  }
  return view;
}

Verdict Feud::refusal(const View& view, Actor actor, const Action& action) {
  if (actor == Actor::system()) return system_may(view.open, action) ? Verdict{} : not_now;
  std::vector<Action> legal;
  list_actions(view, legal);
  list_reversals(view, legal);
  return std::ranges::count(legal, action) > 0 ? Verdict{} : not_now;
}

void Feud::list_actions(const View& view, std::vector<Action>& actions) {
  if (!is_awaited(view)) return;
  const Public& open = view.open;
  if (open.phase == Phase::orders) {
    return own_secret(view).aim < 0 ? list_aims(view, actions) : actions.push_back({Verb::commit});
  }
  actions.push_back({Verb::done});
  if (open.peeking) return;
  if (open.steps < steps_allowed) actions.push_back({Verb::step});
  if (!open.rolled) actions.push_back({Verb::roll});
  if (!open.peeked) actions.push_back({Verb::peek});
  for (int charm = 1; own_secret(view).charm == 0 && charm <= charms; ++charm) actions.push_back({Verb::hide, charm});
}

void Feud::list_reversals(const View& view, std::vector<Action>& actions) {
  if (!view.viewer.seat || view.open.phase == Phase::waiting || view.open.phase == Phase::over) return;
  if (view.open.phase == Phase::orders && is_awaited(view) && own_secret(view).aim >= 0) list_aims(view, actions);
  actions.push_back({Verb::resign});
}

void Feud::remember(Recall& recall, const Event& event) {
  if (event.verb == Verb::peek) recall.next_charm = event.number;
}

State Feud::sample(const View& view, const Recall& recall, Rng& rng) {
  const Scenario& scenario = *view.scenario;
  State state{view.open};
  for (std::size_t seat = 0; seat < scenario.seats; ++seat) {
    Secret drawn{.charm = static_cast<int>(rng.below(charms + 1))};
    if (recall.next_charm > 0 && seat == next_after(scenario, index(*view.viewer.seat)))
      drawn.charm = recall.next_charm;
    if (view.open.phase == Phase::orders && (view.open.committed[seat] || rng.below(2) == 0)) {
      drawn.aim = static_cast<int>(rng.below(scenario.seats));
      drawn.luck = 1 + static_cast<int>(rng.below(6));
    }
    state.secrets[seat] = view.secrets[seat].value_or(drawn);
  }
  return state;
}

void Feud::decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions) {
  if (view.scenario->fault == Fault::bot_throws) throw std::runtime_error("planted fault in the bot");
  std::vector<Action> legal;
  list_actions(view, legal);
  const auto may = [&](Verb verb) { return std::ranges::count(legal, verb, &Action::verb) > 0; };
  if (bot == Bot::random) {
    actions.push_back(rng.pick(legal));
  } else if (may(Verb::aim)) {
    // It keeps out of a fight once it has seen a charm, and otherwise picks one at random.
    const std::size_t self = index(*view.viewer.seat);
    const std::size_t seats = view.scenario->seats;
    const std::size_t aim = recall.next_charm > 0 ? self : (self + 1 + rng.below(seats - 1)) % seats;
    actions.insert(actions.end(), {{Verb::aim, static_cast<int>(aim)}, {Verb::commit}});
  } else if (may(Verb::hide)) {
    actions.push_back({Verb::hide, 1 + static_cast<int>(rng.below(charms))});
  } else if (may(Verb::peek)) {
    actions.push_back({Verb::peek});
  } else if (may(Verb::step)) {
    // One step too many, so a run that is rightly dropped never reaches the roll.
    actions.insert(actions.end(), {{Verb::step}, {Verb::step}, {Verb::step}, {Verb::roll}});
  } else {
    actions.push_back(legal.front());
  }
}

}  // namespace hexumpire::toy
