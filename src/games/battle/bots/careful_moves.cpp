// How the careful bot spends its PIPs: it weighs every move, and makes the one that gains most for each.

#include "games/battle/bots/line.hpp"
#include "games/battle/bots/quick.hpp"

namespace hexumpire::battle::quick {
namespace {

class CarefulMoveChooser {
 public:
  CarefulMoveChooser(const View& view, const Weights& weights)
      : view_(view), evaluator_(view, weights), best_{.gain = weights.least_gain} {}

  void choose(Actions& run) {
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) != view_.seat()) continue;
      const Line line(view_, evaluator_.square_values(), id);
      for (const Line::Stretch& stretch : line.stretches()) try_group(line.group(stretch), stretch.advance);
      offer(evaluator_.call_for(id, best_.gain));
    }
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) == view_.seat() && !check_mover(view_, id)) try_alone(id);
    }
    if (best_.action.verb == Verb::advance) return order_advance(view_, group_, best_.action, run);
    run.push_back(best_.action);
  }

 private:
  void offer(const Option& option) {
    if (option.gain > best_.gain) best_ = option;
  }

  void try_alone(ElementId id) {
    const int pips = pips_to_move(view_, {&id, 1});
    const Reach reach(view_, id);
    const MoveEvaluator::Start start = evaluator_.start_of({id});
    const auto weigh = [&](const Action& action, Square square, Facing facing) {
      offer({action,
             evaluator_.gain_for_each(id, evaluator_.gain_from({{{id, square, facing}}}, start), pips, best_.gain)});
    };
    const Stop& here = reach.stops()[0];
    for (const Facing facing : here.facings)
      weigh({.verb = Verb::turn, .element = id, .facing = facing}, here.square, facing);
    for (const Stop& stop : reach.stops().subspan(1)) {
      weigh({.verb = Verb::move, .element = id, .square = stop.square}, stop.square,
            natural_facing(view_, id, stop.square, stop.facings));
    }
  }

  void try_group(const Elements& group, const Action& advance) {
    const Destinations moves = destinations_of(view_, group, advance);
    if (moves.empty()) return;
    const double gain = evaluator_.gain_for_each(
        group[0], evaluator_.gain_from({moves.data(), moves.size()}, evaluator_.start_of(group), group),
        pips_to_move(view_, {group.data(), group.size()}), best_.gain);
    if (gain <= best_.gain || !can_be_named(view_, group) || !evaluator_.allows(group, advance)) return;
    best_ = {advance, gain};
    group_ = group;
  }

  const View& view_;
  MoveEvaluator evaluator_;
  Option best_;
  Elements group_;  ///< for an `advance`, which does not name it yet
};

}  // namespace

void move_carefully(const View& view, const Weights& weights, Actions& run) {
  CarefulMoveChooser(view, weights).choose(run);
}

}  // namespace hexumpire::battle::quick
