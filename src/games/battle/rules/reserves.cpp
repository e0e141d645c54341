// Reserves, which PIPs bring on: hordes, dragons, gods, lurkers and the ensorcelled (B8, B25 to B27).

#include "games/battle/rules/steps.hpp"

namespace hexumpire::battle {
namespace {

constexpr int pips_to_summon = 6;
constexpr int most_appearances = 3;
constexpr int clearance = 2;

Verdict check_means(const Position& position, ElementId id, int pips) {
  if (position.command(id).demoralised) return no::brings_nothing;
  return pips > position.command(id).pips ? Verdict{no::too_few_pips} : std::nullopt;
}

}  // namespace

int pips_to_bring(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  if (element.type == TroopType::hordes) return 1;
  if (element.type == TroopType::lurkers) return element.appearances + 1;
  return element.status == Status::summoned ? 0 : pips_to_summon;
}

Verdict check_call(const Position& position, ElementId id) {
  const Element& element = position.element(id);
  const bool may_return = (element.type == TroopType::hordes && element.is_lost()) ||
                          (element.type == TroopType::lurkers && element.status == Status::left);
  if (!may_return && element.status != Status::reserve && element.status != Status::summoned) return no::cannot_come;
  if (position.recruit(id).due > position.progress().bound) return no::still_late;
  if (element.appearances == most_appearances) return no::lurked_out;
  return check_means(position, id, pips_to_bring(position, id));
}

FacingSet facings_on_arrival(const Position& position, ElementId id, Square square) {
  if (position.type(id) != TroopType::lurkers) return FacingSet::all();
  FacingSet facings;
  for (const Facing side : all_facings) {
    if (position.at(ahead(square, side), other(position.element(id).side))) facings.add(side);
  }
  return is_bad_going(position.field().terrain(square)) ? facings : FacingSet{};
}

Verdict check_bring(const Position& position, ElementId id, Square square) {
  if (const Verdict refusal = check_call(position, id)) return refusal;
  if (const Verdict refusal = check_square(position, id, square)) return refusal;
  const Element& element = position.element(id);
  if (element.type == TroopType::lurkers)
    return facings_on_arrival(position, id, square).empty() ? Verdict{no::no_ambush} : std::nullopt;
  if (element.type == TroopType::god && rows_in(element.side, square) > field_depth / 2) return no::not_own_half;
  if (element.type != TroopType::god && rows_in(element.side, square) != 1) return no::not_own_edge;
  return position.distance_to_enemy(element.side, square) > clearance ? std::nullopt : Verdict{no::enemy_too_near};
}

void bring(Referee& referee, ElementId id, Square square) {
  const int pips = pips_to_bring(referee, id);
  Element& element = referee.element(id);
  referee.spend(id, pips);
  if (element.type == TroopType::dragon && pips > 0) {
    for (const ElementId friend_id : referee.elements(element.side)) {
      Element& dragon = referee.element(friend_id);
      const bool waits = dragon.status == Status::reserve && referee.recruit(friend_id).due <= referee.progress().bound;
      if (dragon.type == TroopType::dragon && dragon.command == element.command && waits)
        dragon.status = Status::summoned;
    }
  }
  if (element.type == TroopType::lurkers) {
    ++element.appearances;
    element.feature = referee.field().feature(square);
  }
  // B2: a horde general returns as a plain horde.
  if (referee.is_general(id)) referee.command(id).bereft = true;
  element.doings.moved = true;
  const Facing facing = natural_facing(referee, id, square, facings_on_arrival(referee, id, square));
  referee.enter({id, event::Entrance::brought, square, facing, pips});
}

Verdict check_free(const Position& position, ElementId id) {
  return position.element(id).caster ? check_means(position, id, pips_to_free) : no::not_held;
}

}  // namespace hexumpire::battle
