#pragma once

#include <algorithm>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include <boost/container/small_vector.hpp>

#include "core/seat.hpp"
#include "games/battle/rules/campaign_interface.hpp"
#include "grid/hex_grid.hpp"

namespace hexumpire::campaign {

using battle::Landscape;
using battle::TroopType;
using grid::Hex;
using grid::index;
using hexumpire::index;

constexpr std::size_t most_nations = 8;
constexpr int most_turns = 100;
/// C13: the steps in which orders are carried out.
constexpr int steps_in_a_turn = 3;
/// So that those picked from it fit in one word.
constexpr std::size_t longest_row = 60;

template <class Value>
using ByNation = std::array<Value, most_nations>;
/// A list that needs no allocation while it is of an ordinary length, so that playouts make none.
template <class Item, std::size_t Ordinary>
using SmallVector = boost::container::small_vector<Item, Ordinary>;
using Troops = SmallVector<TroopType, 48>;
using Hexes = SmallVector<Hex, 24>;

template <class Items, class Test>
void drop_if(Items& items, const Test& holds) {
  items.erase(std::remove_if(items.begin(), items.end(), holds), items.end());
}

/// The first item whose member has that value, or null.
auto find_by(auto& items, auto member, auto value) -> decltype(items.data()) {
  const auto item = std::ranges::find(items, value, member);
  return item == items.end() ? nullptr : &*item;
}

template <class Test>
SeatSet nations_where(SeatSet nations, const Test& holds) {
  SeatSet found;
  for (const Seat nation : nations) {
    if (holds(nation)) found.add(nation);
  }
  return found;
}

/// C1: a named hex, which may be a port, a centre or worth points.
struct Site {
  std::string name;
  Hex hex{};
  bool port = false;
  ByNation<int> points{};     ///< C22: scored each turn for controlling it
  std::optional<Seat> owner;  ///< C3: at the start

  [[nodiscard]] bool is_victory_hex() const { return points != ByNation<int>{}; }
  bool operator==(const Site&) const = default;
};

/// C1: the land, the roads and the sites.
struct Map {
  grid::HexGrid grid;
  grid::ByHex<std::optional<Landscape>> land;  ///< nothing for the sea
  grid::ByHex<grid::DirectionSet> roads;
  std::vector<Site> sites;

  // These follow from the rest: see precompute().
  grid::ByHex<std::optional<std::uint16_t>> site_numbers;
  std::vector<grid::ByHex<int>> distances;  ///< by site: hexes overland
  std::vector<grid::ByHex<int>> marches;    ///< the same, with a step off the road counted twice

  [[nodiscard]] bool is_land(Hex hex) const { return land[hex].has_value(); }
  [[nodiscard]] const Site* site_at(Hex hex) const { return site_numbers[hex] ? &sites[*site_numbers[hex]] : nullptr; }
  /// In the order of their numbers.
  [[nodiscard]] Hexes land_beside(Hex hex) const;
};

void precompute(Map& map);

/// Troops, and the hex that they appear in.
struct Levy {
  Hex hex{};
  Troops troops;
  bool operator==(const Levy&) const = default;
};

/// C24: so many of each type, counted in elements.
struct Figures {
  std::array<int, battle::troop_types> counts{};

  static Figures of(const Troops& troops) {
    Figures figures;
    for (const TroopType type : troops) ++figures[type];
    return figures;
  }
  [[nodiscard]] int operator[](TroopType type) const { return counts[static_cast<std::size_t>(type)]; }
  int& operator[](TroopType type) { return counts[static_cast<std::size_t>(type)]; }
  [[nodiscard]] int total() const { return std::accumulate(counts.begin(), counts.end(), 0); }
  /// False if there is none to take.
  bool take(TroopType type) {
    if ((*this)[type] <= 0) return false;
    --(*this)[type];
    return true;
  }
  bool operator==(const Figures&) const = default;
};

struct Nation {
  std::string id;
  std::string name;
  std::string summary;
  std::string colour;
  std::array<std::string, battle::troop_types> troop_names;
  std::vector<Hex> centres;
  std::vector<Levy> army;               ///< a group each, at the start
  std::vector<std::vector<Levy>> rows;  ///< C4: by the face of the die, then by centre
  std::optional<Figures> figures;       ///< C24: nothing if it has as many as it needs

  [[nodiscard]] const std::string& name_of(TroopType type) const { return troop_names[static_cast<std::size_t>(type)]; }
  bool operator==(const Nation&) const = default;
};

/// C8: what a spotter makes out of a figure.
enum class Silhouette : std::uint8_t { foot, mounted, large, flying };
enum class Sight : std::uint8_t { missed, doubled, silhouette, type };

/// C12: a row of the storm table.
struct Storm {
  int dice = 0;  ///< of AP lost
  bool crosses = true;
  bool operator==(const Storm&) const = default;
};

/// C9: the three ways to spot.
enum class Spotting : std::uint8_t { glimpse, report, table };
/// C20: how a battle is fought. `any` is a nation's answer alone: it leaves the choice to the others.
enum class Way : std::uint8_t { ask, table, screen, automatic, any };
/// What becomes of a nation that misses a deadline.
enum class Missing : std::uint8_t { hold, quick };

/// io/settings.cpp says what each one is.
struct Settings {
  int turns = 8;
  Spotting spotting = Spotting::glimpse;
  int spotting_seconds = 30;
  int min_group = 6;
  int cross_country = 1;
  int road_foot = 2;
  int road_mounted = 3;
  int sea_lift = 12;
  int desertion = 4;
  int one_step_late = 4;
  int two_steps_late = 7;
  int militia = 4;
  int general_ap = 24;
  Way battles = Way::ask;
  int order_minutes = 0;
  int choice_minutes = 0;
  int battle_minutes = 0;
  Missing missing = Missing::hold;
};

/// C8: a table with the obvious silhouette of each type.
std::array<Silhouette, battle::troop_types> silhouettes_in(const battle::TroopTable& troops);

struct Scenario {
  std::string name;
  std::string title;
  std::string summary;
  Settings settings;
  Map map;
  std::vector<Nation> nations;
  battle::TroopTable troops;
  battle::Settings battle_settings;
  std::array<Silhouette, battle::troop_types> silhouettes = silhouettes_in(troops);
  // By the face of the die.
  std::vector<Sight> sights = {Sight::missed,     Sight::doubled, Sight::silhouette,
                               Sight::silhouette, Sight::type,    Sight::type};
  std::vector<Storm> storms = {{1, false}, {0, false}, {}, {}, {}, {}};
  std::vector<std::string> warnings;

  [[nodiscard]] const Nation& nation(Seat seat) const { return nations[index(seat)]; }
  [[nodiscard]] SeatSet seats() const {
    return SeatSet::from_bits(static_cast<std::uint16_t>((1U << nations.size()) - 1));
  }
  [[nodiscard]] int ap(TroopType type) const { return troops[type].ap; }
  [[nodiscard]] int ap(const Troops& types) const;
  [[nodiscard]] Silhouette silhouette(TroopType type) const { return silhouettes[static_cast<std::size_t>(type)]; }
  /// C6: a row's parts as one list.
  [[nodiscard]] Troops whole_row(Seat seat, int face) const;
};

}  // namespace hexumpire::campaign
