#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/skirmish/rules/abilities.hpp"

namespace hexumpire::skirmish {

/// K4: it is shown, and does nothing.
struct UnknownAbility {
  std::string name;
  int cost = 0;
  bool operator==(const UnknownAbility&) const = default;
};

/// K3: the numbers and abilities of one kind of figure.
struct Profile {
  std::string name;
  std::string icon;
  bool hero = false;
  int points = 0;
  int move = 0;
  int attacks = 0;
  int toughness = 1;
  int wounds = 1;
  int action_points = 0;
  int ranged_dice = 0;
  int range = 0;
  std::array<std::optional<int>, ability_count> ability_costs;
  std::vector<UnknownAbility> unknown_abilities;

  [[nodiscard]] std::optional<int> cost_of(Ability ability) const { return ability_costs[index(ability)]; }
  [[nodiscard]] bool has_free(Ability ability) const { return cost_of(ability) == 0; }
  bool operator==(const Profile&) const = default;
};

struct Unit {
  std::uint16_t profile = 0;  ///< its place in Scenario::profiles
  int count = 0;
};

struct Army {
  std::string id;
  std::string name;
  std::string summary;
  std::vector<Unit> units;
};

}  // namespace hexumpire::skirmish
