// The quick bot's turn: look, mass, treat, plot, spend, say who would withdraw, commit. It draws nothing at random, so
// that a hint follows on from the last.

#include "games/campaign/bots/quick.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/secret_placing.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// All that stands together is one group, until a task calls for part of it.
std::optional<Action> next_merge(const View& view) {
  if (view.own().has_split) return std::nullopt;
  for (const Group& group : view.own().groups) {
    for (const Group& other : view.own().groups) {
      if (other.id <= group.id || other.hex != group.hex || group.ordered || other.ordered ||
          check_merged_size(view, group, other))
        continue;
      Action merge = about(view, Verb::merge, group.id);
      merge.other = other.id;
      return merge;
    }
  }
  return std::nullopt;
}

/// It leaves alone a truce or an "ask me" that a player has set.
void plot_stances(const View& view, const HexEvaluator& evaluator, Actions& run) {
  const Strengths strengths = strengths_of_groups(view);
  for (const Group& group : view.own().groups) {
    const Hex goal = destination_of(group);
    const int sent = ap_sent_to(view.own(), strengths, goal);
    for (const Seat enemy : view.nations()) {
      const Stance now = group.stances[index(enemy)];
      if (enemy == view.seat() || group.instructed.contains(enemy) || now == Stance::truce || now == Stance::ask)
        continue;
      Action action = about(view, Verb::stance, group.id);
      action.nation = enemy;
      if (evaluator.should_withdraw(goal, sent, evaluator.danger_from(enemy, goal))) action.stance = Stance::withdraw;
      if (action.stance != now) run.push_back(action);
    }
  }
}

/// C30: a group that is behind the front goes to the site that is nearest to it.
std::optional<Action> next_placing(const View& view, const HexEvaluator& evaluator) {
  if (!is_a_turn_for_placing(view) || view.own().has_split) return std::nullopt;
  for (const Group& group : view.own().groups) {
    if (group.ordered || group.placed) continue;
    std::optional<Action> best;
    int least = evaluator.marches_to_the_front(group.hex);
    Action placing = about(view, Verb::deploy, group.id);
    for (const Hex base : bases_of(view, view.seat())) {
      placing.hex = base;
      const int marches = evaluator.marches_to_the_front(base);
      if (marches >= least || check_placing(view, placing)) continue;
      least = marches;
      best = placing;
    }
    if (best) return best;
  }
  return std::nullopt;
}

/// C34, C35: a group shelters from a much stronger enemy, and guards against those that it could beat.
void plot_postures(const View& view, const HexEvaluator& evaluator, Actions& run) {
  const Strengths strengths = strengths_of_groups(view);
  for (const Group& group : view.own().groups) {
    const Hex goal = destination_of(group);
    const double ap = ap_sent_to(view.own(), strengths, goal);
    const auto set = [&](Verb verb, bool Posture::* part, bool yes) {
      if (!(group.posted.*part) && group.posture.*part != yes) run.emplace_back(about(view, verb, group.id)).yes = yes;
    };
    const double danger = evaluator.greatest_danger(goal);
    if (view.settings().sieges)
      set(Verb::shelter, &Posture::shelters,
          has_walls(view, goal) && is_friendly(view, view.seat(), goal) && danger > 1.5 * ap);
    if (view.settings().relief)
      set(Verb::guard, &Posture::guards, danger < 1.2 * ap && ap >= 8 * view.scenario().scale);
  }
}

void plot(const View& view, const HexEvaluator& evaluator, Actions& run) {
  if (const std::optional<Action> dealing = next_dealing(view, evaluator)) return run.push_back(*dealing);
  if (const std::optional<Action> placing = next_placing(view, evaluator)) return run.push_back(*placing);
  if (!std::ranges::all_of(view.own().groups, &Group::ordered)) return plot_next_order(view, evaluator, run);
  if (const std::optional<Action> spending = next_spending(view, evaluator)) return run.push_back(*spending);
  if (view.settings().sieges || view.settings().relief) plot_postures(view, evaluator, run);
  plot_stances(view, evaluator, run);
  run.push_back({Verb::commit});
}

int ap_standing_in(const View& view, Hex hex) {
  return ap_of(view.scenario(), view.own(), [&](const Element& element) {
    const Group& group = *view.own().find(element.group);
    return group.hex == hex && !group.at_sea;
  });
}

Action meet(const View& view, const HexEvaluator& evaluator) {
  const Hex hex = view.own().open_parley()->hex;
  const double expected = evaluator.value_of_battle(
      hex, ap_standing_in(view, hex), evaluator.enemies_in(hex, view.nations()), view.controller(hex) == view.seat());
  return {.verb = expected > 0 ? Verb::fight : Verb::truce, .hex = hex};
}

Action face_attack(const View& view, const HexEvaluator& evaluator) {
  const Parley& parley = *view.own().first_attack();
  if (!evaluator.should_withdraw(parley.hex, ap_standing_in(view, parley.hex),
                                 evaluator.enemies_in(parley.hex, parley.fighters)))
    return {.verb = Verb::stand, .hex = parley.hex};
  return {.verb = Verb::withdraw,
          .hex = parley.hex,
          .to = safest_of(view, view.hexes_to_withdraw_to(view.seat(), parley.hex))};
}

}  // namespace

void decide(const View& view, const std::function<Beliefs()>& believe, const Weights& weights, Actions& run) {
  switch (question_in(view)) {
    case Question::orders:
      if (const std::optional<Action> merge = next_merge(view)) return run.push_back(*merge);
      return plot(view, {view, believe(), weights}, run);
    case Question::meeting: return run.push_back(meet(view, {view, believe(), weights}));
    case Question::withdrawal: return run.push_back(face_attack(view, {view, believe(), weights}));
    default: return run.push_back(default_answer(view));
  }
}

}  // namespace hexumpire::campaign::quick
