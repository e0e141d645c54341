#include "games/campaign/rules/mechanics/stacking.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {
namespace {

using Limited = event::Limited;

/// C37: a group may always go where its nation will have nobody else, however large it is.
bool crowds(const Position& position, Seat nation, const Dossier& own, const Group& group, Hex goal) {
  const std::optional<int> limit = stack_limit(position, nation, own, goal);
  if (!limit || goal == group.hex) return false;
  const int ap = ap_in(position.scenario(), own, group.id);
  const int others = ap_bound_for(position.scenario(), own, goal) - (destination_of(group) == goal ? ap : 0);
  return others > 0 && others + ap > *limit;
}

/// Those with more than ships, in the order in which their oldest elements were raised.
SmallVector<GroupId, 32> groups_by_age(const Scenario& scenario, const Dossier& own) {
  SmallVector<GroupId, 32> groups;
  for (const Element& element : own.elements) {
    if (!is_ship(scenario, element.type) && std::ranges::count(groups, element.group) == 0)
      groups.push_back(element.group);
  }
  return groups;
}

void join_nearest(Referee& referee, Seat nation, GroupId surplus, std::span<const GroupId> kept) {
  Dossier& own = referee.dossier(nation);
  const grid::ByHex<int> links =
      costs_from(referee.map(), std::array{own.find(surplus)->hex}, [](Hex /*from*/, Link /*link*/) { return 1; });
  const GroupId host = std::ranges::min(kept, {}, [&](GroupId group) { return links[own.find(group)->hex]; });
  Limited joined{Limited::joined, nation, host, own.find(host)->hex};
  for (Element& element : own.elements) {
    if (element.group != surplus || is_ship(referee.scenario(), element.type)) continue;
    element.group = host;
    joined.troops.push_back(element.type);
  }
  if (find_by(own.elements, &Element::group, surplus) == nullptr)
    std::erase_if(own.groups, [&](const Group& group) { return group.id == surplus; });
  referee.tell(nation, std::move(joined));
}

}  // namespace

std::optional<int> stack_limit(const Position& position, Seat nation, const Dossier& own, Hex hex) {
  const Settings& settings = position.settings();
  if (!settings.stacking || settings.stack_ap == 0) return std::nullopt;
  return modified(position, own, Quantity::stack_limit, {.nation = nation, .hex = hex}, settings.stack_ap);
}

int ap_bound_for(const Scenario& scenario, const Dossier& own, Hex hex) {
  return ap_of(scenario, own, [&](const Element& element) { return destination_of(*own.find(element.group)) == hex; });
}

int room_for_troops(const Position& position, const Dossier& own) {
  const Settings& settings = position.settings();
  if (!settings.stacking || settings.most_ap == 0) return std::numeric_limits<int>::max();
  return std::max(0, settings.most_ap - ap_of(position.scenario(), own));
}

int field_groups(const Scenario& scenario, const Dossier& own) {
  return static_cast<int>(groups_by_age(scenario, own).size());
}

Verdict check_goal(const View& view, const Group& group, Hex goal) {
  if (is_in_quarters(view)) return no::winter_quarters;
  return unless(!view.settings().stacking || !crowds(view, view.seat(), view.own(), group, goal), no::overstacked);
}

Verdict check_another_group(const View& view) {
  const Settings& settings = view.settings();
  return unless(!settings.stacking || settings.most_groups == 0 ||
                    field_groups(view.scenario(), view.own()) < settings.most_groups,
                no::too_many_groups);
}

Verdict check_merged_size(const View& view, const Group& one, const Group& other) {
  const std::optional<int> limit = stack_limit(view, view.seat(), view.own(), one.hex);
  const auto ap = [&](const Group& group) { return ap_in(view.scenario(), view.own(), group.id); };
  return unless(!limit || ap(one) + ap(other) <= *limit, no::group_too_large);
}

Levy within_limit(Referee& referee, Seat nation, const Levy& levy) {
  if (referee.scenario().nation(nation).neutral) return levy;
  int room = room_for_troops(referee, referee.dossier(nation));
  Levy raised{levy.hex};
  Limited refused{Limited::turned_away, nation, {}, levy.hex};
  for (const UnitType type : levy.troops) {
    const bool fits = referee.scenario().ap(type) <= room;
    (fits ? raised.troops : refused.troops).push_back(type);
    if (fits) room -= referee.scenario().ap(type);
  }
  if (!refused.troops.empty()) referee.tell(nation, std::move(refused));
  return raised;
}

void join_surplus_groups(Referee& referee) {
  const auto most = static_cast<std::size_t>(referee.settings().most_groups);
  if (!referee.settings().stacking || most == 0) return;
  for (const Seat nation : referee.players()) {
    const SmallVector<GroupId, 32> groups = groups_by_age(referee.scenario(), referee.dossier(nation));
    for (std::size_t number = most; number < groups.size(); ++number)
      join_nearest(referee, nation, groups[number], {groups.data(), most});
  }
  referee.set_out_counters();
}

void cancel_crowding_marches(Referee& referee) {
  if (!referee.settings().stacking) return;
  for (const Seat nation : referee.movers()) {
    Dossier& own = referee.dossier(nation);
    const auto is_crowding = [&](const Group& group) {
      return crowds(referee, nation, own, group, destination_of(group));
    };
    // One that now holds may leave no room for another.
    for (;;) {
      const auto last = std::find_if(own.groups.rbegin(), own.groups.rend(), is_crowding);
      if (last == own.groups.rend()) break;
      referee.tell(nation, Limited{Limited::held, nation, last->id, destination_of(*last)});
      last->path.clear();
      last->voyage.reset();
    }
  }
}

}  // namespace hexumpire::campaign
