// What follows from a roll (B18, B20 to B24, B27, B29).

#include "games/battle/rules/reach.hpp"
#include "games/battle/rules/referee.hpp"

namespace hexumpire::battle {
namespace {

using event::Cause;
using event::Shift;

/// B18: the natural 1s that ensorcel a caster.
constexpr int fatal_ones = 2;

void review_morale(Referee& referee, ElementId id) {
  const bool demoralised = referee.is_demoralised(referee.element(id).command);
  if (std::exchange(referee.command(id).demoralised, demoralised) != demoralised)
    referee.events.tell(event::Morale{referee.element(id).command, demoralised});
}

void step(Referee& referee, ElementId id, Facing direction, Shift how) {
  const Element& element = referee.element(id);
  const Leg leg{id, {element.square, ahead(element.square, direction)}, element.facing};
  referee.stand(id, leg.path.back(), leg.facing);
  referee.events.tell(event::Shifted{how, leg});
}

/// B23: a recoil is one square back, pushing any friends behind.
void recoil(Referee& referee, ElementId id) {
  const std::optional<int> pushed = room_to_recoil(referee, id);
  if (!pushed) return referee.remove(id, Status::destroyed, Cause::no_room);
  const Square square = referee.element(id).square;
  const Facing back = about(referee.element(id).facing);
  for (int rank = *pushed; rank > 0; --rank) step(referee, *referee.at(ahead(square, back, rank)), back, Shift::pushed);
  step(referee, id, back, Shift::recoils);
}

/// B23: to flee is to recoil, turn about and run.
void flee(Referee& referee, ElementId id) {
  recoil(referee, id);
  Element& element = referee.element(id);
  if (!element.on_field()) return;
  element.facing = about(element.facing);
  Path path = flight_of(referee, id);
  if (path.empty()) return referee.remove(id, Status::destroyed, Cause::no_way_out);
  const bool is_over_the_edge = !referee.field().contains(path.back());
  if (is_over_the_edge) path.pop_back();
  referee.events.tell(event::Shifted{Shift::flees, {id, path, element.facing}});
  if (is_over_the_edge) return referee.remove(id, Status::left, Cause::over_the_edge);
  referee.stand(id, path.back(), element.facing);
}

/// One fighter, and the elements that suffer its result with it, as they stood when the dice were rolled.
struct Party {
  std::optional<ElementId> id;
  Square square;
  std::optional<ElementId> support;
  Elements helpers;  ///< B22: those on the enemy's flank or rear, or aiding against the stronghold
};

Party party_of(const Position& position, const Engagement& engagement, std::size_t fighter) {
  Party party{engagement.fighter(fighter)};
  if (!party.id) return party;
  party.square = position.element(*party.id).square;
  if (engagement.clash.mode != Mode::close_combat) return party;
  if (has_support(engagement.clash, fighter)) party.support = rear_rank(position, *party.id);
  const std::optional<ElementId> enemy = engagement.fighter(1 - fighter);
  if (!enemy) party.helpers = engagement.aiders;
  for (const Facing side : enemy ? position.outflanked(*enemy) : FacingSet{})
    party.helpers.push_back(*position.assailant(*enemy, side));
  return party;
}

void suffer(Referee& referee, const Party& party, Effect effect, std::optional<ElementId> by) {
  switch (effect) {
    case Effect::nothing: return;
    case Effect::captured: referee.open().stronghold.captured = true; return referee.events.tell(event::Captured{});
    case Effect::recoils: recoil(referee, *party.id); break;
    case Effect::flees: flee(referee, *party.id); break;
    case Effect::leaves: referee.remove(*party.id, Status::left, Cause::result); break;
    case Effect::destroyed: referee.remove(*party.id, Status::destroyed, Cause::result); break;
    case Effect::ensorcelled:
      referee.element(*party.id).caster = by;
      referee.remove(*party.id, Status::ensorcelled, Cause::result);
      break;
  }
  if (party.support && referee.element(*party.id).status == Status::destroyed)
    referee.remove(*party.support, Status::destroyed, Cause::with_front_rank);
  for (const ElementId helper : party.helpers) {
    if (referee.element(helper).on_field()) recoil(referee, helper);
  }
}

/// B24: impetuous troops pursue into the loser's square.
void pursue(Referee& referee, const Party& winner, const Party& loser) {
  using enum TroopType;
  if (!winner.id || !loser.id || !is_any(referee.type(*winner.id), knights, behemoth, beasts, warband)) return;
  if (!referee.may_stop(*winner.id, loser.square)) return;
  const Facing facing = referee.element(*winner.id).facing;
  step(referee, *winner.id, facing, Shift::pursues);
  if (winner.support && referee.element(*winner.support).on_field())
    step(referee, *winner.support, facing, Shift::pursues);
}

/// B18: on its second natural 1 as caster, a magician is ensorcelled for good.
void count_one(Referee& referee, ElementId caster) {
  Element& element = referee.element(caster);
  if (++element.ones != fatal_ones || element.status == Status::destroyed) return;
  element.caster.reset();
  referee.remove(caster, Status::ensorcelled, Cause::own_spell);
}

}  // namespace

void Referee::enter(const event::Entered& entrance) {
  stand(entrance.id, entrance.square, entrance.facing);
  events.tell(entrance);
  review_morale(*this, entrance.id);
}

void Referee::remove(ElementId id, Status status, Cause cause) {
  take_off(id, status);
  element(id).feature = 0;
  events.tell(event::Removed{id, status, cause});
  review_morale(*this, id);
}

void Referee::set_free(ElementId id, int pips) {
  const Element& captive = element(id);
  const bool is_magician = captive.type == TroopType::magician;
  const Square wanted = is_magician ? captive.square : square_at(captive.square.column, row_at(other(captive.side), 1));
  // Of equally near squares, the one nearest its row, so that a hero keeps to the edge.
  const auto remoteness = [&](Square square) {
    return std::pair{distance(square, wanted), grid::gap(square.row, wanted.row)};
  };
  std::optional<Square> nearest;
  for (std::size_t number = 0; number < field().size(); ++number) {
    const Square square = field().square(number);
    if (may_stop(id, square) && (!nearest || remoteness(square) < remoteness(*nearest))) nearest = square;
  }
  element(id).caster.reset();
  if (nearest)
    enter({id, event::Entrance::freed, *nearest, is_magician ? captive.facing : forward(other(captive.side)), pips});
}

void Referee::resolve(const Engagement& engagement) {
  const Clash& clash = engagement.clash;
  const Side side = element(engagement.first).side;
  const std::array faces = {roll(RollPurpose::combat, side), roll(RollPurpose::combat, other(side))};
  const TroopTable& troops = scenario().troops;
  const std::array totals = {faces[0] + sum_of(factors_of(troops, clash, 0)),
                             faces[1] + sum_of(factors_of(troops, clash, 1))};
  const std::array effects = {effect_on(troops, clash, 0, totals[0], totals[1]),
                              effect_on(troops, clash, 1, totals[1], totals[0])};
  if (events.heard()) events.tell(event::Clashed{engagement, faces, effects, trapped_in(*this, engagement)});

  const std::array parties = {party_of(*this, engagement, 0), party_of(*this, engagement, 1)};
  for (const std::size_t fighter : {0U, 1U}) suffer(*this, parties[fighter], effects[fighter], parties[1 - fighter].id);
  if (clash.mode == Mode::close_combat && totals[0] != totals[1]) {
    const std::size_t winner = totals[0] > totals[1] ? 0 : 1;
    pursue(*this, parties[winner], parties[1 - winner]);
  }
  if (clash.mode == Mode::spell && faces[0] == 1) count_one(*this, engagement.first);
  // Found before any is freed, as a caster that is lost may be one of them.
  const Elements captives =
      elements().those([&](ElementId id) { return element(id).caster && element(*element(id).caster).is_lost(); });
  for (const ElementId id : captives) set_free(id, 0);
}

}  // namespace hexumpire::battle
