#include "games/battle/bots/line.hpp"

namespace hexumpire::battle::quick {
namespace {

std::optional<ElementId> fellow_at(const View& view, ElementId id, Facing side) {
  const std::optional<ElementId> next = view.at(ahead(view.element(id).square, side));
  const bool is_fellow =
      next && !view.element(*next).doings.moved && are_alike(view, id, *next) && !view.front_to_front(*next);
  return is_fellow ? next : std::nullopt;
}

Destination after(const View& view, const Action& advance, ElementId id) {
  const Element& element = view.element(id);
  const int aside = advance.veer == Veer::none ? 0 : advance.veer == Veer::left ? -1 : 1;
  return {id, ahead(ahead(element.square, element.facing, advance.number), right_of(element.facing), aside),
          element.facing};
}

Elements those_picked(const View& view) { return members_of(view, {.verb = Verb::advance, .picked = true}); }

}  // namespace

Line::Line(const View& view, const SquareValues& square_values, ElementId end)
    : view_(view), square_values_(square_values) {
  const Facing facing = view.element(end).facing;
  const auto heads_a_file = [&](std::optional<ElementId> id) {
    return id && !view.front_to_front(*id) && !fellow_at(view, *id, facing);
  };
  if (check_fresh(view, end) || view.command(end).pips == 0) return;
  if (heads_a_file(fellow_at(view, end, left_of(facing)))) return;
  for (std::optional<ElementId> head = end; heads_a_file(head); head = fellow_at(view, *head, right_of(facing))) {
    for (std::optional<ElementId> id = head; id; id = fellow_at(view, *id, about(facing))) members_.push_back(*id);
    starts_.push_back(members_.size());
    fastest_ = std::max(fastest_, view.troop(*head).speeds.good);
  }
  if (members_.size() < 2) fastest_ = 0;
  if (fastest_ == 0) return;
  for (const ElementId id : members_) merits_.push_back(square_values.of_square(id, view.element(id).square, facing));
}

Line::Stretches Line::stretches() const {
  Stretches stretches;
  for (int steps = 1; steps <= fastest_; ++steps) {
    for (const Veer veer : {Veer::none, Veer::left, Veer::right})
      add_stretches({.verb = Verb::advance, .number = static_cast<std::uint8_t>(steps), .veer = veer}, stretches);
  }
  return stretches;
}

Line::Stretches Line::likely_stretches() const {
  Stretches stretches;
  if (fastest_ == 0) return stretches;
  for (int steps = 1; steps <= fastest_; ++steps)
    add_stretches({.verb = Verb::advance, .number = static_cast<std::uint8_t>(steps)}, stretches);
  const std::uint8_t steps = stretches.empty() ? 1 : std::ranges::max(stretches, {}, &Stretch::gain).advance.number;
  for (const Veer veer : {Veer::left, Veer::right})
    add_stretches({.verb = Verb::advance, .number = steps, .veer = veer}, stretches);
  return stretches;
}

Elements Line::group(const Stretch& stretch) const {
  return {members_.data() + starts_[stretch.first], members_.data() + starts_[stretch.last]};
}

/// Nothing if it plainly cannot make the advance.
std::optional<double> Line::gain_of_file(std::size_t file, const Action& advance) const {
  double gain = 0;
  for (std::size_t at = starts_[file]; at < starts_[file + 1]; ++at) {
    const auto [id, square, facing] = after(view_, advance, members_[at]);
    if (advance.number > view_.troop(id).speeds.good || !view_.may_stand(id, square)) return std::nullopt;
    gain += square_values_.of_square(id, square, facing) - merits_[at];
  }
  const auto [head, square, facing] = after(view_, advance, members_[starts_[file]]);
  for (int back = 0; back < (view_.is_aerial(head) ? 1 : advance.number); ++back) {
    const Square on_the_way = ahead(square, facing, -back);
    if (!view_.may_stop(head, on_the_way) || is_bad_going(view_.field().terrain(on_the_way))) return std::nullopt;
  }
  const std::optional<ElementId> enemy = view_.at(ahead(square, facing), other(view_.side()));
  return enemy ? gain + square_values_.aggression() + square_values_.edge(head, *enemy) : gain;
}

void Line::add_stretches(const Action& advance, Stretches& stretches) const {
  const auto add = [&](const Stretch& stretch) {
    if (starts_[stretch.last] - starts_[stretch.first] >= 2) stretches.push_back(stretch);
  };
  for (std::size_t first = 0; first < files();) {
    Stretch whole{first, first, advance};
    Stretch best = whole;
    for (Stretch running = whole; whole.last < files();) {
      const std::optional<double> gain = gain_of_file(whole.last, advance);
      if (!gain) break;
      if (running.gain < 0) running = {whole.last, whole.last, advance};
      running.gain += *gain;
      whole.gain += *gain;
      running.last = ++whole.last;
      if (running.gain > best.gain) best = running;
    }
    add(whole);
    if (best.first != whole.first || best.last != whole.last) add(best);
    first = whole.last + 1;
  }
}

Destinations destinations_of(const View& view, const Elements& group, const Action& advance) {
  Destinations moves;
  for (const ElementId id : group) {
    const std::optional<ElementId> there = view.at(moves.emplace_back(after(view, advance, id)).square);
    if (there && std::ranges::count(group, *there) == 0) return {};
  }
  return moves;
}

bool can_be_named(const View& view, const Elements& group) {
  return std::ranges::all_of(those_picked(view), [&](ElementId id) { return std::ranges::count(group, id) > 0; }) ||
         rectangle_of(view, group);
}

void order_advance(const View& view, const Elements& group, Action advance, Actions& run) {
  if (const std::optional<Action> rectangle = rectangle_of(view, group)) {
    advance.element = rectangle->element;
    advance.other = rectangle->other;
  } else {
    advance.picked = true;
    const Elements picked = those_picked(view);
    for (const ElementId id : joined_to(view, picked.empty() ? Elements{group[0]} : picked, group)) {
      if (!view.element(id).doings.picked) run.push_back({Verb::pick, id});
    }
  }
  run.push_back(advance);
}

}  // namespace hexumpire::battle::quick
