#include "games/campaign/rules/mechanics/contingents.hpp"

#include "games/campaign/rules/mechanics/fleets.hpp"

namespace hexumpire::campaign {
namespace {

bool is_willing(Referee& referee, Seat ally, Seat principal) {
  const bool is_demanded =
      referee.treaties_of(ally).overlord == principal && !referee.dossier(principal).dealings.excused.contains(ally);
  return is_demanded || !referee.dossier(ally).dealings.unaided.contains(principal);
}

/// Nothing if the field is out of a contingent's reach.
std::optional<int> steps_to_field(const Position& position, Hex from, Hex field) {
  SmallVector<Hex, 128> reached = {from};
  std::size_t next = 0;
  for (int steps = 1; steps <= position.settings().contingent_reach; ++steps) {
    for (const std::size_t end = reached.size(); next < end; ++next) {
      for (const Hex hex : position.ways_out(reached[next])) {
        if (hex == field) return steps;
        if (std::ranges::count(reached, hex) == 0) reached.push_back(hex);
      }
    }
  }
  return std::nullopt;
}

/// It has no enemy to face, and has sent no other contingent.
bool is_spare(const Position& position, Seat nation, const Group& group) {
  const SeatSet there = position.forces_in(group.hex) | position.inside(group.hex);
  return group.lent_to == 0 && position.battle_in(group.hex) == nullptr &&
         (there & position.at_war_with(nation)).empty();
}

/// Of several as near, the strongest.
Group* nearest_spare_group(Referee& referee, Seat ally, Hex field) {
  Group* nearest = nullptr;
  std::pair<int, int> least;
  for (Group& group : referee.dossier(ally).groups) {
    const std::optional<int> steps =
        is_spare(referee, ally, group) ? steps_to_field(referee, group.hex, field) : std::nullopt;
    const int ap = cargo_of(referee.scenario(), referee.dossier(ally), group.id).troops;
    if (!steps || ap == 0) continue;
    const std::pair rank{*steps, -ap};
    if (nearest != nullptr && least <= rank) continue;
    nearest = &group;
    least = rank;
  }
  return nearest;
}

void send_contingent(Referee& referee, Battle& battle, Seat ally, Role role) {
  using What = event::Dealt::What;
  const Seat principal = battle.principals[index(role)];
  if (!may_join(referee, battle, ally, role) || !is_willing(referee, ally, principal)) return;
  Group* group = nearest_spare_group(referee, ally, battle.hex);
  if (group == nullptr) return;
  const int face = referee.roll(RollPurpose::contingent, index(ally));
  const bool is_late = face < referee.settings().contingent_on_time;
  if (is_late && face < referee.settings().contingent_late)
    return referee.tell(Audience::only({ally, principal}),
                        event::Dealt{What::never_came, ally, principal, battle.hex, face});
  group->lent_to = battle.key;
  group->steps_late = is_late ? 1 : 0;
  battle.sides[index(role)].add(ally);
  battle.contingents.add(ally);
  battle.votes[index(ally)] = Way::any;
  referee.announce(event::Dealt{is_late ? What::came_late : What::came_on_time, ally, principal, battle.hex, face});
}

}  // namespace

void send_contingents(Referee& referee, Battle& battle) {
  for (const Role role : both_roles) {
    const SeatSet allies = referee.treaties_of(battle.principals[index(role)]).allies & referee.present();
    for (const Seat ally : allies - battle.nations() - referee.inside(battle.hex))
      send_contingent(referee, battle, ally, role);
  }
}

bool is_in_contingent(const Scenario& scenario, const Dossier& dossier, const Battle& battle, const Element& element) {
  if (battle.contingents.empty() || dossier.find(element.group)->lent_to != battle.key) return false;
  if (is_ship(scenario, element.type)) return false;
  const auto rank = [&](const Element& each) {
    return std::tuple{is_ship(scenario, each.type), -ap_of(scenario, each), each.id};
  };
  const auto goes_before = [&](const Element& each) {
    return each.group == element.group && rank(each) < rank(element);
  };
  return std::ranges::count_if(dossier.elements, goes_before) < scenario.settings.contingent_size;
}

}  // namespace hexumpire::campaign
