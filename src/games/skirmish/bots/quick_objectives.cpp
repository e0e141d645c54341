// Deploying, and taking and keeping ground.

#include <algorithm>

#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/scoring.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish::quick {
namespace {

/// In figures: even an objective with no enemy near it may be lost.
constexpr double least_rivalry = 0.25;

/// The rounds that pass before the one at whose end the figure could stand on the objective.
double rounds_to(const Position& position, FigureId id, std::size_t objective) {
  const Figure& figure = position.figure(id);
  const Scenario& scenario = position.scenario();
  const int cost = figure.on_map() ? scenario.to_objective[objective][figure.hex]
                                   : scenario.zone_to_objective[position.zone_number(figure.seat)][objective];
  const int move = position.profile(id).move;
  return cost == 0 ? 0 : move == 0 ? grid::unreachable : static_cast<double>(cost) / move;
}

bool is_in_play(const Figure& figure) { return figure.on_map() || figure.status == Status::waiting; }

/// How many figures each side can be expected to bring to each objective.
class ObjectiveAllocator {
 public:
  explicit ObjectiveAllocator(const BotView& view)
      : view_(view), friends_(view.map().objectives.size()), foes_(friends_) {
    const Progress& progress = view.progress();
    const int round = std::max<int>(1, progress.round);
    rounds_left_ = progress.last_round ? 1 : view.settings().rounds - round + 1;
    idle_rounds_ = std::max(0, view.settings().first_scoring_round - round);
    for (const FigureId id : view.figures(other(view.seat()))) {
      if (is_in_play(view.figure(id))) add_foe(id);
    }
  }

  /// Sends a friend where it adds most to the chance of holding, for as many rounds as it can be there.
  std::optional<std::size_t> send(FigureId id) {
    const double weight = weight_of(view_, id);
    const bool has_acted = view_.figure(id).acted;
    Best<std::size_t> best;
    for (std::size_t number = 0; number < friends_.size(); ++number) {
      const double way = rounds_to(view_, id, number);
      const double late = std::max(idle_rounds_, way == 0 ? 0 : std::max(0.0, way - 1) + (has_acted ? 1 : 0));
      if (late > rounds_left_ - 1) continue;
      const double rivals = view_.weights.rivalry * foes_[number] + least_rivalry;
      const auto chance = [&](double friends) { return friends / (friends + rivals); };
      const double worth = view_.map().objectives[number].points * (1 + view_.weights.objective_bias[number]) *
                           (rounds_left_ - late) * (chance(friends_[number] + weight) - chance(friends_[number]));
      best.consider(number, worth / (1 + view_.weights.distance_penalty * way));
    }
    if (best.option) friends_[*best.option] += weight;
    return best.option;
  }

 private:
  /// An enemy is shared among the objectives, most of it to the nearest.
  void add_foe(FigureId id) {
    StaticVector<double, most_objectives> pulls;
    double all = 0;
    for (std::size_t number = 0; number < foes_.size(); ++number) {
      const double way = 0.5 + rounds_to(view_, id, number);
      all += pulls.emplace_back(view_.map().objectives[number].points / (way * way));
    }
    for (std::size_t number = 0; number < foes_.size(); ++number)
      foes_[number] += weight_of(view_, id) * pulls[number] / all;
  }

  const BotView& view_;
  StaticVector<double, most_objectives> friends_;
  StaticVector<double, most_objectives> foes_;
  double rounds_left_ = 0;
  double idle_rounds_ = 0;  ///< before ground begins to score
};

bool stands_on_an_objective(const Position& position, FigureId id) {
  const Figure& figure = position.figure(id);
  const auto is_underfoot = [&](const ByHex<int>& costs) { return costs[figure.hex] == 0; };
  return figure.on_map() && std::ranges::any_of(position.scenario().to_objective, is_underfoot);
}

/// Those that hold ground are sent first, so that they keep it unless they are needed more elsewhere.
std::optional<std::size_t> objective_for(const BotView& view, FigureId wanted) {
  ObjectiveAllocator allocator(view);
  for (const bool holds : {true, false}) {
    for (const FigureId id : view.figures(view.seat())) {
      if (!is_in_play(view.figure(id)) || stands_on_an_objective(view, id) != holds) continue;
      const std::optional<std::size_t> objective = allocator.send(id);
      if (id == wanted) return objective;
    }
  }
  return std::nullopt;
}

/// G4, G5: the points that the figure would win or deny by standing on the objective. One that is not needed there yet
/// still counts for something, as figures fall and others come.
double stake_in(const BotView& view, FigureId id, std::size_t number) {
  if (view.progress().round < view.settings().first_scoring_round) return 0;
  const Objective& objective = view.map().objectives[number];
  Presence presence = presence_on(view, objective);
  int& own = presence[index(view.seat())];
  const int enemy = presence[index(other(view.seat()))];
  if (view.scenario().to_objective[number][view.figure(id).hex] == 0) own -= weight_of(view, id);
  const auto outcome = [&] {
    const std::optional<Seat> holder = holder_by(view.settings(), presence);
    return !holder ? 0 : holder == view.seat() ? 1 : -1;
  };
  const int without = outcome();
  const double spare = view.weights.reserve / (1 + std::abs(own - enemy));
  own += weight_of(view, id);
  return view.weights.ground * objective.points * (outcome() - without + spare);
}

}  // namespace

ObjectiveAssignment::ObjectiveAssignment(const BotView& view, FigureId id)
    : view_(view), objective_(objective_for(view, id)) {
  const Figure& figure = view.figure(id);
  if (!figure.on_map()) return;
  if (!objective_) enemy_ = nearest_enemy(view, figure.hex);
  for (std::size_t number = 0; number < view.map().objectives.size(); ++number)
    stakes_.push_back(stake_in(view, id, number));
}

double ObjectiveAssignment::worth_at(Hex hex) const {
  const Scenario& scenario = view_.scenario();
  double steps = 0;
  if (objective_) {
    steps = scenario.to_objective[*objective_][hex];
  } else {
    // The way to the enemy's zone leads round whatever lies between the sides.
    steps = 0.5 * scenario.to_zone[view_.zone_number(other(view_.seat()))][hex] +
            (enemy_ ? view_.grid().distance(hex, *enemy_) : 0);
  }
  double worth = -view_.weights.march * steps + view_.weights.height * view_.height(hex);
  for (std::size_t number = 0; number < stakes_.size(); ++number)
    worth += scenario.to_objective[number][hex] == 0 ? stakes_[number] : 0;
  return worth;
}

Action take_position(const BotView& view, Rng& rng) {
  if (left_to_deploy(view) == 0) return done;
  const FigureId id = ready_pieces(view).front().figure();
  const ObjectiveAssignment assignment(view, id);
  Best<Action> best;
  for (const Action& place : actions_of(view, id))
    best.consider(place, assignment.worth_at(place.hex) + view.weights.march * rng.fraction());
  return *best.option;
}

bool keeps_an_enemy_from_ground(const BotView& view, FigureId id) {
  return std::ranges::any_of(view.enemies_in_kill_zone(id), [&](FigureId enemy) {
    const auto is_near = [&](const ByHex<int>& costs) { return costs[view.figure(enemy).hex] <= 1; };
    return !is_held(view, enemy) && !stands_on_an_objective(view, enemy) &&
           std::ranges::any_of(view.scenario().to_objective, is_near);
  });
}

}  // namespace hexumpire::skirmish::quick
