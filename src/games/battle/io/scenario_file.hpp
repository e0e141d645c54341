#pragma once

// The scenario format of docs/scenarios.md. What is read is whole only if there were no errors.

#include "formats/document.hpp"
#include "games/battle/rules/state.hpp"
#include "play/scenario_file.hpp"

namespace hexumpire::battle {

constexpr int narrowest_field = 8;

/// A number in a row of the troop table, under its key in `[troops]`.
struct TroopNumber {
  std::string_view key;
  int& (*of)(Troop&);
  int least;
  int most;
};
inline constexpr std::array<TroopNumber, 6> troop_numbers = {{
    {"ap", [](Troop& troop) -> int& { return troop.ap; }, 1, 99},
    {"v_foot", [](Troop& troop) -> int& { return troop.v_foot; }, 0, 20},
    {"v_others", [](Troop& troop) -> int& { return troop.v_others; }, 0, 20},
    {"road", [](Troop& troop) -> int& { return troop.speeds.road; }, 1, 24},
    {"good", [](Troop& troop) -> int& { return troop.speeds.good; }, 1, 24},
    {"bad", [](Troop& troop) -> int& { return troop.speeds.bad; }, 0, 24},
}};

bool is_seat_name(std::string_view name);

Scenario read_scenario(const formats::Node& written, const formats::Folder& folder, Findings& findings);

/// `[[seat]]`, or Blue and Red.
std::vector<Contingent> read_seats(const formats::Node& file, Findings& findings);
/// `[troops]`, `[field]` and `[settings]`, once the scenario has its seats and armies.
void read_changes(Scenario& scenario, const formats::Node& file, Findings& findings);
/// Throws InputError.
Square read_square(const Field& field, const formats::Node& node);

/// Gives the seat an army of its own. Throws InputError for an unknown seat.
void bring_army(Scenario& scenario, const std::string& seat, const play::ArmyList& list, Findings& findings);
Json draft_scenario(const play::ScenarioFiles& files);

// case_file.cpp
/// The position of a rule case (docs/cases.md). `scenario` is the one that it names, or empty, and gets the case's
/// changes. Throws InputError.
State read_case_position(Scenario& scenario, const formats::Node& file);

}  // namespace hexumpire::battle
