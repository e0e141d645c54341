#pragma once

#include <functional>

#include "games/campaign/bots/assessment.hpp"

namespace hexumpire::campaign::quick {

/// Any decision but whether to look. `believe` is called only if it matters what the enemy has.
void decide(const View& view, const std::function<Beliefs()>& believe, const Temper& temper, Actions& run);

/// Gives one group its order, or splits one off for it. Some group has no order yet.
void plot_next_order(const View& view, const Assessment& assessment, Actions& run);

/// Where the group's order would leave it.
inline Hex goal_of(const Group& group) {
  return group.voyage.value_or(group.path.empty() ? group.hex : group.path.back());
}

}  // namespace hexumpire::campaign::quick
