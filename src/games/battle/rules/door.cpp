#include "games/battle/rules/door.hpp"

#include "games/battle/rules/rules.hpp"

namespace hexumpire::battle {
namespace {

constexpr const char* name_of_every_battle = "battle";
constexpr Refusal too_many{"too_many", "B3", "The battle has more nations or elements than a field can hold."};

Scenario without_a_field(const SetUp& set_up) {
  Scenario scenario{
      .name = name_of_every_battle, .title = set_up.title, .settings = set_up.settings, .troops = set_up.troops};
  scenario.settings.points = 0;
  scenario.settings.half_small = false;
  scenario.settings.terrain = set_up.landscape;
  scenario.settings.defender = set_up.defender == Side::blue ? Defender::blue : Defender::red;
  for (const Force& force : set_up.forces) {
    scenario.contingents.push_back({force.nation, force.side, static_cast<std::uint8_t>(scenario.armies.size())});
    scenario.armies.push_back({force.nation, force.name.empty() ? force.nation : force.name, {}, force.recruits});
  }
  return scenario;
}

Fate fate_of(Status status) {
  switch (status) {
    case Status::on_field: return Fate::stood;
    case Status::destroyed: return Fate::destroyed;
    case Status::left: return Fate::left;
    case Status::ensorcelled: return Fate::ensorcelled;
    default: return Fate::absent;
  }
}

}  // namespace

Verdict check_set_up(const SetUp& set_up) {
  if (set_up.forces.size() > max_seats) return too_many;
  const Scenario scenario = without_a_field(set_up);
  for (const Army& army : scenario.armies) {
    if (army.recruits.size() > most_recruits) return too_many;
    if (const Verdict refusal = check_generals(army)) return refusal;
  }
  return check_sides(scenario);
}

Scenario scenario_for(const SetUp& set_up) {
  Scenario scenario = without_a_field(set_up);
  std::array<int, 2> points{};
  for (const Contingent& contingent : scenario.contingents)
    points[index(contingent.side)] += points_of(scenario.troops, scenario.armies[contingent.army]);
  scenario.field = draw_field(set_up.landscape, field_width(std::max(points[0], points[1])), Rng{set_up.field_seed});
  return scenario;
}

bool is_between_nations(const Scenario& scenario) {
  return scenario.name == name_of_every_battle && scenario.settings.points == 0 &&
         std::ranges::equal(scenario.armies, scenario.contingents, {}, &Army::id, &Contingent::seat);
}

Result result_of(const Scenario& scenario, const State& state) {
  Result result{victor({scenario, state.open}), std::vector<std::vector<Fate>>(scenario.contingents.size())};
  for (const Element& element : state.open.elements)
    result.fates[index(element.nation)].push_back(fate_of(element.status));
  return result;
}

}  // namespace hexumpire::battle
