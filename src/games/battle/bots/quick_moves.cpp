// How the quick bot spends its PIPs. It lists candidates for the whole bound, each with a cheap guess at its gain, and
// weighs only the most promising.

#include "games/battle/bots/attack_squares.hpp"
#include "games/battle/bots/line.hpp"
#include "games/battle/bots/move_evaluator.hpp"
#include "games/battle/bots/quick.hpp"

namespace hexumpire::battle::quick {
namespace {

/// With a move in hand, it weighs no more candidates than this. With 4 it is a seventh faster, and a large army plays
/// worse.
constexpr int candidates_per_move = 12;
constexpr std::size_t candidates_per_line = 2;

// In AP. A guess leans high, since a candidate that is guessed too low is never weighed.
constexpr double guess_for_repositioning = 0.05;
constexpr double guess_for_a_shot = 0.2;
constexpr double guess_for_a_fight = 0.15;
constexpr double guess_for_advancing = 0.1;
constexpr double guess_for_the_rest = 0.3;  ///< of a line, when part of it has gone on

struct Candidate {
  /// To `reposition` is to go wherever suits the element best, which becomes a `move` once it is weighed. Likewise
  /// `lines` stands for the advances of lines that have been broken, until those are listed again.
  enum class Kind : std::uint8_t { move, reposition, advance, lines, call };
  Kind kind;
  double gain;  ///< for each PIP; a guess, or out of date, unless it has been weighed
  Action action;
  Facing facing{};
  bool weighed = false;
  std::uint16_t group = 0;
};

State& spare_state_of(const Public& open) {
  thread_local State spare;
  spare.open = open;
  return spare;
}

class QuickMoveChooser {
 public:
  QuickMoveChooser(const View& view, const Weights& weights)
      : weights_(weights),
        state_(spare_state_of(view.open())),
        view_(view.scenario(), state_, view.viewer()),
        evaluator_(view_, weights) {}

  void give_orders(Actions& run) {
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) == view_.seat()) add_candidates(id);
    }
    add_line_candidates();
    add_fight_candidates();
    while (const std::optional<Candidate> candidate = best_candidate()) {
      if (candidate->kind == Candidate::Kind::call) return run.push_back(candidate->action);
      carry_out(*candidate, run);
    }
    run.push_back({Verb::done});
  }

 private:
  /// One that may move alone.
  struct Mover {
    ElementId id;
    Square square;
    int speed;
    int pips;
    double standing;  ///< of its square and company, less the best that a square could be worth
  };

  [[nodiscard]] const SquareValues& square_values() const { return evaluator_.square_values(); }

  void add(const Candidate& candidate) {
    if (candidate.gain > weights_.least_gain) candidates_.push_back(candidate);
  }

  void add_candidates(ElementId id) {
    const Element& element = view_.element(id);
    if (!element.on_field()) {
      if (!check_call(view_, id) || !check_free(view_, id))
        add({Candidate::Kind::call, element.type == TroopType::hordes ? 0.3 : 10, {Verb::bring, id}});
      return;
    }
    if (element.doings.moved || view_.front_to_front(id)) return;
    const int pips = pips_to_move(view_, {&id, 1});
    if (pips > view_.command(id).pips) return;
    const double standing = square_values().of_square(id, element.square, element.facing) -
                            square_values().at_best(id) +
                            0.7 * square_values().of_company(id, element.square, element.facing, {});
    const int speed = view_.troop(id).speeds.good;
    movers_.push_back({id, element.square, speed, pips, standing});
    const bool may_shoot =
        is_any(element.type, TroopType::shooters, TroopType::magician) &&
        square_values().gap(id) <= speed + (element.type == TroopType::shooters ? view_.settings().shooters_range
                                                                                : view_.settings().spell_range);
    add({Candidate::Kind::reposition,
         (guess_for_repositioning + (may_shoot ? guess_for_a_shot : 0) - standing) / pips,
         {Verb::move, id}});
  }

  void add_line_candidates() {
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) != view_.seat()) continue;
      const Line line(view_, square_values(), id);
      Line::Stretches stretches = line.likely_stretches();
      for (Line::Stretch& stretch : stretches)
        stretch.gain -= weights_.side_by_side * ((stretch.first > 0 ? 1 : 0) + (stretch.last < line.files() ? 1 : 0));
      for (std::size_t left = std::min(candidates_per_line, stretches.size()); left > 0; --left) {
        Line::Stretch& best = *std::ranges::max_element(stretches, {}, &Line::Stretch::gain);
        best.advance.element = id;
        add({Candidate::Kind::advance,
             std::exchange(best.gain, -1000) + guess_for_advancing,
             best.advance,
             {},
             false,
             static_cast<std::uint16_t>(groups_.size())});
        groups_.push_back(line.group(best));
      }
    }
  }

  void add_candidates(const AttackSquares& attacks) {
    for (const AttackSquare& attack : attacks) {
      for (const Mover& mover : movers_) {
        if (distance(mover.square, attack.square) > mover.speed) continue;
        const double fight =
            attack.foe ? square_values().aggression() + square_values().edge(mover.id, *attack.foe) : 0;
        const double gain = weights_.rolls_in_a_fight * (fight + attack.value) - mover.standing + guess_for_a_fight;
        add({Candidate::Kind::move,
             gain / mover.pips,
             {.verb = Verb::move, .element = mover.id, .square = attack.square}});
      }
    }
  }

  [[nodiscard]] bool is_in_reach(Square square, int more) const {
    return std::ranges::any_of(
        movers_, [&](const Mover& mover) { return distance(mover.square, square) <= mover.speed + more; });
  }

  void add_fight_candidates() {
    for (const ElementId enemy : view_.elements(other(view_.side()))) {
      const Element& element = view_.element(enemy);
      if (element.on_field() && is_in_reach(element.square, 2)) add_candidates(attack_squares_against(view_, enemy));
    }
    const std::optional<Square>& stronghold = view_.open().stronghold.corner;
    if (stronghold && view_.side() != view_.progress().defender && is_in_reach(*stronghold, 3))
      add_candidates(attack_squares_at_stronghold(view_));
  }

  /// The best of those that have been weighed, if it is worth its PIPs.
  std::optional<Candidate> best_candidate() {
    std::optional<Candidate> best;
    for (int weighed = 0; !candidates_.empty() && (!best || weighed < candidates_per_move);) {
      Candidate& candidate = *std::ranges::max_element(
          candidates_, {}, [](const Candidate& each) { return each.weighed ? 0 : each.gain; });
      const double to_beat = best ? best->gain : weights_.least_gain;
      if (candidate.weighed || candidate.gain <= to_beat) break;
      if (candidate.kind == Candidate::Kind::lines) {
        candidate.gain = 0;
        add_line_candidates();
        continue;
      }
      candidate.gain = weigh(candidate, to_beat);
      candidate.weighed = true;
      weighed += candidate.gain == 0 ? 0 : 1;
      if (candidate.gain > to_beat) best = candidate;
    }
    return best;
  }

  /// 0 if the rules forbid it.
  double weigh(Candidate& candidate, double to_beat) {
    const ElementId id = candidate.action.element;
    if (candidate.kind == Candidate::Kind::advance)
      return weigh_advance(groups_[candidate.group], candidate.action, to_beat);
    if (candidate.kind == Candidate::Kind::call) {
      const Option call = evaluator_.call_for(id, weights_.least_gain);
      candidate.action = call.action;
      return call.gain;
    }
    const int pips = pips_to_move(view_, {&id, 1});
    if (pips > view_.command(id).pips ||
        !(candidate.kind == Candidate::Kind::reposition ? reposition(candidate) : find_the_way(candidate)))
      return 0;
    const Destination move = destination_of(candidate);
    const double gain = evaluator_.gain_from({&move, 1}, evaluator_.start_of({id}), {id}) + value_of_pincer(move, pips);
    return gain <= 0 ? gain : evaluator_.gain_for_each(id, gain, pips, 0);
  }

  /// B23: an enemy that is held in front and then touched on the flank dies of any defeat.
  [[nodiscard]] double value_of_pincer(const Destination& move, int pips) const {
    const Square there = ahead(move.square, move.facing);
    const std::optional<ElementId> enemy = view_.at(there, other(view_.side()));
    if (!enemy || view_.front_to_front(*enemy)) return 0;
    for (const Facing side : {left_of(move.facing), right_of(move.facing), move.facing}) {
      const Square flank = ahead(there, side);
      if (view_.occupant(flank).is_anybody()) continue;
      const auto could_follow = [&](const Mover& mover) {
        const int spent = view_.element(mover.id).command == view_.element(move.id).command ? pips : 0;
        return mover.id != move.id && mover.pips + spent <= view_.command(mover.id).pips &&
               distance(mover.square, flank) <= mover.speed && view_.may_stand(mover.id, flank);
      };
      if (std::ranges::any_of(movers_, could_follow)) return weights_.pincer * worth_of(view_, *enemy);
    }
    return 0;
  }

  double weigh_advance(const Elements& group, const Action& advance, double to_beat) {
    const Destinations moves = destinations_of(view_, group, advance);
    if (moves.empty()) return 0;
    const double whole = evaluator_.gain_from({moves.data(), moves.size()}, evaluator_.start_of(group), group);
    const double gain = evaluator_.gain_for_each(group[0], whole, pips_to_move(view_, {group.data(), group.size()}), 0);
    return gain <= to_beat || (can_be_named(view_, group) && evaluator_.allows(group, advance)) ? gain : 0;
  }

  [[nodiscard]] Destination destination_of(const Candidate& candidate) const {
    const Action& action = candidate.action;
    return {action.element, action.verb == Verb::turn ? view_.element(action.element).square : action.square,
            candidate.facing};
  }

  bool find_the_way(Candidate& candidate) const {
    const auto [id, square, facing] = destination_of(candidate);
    if (!view_.may_stop(id, square)) return false;
    const Reach reach(view_, id, {.goal = square});
    if (candidate.action.verb == Verb::turn) return reach.stops()[0].facings.contains(facing);
    const Stop* stop = reach.find(square);
    if (stop != nullptr) candidate.facing = natural_facing(view_, id, square, stop->facings);
    return stop != nullptr;
  }

  bool reposition(Candidate& candidate) {
    const std::optional<Destination> best = best_place_for(view_, evaluator_, candidate.action.element);
    if (!best) return false;
    candidate.kind = Candidate::Kind::move;
    candidate.facing = best->facing;
    const bool stays = best->square == view_.element(best->id).square;
    candidate.action = stays ? Action{.verb = Verb::turn, .element = best->id, .facing = best->facing}
                             : Action{.verb = Verb::move, .element = best->id, .square = best->square};
    return true;
  }

  void carry_out(const Candidate& candidate, Actions& run) {
    const bool together = candidate.kind == Candidate::Kind::advance;
    const Elements movers = together ? groups_[candidate.group] : Elements{candidate.action.element};
    const Destinations moves =
        together ? destinations_of(view_, movers, candidate.action) : Destinations{destination_of(candidate)};
    if (together) {
      order_advance(view_, movers,
                    {.verb = Verb::advance, .number = candidate.action.number, .veer = candidate.action.veer}, run);
    } else {
      run.push_back(candidate.action);
    }

    Board board(view_.scenario(), state_.open);
    Command& command = board.command(movers[0]);
    command.pips = static_cast<std::uint8_t>(command.pips - pips_to_move(view_, {movers.data(), movers.size()}));
    for (const ElementId id : view_.elements(view_.side())) board.element(id).doings.picked = false;
    for (const auto& [id, square, facing] : moves) {
      board.stand(id, square, facing);
      board.element(id).doings.moved = true;
    }
    evaluator_.catch_up({moves.data(), moves.size()});
    has_orders_to_give(view_) ? update_candidates(moves) : candidates_.clear();
  }

  void update_candidates(const Destinations& moves) {
    const auto is_spent = [&](ElementId id) {
      return view_.element(id).doings.moved || (view_.command(id).pips == 0 && view_.element(id).on_field());
    };
    const bool lines_broke =
        std::ranges::any_of(groups_, [&](const Elements& group) { return std::ranges::any_of(group, is_spent); });
    double best_of_the_lines = 0;
    for (const Candidate& candidate : candidates_) {
      if (candidate.kind == Candidate::Kind::advance && !std::ranges::all_of(groups_[candidate.group], is_spent))
        best_of_the_lines = std::max(best_of_the_lines, candidate.gain);
    }
    if (moves.size() > 1) best_of_the_lines = std::max(best_of_the_lines, guess_for_the_rest);
    const auto is_dead = [&](const Candidate& candidate) {
      if (candidate.kind == Candidate::Kind::lines) return candidate.gain == 0;
      return candidate.gain <= weights_.least_gain ||
             (candidate.kind == Candidate::Kind::advance ? lines_broke : is_spent(candidate.action.element));
    };
    candidates_.erase(std::remove_if(candidates_.begin(), candidates_.end(), is_dead), candidates_.end());
    movers_.erase(
        std::remove_if(movers_.begin(), movers_.end(), [&](const Mover& mover) { return is_spent(mover.id); }),
        movers_.end());
    for (Candidate& candidate : candidates_) candidate.weighed = false;
    if (lines_broke) {
      groups_.clear();
      add({Candidate::Kind::lines, best_of_the_lines, {}});
    }
    for (const Destination& move : moves) {
      if (const std::optional<ElementId> enemy = view_.enemy_before(move.id))
        add_candidates(attack_squares_against(view_, *enemy));
    }
  }

  const Weights& weights_;
  State& state_;  ///< as its orders so far will leave it
  View view_;
  MoveEvaluator evaluator_;
  boost::container::small_vector<Mover, 64> movers_;
  boost::container::small_vector<Elements, 32> groups_;
  boost::container::small_vector<Candidate, 256> candidates_;
};

}  // namespace

void move_quickly(const View& view, const Weights& weights, Actions& run) {
  QuickMoveChooser(view, weights).give_orders(run);
}

}  // namespace hexumpire::battle::quick
