#pragma once

// Search over a few plans, in worlds (whole states) sampled from one seat's view. A game proposes the plans, and says
// how a playout goes on and when it has gone far enough. Nothing here is ever given a true state.

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "core/rules.hpp"
#include "search/sequential_halving.hpp"
#include "search/world_dice.hpp"

namespace hexumpire::search {

/// A run of actions by one seat.
template <GameRules G>
using Plan = std::vector<typename G::Action>;

/// The candidates, each once. The first is the favourite.
template <GameRules G>
class Plans {
 public:
  void add(Plan<G> plan) {
    if (!plan.empty() && std::ranges::find(plans_, plan) == plans_.end()) plans_.push_back(std::move(plan));
  }
  [[nodiscard]] std::size_t size() const { return plans_.size(); }
  [[nodiscard]] const Plan<G>& operator[](std::size_t number) const { return plans_[number]; }

 private:
  std::vector<Plan<G>> plans_;
};

/// How many plans are worth comparing in so many playouts.
constexpr std::size_t plans_for(int playouts) { return static_cast<std::size_t>(std::clamp(playouts / 24, 4, 32)); }

/// Plays a game on from a sampled state. Starting it again reuses its memory.
template <GameRules G>
class Simulator {
 public:
  explicit Simulator(const typename G::Scenario& scenario) : scenario_(scenario) {}
  Simulator(const Simulator&) = delete;
  Simulator& operator=(const Simulator&) = delete;

  void start(const typename G::State& world, std::uint64_t luck) {
    state_ = world;
    world_dice_ = WorldDice{luck};
  }
  [[nodiscard]] const typename G::State& state() const { return state_; }
  [[nodiscard]] typename G::View view(Seat seat) const { return G::view(scenario_, state_, Viewer::of(seat)); }
  [[nodiscard]] SeatSet waiting_for() const { return G::waiting_for(scenario_, state_); }

  void apply(Actor actor, const typename G::Action& action) {
    Events<typename G::Event> discarded;
    G::apply(scenario_, state_, actor, action, dice_, discarded);
  }

  /// Applies the run up to its first action that a roll has made illegal. Returns those applied.
  std::span<const typename G::Action> follow(Seat seat, const Plan<G>& run) {
    std::size_t done = 0;
    while (done < run.size() && (done == 0 || !G::refusal(view(seat), Actor::of(seat), run[done])))
      apply(Actor::of(seat), run[done++]);
    return std::span(run).first(done);
  }

  /// Follows the runs that `decide(view, run)` appends, for as long as `goes_on(plan so far)`, and returns that plan.
  template <class Decide, class GoesOn>
  Plan<G> build_plan(Seat seat, const Decide& decide, const GoesOn& goes_on) {
    Plan<G> plan;
    for (Plan<G> run; plan.empty() || (waiting_for().contains(seat) && goes_on(plan)); run.clear()) {
      decide(view(seat), run);
      const std::span done = follow(seat, run);
      plan.insert(plan.end(), done.begin(), done.end());
    }
    return plan;
  }

 private:
  const typename G::Scenario& scenario_;
  typename G::State state_;
  WorldDice world_dice_{0};
  Dice dice_{world_dice_};
};

/// A sigmoid from any lead to between 0 and 1. It avoids exp(), which differs between libraries.
constexpr double chance_from(double lead) { return 0.5 + 0.5 * lead / (1 + std::max(lead, -lead)); }

/// A factor that is as likely to halve as to double, and at most `1 + most` either way.
constexpr double jitter(double most, Rng& rng) {
  const double factor = 1 + most * rng.fraction();
  return rng.below(2) == 0 ? factor : 1 / factor;
}

// clang-format off
/// How one seat's search plays a game on.
template <class S, class G>
concept Strategy = requires(const S& strategy, const typename G::State& state, Seat seat, Rng& rng, Plan<G>& run) {
  /// A world that the searching seat could be in.
  { strategy.sample_world(rng) } -> std::same_as<typename G::State>;
  /// Appends what a seat that is waited for does in a playout.
  strategy.play_on(state, seat, rng, run);
  /// How well the searching seat stands, from 0 to 1; nothing while the playout should go on.
  { strategy.evaluate(state) } -> std::same_as<std::optional<double>>;
  /// See SequentialHalving.
  { strategy.margin } -> std::convertible_to<double>;
};
// clang-format on

/// Plays one seat's run. In a game with children, `strategy.guess_child(state, rng)` gives the system's action for one,
/// in place of playing it.
template <GameRules G, Strategy<G> S>
void play_on(const S& strategy, Simulator<G>& simulator, Rng& rng, Plan<G>& run) {
  const SeatSet waiting = simulator.waiting_for();
  if constexpr (ParentRules<G>) {
    if (waiting.empty()) return simulator.apply(Actor::system(), strategy.guess_child(simulator.state(), rng));
  }
  run.clear();
  strategy.play_on(simulator.state(), waiting.first(), rng, run);
  simulator.follow(waiting.first(), run);
}

/// Appends the plan that does best in at most so many playouts.
template <GameRules G, Strategy<G> S>
Task<> choose(const typename G::Scenario& scenario, Seat seat, const S& strategy, const Plans<G>& plans, int playouts,
              Rng& rng, Plan<G>& chosen) {
  const std::uint64_t seed = rng.next();
  Simulator<G> simulator(scenario);
  Plan<G> run;
  typename G::State world;
  std::optional<int> drawn;
  SequentialHalving halving(plans.size(), playouts, strategy.margin);
  while (!halving.is_decided()) {
    Rng own{derive_seed(seed, static_cast<std::uint64_t>(halving.world()))};
    Rng unseen{own.next()};
    if (std::exchange(drawn, halving.world()) != halving.world()) world = strategy.sample_world(unseen);
    simulator.start(world, own.next());
    simulator.follow(seat, plans[halving.candidate()]);
    std::optional<double> score = strategy.evaluate(simulator.state());
    for (; !score; score = strategy.evaluate(simulator.state())) {
      play_on(strategy, simulator, own, run);
      co_await checkpoint;
    }
    halving.score(*score);
  }
  const Plan<G>& best = plans[halving.candidate()];
  chosen.insert(chosen.end(), best.begin(), best.end());
}

}  // namespace hexumpire::search
