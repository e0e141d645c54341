#include "games/campaign/rules/mechanics/formula.hpp"

#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/hits.hpp"

namespace hexumpire::campaign {
namespace {

std::int64_t formula_total(const Settings& settings, std::int64_t strength, int bonus, std::int64_t pips) {
  return strength * (100 + bonus) * (100 + settings.formula_pip * pips) / 10'000 + pips * settings.formula_pip_ap * 100;
}

std::optional<Role> winner_by_totals(const Settings& settings, std::int64_t defender, std::int64_t attacker) {
  if (std::abs(defender - attacker) * 100 <= settings.formula_draw * std::max(defender, attacker)) return std::nullopt;
  return defender > attacker ? Role::defender : Role::attacker;
}

Working roll_for_side(Referee& referee, const Battle& battle, Role role) {
  const Settings& settings = referee.settings();
  Working side{.bonus =
                   role == Role::defender ? defenders_bonus(referee, battle.hex, battle.principals[index(role)]) : 0};
  for (const Seat nation : battle.sides[index(role)]) {
    const std::int64_t usual = strength_of(referee.scenario(), referee.line_up(battle.key), {nation});
    const Subject subject{nation, battle.principals[index(other(role))], battle.hex};
    side.strength += std::max(0, modified(referee, referee.dossier(nation), Quantity::strength, subject,
                                          static_cast<int>(std::min<std::int64_t>(usual, 1'000'000'000))));
  }
  int pips = 0;
  for (int die = 0; die < settings.formula_dice; ++die) {
    // A stream for each battle, so that no nation can choose its dice by the order in which it votes.
    side.faces.push_back(referee.roll(RollPurpose::formula, static_cast<std::size_t>(battle.key) % 256,
                                      static_cast<std::size_t>(settings.formula_sides)));
    pips += side.faces.back();
  }
  side.total = formula_total(settings, side.strength, side.bonus, pips);
  return side;
}

/// Hits go round the nation's units in the order of its standing choices, as long as half of one's worth is still owed.
/// `owed` is in hundredths of an AP.
void spread_hits(Referee& referee, LineUp& line_up, Seat nation, std::int64_t owed, bool is_beaten) {
  const Scenario& scenario = referee.scenario();
  const Dossier& own = referee.dossier(nation);
  SmallVector<Combatant*, 160> liable;
  int spare = is_beaten ? 0 : -1;
  for (Combatant& each : line_up.combatants) {
    if (each.nation != nation || each.is_militia()) continue;
    liable.push_back(&each);
    spare += scenario.unit(each.type).hits - each.hits;
  }
  std::ranges::sort(liable, {}, [&](const Combatant* each) {
    // C55: a garrison's units are no elements, so their places in the line-up tell them apart.
    const Element element = each->element ? *own.find(*each->element) : Element{.type = each->type};
    return std::tuple{each->general, each->garrison, rank_for_loss(scenario, own, element),
                      each - line_up.combatants.data()};
  });
  bool must_lose = is_beaten && owed > 0;
  for (bool goes_on = true; std::exchange(goes_on, false);) {
    for (Combatant* each : liable) {
      const Unit& unit = scenario.unit(each->type);
      const std::int64_t hit = std::int64_t{100} * unit.ap / unit.hits;
      if (spare <= 0 || each->fate == Fate::destroyed || (2 * owed < hit && !must_lose)) continue;
      set_hits(scenario, *each, each->hits + 1);
      owed -= hit;
      --spare;
      must_lose = false;
      goes_on = true;
    }
  }
}

/// The side's nations share what it loses, in hundredths of an AP, by what each brought.
void share_losses(Referee& referee, const Battle& battle, Role role, std::int64_t owed, bool is_beaten) {
  const Scenario& scenario = referee.scenario();
  LineUp& line_up = referee.line_up(battle.key);
  const int all = losses_of(scenario, line_up, role).of;
  for (const Seat nation : battle.sides[index(role)]) {
    std::int64_t brought = 0;
    for (const Combatant& each : line_up.combatants)
      brought += each.nation == nation && !each.is_militia() ? ap_of(scenario, each) : 0;
    if (brought == 0) continue;
    const std::int64_t share = owed * brought / all;
    if (!scenario.settings.bare_points) {
      spread_hits(referee, line_up, nation, share, is_beaten);
      continue;
    }
    const std::int64_t points = std::max<std::int64_t>((share + 50) / 100, is_beaten && share > 0 ? 1 : 0);
    set_points_lost(scenario, line_up, nation, static_cast<int>(std::min(points, brought - (is_beaten ? 0 : 1))));
  }
}

}  // namespace

Chances chance_by_formula(const Settings& settings, std::int64_t defender, std::int64_t attacker, int bonus) {
  // The ways to roll each sum.
  std::array<std::int64_t, most_formula_dice * most_formula_sides + 1> ways{1};
  const auto sides = static_cast<std::size_t>(settings.formula_sides);
  const std::size_t highest = static_cast<std::size_t>(settings.formula_dice) * sides;
  for (int die = 0; die < settings.formula_dice; ++die) {
    for (std::size_t sum = highest + 1; sum-- > 0;) {
      ways[sum] = 0;
      for (std::size_t face = 1; face <= std::min(sides, sum); ++face) ways[sum] += ways[sum - face];
    }
  }
  std::array<std::int64_t, 2> wins{};
  std::int64_t all = 0;
  for (std::size_t own = 0; own <= highest; ++own) {
    const std::int64_t total = formula_total(settings, defender, bonus, static_cast<std::int64_t>(own));
    for (std::size_t enemys = 0; enemys <= highest; ++enemys) {
      const std::optional<Role> winner =
          winner_by_totals(settings, total, formula_total(settings, attacker, 0, static_cast<std::int64_t>(enemys)));
      if (winner) wins[index(*winner)] += ways[own] * ways[enemys];
      all += ways[own] * ways[enemys];
    }
  }
  Chances chances{static_cast<int>(wins[0] * 1000 / all), static_cast<int>(wins[1] * 1000 / all)};
  chances.draw = 1000 - chances.defender - chances.attacker;
  return chances;
}

int defenders_bonus(const Position& position, Hex hex, std::optional<Seat> nation) {
  const Landscape land = *position.map().land[hex];
  const bool is_open = land == Landscape::plains || land == Landscape::farmland || land == Landscape::desert;
  return position.settings().formula_defender + (is_open ? 0 : position.settings().formula_terrain) +
         (!nation || buildings_serve(position, hex, *nation) ? defence_at(position, hex) : 0);
}

std::int64_t strength_of(const Scenario& scenario, const LineUp& line_up, SeatSet nations) {
  std::int64_t strength = 0;
  for (const Combatant& each : line_up.combatants) {
    if (!nations.contains(each.nation)) continue;
    const Unit& unit = scenario.unit(each.type);
    const std::int64_t percent = each.due == 0 ? 100 : scenario.settings.formula_late;
    strength += percent * unit.strength * (unit.hits - each.hits_before) / unit.hits;
  }
  return strength;
}

bool is_small_fight(const Scenario& scenario, const LineUp& line_up) {
  const int size = scenario.settings.small_fights;
  return size > 0 &&
         std::ranges::any_of(both_roles, [&](Role role) { return losses_of(scenario, line_up, role).of < size; });
}

void fight_by_formula(Referee& referee, Battle& battle) {
  const Settings& settings = referee.settings();
  LineUp& line_up = referee.line_up(battle.key);
  event::Reckoned reckoned{battle};
  for (const Role role : both_roles) reckoned.sides[index(role)] = roll_for_side(referee, battle, role);
  const std::optional<Role> winner = winner_by_totals(settings, reckoned.sides[0].total, reckoned.sides[1].total);
  const bool is_overrun =
      winner && settings.formula_overrun > 0 &&
      reckoned.sides[index(*winner)].total >= settings.formula_overrun * reckoned.sides[index(other(*winner))].total;
  reckoned.overrun = is_overrun;
  referee.tell(Audience::only(battle.nations()), std::move(reckoned));

  const auto brought = [&](Role role) -> std::int64_t { return losses_of(referee.scenario(), line_up, role).of; };
  const std::int64_t smaller = std::min(brought(Role::defender), brought(Role::attacker));
  for (const Role role : both_roles) {
    const bool is_beaten = winner == other(role);
    if (is_beaten && is_overrun) {
      for (Combatant& each : line_up.combatants) each.fate = each.role == role ? Fate::destroyed : each.fate;
    } else {
      share_losses(referee, battle, role,
                   is_beaten ? brought(role) * settings.loser_loses : smaller * settings.winner_loses, is_beaten);
    }
  }
  end_battle(referee, battle, winner);
}

}  // namespace hexumpire::campaign
