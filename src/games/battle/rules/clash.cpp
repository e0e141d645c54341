#include "games/battle/rules/clash.hpp"

namespace hexumpire::battle {
namespace {

using enum TroopType;

constexpr int most_aid = 2;

bool is_shot_at(const Clash& clash, std::size_t fighter) {
  return clash.mode == Mode::exchange || (clash.mode == Mode::shot && fighter == 1);
}
bool is_bespelled(const Clash& clash, std::size_t fighter) { return clash.mode == Mode::spell && fighter == 1; }

/// B19: the penalty for bad going, which counts once however many reasons there are.
bool suffers_from_the_going(const TroopTable& troops, const Fighter& own, const Fighter& enemy) {
  const Arm arm = troops[own.type].arm;
  return (is_bad_going(own.terrain) && !is_any(own.type, shooters, warband, beasts, lurkers)) ||
         (arm == Arm::mounted && own.type != beasts && is_bad_going(enemy.terrain)) ||
         (arm == Arm::aerial && is_cover(enemy.terrain));
}

bool holds_the_hill(const TroopTable& troops, const Fighter& own, const Fighter& enemy) {
  return own.terrain == Terrain::hill && enemy.terrain != Terrain::hill && enemy.type != stronghold &&
         troops[enemy.type].arm != Arm::aerial;
}

/// B22: the losers who come to no harm.
bool ignores_a_bad_result(const Clash& clash, std::size_t fighter) {
  const Fighter& own = clash.fighters[fighter];
  const TroopType enemy = clash.fighters[1 - fighter].type;
  if (clash.mode == Mode::close_combat) {
    return enemy == sneakers && !own.general && !is_any(own.type, stronghold, sneakers);
  }
  return fighter == 0 && (clash.mode == Mode::shot || (clash.mode == Mode::spell && !is_any(enemy, magician, god)));
}

Effect destroyed_if(bool destroyed, Effect otherwise = Effect::recoils) {
  return destroyed ? Effect::destroyed : otherwise;
}
Effect flees_if(bool flees) { return flees ? Effect::flees : Effect::recoils; }

/// B21: what befalls a loser that is not doubled, by its type.
Effect when_beaten(const Fighter& loser, TroopType by, Arm by_arm, bool in_close_combat) {
  const bool in_bad_going = is_bad_going(loser.terrain);
  const bool ridden_down = by == knights && !in_bad_going;
  switch (loser.type) {
    case god: return is_any(by, god, magician, cleric) ? Effect::leaves : Effect::nothing;
    case dragon: return destroyed_if(is_hero(by) || by == paladin, Effect::leaves);
    case airboat:
    case flyers: return flees_if(by == magician);
    case aerial_hero:
    case hero:
      if (by == magician) return Effect::ensorcelled;
      return destroyed_if(is_hero(by) || is_any(by, paladin, artillery), flees_if(by == stronghold));
    case paladin:
    case artillery: return destroyed_if(in_close_combat, Effect::nothing);
    case knights:
      return destroyed_if(by == behemoth || in_bad_going ||
                          (in_close_combat && loser.charged && is_any(by, shooters, artillery, magician)));
    case riders: return destroyed_if(in_bad_going);
    case behemoth: return flees_if(is_any(by, magician, dragon, artillery));
    case beasts:
    case shooters: return destroyed_if(in_close_combat && by_arm == Arm::mounted);
    case blades: return destroyed_if(by == warband);
    case spears:
    case hordes:
    case cleric: return destroyed_if(by == warband || ridden_down);
    case warband: return destroyed_if(by == behemoth || ridden_down);
    case magician:
      if (by == magician) return Effect::ensorcelled;
      return destroyed_if(is_hero(by) || is_any(by, paladin, dragon, god));
    case lurkers: return Effect::leaves;
    case sneakers: return Effect::flees;
    case stronghold: break;
  }
  return in_close_combat && !loser.by_air_alone ? Effect::captured : Effect::nothing;
}

/// B20: the pairs that destroy each other on equal odd totals.
bool slay_each_other(const Clash& clash) {
  const TroopType one = clash.fighters[0].type;
  const TroopType another = clash.fighters[1].type;
  return clash.mode == Mode::close_combat &&
         ((is_hero(one) && is_hero(another)) || (one == paladin && another == magician) ||
          (one == magician && another == paladin));
}

/// Counts out of the 36 rolls, as the first fighter sees them.
struct Throws {
  std::array<int, 5> margins{};
  int odd_ties = 0;
};

constexpr Throws count_throws(int own_sum, int enemys_sum) {
  Throws throws;
  for (int own = own_sum + 1; own <= own_sum + 6; ++own) {
    for (int enemys = enemys_sum + 1; enemys <= enemys_sum + 6; ++enemys) {
      ++throws.margins[static_cast<std::size_t>(margin_of(own, enemys))];
      throws.odd_ties += own == enemys && own % 2 != 0 ? 1 : 0;
    }
  }
  return throws;
}

Throws throws_between(int own_sum, int enemys_sum) {
  constexpr int lowest = -4;
  constexpr std::size_t usual_sums = 14;
  static constexpr auto table = [] {
    std::array<Throws, usual_sums * usual_sums> all;
    for (std::size_t at = 0; at < all.size(); ++at)
      all[at] = count_throws(lowest + static_cast<int>(at / usual_sums), lowest + static_cast<int>(at % usual_sums));
    return all;
  }();
  const auto row = static_cast<std::size_t>(own_sum - lowest);
  const auto column = static_cast<std::size_t>(enemys_sum - lowest);
  return row < usual_sums && column < usual_sums ? table[row * usual_sums + column] : count_throws(own_sum, enemys_sum);
}

/// B19: calls `count(reason, value)` for each line that applies.
template <class Count>
void count_factors(const TroopTable& troops, const Clash& clash, std::size_t fighter, const Count& count) {
  const Fighter& own = clash.fighters[fighter];
  const Fighter& enemy = clash.fighters[1 - fighter];
  const Troop& troop = troops[own.type];
  count(Reason::factor, troops[enemy.type].arm == Arm::foot ? troop.v_foot : troop.v_others);
  const auto add = [&](Reason reason, int value, bool applies = true) {
    if (applies && value != 0) count(reason, value);
  };
  const bool close = clash.mode == Mode::close_combat;
  const bool bespelled = is_bespelled(clash, fighter);
  const bool targeted = bespelled || is_shot_at(clash, fighter);
  const bool in_the_melee = close && own.type != stronghold;

  add(Reason::ward, 2, bespelled && own.warded);
  add(Reason::cover, 2, targeted && is_cover(own.terrain));
  add(Reason::general, 1, own.general && (close || fighter == 1));
  add(Reason::hill, 1, in_the_melee && holds_the_hill(troops, own, enemy));
  add(Reason::support, 1, has_support(clash, fighter));
  add(Reason::flanks, -own.flanks, in_the_melee);
  add(Reason::rear, -1, in_the_melee && own.rear);
  add(Reason::aid, -std::min(own.aid_against, most_aid), targeted || own.type == stronghold);
  add(Reason::bad_going, -2, in_the_melee && suffers_from_the_going(troops, own, enemy));
  add(Reason::home, -2, clash.mode == Mode::spell && fighter == 0 && enemy.at_home);
  add(Reason::demoralised, -2, own.demoralised);
  add(Reason::bonus, own.bonus);
}

}  // namespace

bool has_support(const Clash& clash, std::size_t fighter) {
  const Fighter& own = clash.fighters[fighter];
  return clash.mode == Mode::close_combat && own.supported && is_any(own.type, spears, warband) &&
         !is_bad_going(own.terrain);
}

Factors factors_of(const TroopTable& troops, const Clash& clash, std::size_t fighter) {
  Factors factors;
  count_factors(troops, clash, fighter, [&](Reason reason, int value) { factors.push_back({reason, value}); });
  return factors;
}

int sum_of(const Factors& factors) {
  int sum = 0;
  for (const Factor& factor : factors) sum += factor.value;
  return sum;
}

Effect effect_on(const TroopTable& troops, const Clash& clash, std::size_t fighter, int own, int enemys) {
  const Margin margin = margin_of(own, enemys);
  if (margin == Margin::ties) return destroyed_if(own % 2 != 0 && slay_each_other(clash), Effect::nothing);
  if (margin < Margin::ties || ignores_a_bad_result(clash, fighter)) return Effect::nothing;

  const Fighter& loser = clash.fighters[fighter];
  const TroopType by = clash.fighters[1 - fighter].type;
  if (margin == Margin::beaten || loser.type == stronghold) {
    return when_beaten(loser, by, troops[by].arm, clash.mode == Mode::close_combat);
  }
  const bool can_catch_flyers = is_hero(by) || is_any(by, magician, shooters) || troops[by].arm == Arm::aerial;
  return destroyed_if(loser.type != flyers || can_catch_flyers, Effect::flees);
}

std::array<Chances, 2> chances_in(const TroopTable& troops, const Clash& clash) {
  std::array<int, 2> sums{};
  for (std::size_t fighter = 0; fighter < 2; ++fighter)
    count_factors(troops, clash, fighter, [&](Reason /*reason*/, int value) { sums[fighter] += value; });
  const Throws throws = throws_between(sums[0], sums[1]);

  std::array<Chances, 2> chances;
  for (std::size_t fighter = 0; fighter < 2; ++fighter) {
    Chances& own = chances[fighter];
    own.margins = throws.margins;
    if (fighter == 1) std::ranges::reverse(own.margins);
    // An effect depends on the totals only through their margin and, in a tie, on whether they are odd.
    const auto add = [&](int count, int total, int enemys) {
      if (count > 0) own.effects[static_cast<std::size_t>(effect_on(troops, clash, fighter, total, enemys))] += count;
    };
    add(own.of(Margin::doubled), 2, 4);
    add(own.of(Margin::beaten), 3, 4);
    add(throws.odd_ties, 3, 3);
    own.effects[static_cast<std::size_t>(Effect::nothing)] +=
        36 - own.of(Margin::doubled) - own.of(Margin::beaten) - throws.odd_ties;
  }
  return chances;
}

}  // namespace hexumpire::battle
