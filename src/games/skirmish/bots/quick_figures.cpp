// Where a figure goes, what it faces and what it shoots at.

#include <algorithm>

#include "games/skirmish/bots/quick.hpp"
#include "games/skirmish/rules/chains.hpp"
#include "games/skirmish/rules/reach.hpp"
#include "games/skirmish/rules/steps.hpp"

namespace hexumpire::skirmish::quick {
namespace {

struct FacingChoice {
  Direction facing{};
  double worth = 0;
};

/// Weighs hexes for one figure.
class HexEvaluator {
 public:
  HexEvaluator(const BotView& view, const Convoy& convoy, FigureId id)
      : view_(view),
        weights_(view.weights),
        convoy_(convoy),
        id_(id),
        profile_(view.profile(id)),
        protects_(view.protects(view.seat())),
        has_a_spear_(view.can_use(id, Ability::spearman)) {
    if (view.settings().has_zones()) {
      assignment_.emplace(view, id);
      return;
    }
    if (convoy.front) front_ = front_of(view, convoy.front);
    const Figure& figure = view.figure(id);
    goal_ = goal_of(view, convoy, figure.on_map() ? figure.hex : view.gate(view.seat()).front(), profile_.move);
  }

  /// The best way to face in a hex; of equals, `preferred`.
  [[nodiscard]] FacingChoice best_facing_at(Hex hex, Direction preferred) const {
    std::array<double, 6> fights{};
    std::array<double, 6> blocks{};
    bool has_any = view_.cell(hex).under_roadblock && protects_;
    for (const Direction side : view_.map().open_sides(hex)) {
      fights[index(side)] = fight_worth(hex, side);
      blocks[index(side)] = block_worth_across(hex, side);
      has_any = has_any || fights[index(side)] + blocks[index(side)] > 0;
    }
    if (!has_any) return {preferred, 0};
    const double underfoot = view_.cell(hex).under_roadblock && protects_ ? wrecking_worth(Piece::roadblock()) : 0;
    const auto worth = [&](Direction facing) {
      double best = underfoot;
      double rest = 0;
      for (const Direction side : front_sides(facing)) {
        best = std::max(best, fights[index(side)]);
        rest += 0.15 * fights[index(side)] + blocks[index(side)];
      }
      return best + rest;
    };
    Best<Direction> best{preferred, worth(preferred)};
    for (const Direction facing : DirectionSet::all()) best.consider(facing, worth(facing));
    return {*best.option, best.worth};
  }

  /// All that it gains and risks by ending there.
  [[nodiscard]] double worth_at(Hex hex) const {
    if (is_quiet(hex)) return ground_worth(hex);
    return best_facing_at(hex, Direction::N).worth - weights_.caution * danger_at(hex) + ground_worth(hex);
  }

  [[nodiscard]] double toll(const Reach& reach) const {
    const int dice = reach.free_attack_dice();
    return dice == 0 ? 0 : weights_.toll * worth_of_dice(view_, dice, id_);
  }

  [[nodiscard]] double target_worth(int dice, FigureId enemy) const {
    return worth_of_dice(view_, dice, enemy) * (matters(view_.figure(enemy).hex) ? weights_.enemy_by_the_cart : 1);
  }

 private:
  /// Nothing beside it could be fought, supported or blocked. Most hexes are so, and this tells it soonest.
  [[nodiscard]] bool is_quiet(Hex hex) const {
    const bool blocks = !protects_ && !convoy_.blocked;
    if (protects_ && view_.cell(hex).under_roadblock) return false;
    return std::ranges::none_of(view_.scenario().hex_steps[hex].to, [&](Hex there) {
      const Cell& cell = view_.cell(there);
      if (cell.occupant.is_figure()) {
        if (!view_.is_figure_of(view_.seat(), cell.occupant)) return true;
        if (has_a_spear_ && view_.faces_an_enemy(cell.occupant.figure())) return true;
      }
      return protects_ ? cell.under_roadblock : cell.occupant.is_cart() || (blocks && is_just_ahead_of_carts(there));
    });
  }

  /// Near enough to the convoy's head to hold it up, or to harm it.
  [[nodiscard]] bool matters(Hex hex) const {
    return convoy_.front && view_.grid().distance(hex, front_) <= view_.settings().cart_move;
  }

  [[nodiscard]] double wrecking_worth(Piece target) const {
    const bool is_front = target == convoy_.front || target.is_roadblock();
    return worth_of_dice(view_, profile_.attacks, target) * (is_front ? 1 : weights_.rear_cart);
  }

  [[nodiscard]] double fight_worth(Hex hex, Direction side) const {
    const Hex there = view_.grid().neighbour(hex, side);
    const Cell& cell = view_.cell(there);
    const double roadblock = protects_ && cell.under_roadblock ? wrecking_worth(Piece::roadblock()) : 0;
    if (!cell.occupant || !view_.open_sides(hex).contains(side)) return roadblock;
    if (cell.occupant.is_cart()) return protects_ ? 0 : wrecking_worth(cell.occupant);
    const FigureId met = cell.occupant.figure();
    if (view_.figure(met).seat == view_.seat())
      return met == id_ ? roadblock : std::max(roadblock, spear_worth(hex, met));

    const Settings& settings = view_.settings();
    int dice = profile_.attacks + (view_.has_in_kill_zone(met, hex) ? 0 : settings.flanking_dice) +
               (view_.height(hex) > view_.height(there) ? settings.elevation_dice : 0);
    if (view_.can_use(id_, Ability::fast_strike)) dice += dice / 2;
    const bool is_tied_down = cell.watched[index(view_.seat())] > (view_.has_in_kill_zone(id_, there) ? 1 : 0);
    const double screen = protects_ && !is_tied_down && matters(there) ? weights_.screen : 0;
    return std::max(roadblock, target_worth(dice, met) + screen);
  }

  /// K24: what a Spearman in that hex would add to a friend's fight.
  [[nodiscard]] double spear_worth(Hex hex, FigureId ally) const {
    if (!has_a_spear_ || view_.in_enemy_kill_zone(view_.seat(), hex)) return 0;
    const auto foes = view_.enemies_in_kill_zone(ally);
    return foes.empty() ? 0 : target_worth(profile_.attacks, foes[0]);
  }

  [[nodiscard]] bool is_just_ahead_of_carts(Hex hex) const {
    if (!convoy_.front) return false;
    const int ahead = convoy_.to_exit - view_.route().road_to_exit[hex];
    return ahead > 0 && ahead <= view_.settings().cart_move;
  }

  /// K8: a cart stops at the first kill zone, so the road needs covering only once.
  [[nodiscard]] double block_worth_across(Hex hex, Direction side) const {
    const Hex there = view_.grid().neighbour(hex, side);
    if (protects_ || convoy_.blocked || !is_just_ahead_of_carts(there) || !view_.open_sides(hex).contains(side))
      return 0;
    const int others = view_.cell(there).watched[index(view_.seat())] - (view_.has_in_kill_zone(id_, there) ? 1 : 0);
    const double urgency = convoy_.to_exit < view_.settings().cart_move ? 3 : 1;
    return urgency * weights_.block / (3 + 6 * others);
  }

  [[nodiscard]] double danger_at(Hex hex) const {
    double danger = 0;
    for (const FigureId enemy : view_.enemies_watching(view_.seat(), hex)) {
      const auto faced = view_.enemies_in_kill_zone(enemy);
      const auto others = std::ssize(faced) - std::ranges::count(faced, id_);
      danger += worth_of_dice(view_, view_.profile(enemy).attacks, id_) / static_cast<double>(1 + others);
    }
    return danger;
  }

  [[nodiscard]] double ground_worth(Hex hex) const {
    if (assignment_) return assignment_->worth_at(hex);
    double worth = -weights_.step * view_.grid().distance(hex, goal_) + 0.3 * view_.height(hex);
    if (!is_just_ahead_of_carts(hex)) return worth;
    if (!protects_) return worth + (convoy_.blocked ? 0 : weights_.block / 3);
    return worth - (convoy_.blocked ? 0 : weights_.lane);
  }

  const BotView& view_;
  const Weights& weights_;
  const Convoy& convoy_;
  FigureId id_;
  const Profile& profile_;
  bool protects_;
  bool has_a_spear_;
  Hex front_{};
  Hex goal_{};
  std::optional<ObjectiveAssignment> assignment_;
};

void consider_moves(const BotView& view, const HexEvaluator& evaluator, Action move, Rng& rng, Best<Action>& best) {
  const Reach reach(view, move.piece, reach_options_for(view, move));
  const double toll = evaluator.toll(reach);
  for (const Stop& stop : reach.stops()) {
    if (!reach.can_end_at(stop)) continue;
    move.hex = stop.hex;
    best.consider(move,
                  evaluator.worth_at(stop.hex) - toll - view.weights.ap * reach.ap_for(stop) + 0.2 * rng.fraction());
  }
}

void consider_shots(const BotView& view, const HexEvaluator& evaluator, FigureId id, double standing,
                    Best<Action>& best) {
  if (view.profile(id).ranged_dice == 0) return;
  for (const FigureId enemy : view.figures(other(view.seat()))) {
    if (check_shot(view, id, enemy)) continue;
    best.consider({Verb::shoot, id, enemy},
                  standing + evaluator.target_worth(shot_dice(view, id, enemy), enemy) + view.weights.shot);
  }
}

}  // namespace

Hex goal_of(const BotView& view, const Convoy& convoy, Hex from, int move) {
  if (!convoy.front) {
    if (view.seat() == view.protector() && convoy.blocked) return view.roadblock_site().hexes.front();
    return nearest_enemy(view, from).value_or(view.gate(other(view.seat())).front());
  }
  const Hex cart = front_of(view, convoy.front);
  const int cart_move = view.settings().cart_move;
  if (view.seat() == view.protector()) {
    // The escort makes for the roadblock, and after that for where the front cart will be.
    const int steps = convoy.blocked ? convoy.block_to_exit + 1
                                     : convoy.to_exit - static_cast<int>(view.weights.escort_lead * cart_move);
    return road_hex_at(view, std::max({0, steps, view.route().walk_to_exit[from] - 2 * move}), from);
  }
  // The ambush makes for where the front cart will be by the time it gets there.
  const int head_start =
      static_cast<int>(view.weights.ambush_lead * view.grid().distance(from, cart) * cart_move) / (2 * move);
  const int last_stand = convoy.blocked ? convoy.block_to_exit + static_cast<int>(view.weights.before_roadblock) : 0;
  return road_hex_at(
      view, std::max(last_stand, convoy.to_exit - static_cast<int>(view.weights.before_cart) - head_start), from);
}

std::optional<Action> act(const BotView& view, const Convoy& convoy, FigureId id, Rng& rng) {
  const HexEvaluator evaluator(view, convoy, id);
  const Figure& figure = view.figure(id);
  Best<Action> best;
  bool is_settled = false;
  if (figure.on_map()) {
    const FacingChoice choice =
        evaluator.best_facing_at(figure.hex, natural_facing(view, figure.seat, figure.hex, figure.facing));
    const double standing = evaluator.worth_at(figure.hex) + 0.5;
    best.consider({.verb = Verb::turn, .piece = id, .facing = choice.facing}, standing);
    const bool could_strike = view.can_use(id, Ability::fast_strike) && view.faces_an_enemy(id);
    is_settled = choice.facing == figure.facing && !could_strike;
    consider_shots(view, evaluator, id, standing, best);
  }
  consider_moves(view, evaluator, {Verb::move, id}, rng, best);
  if (!check_sneak(view, id))
    consider_moves(view, evaluator, {.verb = Verb::move, .piece = id, .sneak = true}, rng, best);
  return is_settled && best.option->verb == Verb::turn ? std::nullopt : best.option;
}

std::optional<Action> follow_up(const BotView& view, const Convoy& convoy) {
  const Piece mover = view.progress().mover;
  if (!mover) return std::nullopt;
  const HexEvaluator evaluator(view, convoy, mover.figure());
  const Figure& figure = view.figure(mover.figure());
  if (!view.progress().mover_faced) {
    const Direction facing = evaluator.best_facing_at(figure.hex, figure.facing).facing;
    if (facing != figure.facing) return Action{.verb = Verb::face, .piece = mover, .facing = facing};
  }
  if (view.progress().step != Step::action || !view.can_use(mover.figure(), Ability::fast_strike)) return std::nullopt;
  Best<Action> best;
  for (const FigureId enemy : view.enemies_in_kill_zone(mover.figure())) {
    best.consider({Verb::strike, mover, enemy},
                  evaluator.target_worth(strike_dice(view, mover.figure(), enemy), enemy));
  }
  return best.option;
}

}  // namespace hexumpire::skirmish::quick
