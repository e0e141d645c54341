#include "games/battle/rules/engagement.hpp"

#include "games/battle/rules/refusals.hpp"

namespace hexumpire::battle {
namespace {

// B19: how near a cleric or paladin, and the target's own stronghold, must be to hinder a spell.
constexpr int ward_range = 6;
constexpr int home_range = 6;
/// B16: the elements that may aid the leader of an assault.
constexpr std::size_t most_assault_aiders = 2;

Fighter fighter_of(const Position& position, ElementId id) {
  return {.type = position.type(id),
          .terrain = position.terrain_under(id),
          .general = position.is_general(id),
          .demoralised = position.command(id).demoralised};
}

/// B15, B19: an enemy overlaps or contacts that flank.
bool is_flanked(const Position& position, ElementId id, Facing flank) {
  const Element& element = position.element(id);
  const auto is_free = [&](ElementId enemy) { return !position.front_to_front(enemy); };
  const Square beside = ahead(element.square, flank);
  if (const auto enemy = position.at(beside, other(element.side)); enemy && is_free(*enemy)) return true;
  const auto corner = position.at(ahead(beside, element.facing), other(element.side));
  return corner && position.front_to_front(id) && position.element(*corner).facing == about(element.facing) &&
         is_free(*corner);
}

Fighter close_fighter_of(const Position& position, ElementId id) {
  const Facing facing = position.element(id).facing;
  Fighter fighter = fighter_of(position, id);
  fighter.charged = position.element(id).doings.moved;
  fighter.supported = rear_rank(position, id).has_value();
  for (const Facing flank : {left_of(facing), right_of(facing)})
    fighter.flanks += is_flanked(position, id, flank) ? 1 : 0;
  fighter.rear = position.assailant(id, about(facing)).has_value();
  return fighter;
}

/// B19: a cleric or paladin of either side is near the spell's line.
bool is_warded(const Position& position, Square from, Square to) {
  return position.elements().any([&](ElementId id) {
    const Element& holy = position.element(id);
    if (!holy.on_field() || !is_any(holy.type, TroopType::cleric, TroopType::paladin)) return false;
    const auto is_near = [&](Square square) { return distance(square, holy.square) <= ward_range; };
    return is_near(from) || is_near(to) || any_between(from, to, is_near);
  });
}

bool is_enemy_on_field(const Position& position, ElementId id, ElementId target) {
  return position.element(target).on_field() && position.element(target).side != position.element(id).side;
}

}  // namespace

FacingSet sides_to_turn_to(const Position& position, ElementId id) {
  if (!position.element(id).on_field() || position.front_to_front(id)) return {};
  const bool is_aloof = position.is_aerial(id) && !position.enemy_before(id);
  FacingSet sides;
  for (const Facing side : all_facings) {
    const std::optional<ElementId> enemy = position.assailant(id, side);
    if (!enemy) continue;
    const TroopType type = position.type(*enemy);
    if (!is_aloof || position.is_aerial(*enemy) || is_hero(type) || type == TroopType::paladin) sides.add(side);
  }
  return sides;
}

std::optional<ElementId> next_to_turn(const Position& position) {
  // Looking from the assailants' side is much the quicker, and bots ask this for every move that they weigh.
  const Side active = position.progress().active;
  for (const Side side : {active, other(active)}) {
    std::optional<ElementId> first;
    for (const ElementId id : position.elements(side)) {
      const Element& element = position.element(id);
      const Occupant met = position.occupant(ahead(element.square, element.facing));
      if (!met.is_of(other(side)) || !element.on_field()) continue;
      if (position.element(met.id()).facing == about(element.facing)) continue;
      if ((!first || met.id() < first) && !sides_to_turn_to(position, met.id()).empty()) first = met.id();
    }
    if (first) return first;
  }
  return std::nullopt;
}

std::optional<ElementId> rear_rank(const Position& position, ElementId id) {
  const Element& front = position.element(id);
  const std::optional<ElementId> rear = position.at(ahead(front.square, about(front.facing)), front.side);
  const bool supports = rear && position.type(*rear) == front.type && position.element(*rear).facing == front.facing &&
                        !is_bad_going(position.terrain_under(*rear));
  return supports ? rear : std::nullopt;
}

Engagement close_combat(const Position& position, ElementId id) {
  const ElementId enemy = *position.front_to_front(id);
  return {{Mode::close_combat, {close_fighter_of(position, id), close_fighter_of(position, enemy)}}, id, enemy};
}

Engagement assault(const Position& position, ElementId leader, const Elements& attackers) {
  Engagement engagement{{Mode::close_combat, {close_fighter_of(position, leader), {TroopType::stronghold}}}, leader};
  Fighter& stronghold = engagement.clash.fighters[1];
  stronghold.by_air_alone = position.is_aerial(leader);
  // Ground troops first, as only they can capture it.
  for (const bool aerial : {false, true}) {
    for (const ElementId id : attackers) {
      if (id == leader || position.is_aerial(id) != aerial || engagement.aiders.size() == most_assault_aiders) continue;
      engagement.aiders.push_back(id);
      ++stronghold.aid_against;
      stronghold.by_air_alone = stronghold.by_air_alone && aerial;
    }
  }
  return engagement;
}

Engagement strongest_assault(const Position& position, const Elements& attackers) {
  const auto strength = [&](ElementId id) {
    return sum_of(factors_of(position.scenario().troops, assault(position, id, attackers).clash, 0));
  };
  return assault(position, std::ranges::max(attackers, {}, strength), attackers);
}

Verdict check_shooter(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  if (!element.on_field() || !is_any(element.type, TroopType::shooters, TroopType::artillery)) return no::cannot_shoot;
  if (element.doings.has_shot) return no::has_shot;
  if (element.type != TroopType::artillery) return std::nullopt;
  if (element.side != position.progress().active) return no::artillery_waits;
  return element.doings.moved ? Verdict{no::artillery_moved} : std::nullopt;
}

Verdict check_line_of_fire(const Position& position, ElementId shooter, ElementId target) {
  if (!is_enemy_on_field(position, shooter, target)) return no::nothing_to_shoot;
  const Element& own = position.element(shooter);
  const Square there = position.element(target).square;
  const Settings& settings = position.settings();
  if (distance(own.square, there) >
      (own.type == TroopType::artillery ? settings.artillery_range : settings.shooters_range))
    return no::out_of_range;
  const int aside = depth_along(right_of(own.facing), own.square, there);
  if (depth_along(own.facing, own.square, there) < 1 || aside < -1 || aside > 1) return no::out_of_arc;
  if (position.in_close_combat(shooter) || position.in_close_combat(target)) return no::shot_into_combat;
  const auto screens = [&](Square square) {
    const std::optional<ElementId> screen = position.at(square);
    return hides_what_is_behind(position.field().terrain(square)) || position.is_stronghold(square) ||
           (screen && (position.is_aerial(*screen) || !position.is_aerial(target)));
  };
  return any_between(own.square, there, screens) ? Verdict{no::screened} : std::nullopt;
}

Verdict check_spell(const Position& position, ElementId caster, ElementId target) {
  const Element& own = position.element(caster);
  if (!own.on_field() || own.type != TroopType::magician) return no::cannot_cast;
  if (own.doings.has_cast) return no::has_cast;
  if (!is_enemy_on_field(position, caster, target)) return no::nothing_to_bespell;
  if (distance(own.square, position.element(target).square) > position.settings().spell_range)
    return no::out_of_spell_range;
  if (position.in_close_combat(caster) || position.in_close_combat(target)) return no::spell_into_combat;
  return std::nullopt;
}

Engagement engagement_of(const Position& position, const Volley& volley, const Elements& aiders) {
  Engagement engagement{
      {Mode::spell, {fighter_of(position, volley.by), fighter_of(position, volley.at)}}, volley.by, volley.at, aiders};
  Fighter& target = engagement.clash.fighters[1];
  target.aid_against = static_cast<int>(aiders.size());
  if (!volley.is_spell) {
    const bool shoots_back = !check_shooter(position, volley.at) && !check_line_of_fire(position, volley.at, volley.by);
    engagement.clash.mode = shoots_back ? Mode::exchange : Mode::shot;
    return engagement;
  }
  const Element& bespelled = position.element(volley.at);
  target.warded = is_warded(position, position.element(volley.by).square, bespelled.square);
  target.at_home = bespelled.side == position.progress().defender && position.open().stronghold.corner &&
                   position.distance_to_stronghold(bespelled.square) <= home_range;
  return engagement;
}

std::optional<int> room_to_recoil(const Position& position, ElementId id) {
  if (!position.outflanked(id).empty()) return std::nullopt;
  const Element& element = position.element(id);
  ElementId last = id;
  for (int pushed = 0;; ++pushed) {
    const Square behind = ahead(element.square, about(element.facing), pushed + 1);
    if (!position.may_stand(last, behind)) return std::nullopt;
    const std::optional<ElementId> met = position.at(behind);
    if (!met) return pushed;
    if (position.element(*met).side != element.side || position.element(*met).facing != element.facing)
      return std::nullopt;
    last = *met;
  }
}

}  // namespace hexumpire::battle
