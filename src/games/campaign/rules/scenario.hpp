#pragma once

#include <map>
#include <memory>

#include "games/campaign/rules/map.hpp"
#include "games/campaign/rules/settings.hpp"
#include "games/campaign/rules/units.hpp"
#include "house_rules/book.hpp"

namespace hexumpire::campaign {

constexpr int most_turns = 100;
// C13, C26: the steps in which orders are carried out.
constexpr int fewest_steps = 3;
constexpr int most_steps = 6;
/// So that those picked from it fit in one word.
constexpr std::size_t longest_row = 60;
/// C55: so that its losses fit in one word.
constexpr int most_in_a_garrison = 32;
/// C56: for a nation that joins when the host says.
constexpr int joins_later = most_turns + 1;

/// Troops, and the place that they appear in.
struct Levy {
  Hex hex{};
  Troops troops;
  bool operator==(const Levy&) const = default;
};

struct Nation {
  std::string id;
  std::string name;
  std::string summary;
  std::string colour;
  std::map<UnitType, std::string> unit_names;  ///< where it has one of its own
  std::vector<Hex> centres;                    ///< the first is its capital
  std::vector<Levy> army;                      ///< a group each, at the start
  std::vector<std::vector<Levy>> rows;         ///< C4: by the face of the die, then by centre
  std::optional<Figures> figures;              ///< C24: nothing if it has as many as it needs
  bool neutral = false;                        ///< it has no seat, and comes after all that have
  int joins = 1;                               ///< C56: at the start of this turn
  std::optional<int> leaves;                   ///< the same
  // C50 to C52: at the start, as the nation's own part of the file gives them.
  SeatSet allies;
  SeatSet peace;
  SeatSet war;
  SeatSet passage;
  std::optional<Seat> overlord;
  std::optional<int> gold;  ///< C44: at the start; nothing for the usual
  Troops reserve;           ///< C49: at the start
  Troops on_sale;           ///< C46: the units that it may buy

  /// C4: a nation with no table has one row, with nothing in it.
  [[nodiscard]] bool recruits() const {
    const auto has_troops = [](const Levy& part) { return !part.troops.empty(); };
    return std::ranges::any_of(rows, [&](const auto& row) { return std::ranges::any_of(row, has_troops); });
  }
  [[nodiscard]] bool has_centre(Hex hex) const { return std::ranges::count(centres, hex) > 0; }
  bool operator==(const Nation&) const = default;
};

enum class Sight : std::uint8_t { missed, doubled, silhouette, type };

/// C12: a row of the storm table.
struct Storm {
  int dice = 0;  ///< of AP lost
  bool crosses = true;
  bool operator==(const Storm&) const = default;
};

struct Season {
  std::string name;
  bool is_winter = false;
  bool operator==(const Season&) const = default;
};

/// C43: a deed in battle that earns prestige.
struct Feat {
  std::string id;
  std::string name;
  int points = 0;
  int losses = 0;  ///< the elements that it costs the enemy
};
/// A bit for each of Scenario::feats.
using Feats = std::uint16_t;
constexpr std::size_t most_feats = 16;

/// Its place in Scenario::buildings.
enum class BuildingType : std::uint8_t {};
constexpr std::size_t index(BuildingType type) { return static_cast<std::size_t>(type); }

/// C47: what can be built.
struct BuildingKind {
  std::string id;
  std::string name;
  int price = 0;
  int gold = 0;
  int points = 0;
  int defence = 0;  ///< percent
  int militia = 0;
  bool walls = false;
  bool musters = false;
  bool supplies = false;
  Tags needs = 0;              ///< of its site
  std::vector<Hex> stands_at;  ///< at the start
};

/// C57 to C59. The masks have a bit for each Trigger, Quantity and Deed that any rule is for.
struct HouseRules : house_rules::Book {
  std::uint32_t triggers = 0;
  std::uint32_t quantities = 0;
  std::uint32_t deeds = 0;
};

struct Scenario {
  std::string name;
  std::string title;
  std::string summary;
  Settings settings;
  Map map;
  int march_bonus = 0;  ///< the most that house rules can add to a march
  std::vector<Nation> nations;
  std::vector<std::string> tags;  ///< of units and sites

  std::vector<Unit> units;  ///< by type, from `first_unit`
  UnitType first_unit{};
  /// The AP that stand for one of the battle rules', in which an ordinary element is worth two.
  int scale = 1;
  UnitType militia_unit = unit_of(TroopType::hordes);
  std::vector<Feat> feats;
  std::vector<BuildingKind> buildings;
  battle::TroopTable troops;
  battle::Settings battle_settings;

  // By the face of the die.
  std::vector<Sight> sights = {Sight::missed,     Sight::doubled, Sight::silhouette,
                               Sight::silhouette, Sight::type,    Sight::type};
  std::vector<Storm> storms = {{1, false}, {0, false}, {}, {}, {}, {}};

  std::vector<Season> seasons;  ///< a turn each; empty if the campaign has none
  Tags victory_tag = 0;         ///< C39: that of the sites that win it, if any

  /// C55: by site, with nothing for one that names none. Empty if the campaign has no garrisons.
  std::vector<std::optional<Troops>> garrisons;
  std::optional<Seat> locals;  ///< the neutral power that has the garrisons of sites that nobody holds

  HouseRules house;

  std::vector<std::string> warnings;

  // These serve only while it is read from a file.
  std::vector<std::string> chosen_settings;    ///< by the file, or by whoever starts the game
  std::shared_ptr<const Scenario> price_list;  ///< C40: the units that bare points may be written in
  [[nodiscard]] bool has_chosen(std::string_view setting) const {
    return std::ranges::count(chosen_settings, setting) > 0;
  }

  [[nodiscard]] const Nation& nation(Seat seat) const { return nations[index(seat)]; }
  /// The neutral ones included.
  [[nodiscard]] SeatSet all_nations() const { return SeatSet::from_bits((1U << nations.size()) - 1); }
  /// C54: the nations that have a seat.
  [[nodiscard]] SeatSet seats() const {
    std::size_t count = nations.size();
    while (count > 0 && nations[count - 1].neutral) --count;
    return SeatSet::from_bits((1U << count) - 1);
  }

  /// C11, C26: the longest march that may use a link of that kind, for troops with foot or mounted among them.
  [[nodiscard]] int allowance(LinkKind link_kind, bool any_foot, bool any_mounted) const;
  /// C13, C26: in a turn. There are enough for the longest march.
  [[nodiscard]] int steps() const;

  [[nodiscard]] bool has_own_units() const { return first_unit == first_own_unit; }
  [[nodiscard]] bool has(UnitType type) const { return index(type) - index(first_unit) < units.size(); }
  [[nodiscard]] Troops unit_types() const;
  [[nodiscard]] const Unit& unit(UnitType type) const { return units[index(type) - index(first_unit)]; }
  [[nodiscard]] Unit& unit(UnitType type) { return units[index(type) - index(first_unit)]; }
  [[nodiscard]] const BuildingKind& building(BuildingType type) const { return buildings[index(type)]; }
  /// What that nation calls it.
  [[nodiscard]] const std::string& name_of(Seat seat, UnitType type) const;
  [[nodiscard]] int ap(UnitType type) const { return unit(type).ap; }
  [[nodiscard]] int ap(const Troops& types) const;
  [[nodiscard]] Silhouette silhouette(UnitType type) const { return unit(type).silhouette; }
  /// C26: whether the word is one of the unit's tags, or its id, or "flying" for one that flies.
  [[nodiscard]] bool answers_to(UnitType type, std::string_view word) const;
  /// C6: a row's parts as one list.
  [[nodiscard]] Troops whole_row(Seat seat, int face) const;
};

}  // namespace hexumpire::campaign
