#pragma once

#include <functional>

#include "games/campaign/bots/evaluation.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"

namespace hexumpire::campaign::quick {

/// Any decision but whether to look. `believe` is called only if it matters what the enemy has.
void decide(const View& view, const std::function<Beliefs()>& believe, const Weights& weights, Actions& run);

/// Gives one group its order, or splits one off for it. Some group has no order yet.
void plot_next_order(const View& view, const HexEvaluator& evaluator, Actions& run);

/// The next declaration, answer or offer, if it has one to make.
std::optional<Action> next_dealing(const View& view, const HexEvaluator& evaluator);
/// The next purchase, building or order under a house rule, once the groups have their orders.
std::optional<Action> next_spending(const View& view, const HexEvaluator& evaluator);

/// The AP of each of the nation's groups, in their order.
using Strengths = SmallVector<int, 32>;
inline Strengths strengths_of_groups(const View& view) {
  Strengths strengths;
  for (const Group& group : view.own().groups) strengths.push_back(ap_in(view.scenario(), view.own(), group.id));
  return strengths;
}

/// The AP of the groups whose orders end there.
inline int ap_sent_to(const Dossier& own, const Strengths& strengths, Hex hex) {
  int ap = 0;
  for (std::size_t number = 0; number < strengths.size(); ++number)
    ap += own.groups[number].ordered && destination_of(own.groups[number]) == hex ? strengths[number] : 0;
  return ap;
}

}  // namespace hexumpire::campaign::quick
