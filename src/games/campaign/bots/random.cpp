#include <functional>

#include "games/campaign/bots/bots.hpp"
#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/rules.hpp"

namespace hexumpire::campaign {
namespace {

/// It disbands troops only now and then.
Actions spending_among(const Actions& actions, Rng& rng) {
  const bool disbands = std::ranges::count(actions, Verb::disband, &Action::verb) > 0 && rng.below(20) == 0;
  Actions spending;
  std::ranges::copy_if(actions, std::back_inserter(spending), [&](const Action& action) {
    return action.verb == Verb::buy || action.verb == Verb::build || (disbands && action.verb == Verb::disband);
  });
  return spending;
}

}  // namespace

void decide_at_random(const View& view, Rng& rng, Actions& run) {
  // How a battle is fought is for people to say, and a bot makes up no result for a table.
  if (question_in(view) == Question::battles) return run.push_back(default_answer(view));
  Actions actions;
  list_actions(view, actions);
  if (question_in(view) == Question::orders) {
    if (Actions spending = spending_among(actions, rng); !spending.empty() && rng.below(4) > 0)
      return run.push_back(rng.pick(spending));
    // Now and then it deals with another nation.
    const auto is_dealing = [](const Action& action) {
      return action.verb >= Verb::relation && action.verb <= Verb::demand;
    };
    if (std::ranges::any_of(actions, is_dealing) && rng.below(6) == 0) {
      std::erase_if(actions, std::not_fn(is_dealing));
      return run.push_back(rng.pick(actions));
    }
    const auto is_an_act = [](const Action& action) { return action.verb == Verb::act; };
    if (std::ranges::any_of(actions, is_an_act) && rng.below(6) == 0) {
      std::erase_if(actions, std::not_fn(is_an_act));
      return run.push_back(rng.pick(actions));
    }
    // Each group gets an order before it commits.
    const Group* idle = find_by(view.own().groups, &Group::ordered, false);
    for (const Dummy& dummy : view.own().dummies) idle = dummy.scrapped || dummy.group.ordered ? idle : &dummy.group;
    if (idle == nullptr) return run.push_back({Verb::commit});
    std::erase_if(actions, [&](const Action& action) {
      if (action.verb == Verb::pick) return view.own().find(action.element)->group != idle->id;
      return action.verb != Verb::split && action.group != idle->id;
    });
  }
  run.push_back(rng.pick(actions));
}

}  // namespace hexumpire::campaign
