#include "games/battle/rules/scenario.hpp"

#include "games/battle/rules/refusals.hpp"

namespace hexumpire::battle {

int points_of(const TroopTable& troops, const Army& army) {
  int points = 0;
  for (const Recruit& recruit : army.recruits) points += troops[recruit.type].ap;
  return points;
}

Field draw_field_for(const Scenario& scenario, Rng rng) {
  std::array<int, 2> points{};
  for (const Contingent& contingent : scenario.contingents) {
    if (contingent.army < scenario.armies.size())
      points[index(contingent.side)] += points_of(scenario.troops, scenario.armies[contingent.army]);
  }
  return draw_field(scenario.settings.terrain, field_width(std::ranges::max(points)), rng);
}

Verdict check_generals(const Army& army) {
  const auto generals = std::ranges::count(army.recruits, true, &Recruit::general);
  for (const Recruit& recruit : army.recruits) {
    if (recruit.general && !can_be_general(recruit.type)) return no::unfit_general;
    if (generals == 0 && can_be_general(recruit.type)) return no::no_general;
    if (recruit.command && (*recruit.command < 0 || *recruit.command >= generals)) return no::no_such_command;
  }
  return std::nullopt;
}

Verdict check_sides(const Scenario& scenario) {
  for (const Side side : both_sides) {
    const Recruit* chief = nullptr;
    bool anyone_starts = false;
    bool anyone_fit_starts = false;
    for (const Contingent& contingent : scenario.contingents) {
      if (contingent.side != side) continue;
      for (const Recruit& recruit : scenario.armies[contingent.army].recruits) {
        if (chief == nullptr && recruit.general) chief = &recruit;
        anyone_starts = anyone_starts || recruit.due == 0;
        anyone_fit_starts = anyone_fit_starts || (recruit.due == 0 && can_be_general(recruit.type));
      }
    }
    if (!anyone_starts) return no::empty_side;
    if (chief != nullptr && chief->due > 0 && anyone_fit_starts) return no::late_chief;
  }
  return std::nullopt;
}

}  // namespace hexumpire::battle
