#include "games/battle/rules/march.hpp"

#include "games/battle/rules/refusals.hpp"

namespace hexumpire::battle {
namespace {

std::span<const ElementId> span_of(const Elements& members) { return {members.data(), members.size()}; }
bool is_among(const Elements& members, ElementId id) { return std::ranges::count(members, id) > 0; }

Verdict check_pips(const Position& position, std::span<const ElementId> movers) {
  return pips_to_move(position, movers) > position.command(movers[0]).pips ? Verdict{no::too_few_pips} : std::nullopt;
}

bool are_of_a_kind(const Position& position, ElementId one, ElementId another) {
  return position.element(one).command == position.element(another).command &&
         position.is_aerial(one) == position.is_aerial(another);
}

/// B13: nobody who is front to front moves with others.
Verdict check_members(const Position& position, const Elements& members) {
  for (const ElementId id : members) {
    if (const Verdict refusal = check_fresh(position, id)) return refusal;
    if (position.front_to_front(id)) return no::engaged;
  }
  return check_pips(position, span_of(members));
}

/// The elements that could be grouped in the rectangle that has these two at opposite corners, bar any that cannot
/// move.
Elements block_between(const Position& position, ElementId one, ElementId another) {
  const Element& first = position.element(one);
  const Element& last = position.element(another);
  if (!first.on_field() || !last.on_field()) return {one, another};
  return position.elements(first.side).those([&](ElementId id) {
    const auto [west, east] = std::minmax(first.square.column, last.square.column);
    const auto [north, south] = std::minmax(first.square.row, last.square.row);
    const auto [column, row] = position.element(id).square;
    return id == one || id == another ||
           (!check_fresh(position, id) && column >= west && column <= east && row >= north && row <= south &&
            are_alike(position, one, id) && !position.front_to_front(id));
  });
}

/// Leader first. Empty unless each, from the last, faces the one before it.
Elements file_between(const Position& position, ElementId leader, ElementId last) {
  Elements file = {last};
  while (file.back() != leader) {
    const Element& follower = position.element(file.back());
    const std::optional<ElementId> next = position.at(ahead(follower.square, follower.facing));
    if (!follower.on_field() || !next || !are_of_a_kind(position, last, *next) || is_among(file, *next)) return {};
    file.push_back(*next);
  }
  std::ranges::reverse(file);
  return file;
}

Going going_along(const Position& position, const Path& path) {
  Going worst = Going::road;
  for (const Square square : path) worst = std::max(worst, going_of(position.field().terrain(square)));
  return worst;
}

/// Why a single element cannot get there.
Refusal why_not(const Position& position, ElementId id, Square square) {
  if (square == position.element(id).square) return no::no_change;
  if (const Verdict refusal = check_square(position, id, square)) return *refusal;
  if (is_barred_by_morale(position, id, square)) return no::no_heart;
  if (position.front_to_front(id)) return no::engaged;
  if (Reach(position, id, {.heeds_zones = false}).find(square) != nullptr) return no::zone;
  const bool is_near = Reach(position, id, {.heeds_zones = false, .heeds_troops = false}).find(square) != nullptr;
  return is_near ? no::blocked : no::too_far;
}

March trace_lone_move(const Position& position, const Action& action, Paths paths) {
  const ElementId id = action.element;
  if (const Verdict refusal = check_mover(position, id)) return {refusal};
  const Reach reach(position, id, {.goal = action.verb == Verb::turn ? position.element(id).square : action.square});
  const int pips = pips_to_move(position, {&id, 1});
  if (action.verb == Verb::turn) {
    const Stop& here = reach.stops()[0];
    if (here.facings.contains(action.facing)) return {{}, {{id, {here.square}, action.facing}}, pips, here.facings};
    if (action.facing == position.element(id).facing) return {no::no_change};
    return {position.front_to_front(id) ? no::engaged : no::zone};
  }
  const Stop* stop = reach.find(action.square);
  if (stop == nullptr) return {why_not(position, id, action.square)};
  const Facing facing = natural_facing(position, id, stop->square, stop->facings);
  return {{}, {{id, paths == Paths::whole ? reach.path_to(*stop) : Path{stop->square}, facing}}, pips, stop->facings};
}

/// Elements that have been found fit to move together.
class Group {
 public:
  Group(const Position& position, const Elements& members)
      : position_(position),
        members_(members),
        zones_(position, span_of(members)),
        facing_(position.element(members[0]).facing) {}

  [[nodiscard]] March wheel(Veer veer) const {
    March march = start();
    for (const ElementId id : members_) {
      march.legs.push_back(
          {id, {position_.element(id).square}, veer == Veer::left ? left_of(facing_) : right_of(facing_)});
      if (const Verdict refusal = check_end(march.legs.back())) return {refusal};
    }
    return march;
  }

  /// Any one of the steps may be the diagonal one.
  [[nodiscard]] March advance(int steps, Veer veer) const {
    March first = advance(steps, veer, 0);
    for (int diagonal = 1; first.refusal && veer != Veer::none && diagonal < steps; ++diagonal) {
      if (March later = advance(steps, veer, diagonal); !later.refusal) return later;
    }
    return first;
  }

  /// The speeds of its slowest members, in the goings that all of it could keep to.
  [[nodiscard]] Speeds speeds() const {
    Speeds slowest = position_.troop(members_[0]).speeds;
    Going start = Going::road;
    for (const ElementId id : members_) {
      const Speeds& own = position_.troop(id).speeds;
      slowest = {std::min(slowest.road, own.road), std::min(slowest.good, own.good), std::min(slowest.bad, own.bad)};
      start = std::max(start, going_of(position_.terrain_under(id)));
    }
    if (start > Going::road) slowest.road = 0;
    if (start > Going::good) slowest.good = std::min(slowest.good, slowest.bad);
    return slowest;
  }

  /// Each takes the track of the one before it, and ends facing it.
  [[nodiscard]] March follow(const Reach& reach, const Stop& stop) const {
    const Path lead = reach.path_to(stop);
    Path track;
    for (const ElementId id : members_) track.insert(track.begin(), position_.element(id).square);
    track.insert(track.end(), lead.begin() + 1, lead.end());

    March march = start();
    march.facings = stop.facings;
    const Facing heading = *side_towards(lead[lead.size() - 2], lead.back());
    march.legs.push_back({members_[0], lead, stop.facings.contains(heading) ? heading : stop.facings.first()});
    for (std::size_t rank = 1; rank < members_.size(); ++rank) {
      const auto end = track.end() - static_cast<std::ptrdiff_t>(rank);
      const Path path(end - std::ssize(lead), end);
      march.legs.push_back({members_[rank], path, *side_towards(path.back(), *end)});
      if (const Verdict refusal = check_leg(march.legs.back())) return {refusal};
    }
    return march;
  }

 private:
  [[nodiscard]] March start() const { return {.pips = pips_to_move(position_, span_of(members_))}; }

  [[nodiscard]] bool is_column() const {
    const Square first = position_.element(members_[0]).square;
    return std::ranges::all_of(members_, [&](ElementId id) {
      return depth_along(right_of(facing_), first, position_.element(id).square) == 0;
    });
  }

  [[nodiscard]] std::optional<ElementId> stranger_at(Square square) const {
    const std::optional<ElementId> met = position_.at(square);
    return met && !is_among(members_, *met) ? met : std::nullopt;
  }

  [[nodiscard]] Verdict check_passage(ElementId id, Square square) const {
    if (!position_.may_cross(id, square)) return check_square(position_, id, square);
    const std::optional<ElementId> met = stranger_at(square);
    return met && !position_.passes_through(id, *met) ? Verdict{no::blocked} : std::nullopt;
  }

  [[nodiscard]] Verdict check_end(const Leg& leg) const {
    const Square end = leg.path.back();
    if (!position_.may_stand(leg.id, end) || stranger_at(end)) return check_square(position_, leg.id, end);
    if (is_barred_by_morale(position_, leg.id, end)) return no::no_heart;
    return zones_.allow(leg.path, leg.facing) ? std::nullopt : Verdict{no::zone};
  }

  [[nodiscard]] Verdict check_leg(const Leg& leg) const {
    for (std::size_t next = 1; next < leg.path.size(); ++next) {
      const Square from = leg.path[next - 1];
      const Square to = leg.path[next];
      if (const Verdict refusal = check_passage(leg.id, to)) return refusal;
      if (!side_towards(from, to) && check_passage(leg.id, {from.column, to.row}) &&
          check_passage(leg.id, {to.column, from.row})) {
        return no::squeezed;
      }
    }
    return check_end(leg);
  }

  /// Aerials enter only the square in which they stop.
  [[nodiscard]] bool enters_bad_going(const Leg& leg) const {
    return std::any_of(position_.is_aerial(leg.id) ? leg.path.end() - 1 : leg.path.begin() + 1, leg.path.end(),
                       [&](Square square) { return is_bad_going(position_.field().terrain(square)); });
  }

  [[nodiscard]] March advance(int steps, Veer veer, int diagonal) const {
    March march = start();
    for (const ElementId id : members_) {
      Leg& leg = march.legs.emplace_back(Leg{id, {position_.element(id).square}, facing_});
      for (int step = 0; step < steps; ++step) {
        const int aside = veer == Veer::none || step != diagonal ? 0 : 1;
        leg.path.push_back(
            ahead(ahead(leg.path.back(), facing_), veer == Veer::left ? left_of(facing_) : right_of(facing_), aside));
      }
      if (const Verdict refusal = check_leg(leg)) return {refusal};
      if (enters_bad_going(leg) && !is_column()) return {no::line_in_bad_going};
      const Speeds& speeds = position_.troop(id).speeds;
      const Going going = going_along(position_, leg.path);
      if (steps > std::max(allowance(speeds, going), going == Going::road ? speeds.good : 0))
        return {no::group_too_far};
    }
    return march;
  }

  const Position& position_;
  const Elements& members_;
  Zones zones_;
  Facing facing_;
};

Verdict check_column(const Position& position, const Elements& file) {
  return file.size() < 2 ? no::not_a_column : check_members(position, file);
}

}  // namespace

int pips_to_move(const Position& position, std::span<const ElementId> movers) {
  const bool is_unruly = std::ranges::any_of(
      movers, [&](ElementId id) { return position.is_aerial(id) || position.type(id) == TroopType::magician; });
  const bool is_out_of_command =
      std::ranges::all_of(movers, [&](ElementId id) { return position.is_out_of_command(id); });
  return 1 + (is_unruly ? 1 : 0) + (is_out_of_command ? 1 : 0);
}

Verdict check_fresh(const Position& position, ElementId id) {
  if (!position.element(id).on_field()) return no::not_on_field;
  return position.element(id).doings.moved ? Verdict{no::has_moved} : std::nullopt;
}

Verdict check_mover(const Position& position, ElementId id) {
  const Verdict refusal = check_fresh(position, id);
  return refusal ? refusal : check_pips(position, {&id, 1});
}

bool are_alike(const Position& position, ElementId one, ElementId another) {
  return are_of_a_kind(position, one, another) && position.element(one).facing == position.element(another).facing;
}

Elements neighbours_in_group(const Position& position, ElementId id) {
  Elements neighbours;
  for (const Facing side : all_facings) {
    const std::optional<ElementId> next = position.at(ahead(position.element(id).square, side));
    if (next && are_alike(position, id, *next) && !check_fresh(position, *next) && !position.front_to_front(*next))
      neighbours.push_back(*next);
  }
  return neighbours;
}

Elements members_of(const Position& position, const Action& action) {
  if (action.verb == Verb::column) return file_between(position, action.element, action.other);
  if (action.picked) return position.elements().those([&](ElementId id) { return position.element(id).doings.picked; });
  const bool is_one_side = position.element(action.element).side == position.element(action.other).side;
  return is_one_side ? block_between(position, action.element, action.other) : Elements{};
}

std::optional<Action> rectangle_of(const Position& position, const Elements& members) {
  for (const int slant : {1, -1}) {
    const auto [one, another] = std::ranges::minmax(members, {}, [&](ElementId id) {
      return position.element(id).square.column + slant * position.element(id).square.row;
    });
    const Action action{Verb::advance, std::min(one, another), std::max(one, another)};
    if (std::ranges::is_permutation(members_of(position, action), members)) return action;
  }
  return std::nullopt;
}

Elements joined_to(const Position& position, Elements start, const Elements& members) {
  for (std::size_t next = 0; next < start.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows
    for (const ElementId id : neighbours_in_group(position, start[next])) {
      if (is_among(members, id) && !is_among(start, id)) start.push_back(id);
    }
  }
  return start;
}

Verdict check_group(const Position& position, const Elements& members) {
  if (members.size() < 2) return no::not_a_group;
  if (const Verdict refusal = check_members(position, members); refusal && refusal->rule != no::too_few_pips.rule)
    return refusal;
  const Elements joined = joined_to(position, {members[0]}, members);
  return joined.size() < members.size() ? no::not_a_group : check_pips(position, span_of(members));
}

March trace_march(const Position& position, const Action& action, Paths paths) {
  if (action.verb == Verb::move || action.verb == Verb::turn) return trace_lone_move(position, action, paths);
  const Elements members = members_of(position, action);
  const bool is_column = action.verb == Verb::column;
  if (const Verdict refusal = is_column ? check_column(position, members) : check_group(position, members))
    return {refusal};
  const Group group(position, members);
  if (action.verb == Verb::wheel) return group.wheel(action.veer);
  if (action.verb == Verb::advance) return group.advance(action.number, action.veer);
  const Reach reach(position, members[0], {.column = group.speeds()});
  const Stop* stop = reach.find(action.square);
  return stop == nullptr ? March{no::no_way_for_column} : group.follow(reach, *stop);
}

void list_group_moves(const Position& position, Action group, std::vector<Action>& actions) {
  group.verb = Verb::advance;
  const Elements members = members_of(position, group);
  if (check_group(position, members)) return;
  const Group movers(position, members);
  const Speeds& speeds = position.troop(members[0]).speeds;
  for (int steps = 1; steps <= std::max(speeds.road, speeds.good); ++steps) {
    group.number = static_cast<std::uint8_t>(steps);
    for (const Veer veer : {Veer::none, Veer::left, Veer::right}) {
      group.veer = veer;
      if (!movers.advance(steps, veer).refusal) actions.push_back(group);
    }
  }
  group.verb = Verb::wheel;
  group.number = 0;
  for (const Veer veer : {Veer::left, Veer::right}) {
    group.veer = veer;
    if (!movers.wheel(veer).refusal) actions.push_back(group);
  }
}

void list_column_moves(const Position& position, ElementId leader, ElementId last, std::vector<Action>& actions) {
  const Elements file = file_between(position, leader, last);
  if (check_column(position, file)) return;
  const Group column(position, file);
  const Reach reach(position, leader, {.column = column.speeds()});
  for (const Stop& stop : reach.stops().subspan(1)) {
    if (!column.follow(reach, stop).refusal) actions.push_back({Verb::column, leader, last, stop.square});
  }
}

}  // namespace hexumpire::battle
