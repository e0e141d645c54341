#include "games/skirmish/bots/bots.hpp"
#include "games/skirmish/rules/rules.hpp"

namespace hexumpire::skirmish {

Action random_action(const View& view, Rng& rng) {
  std::vector<Action> choices;
  list_choices(view, choices);
  std::erase_if(choices, [&](const Action& action) { return is_reversal(view, action); });
  std::vector<Piece> ready;
  list_ready(view, ready);

  // Each choice but `done` is as likely as a piece.
  const bool may_end = !choices.empty() && choices.back().verb == Verb::done;
  const std::size_t others = choices.size() - (may_end ? 1 : 0);
  std::vector<Action> actions;
  while (!ready.empty()) {
    const std::size_t drawn = rng.below(ready.size() + others);
    if (drawn >= ready.size()) return choices[drawn - ready.size()];
    list_actions_of(view, ready[drawn], actions);
    if (!actions.empty()) return rng.pick(actions);
    ready.erase(ready.begin() + static_cast<std::ptrdiff_t>(drawn));
  }
  return rng.pick(choices);
}

}  // namespace hexumpire::skirmish
