#pragma once

// One roll between two fighters (B19 to B22), apart from any board. The game, the bots and the calculator all ask this.

#include <utility>

#include <boost/container/static_vector.hpp>

#include "games/battle/rules/field.hpp"

namespace hexumpire::battle {

/// An exchange is a shot whose target shoots back.
enum class Mode : std::uint8_t { close_combat, shot, exchange, spell };

struct Fighter {
  TroopType type{};
  Terrain terrain = Terrain::open;
  bool general = false;
  bool demoralised = false;
  bool charged = false;       ///< it moved into this contact in this bound
  bool supported = false;     ///< one of its own type stands directly behind, facing the same way, out of bad going
  int flanks = 0;             ///< those that are overlapped or contacted
  bool rear = false;          ///< it is contacted
  int aid_against = 0;        ///< enemies that aid the shot, the spell or the assault on it
  bool warded = false;        ///< the spell at it passes near a cleric or paladin
  bool at_home = false;       ///< it is near its own stronghold
  bool by_air_alone = false;  ///< a stronghold that no ground element attacks
  int bonus = 0;              ///< for the calculator
  bool operator==(const Fighter&) const = default;
};

struct Clash {
  Mode mode = Mode::close_combat;
  std::array<Fighter, 2> fighters;  ///< the shooter or caster first
  bool operator==(const Clash&) const = default;
};

enum class Reason : std::uint8_t {
  factor,
  ward,
  cover,
  general,
  hill,
  support,
  flanks,
  rear,
  aid,
  bad_going,
  home,
  demoralised,
  bonus
};

struct Factor {
  Reason reason;
  int value;
};
using Factors = boost::container::static_vector<Factor, static_cast<std::size_t>(Reason::bonus) + 1>;

/// B19: what fighter 0 or 1 adds to its die, line by line.
Factors factors_of(const TroopTable& troops, const Clash& clash, std::size_t fighter);
int sum_of(const Factors& factors);
/// B19: the fighter has +1 from its rear support.
bool has_support(const Clash& clash, std::size_t fighter);

enum class Effect : std::uint8_t { nothing, recoils, flees, leaves, ensorcelled, destroyed, captured };
constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::captured) + 1;

/// B20: how one total stands against the other.
enum class Margin : std::uint8_t { doubles, beats, ties, beaten, doubled };
constexpr Margin margin_of(int own, int enemys) {
  if (own == enemys) return Margin::ties;
  if (own < enemys) return 2 * own <= enemys ? Margin::doubled : Margin::beaten;
  return 2 * enemys <= own ? Margin::doubles : Margin::beats;
}

/// B20 to B22: what these totals do to the fighter.
Effect effect_on(const TroopTable& troops, const Clash& clash, std::size_t fighter, int own, int enemys);

/// Counts out of 36, for one fighter.
struct Chances {
  std::array<int, 5> margins{};
  std::array<int, effect_count> effects{};

  [[nodiscard]] int of(Effect effect) const { return effects[static_cast<std::size_t>(effect)]; }
  [[nodiscard]] int of(Margin margin) const { return margins[static_cast<std::size_t>(margin)]; }
  /// B23: a fighter with no room to recoil is destroyed instead.
  void trap() {
    for (const Effect effect : {Effect::recoils, Effect::flees})
      effects[static_cast<std::size_t>(Effect::destroyed)] +=
          std::exchange(effects[static_cast<std::size_t>(effect)], 0);
  }
};
std::array<Chances, 2> chances_in(const TroopTable& troops, const Clash& clash);

}  // namespace hexumpire::battle
