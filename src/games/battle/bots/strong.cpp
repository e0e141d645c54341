// The strong bot plans a bound's moves with several sets of weights, and plays each plan out for a few bounds.

#include "games/battle/bots/bots.hpp"
#include "games/battle/bots/contract.hpp"
#include "games/battle/bots/quick.hpp"
#include "search/search.hpp"

namespace hexumpire::battle::strong {
namespace {

using quick::Weights;
using Plans = search::Plans<Rules>;

/// Of either side. To play further adds more noise than knowledge.
constexpr int bounds_ahead = 3;

/// A playout costs about as the square of the elements. This comes to about a second.
int usual_playouts(const View& view) {
  const auto elements = std::max<std::int64_t>(24, std::ssize(view.open().elements));
  return static_cast<int>(1'300'000 / (elements * elements));
}

/// Counts the bounds of both sides.
int bounds_begun(const Progress& progress) {
  return 2 * progress.bound - (progress.active == progress.defender && progress.bound > 0 ? 1 : 0);
}

/// The share of its worth that the side has lost.
double share_lost(const Position& position, Side side) {
  double lost = 0;
  for (const ElementId id : position.elements(side)) {
    if (position.element(id).is_lost()) lost += quick::worth_of(position, id);
  }
  return lost / std::max(1, position.losses(side).of);
}

struct PlayoutStrategy {
  const View& view;
  std::optional<int> last_bound;  ///< nothing to play to the end
  double margin = 0.1;

  State sample_world(Rng& rng) const { return sample(view, rng); }

  void play_on(const State& state, Seat seat, Rng& rng, Actions& run) const {
    battle::decide(Bot::quick, {view.scenario(), state, Viewer::of(seat)}, rng, run);
  }

  [[nodiscard]] std::optional<double> evaluate(const State& state) const {
    const Position position(view.scenario(), state.open);
    if (position.progress().step == Step::over) {
      const std::optional<Side> winner = victor(position);
      return !winner ? 0.5 : winner == view.side() ? 1 : 0;
    }
    if (!last_bound || bounds_begun(position.progress()) <= *last_bound) return std::nullopt;
    return search::chance_from(4 * (share_lost(position, other(view.side())) - share_lost(position, view.side())));
  }
};

Weights jittered(Weights weights, Rng& rng) {
  for (double Weights::* weight :
       {&Weights::rolls_in_a_fight, &Weights::missiles, &Weights::pull, &Weights::least_pull,
        &Weights::squares_per_edge, &Weights::side_by_side, &Weights::side_by_side_on_the_march, &Weights::open_flank,
        &Weights::worst_threat, &Weights::each_threat, &Weights::stopping_short, &Weights::high_ground,
        &Weights::least_gain, &Weights::pincer}) {
    weights.*weight *= search::jitter(2, rng);
  }
  weights.caution *= search::jitter(0.5, rng);
  return weights;
}

/// No die is rolled among the moves, so they can all be foreseen.
Task<Plans> plans_of_moves(const View& view, std::size_t wanted, Rng& rng) {
  const State now{view.open()};
  search::Simulator<Rules> simulator(view.scenario());
  Plans plans;
  const auto plan = [&](const auto& move, const Weights& weights) {
    const auto decide = [&](const View& then, Actions& run) {
      quick::has_orders_to_give(then) ? move(then, weights, run) : run.push_back({Verb::done});
    };
    const auto goes_on = [&](const Actions& so_far) {
      return so_far.back().verb != Verb::done && simulator.state().open.progress.step == Step::moves;
    };
    simulator.start(now, 0);
    plans.add(simulator.build_plan(view.seat(), decide, goes_on));
  };
  // Weighing every move of a great army takes longer than it is worth.
  const auto thoroughly = view.open().elements.size() <= 100 ? quick::move_carefully : quick::move_quickly;
  const Weights& usual = quick::weights_for(view);
  plan(thoroughly, usual);
  plan(quick::move_quickly, usual);
  plans.add({{Verb::done}});
  plan(thoroughly, &usual == &quick::even_weights ? quick::outnumbering_weights : quick::even_weights);
  for (std::size_t tries = 0; tries < 2 * wanted && plans.size() < wanted; ++tries) {
    co_await checkpoint;
    plan(tries % 2 == 0 ? thoroughly : quick::move_quickly, jittered(usual, rng));
  }
  co_return plans;
}

Plans deployments(const View& view) {
  const Weights& usual = quick::weights_for(view);
  Plans plans;
  for (const double odds : {usual.odds_for_sparing_generals, 0.0, 1000.0}) {
    for (const double frontage : {usual.frontage, 0.35, 0.5}) {
      Weights weights = usual;
      weights.frontage = frontage;
      weights.odds_for_sparing_generals = odds;
      Actions plan;
      quick::deploy(view, weights, plan);
      plans.add(std::move(plan));
    }
  }
  return plans;
}

}  // namespace

Task<> decide(const View& view, int playouts, Rng& rng, Actions& run) {
  if (playouts == 0) playouts = usual_playouts(view);
  if (view.progress().step == Step::deploy) {
    const PlayoutStrategy strategy{view, std::nullopt, 0.4};
    const Plans plans = deployments(view);
    // These go on to the end, and take some four times as long.
    co_await search::choose(view.scenario(), view.seat(), strategy, plans, playouts / 4, rng, run);
  } else if (view.progress().step == Step::moves && quick::has_orders_to_give(view)) {
    const PlayoutStrategy strategy{view, bounds_begun(view.progress()) + bounds_ahead};
    const Plans plans = co_await plans_of_moves(view, search::plans_for(playouts), rng);
    co_await search::choose(view.scenario(), view.seat(), strategy, plans, playouts, rng, run);
  } else {
    quick::decide(view, quick::weights_for(view), rng, run);
  }
}

}  // namespace hexumpire::battle::strong
