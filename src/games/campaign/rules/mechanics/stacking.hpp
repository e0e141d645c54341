#pragma once

// C37: the most AP in a place, the most groups, and the most AP for a nation.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Where the group's order ends.
inline Hex destination_of(const Group& group) {
  return group.voyage.value_or(group.path.empty() ? group.hex : group.path.back());
}

/// The AP that the nation may have there. Nothing for no limit.
std::optional<int> stack_limit(const Position& position, Seat nation, const Dossier& own, Hex hex);
/// The AP that its orders leave there.
int ap_bound_for(const Scenario& scenario, const Dossier& own, Hex hex);
/// The AP that it may still raise, or a great many.
int room_for_troops(const Position& position, const Dossier& own);
/// Those that count towards the limit: all but groups of ships alone.
int field_groups(const Scenario& scenario, const Dossier& own);

/// C32, C37: whether the viewer's group may be ordered to end its move there.
Verdict check_goal(const View& view, const Group& group, Hex goal);
Verdict check_another_group(const View& view);
Verdict check_merged_size(const View& view, const Group& one, const Group& other);

/// Those of the recruits that the nation has room for, from the first. It is told of the rest.
Levy within_limit(Referee& referee, Seat nation, const Levy& levy);
/// The newest groups that are beyond the limit join the nearest of the others.
void join_surplus_groups(Referee& referee);
/// A march that later orders have left no room for becomes an order to hold.
void cancel_crowding_marches(Referee& referee);

}  // namespace hexumpire::campaign
