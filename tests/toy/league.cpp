#include "toy/league.hpp"

#include <algorithm>

namespace hexumpire::toy {
namespace {

constexpr int glimpse_seconds = 3600;

bool gives_orders(const League::View& view) {
  return view.viewer.seat && view.open.phase == Feud::Phase::orders && !view.open.committed[index(*view.viewer.seat)];
}

bool must_spot(const League::View& view) { return gives_orders(view) && !view.glimpses(); }

SeatSet seats_with(const League::State& state, bool League::Habits::* habit) {
  SeatSet seats;
  for (std::size_t seat = 0; seat < state.habits.size(); ++seat) {
    if (state.habits[seat].*habit) seats.add(seat_at(seat));
  }
  return seats;
}

}  // namespace

bool League::View::glimpses() const { return gives_orders(*this) && own.spotted_in == open.round; }

void League::apply(const Scenario& scenario, State& state, Actor actor, const Action& action, Dice& dice,
                   Events<Event>& events) {
  Event event{action.verb, -1, action.number};
  if (actor.seat) event = {action.verb, static_cast<int>(*actor.seat), 0, {Audience::only({*actor.seat})}};
  switch (action.verb) {
    case Verb::spot: state.habits.at(event.seat).spotted_in = state.open.round; break;
    case Verb::relax: state.habits.at(event.seat).relaxed = !state.habits.at(event.seat).relaxed; break;
    case Verb::wake: state.habits.at(event.seat).late = false; break;
    case Verb::award: ++state.open.scores.at(action.number); break;
    case Verb::hurry:
      for (const Seat seat : waiting_for(scenario, state)) state.habits[index(seat)].late = true;
      break;
    default: return Feud::apply(scenario, state, actor, action, dice, events);
  }
  events.tell(event);
}

SeatSet League::automatic(const Scenario& /*scenario*/, const State& state) { return seats_with(state, &Habits::late); }

std::vector<TimerRequest> League::timers(const Scenario& scenario, const State& state) {
  std::vector<TimerRequest> timers = Feud::timers(scenario, state);
  for (const Seat seat : waiting_for(scenario, state)) {
    if (!view(scenario, state, Viewer::of(seat)).glimpses()) continue;
    timers.push_back({"glimpse" + std::to_string(index(seat)), glimpse_seconds, true, Audience::only({seat})});
  }
  return timers;
}

std::vector<ChildRequest<Duel::Scenario>> League::children(const Scenario& scenario, const State& state) {
  auto duels = Feud::children(scenario, state);
  for (auto& duel : duels) duel.automatic = seats_with(state, &Habits::relaxed);
  return duels;
}

League::View League::view(const Scenario& scenario, const State& state, Viewer viewer) {
  return {Feud::view(scenario, state, viewer), viewer.seat ? state.habits[index(*viewer.seat)] : Habits{}};
}

Verdict League::refusal(const View& view, Actor actor, const Action& action) {
  if (actor == Actor::system()) return Feud::refusal(view, actor, action);
  std::vector<Action> legal;
  list_actions(view, legal);
  list_reversals(view, legal);
  return std::ranges::count(legal, action) > 0 ? Verdict{} : not_now;
}

void League::list_actions(const View& view, std::vector<Action>& actions) {
  must_spot(view) ? actions.push_back({Verb::spot}) : Feud::list_actions(view, actions);
}

void League::list_reversals(const View& view, std::vector<Action>& actions) {
  if (view.open.phase == Phase::over || view.viewer == Viewer::spectator()) return;
  Feud::list_reversals(view, actions);
  actions.push_back({view.viewer.seat ? Verb::relax : Verb::hurry});
  if (view.own.late) actions.push_back({Verb::wake});
  for (int seat = 0; view.viewer == Viewer::umpire() && seat < static_cast<int>(view.scenario->seats); ++seat) {
    actions.push_back({Verb::award, seat});
  }
}

League::State League::sample(const View& view, const Recall& recall, Rng& rng) {
  State state{Feud::sample(view, recall, rng)};
  if (view.viewer.seat) state.habits[index(*view.viewer.seat)] = view.own;
  return state;
}

void League::decide(Bot bot, const View& view, const Recall& recall, Rng& rng, std::vector<Action>& actions) {
  must_spot(view) ? actions.push_back({Verb::spot}) : Feud::decide(bot, view, recall, rng, actions);
}

}  // namespace hexumpire::toy
