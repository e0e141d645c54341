// The strong bot lists a few plans for each big decision, and plays each out to the end of the game.

#include "games/skirmish/bots/strong.hpp"

#include "games/skirmish/bots/contract.hpp"
#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/scoring.hpp"
#include "search/search.hpp"

namespace hexumpire::skirmish::strong {
namespace {

using quick::Actions;
using quick::Temper;
using Plans = search::Plans<Rules>;

// Fitted in games against `quick`, over all the pairings of Convoy Ambush's armies.
constexpr Temper escorting{.cart = 400,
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
                           .leisure = 4};
constexpr Temper ambushing{.cart = 980,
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
constexpr Temper holding{.ap = 9,
                         .caution = 0.24,
                         .shot = 4,
                         .toll = 1.3,
                         .ground = 10,
                         .reserve = 0.6,
                         .march = 0.6,
                         .rivalry = 2.5,
                         .homesickness = 0.28};

const Temper& temper_for(const View& view) {
  return view.settings().has_zones() ? holding : view.protects(view.seat()) ? escorting : ambushing;
}

/// A playout costs more with more figures and more rounds. This comes to about a second.
int usual_playouts(const View& view) {
  const auto figures = std::max<std::int64_t>(40, std::ssize(view.open().figures));
  return static_cast<int>(200'000 / (figures * std::max(10, view.settings().rounds)) * 100 / (60 + figures));
}

struct Captain {
  const View& view;
  double margin = 0.3;

  State imagine(Rng& rng) const { return sample(view, rng); }

  void play_on(const State& state, Seat seat, Rng& rng, Actions& run) const {
    static constexpr Temper plain;
    const View theirs(view.scenario(), state, Viewer::of(seat));
    quick::decide({theirs, seat == view.seat() ? temper_for(theirs) : plain}, rng, run);
  }

  [[nodiscard]] std::optional<double> verdict(const State& state) const {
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

Temper varied_for_points(Temper temper, Rng& rng) {
  for (double Temper::* weight : {&Temper::ap, &Temper::caution, &Temper::shot, &Temper::toll, &Temper::ground,
                                  &Temper::reserve, &Temper::march, &Temper::rivalry, &Temper::homesickness}) {
    temper.*weight *= search::whim(2, rng);
  }
  for (double& liking : temper.liking) liking = search::whim(2, rng) - 1;
  return temper;
}

Temper varied(Temper temper, Rng& rng) {
  for (double Temper::* weight :
       {&Temper::cart, &Temper::roadblock, &Temper::rear_cart, &Temper::enemy_by_the_cart, &Temper::step, &Temper::ap,
        &Temper::caution, &Temper::screen, &Temper::block, &Temper::lane, &Temper::toll, &Temper::escort_lead,
        &Temper::ambush_lead, &Temper::before_roadblock, &Temper::before_cart, &Temper::cart_step,
        &Temper::working_room, &Temper::leisure, &Temper::laid_in_pairs}) {
    temper.*weight *= search::whim(2, rng);
  }
  temper.road_behind = rng.fraction();
  return temper;
}

/// The dice of these ask questions, or something comes to light, so no run can go on after them.
bool interrupts(const Action& action) {
  return action.verb == Verb::shoot || action.verb == Verb::strike || action.verb == Verb::activate;
}

/// What each of some tempers would do in this step, up to the first action that interrupts.
Task<Plans> plans_by_temper(const View& view, std::size_t wanted, Rng& rng) {
  const State world = sample(view, rng);
  search::Rehearsal<Rules> rehearsal(view.scenario());
  const auto plan_in = [&](const Temper& temper) {
    const auto decide = [&](const View& then, Actions& run) { quick::decide({then, temper}, rng, run); };
    const auto goes_on = [&](const Actions& so_far) {
      return so_far.back().verb != Verb::done && !interrupts(so_far.back()) &&
             rehearsal.state().open.progress.step == view.progress().step;
    };
    rehearsal.start(world, rng.next());
    return rehearsal.draw_up(view.seat(), decide, goes_on);
  };
  Plans plans;
  plans.add(plan_in(temper_for(view)));
  for (std::size_t tries = 0; tries < 2 * wanted && plans.size() < wanted; ++tries) {
    Actions plan = plan_in((view.settings().has_zones() ? varied_for_points : varied)(temper_for(view), rng));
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
  quick::decide({view, temper_for(view)}, rng, usual);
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
    plans = co_await plans_by_temper(view, search::plans_for(playouts), rng);
    share = playouts * 2 / 3;
  } else if (view.progress().step == Step::action && !interrupts(first) && first.verb != Verb::face) {
    plans = co_await plans_by_temper(view, search::plans_for(playouts), rng);
    share = share_for(view, plans, playouts);
  } else {
    run.insert(run.end(), usual.begin(), usual.end());
    co_return;
  }
  const Captain captain{view};
  co_await search::choose(view.scenario(), view.seat(), captain, plans, share, rng, run);
}

}  // namespace hexumpire::skirmish::strong
