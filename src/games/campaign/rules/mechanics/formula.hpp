#pragma once

// C42: battles that a formula settles.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

/// In thousandths.
struct Chances {
  int defender = 0;
  int attacker = 0;
  int draw = 0;
};
/// Strengths are in hundredths, and the defender's bonus is in percent.
Chances chance_by_formula(const Settings& settings, std::int64_t defender, std::int64_t attacker, int bonus);

/// The percent that a defender adds there: its own, the ground's and the buildings'. With no nation, the holder's.
int defenders_bonus(const Position& position, Hex hex, std::optional<Seat> nation = std::nullopt);
/// In hundredths, before any house rule.
std::int64_t strength_of(const Scenario& scenario, const LineUp& line_up, SeatSet nations);

/// Too small to be worth a table or a screen.
bool is_small_fight(const Scenario& scenario, const LineUp& line_up);
/// Whether the formula settles it if it is fought automatically.
inline bool goes_by_formula(const Scenario& scenario, const LineUp& line_up) {
  return scenario.settings.formula || is_small_fight(scenario, line_up);
}
/// Rolls for the battle, and ends it.
void fight_by_formula(Referee& referee, Battle& battle);

}  // namespace hexumpire::campaign
