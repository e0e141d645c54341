// The strong bot plots a turn with several sets of weights, and plays each plot out against enemies drawn from its
// spotter's looks. Battles in those playouts are guessed; its real ones it fights as the battle's strong bot.

#include "games/campaign/bots/bots.hpp"
#include "games/campaign/bots/contract.hpp"
#include "games/campaign/bots/evaluation.hpp"
#include "search/search.hpp"

namespace hexumpire::campaign::strong {
namespace {

using quick::Weights;
using Plans = search::Plans<Rules>;

/// Fitted in games against `quick`. It attacks at worse odds, and cares more what its rivals lose.
constexpr Weights strong_weights{.ap = 0.085,
                                 .opportunity_cost = 0.1,
                                 .discount = 0.35,
                                 .raids_the_empty = 0.45,
                                 .attacks_the_held = 0.65,
                                 .leaders_loss = 0.8,
                                 .trailers_loss = 0.8,
                                 .strength_factor = 1.8,
                                 .least_task = 1};

/// After the one that is being plotted.
constexpr int turns_ahead = 1;
/// It fights its battles better than `quick`: about as well as this many times the AP would.
constexpr double edge_in_battle = 1.15;
// What a nation can expect in each turn to come: a share of its income, and some points for each AP.
constexpr double lasting_income = 0.6;
constexpr double points_for_an_ap = 0.1;

/// A playout costs more with more counters, sites and nations. This comes to about a second.
int usual_playouts(const View& view) {
  const auto counters = std::max<std::int64_t>(16, std::ssize(view.open().counters));
  const auto sites = std::max<std::int64_t>(12, std::ssize(view.map().sites));
  return static_cast<int>(std::max<std::int64_t>(1, 600'000 / (counters * sites * std::max(4, view.players().size()))));
}

struct PlayoutStrategy {
  const View& view;
  const Recall& recall;
  int last_turn;
  double margin = 0.05;

  /// The others have yet to plot, whatever they have really done.
  State sample_world(Rng& rng) const {
    State world = sample(view, recall, rng);
    world.open.progress.committed = {};
    world.open.progress.hurried = false;
    for (const Seat nation : view.nations()) {
      Dossier& dossier = world.dossiers[index(nation)];
      if (nation == view.seat()) continue;
      for (Group& group : dossier.groups) group.path.clear();
    }
    return world;
  }

  void play_on(const State& state, Seat nation, Rng& /*rng*/, Actions& run) const {
    static constexpr Weights default_weights;
    const View then(view.scenario(), state, Viewer::of(nation));
    quick::decide(
        then, [&] { return quick::strengths_in(then, state); },
        nation == view.seat() ? strong_weights : default_weights, run);
  }

  Action guess_child(const State& state, Rng& rng) const {
    return quick::estimate_battle(view.scenario(), state, view.seat(), edge_in_battle, rng);
  }

  /// By its lead over the best of the others.
  [[nodiscard]] std::optional<double> evaluate(const State& state) const {
    const Position position(view.scenario(), state.open);
    const Progress& progress = position.progress();
    const bool is_over = progress.stage == Stage::over;
    if (!is_over && (progress.turn <= last_turn || progress.stage != Stage::orders)) return std::nullopt;
    if (progress.ending != Ending::highest_score) return progress.winners.contains(view.seat()) ? 1 : 0;
    const int turns_left = is_over ? 0 : quick::scorings_left(position);
    const auto prospects = [&](Seat nation) {
      const double troops =
          points_for_an_ap * ap_of(view.scenario(), state.dossiers[index(nation)]) / view.scenario().scale;
      return progress.scores[index(nation)] + turns_left * (lasting_income * position.income(nation) + troops);
    };
    double best = 0;
    int incomes = 1;
    for (const Seat nation : view.players()) {
      incomes += position.income(nation);
      if (nation != view.seat()) best = std::max(best, prospects(nation));
    }
    return search::chance_from((prospects(view.seat()) - best) / (0.15 * incomes * (turns_left + 1)));
  }
};

Weights jittered(Weights weights, Rng& rng) {
  for (double Weights::* weight : {&Weights::ap, &Weights::opportunity_cost, &Weights::leaders_loss,
                                   &Weights::trailers_loss, &Weights::least_task})
    weights.*weight *= search::jitter(3, rng);
  for (double Weights::* chance : {&Weights::discount, &Weights::raids_the_empty, &Weights::attacks_the_held})
    weights.*chance = std::min(0.95, weights.*chance * search::jitter(1, rng));
  weights.strength_factor *= search::jitter(0.6, rng);
  return weights;
}

/// A nation's plotting touches nothing that it cannot see, so any world will do.
Actions plot_in(const View& view, const State& world, const quick::Beliefs& beliefs, const Weights& weights) {
  search::Simulator<Rules> simulator(view.scenario());
  simulator.start(world, 0);
  const auto decide = [&](const View& then, Actions& run) {
    quick::decide(then, [&] { return beliefs; }, weights, run);
  };
  return simulator.build_plan(view.seat(), decide,
                              [](const Actions& so_far) { return so_far.back().verb != Verb::commit; });
}

}  // namespace

Task<> decide(const View& view, const Recall& recall, int playouts, Rng& rng, Actions& run) {
  const auto believe = [&] { return quick::beliefs_of(view, recall); };
  if (spots_first(view)) co_return run.push_back({Verb::spot});
  if (question_in(view) != Question::orders) co_return quick::decide(view, believe, strong_weights, run);

  const quick::Beliefs beliefs = believe();
  const PlayoutStrategy strategy{view, recall, view.progress().turn + turns_ahead};
  const State world = strategy.sample_world(rng);
  if (playouts == 0) playouts = usual_playouts(view);
  const std::size_t wanted = search::plans_for(playouts);
  Plans plans;
  plans.add(plot_in(view, world, beliefs, strong_weights));
  plans.add(plot_in(view, world, beliefs, {}));
  for (std::size_t tries = 0; tries < 3 * wanted && plans.size() < wanted; ++tries) {
    co_await checkpoint;
    plans.add(plot_in(view, world, beliefs, jittered(strong_weights, rng)));
  }
  co_await search::choose(view.scenario(), view.seat(), strategy, plans, playouts, rng, run);
}

}  // namespace hexumpire::campaign::strong
