#pragma once

#include "games/campaign/bots/assessment.hpp"

namespace hexumpire::campaign::quick {

/// Gives one group its order, or splits one off for it. Some group has no order yet.
void plot_next_order(const View& view, const Assessment& assessment, Actions& run);

/// Where the group's order would leave it.
inline Hex goal_of(const Group& group) {
  return group.voyage.value_or(group.path.empty() ? group.hex : group.path.back());
}

/// The AP of the groups whose orders end there.
inline int ap_sent_to(const View& view, Hex hex) {
  return ap_of(view.scenario(), view.own(), [&](const Element& element) {
    const Group& group = *view.own().find(element.group);
    return group.ordered && goal_of(group) == hex;
  });
}

}  // namespace hexumpire::campaign::quick
