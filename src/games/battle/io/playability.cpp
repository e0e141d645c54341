#include "games/battle/io/playability.hpp"

#include <fmt/format.h>

#include "games/battle/io/names.hpp"

namespace hexumpire::battle {
namespace {

Finding finding_of(const Refusal& refusal, Finding::Level level, const Place& place, const std::string& who) {
  std::string cause = lower_case(refusal.message.substr(0, 1)) + std::string(refusal.message.substr(1));
  cause.pop_back();
  return {level, place, who + ": " + cause, std::string(refusal.rule)};
}

bool is_in_use(const Scenario& scenario, std::size_t army) {
  return scenario.lobby || std::ranges::count(scenario.contingents, army, &Contingent::army) > 0;
}

std::vector<Square> room_of(const Scenario& scenario, const Field& field, Side side) {
  std::vector<Square> squares;
  for (std::size_t number = 0; number < field.size(); ++number) {
    const Square square = field.square(number);
    if (rows_in(side, square) <= scenario.settings.deploy_depth && !is_impassable(field.terrain(square)))
      squares.push_back(square);
  }
  return squares;
}

bool can_be_crossed(const Field& field, std::vector<Square> reached, const std::vector<Square>& goals) {
  std::vector<bool> seen(field.size());
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Square from = reached[next];
    for (const auto& [east, south] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      const Square to = square_at(from.column + east, from.row + south);
      if (!field.contains(to) || seen[field.number(to)] || is_impassable(field.terrain(to))) continue;
      seen[field.number(to)] = true;
      reached.push_back(to);
    }
  }
  return std::ranges::any_of(goals, [&](Square goal) { return seen[field.number(goal)]; });
}

void check_field(const Scenario& scenario, const Field& field, const Place& place, Findings& findings) {
  const std::array rooms = {room_of(scenario, field, Side::blue), room_of(scenario, field, Side::red)};
  for (const Side side : both_sides) {
    std::ptrdiff_t elements = 0;
    for (const Contingent& contingent : scenario.contingents) {
      if (contingent.side != side) continue;
      elements += std::ranges::count_if(scenario.armies[contingent.army].recruits, [](const Recruit& recruit) {
        return recruit.due == 0 && !waits_off_the_field(recruit.type);
      });
    }
    if (const auto room = std::ssize(rooms[index(side)]); room < elements) {
      findings.spoils(place,
                      fmt::format("{} has {} to deploy, and room for {}", title_of(scenario, side),
                                  counted(elements, "element"), room),
                      "B5");
    }
  }
  if (!can_be_crossed(field, rooms[0], rooms[1]))
    findings.spoils(place, "water or rocks cut the field in two, so troops on the ground can never meet", "B3");
}

}  // namespace

int costly_points_of(const Scenario& scenario, const Army& army) {
  int points = 0;
  for (const Recruit& recruit : army.recruits)
    points += is_costly(scenario, recruit) ? scenario.troops[recruit.type].ap : 0;
  return points;
}

void check_army(const Scenario& scenario, const Army& army, const Place& place, Findings& findings,
                Finding::Level level) {
  const std::string name = army.name.empty() ? "this army" : "the army " + in_quotes(army.name);
  const auto breaks = [&](const char* rule, const std::string& how) {
    findings.add({level, place, name + " " + how, rule});
  };
  if (const Verdict refusal = check_generals(army)) findings.add(finding_of(*refusal, level, place, name));
  const int limit = scenario.settings.points;
  const int points = points_of(scenario.troops, army);
  if (limit > 0 && points > limit) breaks("B1", fmt::format("costs {} AP, but the limit is {}", points, limit));
  if (const int costly = costly_points_of(scenario, army); scenario.settings.half_small && 2 * costly > points)
    breaks("B1", fmt::format("has {} of its {} AP in elements of 3 AP or more, which is over half", costly, points));
  const auto generals = std::ranges::count(army.recruits, true, &Recruit::general);
  if (limit > 0 && (generals - 1) * ap_for_each_general >= points)
    breaks("B2", fmt::format("has {} generals, but may have only one for each 24 AP or part", generals));
  // In a lobby any seat may choose it, so it must do for a side by itself.
  if (!scenario.lobby && scenario.contingents.size() > 2) return;
  const Scenario alone{.armies = {army}, .contingents = {{"", Side::blue}, {"", Side::red}}};
  if (const Verdict refusal = check_sides(alone)) findings.add(finding_of(*refusal, level, place, name));
}

void check_playability(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (is_in_use(scenario, number))
      check_army(scenario, scenario.armies[number], locator.item("army", number), findings);
  }
  if (const Verdict refusal = check_sides(scenario); refusal && !scenario.lobby && scenario.contingents.size() > 2)
    findings.add(finding_of(*refusal, Finding::Level::error, locator.key("army"), "these armies cannot meet"));
  if (scenario.field) check_field(scenario, *scenario.field, locator.key("field"), findings);
}

void check_spare_armies(const Scenario& scenario, const play::ErrorLocator& locator, Findings& findings) {
  for (std::size_t number = 0; number < scenario.armies.size(); ++number) {
    if (!is_in_use(scenario, number))
      check_army(scenario, scenario.armies[number], locator.item("army", number), findings, Finding::Level::spoils);
  }
}

}  // namespace hexumpire::battle
