#include "games/battle/bots/move_evaluator.hpp"

namespace hexumpire::battle::quick {
namespace {

Public& spare_copy_of(const Public& open) {
  thread_local Public spare;
  return spare = open;
}

}  // namespace

MoveEvaluator::MoveEvaluator(const View& view, const Weights& weights)
    : view_(view),
      weights_(weights),
      side_(view.side()),
      board_(view.scenario(), spare_copy_of(view.open())),
      square_values_(view, side_, weights),
      magicians_(view.elements(side_).those([&](ElementId id) { return view.type(id) == TroopType::magician; })) {}

double MoveEvaluator::fights() {
  return weights_.rolls_in_a_fight * value_of_fights(board_, side_, square_values_.aggression(), weights_.caution);
}

bool MoveEvaluator::is_near_combat(Square square, Facing facing) const {
  const Side enemy = other(side_);
  const Square before = ahead(square, facing);
  const auto is_hostile = [&](Square near) { return view_.at(near, enemy) || view_.is_stronghold(near); };
  return std::ranges::any_of(all_facings, [&](Facing side) { return is_hostile(ahead(square, side)); }) ||
         is_hostile(ahead(before, left_of(facing))) || is_hostile(ahead(before, right_of(facing))) ||
         (view_.at(before, side_) && is_hostile(ahead(before, facing)));
}

/// What the element's place is worth on the bot's board.
double MoveEvaluator::standing(ElementId id, const Elements& fellows) const {
  const Element& element = board_.element(id);
  if (!element.on_field()) return 0;
  const bool loses_its_shot = element.type == TroopType::artillery && element.doings.moved;
  return square_values_.of_square(id, element.square, element.facing) +
         square_values_.of_company(id, element.square, element.facing, fellows) +
         (loses_its_shot ? 0 : weights_.missiles * value_of_missiles(board_, id));
}

MoveEvaluator::Start MoveEvaluator::start_of(const Elements& movers) const {
  Start start;
  for (const ElementId id : movers) {
    const Element& element = view_.element(id);
    start.standing += standing(id, movers);
    start.near_combat = start.near_combat || (element.on_field() && is_near_combat(element.square, element.facing));
  }
  return start;
}

double MoveEvaluator::gain_from(std::span<const Destination> moves, const Start& start, const Elements& fellows) {
  const bool touches_fights = start.near_combat || std::ranges::any_of(moves, [&](const Destination& move) {
                                return is_near_combat(move.square, move.facing);
                              });
  if (touches_fights && !fights_) fights_ = fights();
  for (const auto& [id, square, facing] : moves) {
    board_.stand(id, square, facing);
    board_.element(id).doings.moved = true;
  }
  double gain = -start.standing;
  for (const Destination& move : moves) gain += standing(move.id, fellows);
  if (touches_fights) gain += fights() - *fights_;
  put_back(moves);
  return gain;
}

double MoveEvaluator::missiles_from(const Destination& place) {
  board_.stand(place.id, place.square, place.facing);
  const double value = weights_.missiles * value_of_missiles(board_, place.id);
  put_back({&place, 1});
  return value;
}

void MoveEvaluator::put_back(std::span<const Destination> moves) {
  for (const Destination& move : moves) board_.lift(move.id);
  for (const Destination& move : moves) {
    const Element& was = board_.element(move.id) = view_.element(move.id);
    if (was.on_field()) board_.stand(move.id, was.square, was.facing);
  }
}

void MoveEvaluator::catch_up(std::span<const Destination> moves) {
  put_back(moves);
  board_.command(moves[0].id) = view_.command(moves[0].id);
  fights_.reset();
}

bool MoveEvaluator::allows(const Elements& group, Action advance) {
  for (const ElementId id : view_.elements(side_)) board_.element(id).doings.picked = false;
  for (const ElementId id : group) board_.element(id).doings.picked = true;
  advance.picked = true;
  return !trace_march(board_, advance, Paths::ends).refusal;
}

/// B8: the PIPs that a command's magician has a use for are spent only on something better.
double MoveEvaluator::spell_forgone(ElementId id, int pips) const {
  const int left = view_.command(id).pips - pips;
  double forgone = 0;
  for (const ElementId caster : magicians_) {
    if (view_.element(caster).command != view_.element(id).command) continue;
    const int price = view_.element(caster).on_field() ? pips_to_cast(view_, caster) : 0;
    if (left < price && price <= left + pips) forgone = std::max(forgone, value_of_missiles(view_, caster));
  }
  return forgone;
}

double MoveEvaluator::gain_for_each(ElementId id, double gain, int pips, double to_beat) const {
  const double price = std::max<double>(pips, 0.1);
  return gain / price <= to_beat ? 0 : (gain - spell_forgone(id, pips)) / price;
}

Option MoveEvaluator::call_for(ElementId id, double to_beat) {
  if (!check_call(view_, id)) return try_bringing(id, to_beat);
  if (check_free(view_, id)) return {};
  return {{Verb::free, id}, gain_for_each(id, worth_of(view_, id), pips_to_free, to_beat)};
}

/// B25, B26: the best square to bring it on at. A lurker comes only for a good fight; the rest are worth having for
/// themselves.
Option MoveEvaluator::try_bringing(ElementId id, double to_beat) {
  const TroopType type = view_.type(id);
  const bool lurks = type == TroopType::lurkers;
  const int pips = pips_to_bring(view_, id);
  const double own_gain = gain_for_each(id, type == TroopType::hordes ? 0.3 : 2.0 * view_.troop(id).ap, pips, to_beat);
  if (!lurks && own_gain <= to_beat) return {};

  std::optional<Option> best;
  const int rows = lurks ? field_depth : type == TroopType::god ? field_depth / 2 : 1;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 0; column < view_.field().width(); ++column) {
      const Square square = square_at(column, row_at(side_, row));
      if (lurks && !is_bad_going(view_.field().terrain(square))) continue;
      const FacingSet facings = facings_on_arrival(view_, id, square);
      if (facings.empty() || check_bring(view_, id, square)) continue;
      const Facing facing = natural_facing(view_, id, square, facings);
      double gain = gain_from({{{id, square, facing}}}, {});
      if (lurks) gain -= square_values_.of_square(id, square, facing);
      if (!best || gain > best->gain) best = {{.verb = Verb::bring, .element = id, .square = square}, gain};
    }
  }
  if (!best) return {};
  return {best->action, lurks ? gain_for_each(id, best->gain, pips, to_beat) : own_gain};
}

}  // namespace hexumpire::battle::quick
