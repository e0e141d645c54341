#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/refusal.hpp"
#include "core/seat.hpp"
#include "games/battle/rules/field.hpp"

namespace hexumpire::battle {

using hexumpire::index;

/// Blue holds the south edge, and Red the north.
enum class Side : std::uint8_t { blue, red };

constexpr std::array<Side, 2> both_sides = {Side::blue, Side::red};
constexpr std::size_t index(Side side) { return static_cast<std::size_t>(side); }
constexpr Side other(Side side) { return side == Side::blue ? Side::red : Side::blue; }
/// Towards the enemy's edge.
constexpr Facing forward(Side side) { return side == Side::blue ? Facing::N : Facing::S; }
/// 1 for a square on the side's own edge.
constexpr int rows_in(Side side, Square square) {
  return side == Side::blue ? field_depth - square.row : square.row + 1;
}
constexpr int row_at(Side side, int rows_in) { return side == Side::blue ? field_depth - rows_in : rows_in - 1; }

enum class Defender : std::uint8_t { roll, blue, red };

/// io/settings.cpp says what each one is.
struct Settings {
  int points = 24;
  bool half_small = true;
  Landscape terrain = Landscape::farmland;
  Defender defender = Defender::roll;
  int bounds = 24;
  int deploy_depth = 6;
  int command_range = 12;
  int hidden_command_range = 6;
  int shooters_range = 2;
  int artillery_range = 5;
  int spell_range = 6;
  int flee = 6;
};

/// One element, as an army list has it.
struct Recruit {
  std::string name;
  TroopType type{};
  bool general = false;
  /// B2: the general whom it follows until its player says otherwise, counted from 0 among its army's.
  std::optional<int> command;
  int due = 0;  ///< B6: the bound on which it comes; 0 if it is there from the start
  bool militia = false;
};

struct Army {
  std::string id;
  std::string name;
  std::string summary;
  std::vector<Recruit> recruits;
};

/// What one seat brings.
struct Contingent {
  std::string seat;
  Side side{};
  std::uint8_t army = 0;  ///< its place in Scenario::armies, unless the lobby picks another
};

constexpr std::size_t most_recruits = 500;  ///< in one army

struct Scenario {
  std::string name;
  std::string title;
  std::string summary;
  Settings settings;
  TroopTable troops;
  std::vector<Army> armies;
  std::vector<Contingent> contingents;  ///< by seat
  std::optional<Field> field;           ///< if it is not to be drawn afresh for each game
  bool lobby = false;
  std::vector<std::string> warnings;
};

int points_of(const TroopTable& troops, const Army& army);
/// B3, B4: a random field that is wide enough for the seats' armies.
Field draw_field_for(const Scenario& scenario, Rng rng);

/// B2: what is wrong with the army's generals, if anything.
Verdict check_generals(const Army& army);
/// B2, B6: the same for the seats' armies taken together.
Verdict check_sides(const Scenario& scenario);

}  // namespace hexumpire::battle
