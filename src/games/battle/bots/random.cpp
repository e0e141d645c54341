#include "games/battle/bots/bots.hpp"
#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {

void decide_at_random(const View& view, Rng& rng, std::vector<Action>& run) {
  Elements elements = view.elements(view.side()).those([](ElementId /*id*/) { return true; });
  rng.shuffle(elements);
  std::vector<Action> actions;
  const auto is_idle = [&](const Action& action) { return action.verb == Verb::pick || is_reversal(view, action); };
  for (const ElementId id : elements) {
    list_choices_of(view, id, actions);
    std::erase_if(actions, is_idle);
    if (!actions.empty()) return run.push_back(rng.pick(actions));
  }
  list_other_choices(view, actions);
  std::erase_if(actions, is_idle);
  run.push_back(rng.pick(actions));
}

}  // namespace hexumpire::battle
