#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include "core/people.hpp"
#include "core/rules.hpp"

namespace hexumpire::play {

/// Gives each seat's Recall the events that the seat is told of, and no others.
template <GameRules G>
void remember_all(std::span<typename G::Recall> recalls, const std::vector<typename G::Event>& events) {
  for (const auto& event : events) {
    const Audience audience = G::disclosure(event).audience;
    for (std::size_t seat = 0; seat < recalls.size(); ++seat) {
      if (audience.includes(Viewer::of(seat_at(seat)))) G::remember(recalls[seat], event);
    }
  }
}

/// An observer is shown the state after each action, with its events, and gives an observer for each child game. If it
/// has `before`, that is shown the action and the dice first. This one sees nothing, so no event need be built.
struct NoObserver {
  static void observe(const auto& /*state*/, const auto& /*events*/) {}
  static NoObserver for_child(const auto& /*child*/) { return {}; }
};

/// A StartPosition with the concrete types.
template <class G>
struct TypedPosition {
  typename G::State state;
  std::vector<typename G::Recall> recalls;
};
template <ParentRules G>
struct TypedPosition<G> {
  typename G::State state;
  std::vector<typename G::Recall> recalls;
  std::map<int, TypedPosition<typename G::Child>> children;
};

/// Bots play one game and its children to the end, with the concrete types. No time passes for a bot, so a timer
/// runs out only when there is nothing else to wait for.
template <GameRules G, class Observer = NoObserver>
class BotGame {
 public:
  BotGame(const typename G::Scenario& scenario, std::span<const Bot> bots, std::uint64_t seed, Observer observer = {})
      : scenario_(scenario),
        bots_(bots),
        state_(G::start(scenario)),
        recalls_(bots.size()),
        dice_(Rng{derive_seed(seed, 0)}),
        seed_(seed),
        observer_(std::move(observer)) {
    // The dice and each bot have their own generator, so changing one bot leaves the rest of a paired game alike.
    for (std::size_t seat = 0; seat < bots.size(); ++seat) bot_rngs_.emplace_back(derive_seed(seed, 1 + seat));
  }

  /// A step for each decision, and for each checkpoint of a bot's search.
  Task<> play(const TypedPosition<G>* from = nullptr) {
    if (from == nullptr) {
      apply(Actor::system(), G::begin());
    } else {
      state_ = from->state;
      recalls_ = from->recalls;
    }
    while (!G::outcome(scenario_, state_).over) {
      if (const SeatSet waiting = G::waiting_for(scenario_, state_); !waiting.empty()) {
        const Seat seat = waiting.first();
        run_.clear();
        if (SearchingRules<G> && bots_[index(seat)].kind == Bot::Kind::strong) {
          co_await search(seat);
        } else {
          G::decide(bots_[index(seat)], view_of(seat), recalls_[index(seat)], bot_rngs_[index(seat)], run_);
        }
        apply_run(seat);
      } else {
        const bool had_children = co_await play_children(from);
        if (!had_children) call_time();
      }
      co_await checkpoint;
    }
  }

  [[nodiscard]] const typename G::State& state() const { return state_; }
  [[nodiscard]] std::uint64_t actions() const { return actions_; }

 private:
  void apply(Actor actor, const typename G::Action& action) {
    ++actions_;
    if constexpr (requires { &Observer::before; }) observer_.before(state_, actor, action, dice_);
    told_.clear();
    using Told = Events<typename G::Event>;
    constexpr bool drops_events = std::is_empty_v<typename G::Recall> && std::is_same_v<Observer, NoObserver>;
    Told events = drops_events ? Told{} : Told{told_};
    G::apply(scenario_, state_, actor, action, dice_, events);
    remember_all<G>(recalls_, told_);
    observer_.observe(state_, told_);
  }

  [[nodiscard]] typename G::View view_of(Seat seat) const { return G::view(scenario_, state_, Viewer::of(seat)); }

  Task<> search([[maybe_unused]] Seat seat) {
    if constexpr (SearchingRules<G>) {
      const typename G::View view = view_of(seat);
      co_await G::search(view, recalls_[index(seat)], bots_[index(seat)].playouts, bot_rngs_[index(seat)], run_);
    }
    co_return;
  }

  void apply_run(Seat seat) {
    // A bot's first action is legal (the tests' harness checks that); a roll may make the later ones illegal.
    apply(Actor::of(seat), run_.at(0));
    for (std::size_t next = 1; next < run_.size() && !G::refusal(view_of(seat), Actor::of(seat), run_[next]); ++next) {
      apply(Actor::of(seat), run_[next]);
    }
  }

  Task<bool> play_children([[maybe_unused]] const TypedPosition<G>* from) {
    if constexpr (ParentRules<G>) {
      auto children = G::children(scenario_, state_);
      std::ranges::sort(children, {}, [](const auto& child) { return child.key; });
      for (const auto& child : children) {
        std::vector<Bot> bots;
        bots.reserve(child.players.size());
        for (const Seat player : child.players)
          bots.push_back(player == no_seat ? Bot::quick : bots_[index(player)].unwatched());
        const std::uint64_t seed = derive_seed(seed_, max_seats + static_cast<std::uint64_t>(child.key));
        using ChildGame = BotGame<typename G::Child, decltype(observer_.for_child(child))>;
        ChildGame game(*child.scenario, bots, seed, observer_.for_child(child));
        const bool is_begun = from != nullptr && from->children.contains(child.key);
        co_await game.play(is_begun ? &from->children.at(child.key) : nullptr);
        actions_ += game.actions();
        apply(Actor::system(), G::child_result(child.key, *child.scenario, game.state()));
      }
      co_return !children.empty();
    }
    co_return false;
  }

  void call_time() {
    for (const TimerRequest& timer : G::timers(scenario_, state_)) {
      if (timer.running) return apply(Actor::system(), G::time_up(timer.key));
    }
    throw std::logic_error("the game is not over, yet waits for no seat, child game or timer");
  }

  const typename G::Scenario& scenario_;
  std::span<const Bot> bots_;
  typename G::State state_;
  std::vector<typename G::Recall> recalls_;
  Dice dice_;
  std::uint64_t seed_;
  Observer observer_;
  std::vector<Rng> bot_rngs_;
  std::vector<typename G::Action> run_;
  std::vector<typename G::Event> told_;
  std::uint64_t actions_ = 0;
};

}  // namespace hexumpire::play
