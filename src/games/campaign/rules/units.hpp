#pragma once

// The kinds of troops that a campaign has: the battle's, or its own.

#include <numeric>
#include <optional>
#include <string>

#include "games/battle/rules/troops.hpp"
#include "games/campaign/rules/containers.hpp"

namespace hexumpire::campaign {

using battle::TroopType;

/// The battle's troop types keep their numbers, and a scenario's own units come after them. So a stored one can be read
/// without its scenario.
enum class UnitType : std::uint8_t {};
constexpr std::size_t index(UnitType type) { return static_cast<std::size_t>(type); }
constexpr UnitType first_own_unit{battle::troop_types + 1};
constexpr std::size_t most_unit_types = 255;

constexpr UnitType unit_of(TroopType type) { return static_cast<UnitType>(type); }
/// For a campaign with no units of its own.
constexpr TroopType troop_of(UnitType type) { return static_cast<TroopType>(type); }

using Troops = SmallVector<UnitType, 48>;

/// C8: what a spotter makes out of a figure.
enum class Silhouette : std::uint8_t { foot, mounted, large, flying };

struct Unit {
  std::string id;  ///< one word, as actions and the API write it
  std::string name;
  int ap = 0;
  battle::Arm arm = battle::Arm::foot;
  Silhouette silhouette = Silhouette::foot;
  bool can_lead = true;
  Tags tags = 0;
  int hits = 1;               ///< C41: that many destroy it
  int strength = 0;           ///< C42
  int price = 0;              ///< C46: in gold
  std::optional<int> upkeep;  ///< C45: nothing for the usual share of its price
  int carries = 0;            ///< C48: in AP
  bool is_points = false;     ///< C40: see mechanics/points.hpp

  /// C41: its AP after that many hits, rounded up.
  [[nodiscard]] int worth(int taken) const { return taken == 0 ? ap : (ap * (hits - taken) + hits - 1) / hits; }
  bool operator==(const Unit&) const = default;
};

/// C24: so many of each type, counted in elements.
struct Figures {
  std::array<int, most_unit_types> counts{};

  static Figures of(const Troops& troops) {
    Figures figures;
    for (const UnitType type : troops) ++figures[type];
    return figures;
  }
  [[nodiscard]] int operator[](UnitType type) const { return counts[index(type)]; }
  int& operator[](UnitType type) { return counts[index(type)]; }
  [[nodiscard]] int total() const { return std::accumulate(counts.begin(), counts.end(), 0); }
  /// False if there is none to take.
  bool take(UnitType type) {
    if ((*this)[type] <= 0) return false;
    --(*this)[type];
    return true;
  }
  bool operator==(const Figures&) const = default;
};

}  // namespace hexumpire::campaign
