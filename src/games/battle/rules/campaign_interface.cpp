#include "games/battle/rules/campaign_interface.hpp"

#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {
namespace {

constexpr const char* name_of_every_battle = "battle";
constexpr Refusal too_many{"too_many", "B3", "The battle has more nations or elements than a field can hold."};

Scenario without_a_field(const BattleSpec& spec) {
  Scenario scenario{
      .name = name_of_every_battle, .title = spec.title, .settings = spec.settings, .troops = spec.troops};
  scenario.settings.points = 0;
  scenario.settings.half_small = false;
  scenario.settings.terrain = spec.landscape;
  scenario.settings.defender = spec.defender == Side::blue ? Defender::blue : Defender::red;
  for (const Force& force : spec.forces) {
    scenario.contingents.push_back({force.nation, force.side, static_cast<std::uint8_t>(scenario.armies.size())});
    scenario.armies.push_back({force.nation, force.name.empty() ? force.nation : force.name, {}, force.recruits});
  }
  return scenario;
}

RecruitStatus recruit_status_of(Status status) {
  switch (status) {
    case Status::on_field: return RecruitStatus::stood;
    case Status::destroyed: return RecruitStatus::destroyed;
    case Status::left: return RecruitStatus::left;
    case Status::ensorcelled: return RecruitStatus::ensorcelled;
    default: return RecruitStatus::absent;
  }
}

}  // namespace

Verdict check_spec(const BattleSpec& spec) {
  if (spec.forces.size() > max_seats) return too_many;
  const Scenario scenario = without_a_field(spec);
  for (const Army& army : scenario.armies) {
    if (army.recruits.size() > most_recruits) return too_many;
    if (const Verdict refusal = check_generals(army)) return refusal;
  }
  return check_sides(scenario);
}

Scenario scenario_for(const BattleSpec& spec) {
  Scenario scenario = without_a_field(spec);
  scenario.field = draw_field_for(scenario, Rng{spec.field_seed});
  return scenario;
}

bool is_between_nations(const Scenario& scenario) {
  return scenario.name == name_of_every_battle && scenario.settings.points == 0 &&
         std::ranges::equal(scenario.armies, scenario.contingents, {}, &Army::id, &Contingent::seat);
}

Result result_of(const Scenario& scenario, const State& state) {
  Result result{victor({scenario, state.open}), std::vector<std::vector<RecruitStatus>>(scenario.contingents.size())};
  for (const Element& element : state.open.elements)
    result.statuses[index(element.nation)].push_back(recruit_status_of(element.status));
  return result;
}

}  // namespace hexumpire::battle
