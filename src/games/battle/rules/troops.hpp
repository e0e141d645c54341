#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace hexumpire::battle {

/// A stronghold is no troop, but it has a row of the table so that it can be fought like one.
enum class TroopType : std::uint8_t {
  god,
  dragon,
  airboat,
  flyers,
  aerial_hero,
  hero,
  paladin,
  knights,
  riders,
  behemoth,
  beasts,
  blades,
  spears,
  shooters,
  warband,
  artillery,
  hordes,
  lurkers,
  sneakers,
  magician,
  cleric,
  stronghold,
};
constexpr std::size_t troop_types = static_cast<std::size_t>(TroopType::stronghold);

/// The rule book's "class".
enum class Arm : std::uint8_t { aerial, mounted, foot };
enum class Going : std::uint8_t { road, good, bad };

/// Squares in a move. 0 bars that going.
struct Speeds {
  int road = 0;
  int good = 0;
  int bad = 0;

  [[nodiscard]] constexpr int in(Going going) const {
    if (going == Going::road) return road;
    return going == Going::good ? good : bad;
  }
  bool operator==(const Speeds&) const = default;
};

struct Troop {
  int ap = 0;
  Arm arm = Arm::foot;
  int v_foot = 0;  ///< or a stronghold
  int v_others = 0;
  Speeds speeds;
  bool operator==(const Troop&) const = default;
};

struct TroopTable {
  /// As published.
  std::array<Troop, troop_types + 1> rows = {{
      {4, Arm::aerial, 6, 6, {12, 12, 12}},  // god
      {4, Arm::aerial, 6, 6, {12, 12, 12}},  // dragon
      {3, Arm::aerial, 5, 3, {5, 5, 5}},     // airboat
      {2, Arm::aerial, 2, 2, {12, 12, 12}},  // flyers
      {6, Arm::aerial, 5, 5, {12, 12, 12}},  // aerial hero
      {4, Arm::mounted, 5, 5, {5, 5, 2}},    // hero
      {4, Arm::mounted, 6, 6, {5, 5, 2}},    // paladin
      {2, Arm::mounted, 3, 4, {4, 3, 2}},    // knights
      {2, Arm::mounted, 3, 3, {5, 5, 2}},    // riders
      {4, Arm::mounted, 4, 5, {4, 3, 2}},    // behemoth
      {2, Arm::mounted, 3, 4, {4, 4, 4}},    // beasts
      {2, Arm::foot, 5, 3, {4, 2, 2}},       // blades
      {2, Arm::foot, 4, 4, {4, 2, 2}},       // spears
      {2, Arm::foot, 3, 4, {4, 2, 2}},       // shooters
      {2, Arm::foot, 3, 3, {4, 3, 3}},       // warband
      {3, Arm::foot, 4, 4, {3, 2, 0}},       // artillery
      {1, Arm::foot, 2, 2, {4, 2, 2}},       // hordes
      {1, Arm::foot, 2, 2, {2, 2, 2}},       // lurkers
      {3, Arm::foot, 5, 3, {4, 3, 3}},       // sneakers
      {4, Arm::foot, 4, 4, {5, 5, 2}},       // magician
      {3, Arm::foot, 4, 4, {4, 2, 2}},       // cleric
      {0, Arm::foot, 6, 6, {}},              // stronghold
  }};

  [[nodiscard]] const Troop& operator[](TroopType type) const { return rows[static_cast<std::size_t>(type)]; }
  [[nodiscard]] Troop& operator[](TroopType type) { return rows[static_cast<std::size_t>(type)]; }
};

template <class... Types>
constexpr bool is_any(TroopType type, Types... types) {
  return ((type == types) || ...);
}

constexpr bool is_hero(TroopType type) { return is_any(type, TroopType::hero, TroopType::aerial_hero); }
/// B5: the types that are not deployed, but brought on by PIPs.
constexpr bool waits_off_the_field(TroopType type) {
  return is_any(type, TroopType::god, TroopType::dragon, TroopType::lurkers);
}
/// B2: the types that may lead a command.
constexpr bool can_be_general(TroopType type) {
  return !waits_off_the_field(type) && !is_any(type, TroopType::paladin, TroopType::sneakers);
}

}  // namespace hexumpire::battle
