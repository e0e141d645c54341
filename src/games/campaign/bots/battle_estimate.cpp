#include "games/campaign/bots/evaluation.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// Many battles are over before the late troops have come up.
constexpr double share_of_the_late = 0.5;

}  // namespace

Action estimate_battle(const Scenario& scenario, const State& state, Seat favourite, double strength_factor, Rng& rng) {
  const Battle& battle = *std::ranges::find(state.open.battles, false, &Battle::over);
  const LineUp& line_up = *std::ranges::find(state.line_ups, battle.key, &LineUp::battle);
  const auto weight_of = [](const Combatant& each) { return each.due == 0 ? 1 : share_of_the_late; };
  std::array<double, 2> ap{};
  for (const Combatant& each : line_up.combatants) ap[index(each.role)] += weight_of(each) * ap_of(scenario, each);
  const auto might = [&](Role role) {
    return ap[index(role)] * (battle.sides[index(role)].contains(favourite) ? strength_factor : 1);
  };
  const bool holds = rng.fraction() < chance_of_winning(might(Role::defender), might(Role::attacker));
  const Role winner = holds ? Role::defender : Role::attacker;

  Action outcome{.verb = Verb::outcome, .battle = battle.key, .claim = holds ? Claim::defender : Claim::attacker};
  const double toll = toll_of_battle(ap[0], ap[1]);
  for (const Combatant& each : line_up.combatants) {
    const double risk = weight_of(each) * (each.role == winner ? toll / 2 : toll) / ap[index(each.role)];
    outcome.fates.push_back(rng.fraction() < risk ? Fate::destroyed : Fate::stands);
  }
  return outcome;
}

}  // namespace hexumpire::campaign::quick
