// The strong bot lists a few plans for each big decision, and plays each out to the end of the game.

#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/bots/contract.hpp"
#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/scoring.hpp"
#include "search/search.hpp"

namespace hexumpire::skirmish::strong {
namespace {

using quick::Actions;
using quick::Weights;
using Plans = search::Plans<Rules>;

// Fitted in games against `quick`, over all the pairings of Convoy Ambush's armies.
constexpr Weights escort_weights{.cart = 400,
                                 .roadblock = 38,
                                 .enemy_by_the_cart = 0.78,
                                 .step = 1.45,
                                 .ap = 28,
                                 .caution = 0.11,
                                 .screen = 14,
                                 .lane = 2.2,
                                 .shot = 12,
                                 .toll = 0.58,
                                 .escort_lead = 0.28,
                                 .cart_step = 11.4,
                                 .working_room = 7,
                                 .rounds_to_spare = 4};
constexpr Weights ambush_weights{.cart = 980,
                                 .rear_cart = 0.8,
                                 .enemy_by_the_cart = 0.86,
                                 .step = 5.2,
                                 .ap = 31,
                                 .caution = 0.39,
                                 .block = 1.4,
                                 .shot = 9.3,
                                 .toll = 1.7,
                                 .ambush_lead = 9.7,
                                 .before_roadblock = 8,
                                 .before_cart = 2,
                                 .road_behind = 1,
                                 .more_road_behind = 0,
                                 .trigger = 1.6,
                                 .sprung_in_pairs = 3.2};

// And this over those of Harrow Cross.
constexpr Weights points_weights{.ap = 9,
                                 .caution = 0.24,
                                 .shot = 4,
                                 .toll = 1.3,
                                 .ground = 10,
                                 .reserve = 0.6,
                                 .march = 0.6,
                                 .rivalry = 2.5,
                                 .distance_penalty = 0.28};

const Weights& weights_for(const View& view) {
  return view.settings().has_zones() ? points_weights : view.protects(view.seat()) ? escort_weights : ambush_weights;
}

/// A playout costs more with more figures and more rounds. This comes to about a second.
int usual_playouts(const View& view) {
  const auto figures = std::max<std::int64_t>(40, std::ssize(view.open().figures));
  return static_cast<int>(200'000 / (figures * std::max(10, view.settings().rounds)) * 100 / (60 + figures));
}

struct PlayoutStrategy {
  const View& view;
  double margin = 0.3;

  State sample_world(Rng& rng) const { return sample(view, rng); }

  void play_on(const State& state, Seat seat, Rng& rng, Actions& run) const {
    static constexpr Weights default_weights;
    const View theirs(view.scenario(), state, Viewer::of(seat));
    quick::decide({theirs, seat == view.seat() ? weights_for(theirs) : default_weights}, rng, run);
  }

  [[nodiscard]] std::optional<double> evaluate(const State& state) const {
    const Progress& progress = state.open.progress;
    if (progress.step != Step::over) return std::nullopt;
    const double won = progress.winners.empty() ? 0.5 : progress.winners.contains(view.seat()) ? 1 : 0;
    if (!view.settings().has_zones()) return won;
    // The margin tells plans apart in fewer playouts than the result alone.
    const Position end(view.scenario(), state.open);
    const int own = score_of(end, view.seat()).total();
    const int theirs = score_of(end, other(view.seat())).total();
    return (won + search::chance_from(8.0 * (own - theirs) / (1 + own + theirs))) / 2;
  }
};

Weights jittered_for_points(Weights weights, Rng& rng) {
  for (double Weights::* weight : {&Weights::ap, &Weights::caution, &Weights::shot, &Weights::toll, &Weights::ground,
                                   &Weights::reserve, &Weights::march, &Weights::rivalry, &Weights::distance_penalty}) {
    weights.*weight *= search::jitter(2, rng);
  }
  for (double& objective_bias : weights.objective_bias) objective_bias = search::jitter(2, rng) - 1;
  return weights;
}

Weights jittered(Weights weights, Rng& rng) {
  for (double Weights::* weight :
       {&Weights::cart, &Weights::roadblock, &Weights::rear_cart, &Weights::enemy_by_the_cart, &Weights::step,
        &Weights::ap, &Weights::caution, &Weights::screen, &Weights::block, &Weights::lane, &Weights::toll,
        &Weights::escort_lead, &Weights::ambush_lead, &Weights::before_roadblock, &Weights::before_cart,
        &Weights::cart_step, &Weights::working_room, &Weights::rounds_to_spare, &Weights::laid_in_pairs}) {
    weights.*weight *= search::jitter(2, rng);
  }
  weights.road_behind = rng.fraction();
  return weights;
}

/// These roll dice or reveal something, so a plan cannot go on after them.
bool interrupts(const Action& action) {
  return action.verb == Verb::shoot || action.verb == Verb::strike || action.verb == Verb::activate;
}

/// What each of several sets of weights would do in this step, up to the first action that interrupts.
Task<Plans> plans_by_weights(const View& view, std::size_t wanted, Rng& rng) {
  const State world = sample(view, rng);
  search::Simulator<Rules> simulator(view.scenario());
  const auto plan_in = [&](const Weights& weights) {
    const auto decide = [&](const View& then, Actions& run) { quick::decide({then, weights}, rng, run); };
    const auto goes_on = [&](const Actions& so_far) {
      return so_far.back().verb != Verb::done && !interrupts(so_far.back()) &&
             simulator.state().open.progress.step == view.progress().step;
    };
    simulator.start(world, rng.next());
    return simulator.build_plan(view.seat(), decide, goes_on);
  };
  Plans plans;
  plans.add(plan_in(weights_for(view)));
  for (std::size_t tries = 0; tries < 2 * wanted && plans.size() < wanted; ++tries) {
    Actions plan = plan_in((view.settings().has_zones() ? jittered_for_points : jittered)(weights_for(view), rng));
    if (2 * plan.size() >= plans[0].size()) plans.add(std::move(plan));
    co_await checkpoint;
  }
  co_return plans;
}

/// An action phase is searched again after each interruption, so each search has the share of the playouts that its
/// shortest plan has of the pieces. A quarter is kept back for the tokens.
int share_for(const View& view, const Plans& plans, int playouts) {
  std::ptrdiff_t pieces = 1 + (view.protects(view.seat()) ? std::ssize(view.open().carts) : 0);
  for (const FigureId id : view.figures(view.seat())) pieces += view.figure(id).on_map() ? 1 : 0;
  std::ptrdiff_t settled = pieces;
  for (std::size_t plan = 0; plan < plans.size(); ++plan) {
    const auto is_a_turn = [](const Action& action) { return action.verb != Verb::face; };
    settled = std::min(settled, std::ranges::count_if(plans[plan], is_a_turn));
  }
  return static_cast<int>((view.destroys(view.seat()) ? playouts * 3 / 4 : playouts) * settled / pieces);
}

/// Its own first choice, then the others with that verb.
Plans alternatives_to(const View& view, const Action& first) {
  Plans plans;
  plans.add({first});
  for (const Action& action : choices(view, first.verb)) plans.add({action});
  return plans;
}

}  // namespace

Task<> decide(const View& view, int playouts, Rng& rng, Actions& run) {
  if (playouts == 0) playouts = usual_playouts(view);
  Actions usual;
  quick::decide({view, weights_for(view)}, rng, usual);
  const Action& first = usual.back();
  Plans plans;
  int share = 0;
  if (first.verb == Verb::role || first.verb == Verb::entry || first.verb == Verb::zone || first.verb == Verb::choose) {
    plans = alternatives_to(view, first);
    share = playouts / 3;
  } else if (first.verb == Verb::activate) {
    plans = alternatives_to(view, first);
    share = playouts / 8;
  } else if (view.progress().step == Step::ambush) {
    plans = co_await plans_by_weights(view, search::plans_for(playouts), rng);
    share = playouts * 2 / 3;
  } else if (view.progress().step == Step::action && !interrupts(first) && first.verb != Verb::face) {
    plans = co_await plans_by_weights(view, search::plans_for(playouts), rng);
    share = share_for(view, plans, playouts);
  } else {
    run.insert(run.end(), usual.begin(), usual.end());
    co_return;
  }
  const PlayoutStrategy strategy{view};
  co_await search::choose(view.scenario(), view.seat(), strategy, plans, share, rng, run);
}

}  // namespace hexumpire::skirmish::strong
