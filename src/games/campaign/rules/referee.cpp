#include "games/campaign/rules/referee.hpp"

#include <numeric>

#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/dummies.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/points.hpp"
#include "games/campaign/rules/mechanics/reserve.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {

int Referee::roll(RollPurpose purpose, std::size_t who, std::size_t sides) {
  if (sides == 1) return 1;
  return dice_.roll(
      {static_cast<std::uint8_t>(purpose), static_cast<std::uint8_t>(who), static_cast<std::uint16_t>(progress().turn)},
      static_cast<int>(sides));
}

void Referee::tell(Audience audience, EventData what) {
  if (!events_.heard()) return;
  audience.seats = audience.seats & scenario().seats();
  events_.tell(Event{std::move(what), audience, progress().turn});
}

void Referee::announce_at(Hex hex, EventData what) {
  if (!settings().hidden_counters || !heard()) return announce(std::move(what));
  tell(Audience::only(
           nations_where(players(), [&](Seat nation) { return places_seen_by(*this, nation).test(index(hex)); })),
       std::move(what));
}

void Referee::show_to(std::optional<Seat> nation, EventData what, std::vector<Counter> counters) {
  const Audience audience = Audience::only(nation ? SeatSet{*nation} : SeatSet{});
  events_.tell(Event{std::move(what), audience, progress().turn, std::move(counters), nation.has_value()});
}

void Referee::show(EventData what) {
  if (settings().hidden_counters && heard()) {
    std::vector<Counter> before = open().counters;
    set_out_counters();
    return show_as_far_as_seen(*this, what, std::move(before));
  }
  set_out_counters();
  if (events_.heard()) events_.tell(Event{std::move(what), Audience::everyone(), progress().turn, open().counters});
}

void Referee::set_out_counters() {
  open().counters.clear();
  for (const Seat nation : nations()) {
    for (const Group& group : dossier(nation).groups)
      open().counters.push_back({nation, group.id, group.hex, group.at_sea});
    for (Element& element : dossier(nation).elements) {
      element.counter = element.group;
      element.offcut = false;
    }
  }
  if (settings().dummies) set_out_dummies(*this);
}

void Referee::begin(Stage stage) {
  // A rule may end the campaign in the middle of any step.
  if (progress().stage != Stage::over) progress().stage = stage;
  progress().hurried = false;
}

int Referee::tick() const {
  const int ticks_in_a_move = scenario().steps() + 2;
  // C33: the start of the turn, each nation's move and the end of the turn have ticks of their own.
  const std::vector<Seat>& order = open().move_order;
  auto move = progress().turn * (order.empty() ? 1 : std::ssize(order) + 2);
  if (!order.empty() && stage() != Stage::recruitment)
    move += 1 + (std::ranges::find(order, progress().mover) - order.begin());
  return static_cast<int>(move) * ticks_in_a_move +
         (stage() == Stage::retreats ? ticks_in_a_move - 1 : progress().step);
}

Group& Referee::form_group(Seat nation, Hex hex) {
  Dossier& own = dossier(nation);
  // A number that others still see on a counter would seem to leap across the map.
  const auto is_taken = [&](GroupId id) {
    return own.piece(id) != nullptr || std::ranges::any_of(open().counters, [&](const Counter& counter) {
             return counter.nation == nation && counter.group == id;
           });
  };
  std::uint16_t number = 1;
  while (is_taken(GroupId{number})) ++number;

  Group group{GroupId{number}, hex, tick(), own.standing.stances, own.standing.posture};
  for (const Group& fellow : own.groups) {
    if (fellow.hex == hex) group.since = std::min(group.since, fellow.since);
  }
  return *own.groups.insert(std::ranges::upper_bound(own.groups, group.id, {}, &Group::id), group);
}

void Referee::add_element(Seat nation, UnitType type, GroupId group, GroupId counter) {
  Dossier& own = dossier(nation);
  own.elements.push_back({ElementId{++own.elements_raised}, type, group, counter});
}

void Referee::raise(Seat nation, const Levy& offered) {
  std::optional<Levy> allowed;
  if (settings().stacking) allowed = within_limit(*this, nation, offered);
  const Levy& levy = allowed ? *allowed : offered;
  if (levy.troops.empty()) return;
  const GroupId group = form_group(nation, levy.hex).id;
  for (const UnitType type : levy.troops) add_element(nation, type, group, group);
  dossier(nation).books.raised += scenario().ap(levy.troops);
  if (settings().bare_points) pack_points(scenario(), dossier(nation), group);
}

Troops Referee::remove_picked(Seat nation) {
  Dossier& own = dossier(nation);
  Troops gone;
  for (const Element& element : own.elements) {
    if (!element.picked) continue;
    if (element.hits > 0 && scenario().unit(element.type).is_points) {
      std::ranges::copy(troops_worth(scenario(), ap_of(scenario(), element)), std::back_inserter(gone));
    } else {
      gone.push_back(element.type);
    }
  }
  std::erase_if(own.elements, [](const Element& element) { return element.picked; });
  std::erase_if(own.groups,
                [&](const Group& group) { return std::ranges::count(own.elements, group.id, &Element::group) == 0; });
  return gone;
}

Troops Referee::lose_picked(Seat nation, Loss cause) {
  Dossier& own = dossier(nation);
  const bool has_fallen = cause == Loss::battle || cause == Loss::no_retreat || cause == Loss::siege;
  int& account = has_fallen ? own.books.fallen : cause == Loss::storm ? own.books.drowned : own.books.deserted;
  account += ap_of(scenario(), own, [](const Element& element) { return element.picked; });
  Troops gone = remove_picked(nation);
  if (settings().reserve && cause != Loss::unpaid) add_to_reserve(scenario(), nation, own, gone);
  return gone;
}

void Referee::lose_elements(Seat nation, std::span<const GroupId> groups, int count, Loss cause) {
  Dossier& own = dossier(nation);
  SmallVector<Element*, 160> liable;
  for (Element& element : own.elements) {
    element.picked = false;
    if (std::ranges::count(groups, element.group) > 0) liable.push_back(&element);
  }
  std::ranges::sort(liable, {}, [&](const Element* element) { return rank_for_loss(scenario(), own, *element); });
  liable.resize(std::min(liable.size(), static_cast<std::size_t>(std::max(count, 0))));
  if (liable.empty()) return;
  for (Element* element : liable) element->picked = true;
  // C40: of bare points, an element is one block's worth, however they are packed.
  if (const auto is_kept =
          [&](const Element& each) {
            return !each.picked && scenario().unit(each.type).is_points && std::ranges::count(groups, each.group) > 0;
          };
      settings().bare_points && std::ranges::any_of(own.elements, is_kept))
    pick_points(scenario(), own, groups, count * scenario().ap(points_block));
  tell(nation, event::Lost{nation, cause, lose_picked(nation, cause)});
  clear_away_counters();
}

void Referee::give_control(Hex hex, std::optional<Seat> nation) {
  if (controller(hex) == nation) return;
  if (nation && nations_in(hex).contains(*nation) && !is_in_motion()) {
    surrender_garrison(*this, hex, *nation);
    if (submit_with_capital(*this, hex, *nation)) return;
  }
  happen(*this, Trigger::control_changes, {nation, controller(hex), hex});
  open().control[*map().site_numbers[hex]] = nation;
  if (nation) announce(event::TookControl{*nation, hex});
}

void Referee::clear_away_counters() {
  SmallVector<Counter, 8> gone;
  for (const Counter& counter : open().counters) {
    if (dossier(counter.nation).piece(counter.group) == nullptr) gone.push_back(counter);
  }
  if (!gone.empty()) show(event::Vanished{std::move(gone)});
}

void Referee::mend_counters() {
  if (stage() != Stage::orders) {
    clear_away_counters();
    return set_out_counters();
  }
  std::erase_if(open().counters,
                [&](const Counter& counter) { return !stands_for_something(dossier(counter.nation), counter); });
  for (const Seat nation : nations()) {
    for (const Element& element : dossier(nation).elements) {
      if (counter_of(*this, nation, element.counter) == nullptr)
        add_counter(open().counters, {nation, element.counter, dossier(nation).find(element.group)->hex});
    }
  }
}

void Referee::show_leap(const Move& move) {
  const event::Marched marched{event::Marched::by_rule, {move}};
  if (stage() != Stage::orders) return show(marched);
  std::vector<Counter> before = open().counters;
  // Where a group has left, the splits and merges that it took part in can no longer be hidden.
  Dossier& own = dossier(move.nation);
  for (Element& element : own.elements) {
    if (element.group == move.group || own.find(element.group)->hex == move.from) element.counter = element.group;
  }
  std::erase_if(open().counters,
                [&](const Counter& counter) { return counter.nation == move.nation && counter.group == move.group; });
  mend_counters();
  if (!heard()) return;
  if (settings().hidden_counters) return show_as_far_as_seen(*this, marched, std::move(before));
  events_.tell(Event{marched, Audience::everyone(), progress().turn, open().counters});
}

void Referee::carry_out(const Moves& moves) {
  for (const Move& move : moves) {
    if (move.from == move.to || dossier(move.nation).dummy(move.group) != nullptr) continue;
    happen(*this, Trigger::leaves, {.nation = move.nation, .hex = move.from, .group = move.group, .from = move.from});
    happen(*this, Trigger::enters, {.nation = move.nation, .hex = move.to, .group = move.group, .from = move.from});
  }
  for (const Move& move : moves) {
    Group& group = *dossier(move.nation).piece(move.group);
    group.hex = move.to;
    group.since = tick();
    group.landed = group.at_sea;
    group.came_from = group.at_sea ? std::nullopt : std::optional(move.from);
    group.at_sea = false;
  }
  // C19: a nation has been in a hex for as long as it has had anybody there.
  for (const Move& move : moves) {
    Group& group = *dossier(move.nation).piece(move.group);
    for (const Group& fellow : dossier(move.nation).groups) {
      if (fellow.hex == group.hex && !fellow.at_sea) group.since = std::min(group.since, fellow.since);
    }
  }
}

Seat Referee::draw_lots(RollPurpose purpose, SeatSet nations) {
  if (nations.size() > 1) {
    for (int face = roll(purpose, 0, static_cast<std::size_t>(nations.size())); face > 1; --face)
      nations.remove(nations.first());
  }
  return nations.first();
}

bool Referee::call_next_of(SeatSet pending) {
  if (pending.empty()) return false;
  const SeatSet lowest = least_of(pending, [&](Seat nation) { return progress().scores[index(nation)]; });
  dossier(draw_lots(RollPurpose::precedence, lowest)).called = true;
  return true;
}

void Referee::charge(Seat nation, Loss cause, int dice) {
  Dossier& own = dossier(nation);
  SmallVector<int, 8> faces(static_cast<std::size_t>(dice));
  for (int& face : faces) face = roll(RollPurpose::losses, index(nation));
  own.cause = cause;
  own.debt = std::accumulate(faces.begin(), faces.end(), 0) * settings().loss_pip;
  if (own.debt > 0) return tell(nation, event::Owed{nation, cause, std::move(faces)});
  for (Group& group : own.groups) group.liable = false;
}

}  // namespace hexumpire::campaign
