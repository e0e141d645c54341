// How the quick bot spends its PIPs. It lists ideas for the whole bound, each with a cheap guess at its gain, and
// weighs only the most hopeful.

#include "games/battle/bots/line.hpp"
#include "games/battle/bots/openings.hpp"
#include "games/battle/bots/quick.hpp"
#include "games/battle/bots/roaming.hpp"

namespace hexumpire::battle::quick {
namespace {

/// With a move in hand, it weighs no more ideas than this. With 4 it is a seventh faster, and a large army plays worse.
constexpr int ideas_for_a_move = 12;
constexpr std::size_t ideas_for_a_line = 2;

// A guess leans high, since an idea that is never weighed is never found out. In AP.
constexpr double hope_of_roaming = 0.05;
constexpr double hope_of_a_shot = 0.2;
constexpr double hope_of_a_fight = 0.15;
constexpr double hope_of_advancing = 0.1;
constexpr double hope_of_the_rest = 0.3;  ///< of a line, when part of it has gone on

struct Idea {
  /// To roam is to go wherever suits the element best, which becomes a `move` once it is weighed. Likewise
  /// `lines` stands for the advances of lines that have been broken, until those are listed again.
  enum class Kind : std::uint8_t { move, roam, advance, lines, call };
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

class Commander {
 public:
  Commander(const View& view, const Temper& temper)
      : temper_(temper),
        state_(spare_state_of(view.open())),
        view_(view.scenario(), state_, view.viewer()),
        trial_(view_, temper) {}

  void give_orders(Actions& run) {
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) == view_.seat()) think_of(id);
    }
    think_of_lines();
    think_of_fights();
    while (const std::optional<Idea> idea = best_idea()) {
      if (idea->kind == Idea::Kind::call) return run.push_back(idea->action);
      carry_out(*idea, run);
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

  [[nodiscard]] const Outlook& outlook() const { return trial_.outlook(); }

  void add(const Idea& idea) {
    if (idea.gain > temper_.least_gain) ideas_.push_back(idea);
  }

  void think_of(ElementId id) {
    const Element& element = view_.element(id);
    if (!element.on_field()) {
      if (!check_call(view_, id) || !check_free(view_, id))
        add({Idea::Kind::call, element.type == TroopType::hordes ? 0.3 : 10, {Verb::bring, id}});
      return;
    }
    if (element.doings.moved || view_.front_to_front(id)) return;
    const int pips = pips_to_move(view_, {&id, 1});
    if (pips > view_.command(id).pips) return;
    const double standing = outlook().of_square(id, element.square, element.facing) - outlook().at_best(id) +
                            0.7 * outlook().of_company(id, element.square, element.facing, {});
    const int speed = view_.troop(id).speeds.good;
    movers_.push_back({id, element.square, speed, pips, standing});
    const bool may_shoot =
        is_any(element.type, TroopType::shooters, TroopType::magician) &&
        outlook().gap(id) <= speed + (element.type == TroopType::shooters ? view_.settings().shooters_range
                                                                          : view_.settings().spell_range);
    add({Idea::Kind::roam, (hope_of_roaming + (may_shoot ? hope_of_a_shot : 0) - standing) / pips, {Verb::move, id}});
  }

  void think_of_lines() {
    for (const ElementId id : view_.elements(view_.side())) {
      if (view_.owner(id) != view_.seat()) continue;
      const Line line(view_, outlook(), id);
      Line::Stretches stretches = line.likely_stretches();
      for (Line::Stretch& stretch : stretches)
        stretch.gain -= temper_.side_by_side * ((stretch.first > 0 ? 1 : 0) + (stretch.last < line.files() ? 1 : 0));
      for (std::size_t left = std::min(ideas_for_a_line, stretches.size()); left > 0; --left) {
        Line::Stretch& best = *std::ranges::max_element(stretches, {}, &Line::Stretch::gain);
        best.advance.element = id;
        add({Idea::Kind::advance,
             std::exchange(best.gain, -1000) + hope_of_advancing,
             best.advance,
             {},
             false,
             static_cast<std::uint16_t>(groups_.size())});
        groups_.push_back(line.group(best));
      }
    }
  }

  void think_of(const Openings& openings) {
    for (const Opening& opening : openings) {
      for (const Mover& mover : movers_) {
        if (distance(mover.square, opening.square) > mover.speed) continue;
        const double fight = opening.foe ? outlook().zeal() + outlook().edge(mover.id, *opening.foe) : 0;
        const double gain = temper_.rolls_in_a_fight * (fight + opening.promise) - mover.standing + hope_of_a_fight;
        add({Idea::Kind::move, gain / mover.pips, {.verb = Verb::move, .element = mover.id, .square = opening.square}});
      }
    }
  }

  [[nodiscard]] bool is_in_reach(Square square, int more) const {
    return std::ranges::any_of(
        movers_, [&](const Mover& mover) { return distance(mover.square, square) <= mover.speed + more; });
  }

  void think_of_fights() {
    for (const ElementId enemy : view_.elements(other(view_.side()))) {
      const Element& element = view_.element(enemy);
      if (element.on_field() && is_in_reach(element.square, 2)) think_of(openings_against(view_, enemy));
    }
    const std::optional<Square>& stronghold = view_.open().stronghold.corner;
    if (stronghold && view_.side() != view_.progress().defender && is_in_reach(*stronghold, 3))
      think_of(openings_at_the_stronghold(view_));
  }

  /// The best of those that have been weighed, if it is worth its PIPs.
  std::optional<Idea> best_idea() {
    std::optional<Idea> best;
    for (int weighed = 0; !ideas_.empty() && (!best || weighed < ideas_for_a_move);) {
      Idea& idea = *std::ranges::max_element(ideas_, {}, [](const Idea& each) { return each.weighed ? 0 : each.gain; });
      const double to_beat = best ? best->gain : temper_.least_gain;
      if (idea.weighed || idea.gain <= to_beat) break;
      if (idea.kind == Idea::Kind::lines) {
        idea.gain = 0;
        think_of_lines();
        continue;
      }
      idea.gain = weigh(idea, to_beat);
      idea.weighed = true;
      weighed += idea.gain == 0 ? 0 : 1;
      if (idea.gain > to_beat) best = idea;
    }
    return best;
  }

  /// 0 if the rules forbid it.
  double weigh(Idea& idea, double to_beat) {
    const ElementId id = idea.action.element;
    if (idea.kind == Idea::Kind::advance) return weigh_advance(groups_[idea.group], idea.action, to_beat);
    if (idea.kind == Idea::Kind::call) {
      const Option call = trial_.call_for(id, temper_.least_gain);
      idea.action = call.action;
      return call.gain;
    }
    const int pips = pips_to_move(view_, {&id, 1});
    if (pips > view_.command(id).pips || !(idea.kind == Idea::Kind::roam ? roam(idea) : find_the_way(idea))) return 0;
    const Destination move = destination_of(idea);
    const double gain = trial_.gain_from({&move, 1}, trial_.start_of({id}), {id}) + promise_of_a_pincer(move, pips);
    return gain <= 0 ? gain : trial_.gain_for_each(id, gain, pips, 0);
  }

  /// B23: an enemy that is held in front and then touched on the flank dies of any defeat.
  [[nodiscard]] double promise_of_a_pincer(const Destination& move, int pips) const {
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
      if (std::ranges::any_of(movers_, could_follow)) return temper_.pincer * worth_of(view_, *enemy);
    }
    return 0;
  }

  double weigh_advance(const Elements& group, const Action& advance, double to_beat) {
    const Destinations moves = destinations_of(view_, group, advance);
    if (moves.empty()) return 0;
    const double whole = trial_.gain_from({moves.data(), moves.size()}, trial_.start_of(group), group);
    const double gain = trial_.gain_for_each(group[0], whole, pips_to_move(view_, {group.data(), group.size()}), 0);
    return gain <= to_beat || (can_be_named(view_, group) && trial_.allows(group, advance)) ? gain : 0;
  }

  [[nodiscard]] Destination destination_of(const Idea& idea) const {
    const Action& action = idea.action;
    return {action.element, action.verb == Verb::turn ? view_.element(action.element).square : action.square,
            idea.facing};
  }

  bool find_the_way(Idea& idea) const {
    const auto [id, square, facing] = destination_of(idea);
    if (!view_.may_stop(id, square)) return false;
    const Reach reach(view_, id, {.goal = square});
    if (idea.action.verb == Verb::turn) return reach.stops()[0].facings.contains(facing);
    const Stop* stop = reach.find(square);
    if (stop != nullptr) idea.facing = natural_facing(view_, id, square, stop->facings);
    return stop != nullptr;
  }

  bool roam(Idea& idea) {
    const std::optional<Destination> best = best_place_for(view_, trial_, idea.action.element);
    if (!best) return false;
    idea.kind = Idea::Kind::move;
    idea.facing = best->facing;
    const bool stays = best->square == view_.element(best->id).square;
    idea.action = stays ? Action{.verb = Verb::turn, .element = best->id, .facing = best->facing}
                        : Action{.verb = Verb::move, .element = best->id, .square = best->square};
    return true;
  }

  void carry_out(const Idea& idea, Actions& run) {
    const bool together = idea.kind == Idea::Kind::advance;
    const Elements movers = together ? groups_[idea.group] : Elements{idea.action.element};
    const Destinations moves =
        together ? destinations_of(view_, movers, idea.action) : Destinations{destination_of(idea)};
    if (together) {
      order_advance(view_, movers, {.verb = Verb::advance, .number = idea.action.number, .veer = idea.action.veer},
                    run);
    } else {
      run.push_back(idea.action);
    }

    Board board(view_.scenario(), state_.open);
    Command& command = board.command(movers[0]);
    command.pips = static_cast<std::uint8_t>(command.pips - pips_to_move(view_, {movers.data(), movers.size()}));
    for (const ElementId id : view_.elements(view_.side())) board.element(id).doings.picked = false;
    for (const auto& [id, square, facing] : moves) {
      board.stand(id, square, facing);
      board.element(id).doings.moved = true;
    }
    trial_.catch_up({moves.data(), moves.size()});
    has_orders_to_give(view_) ? think_again(moves) : ideas_.clear();
  }

  void think_again(const Destinations& moves) {
    const auto is_spent = [&](ElementId id) {
      return view_.element(id).doings.moved || (view_.command(id).pips == 0 && view_.element(id).on_field());
    };
    const bool lines_broke =
        std::ranges::any_of(groups_, [&](const Elements& group) { return std::ranges::any_of(group, is_spent); });
    double best_of_the_lines = 0;
    for (const Idea& idea : ideas_) {
      if (idea.kind == Idea::Kind::advance && !std::ranges::all_of(groups_[idea.group], is_spent))
        best_of_the_lines = std::max(best_of_the_lines, idea.gain);
    }
    if (moves.size() > 1) best_of_the_lines = std::max(best_of_the_lines, hope_of_the_rest);
    const auto is_dead = [&](const Idea& idea) {
      if (idea.kind == Idea::Kind::lines) return idea.gain == 0;
      return idea.gain <= temper_.least_gain ||
             (idea.kind == Idea::Kind::advance ? lines_broke : is_spent(idea.action.element));
    };
    ideas_.erase(std::remove_if(ideas_.begin(), ideas_.end(), is_dead), ideas_.end());
    movers_.erase(
        std::remove_if(movers_.begin(), movers_.end(), [&](const Mover& mover) { return is_spent(mover.id); }),
        movers_.end());
    for (Idea& idea : ideas_) idea.weighed = false;
    if (lines_broke) {
      groups_.clear();
      add({Idea::Kind::lines, best_of_the_lines, {}});
    }
    for (const Destination& move : moves) {
      if (const std::optional<ElementId> enemy = view_.enemy_before(move.id)) think_of(openings_against(view_, *enemy));
    }
  }

  const Temper& temper_;
  State& state_;  ///< as its orders so far will leave it
  View view_;
  Trial trial_;
  boost::container::small_vector<Mover, 64> movers_;
  boost::container::small_vector<Elements, 32> groups_;
  boost::container::small_vector<Idea, 256> ideas_;
};

}  // namespace

void move_quickly(const View& view, const Temper& temper, Actions& run) { Commander(view, temper).give_orders(run); }

}  // namespace hexumpire::battle::quick
