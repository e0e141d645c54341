#include "toy/duel.hpp"

#include <algorithm>

namespace hexumpire::toy {
namespace {

bool in_play(const Duel::State& state) { return state.begun && state.struck < state.blows.size(); }

}  // namespace

void Duel::apply(const Scenario& /*scenario*/, State& state, Actor actor, const Action& action, Dice& dice,
                 Events<Event>& events) {
  Event event{action.verb, actor.seat ? static_cast<int>(*actor.seat) : -1};
  state.begun = true;
  if (action.verb == Verb::time) state.struck = state.blows.size();
  if (action.verb == Verb::strike) {
    event.number = dice.roll({}) + (state.feinted ? 1 : 0);
    state.blows.at(state.struck++) = event.number;
  }
  state.feinted = action.verb == Verb::feint;
  events.tell(event);
}

SeatSet Duel::waiting_for(const Scenario& /*scenario*/, const State& state) {
  return in_play(state) ? SeatSet{seat_at(state.struck)} : SeatSet{};
}

Outcome Duel::outcome(const Scenario& /*scenario*/, const State& state) {
  if (state.struck < state.blows.size()) return {};
  if (state.blows[0] == state.blows[1]) return {true, {}};
  return {true, {seat_at(state.blows[0] > state.blows[1] ? 0 : 1)}};
}

std::vector<TimerRequest> Duel::timers(const Scenario& scenario, const State& state) {
  if (scenario.seconds == 0 || !in_play(state)) return {};
  return {{"duel", scenario.seconds}};
}

std::optional<std::string_view> Duel::broken_invariant(const Scenario& /*scenario*/, const State& state) {
  for (std::size_t seat = 0; seat < state.blows.size(); ++seat) {
    if (state.blows[seat] < 0 || state.blows[seat] > (seat < state.struck ? 7 : 0)) return "an impossible blow";
  }
  return std::nullopt;
}

Verdict Duel::refusal(const View& view, Actor actor, const Action& action) {
  std::vector<Action> legal;
  if (actor.seat) list_actions(view, legal);
  if (actor == Actor::system() && !view.state.begun) legal.push_back(begin());
  if (actor == Actor::system() && in_play(view.state)) legal.push_back({Verb::time});
  return std::ranges::count(legal, action) > 0 ? Verdict{} : not_now;
}

void Duel::list_actions(const View& view, std::vector<Action>& actions) {
  if (!in_play(view.state) || view.viewer.seat != seat_at(view.state.struck)) return;
  if (!view.state.feinted) actions.push_back({Verb::feint});
  actions.push_back({Verb::strike});
}

void Duel::decide(Bot bot, const View& view, const Recall& /*recall*/, Rng& rng, std::vector<Action>& actions) {
  std::vector<Action> legal;
  list_actions(view, legal);
  actions.push_back(bot == Bot::random ? rng.pick(legal) : legal.front());
}

}  // namespace hexumpire::toy
