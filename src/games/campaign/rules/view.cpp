#include "games/campaign/rules/view.hpp"

#include "games/campaign/rules/mechanics/hidden_counters.hpp"
#include "games/campaign/rules/mechanics/passage.hpp"

namespace hexumpire::campaign {

SeatSet Position::nations_in(Hex hex) const {
  SeatSet present;
  for (const Counter& counter : open_->counters) {
    if (counter.hex == hex && !counter.at_sea) present.add(counter.nation);
  }
  return open_->sieges.empty() ? present : present - inside(hex);
}

SeatSet Position::forces_in(Hex hex) const {
  SeatSet forces = nations_in(hex);
  if (open_->garrisons.empty() || !map().site_numbers[hex]) return forces;
  if (const std::optional<Seat> holder = open_->garrisons[*map().site_numbers[hex]].fielded_by) forces.add(*holder);
  return forces;
}

int Position::income(Seat nation) const {
  int points = 0;
  for (const Site& site : map().sites) points += controller(site.hex) == nation ? site.points[index(nation)] : 0;
  for (const Building& building : open_->buildings)
    points += controller(building.hex) == nation ? scenario().building(building.type).points : 0;
  if (open_->treaties.empty()) return points;
  // C38: its share of its vassals' sites.
  int vassals_points = 0;
  for (const Site& site : map().sites) {
    const std::optional<Seat> holder = controller(site.hex);
    if (holder && treaties_of(*holder).overlord == nation) vassals_points += site.points[index(nation)];
  }
  return points + vassals_points * settings().vassal_share / 100;
}

Hexes Position::ways_out(Hex hex) const {
  // By land if there is a way that all troops can take; else by sea; else by whatever brought them there.
  const auto rank = [](const KindOfLink& rules) {
    return !rules.only.empty() || rules.foot == 0 || rules.mounted == 0 ? 2 : rules.sea ? 1 : 0;
  };
  Hexes hexes;
  int best = 2;
  for (const Link link : map().links[hex]) {
    const KindOfLink& rules = map().kind_of(link);
    if (is_closed(rules) || rank(rules) > best) continue;
    if (rank(rules) < best) hexes.clear();
    best = rank(rules);
    if (hexes.empty() || hexes.back() != link.to) hexes.push_back(link.to);
  }
  std::ranges::sort(hexes);
  return hexes;
}

Hexes Position::hexes_for_recruits(Seat nation) const {
  Hexes hexes;
  for (const Hex centre : scenario().nation(nation).centres) {
    for (const Hex hex : ways_out(centre)) {
      if (nations_in(hex).empty() && std::ranges::count(hexes, hex) == 0) hexes.push_back(hex);
    }
  }
  std::ranges::sort(hexes);
  return hexes;
}

Hexes Position::hexes_to_withdraw_to(Seat nation, Hex from) const {
  Hexes hexes = ways_out(from);
  drop_if(hexes, [&](Hex hex) {
    return !(forces_in(hex) & at_war_with(nation)).empty() || lacks_passage(*this, nation, hex) ||
           battle_in(hex) != nullptr || std::ranges::count(open_->meetings, hex) > 0;
  });
  return hexes;
}

Hexes Position::hexes_to_retreat_to(Seat nation, const Group& group) const {
  const auto leads_back = [&](Link link) { return link.to == group.came_from && !is_closed(map().kind_of(link)); };
  if (std::ranges::any_of(map().links[group.hex], leads_back)) return {*group.came_from};
  Hexes hexes = ways_out(group.hex);
  if (group.landed) return hexes;

  const SeatSet friends = friends_of(nation);
  const auto distance_home = [&](Hex from) {
    int least = grid::unreachable;
    for (std::size_t number = 0; number < map().sites.size(); ++number) {
      const Site& site = map().sites[number];
      const std::optional<Seat> holder = open_->control[number];
      if (site.is_victory_hex() && holder && friends.contains(*holder) && site.hex != group.hex)
        least = std::min(least, map().distances[number][from]);
    }
    return least;
  };
  int nearest = grid::unreachable;
  for (const Hex hex : hexes) nearest = std::min(nearest, distance_home(hex));
  drop_if(hexes, [&](Hex hex) { return distance_home(hex) > nearest; });
  return hexes;
}

View::View(const Scenario& scenario, const State& state, Viewer viewer)
    : Position(scenario, state.open), viewer_(viewer) {
  if (scenario.settings.hidden_counters && viewer != Viewer::umpire()) {
    seen_ = std::make_shared<const Public>(as_seen_by(*this, viewer.seat));
    look_at(*seen_);
  }
  for (const Seat nation : nations()) {
    if (viewer.knows_secrets_of(nation)) dossiers_[index(nation)] = &state.dossiers[index(nation)];
  }
  if (viewer == Viewer::umpire()) secrets_ = &state.secrets;
  for (const LineUp& line_up : state.line_ups) {
    const Battle& fought = *battle(line_up.battle);
    if (Audience::only(fought.nations()).includes(viewer) || (viewer == Viewer::organiser() && fought.inspected))
      line_ups_.push_back(&line_up);
  }
}

View View::supposing(std::vector<Counter> counters) const {
  auto board = std::make_shared<Public>(open());
  board->counters = std::move(counters);
  View view = *this;
  view.look_at(*board);
  view.seen_ = std::move(board);
  return view;
}

const LineUp* View::line_up(int battle) const {
  const auto found = std::ranges::find(line_ups_, battle, &LineUp::battle);
  return found == line_ups_.end() ? nullptr : *found;
}

SeatSet witnesses_of(const Position& position, const Battle& battle) {
  if (!battle.claimant) return {};
  const SeatSet claimant{*battle.claimant};
  const SeatSet people = position.progress().people.value_or(SeatSet{}) - position.progress().absent;
  if (people == claimant) return claimant;
  const SeatSet impartial = people - battle.sides[index(battle.role_of(*battle.claimant))];
  return (impartial.empty() ? people - claimant : impartial) - position.computers();
}

SeatSet awaited_for(const Position& position, const Battle& battle) {
  SeatSet awaited;
  if (battle.over) return awaited;
  if (battle.claimant && battle.needs_witness) {
    awaited = witnesses_of(position, battle) - battle.abstained;
    return awaited.empty() ? SeatSet{*battle.claimant} : awaited;
  }
  // C53: a battle never waits for a contingent.
  for (const Seat nation : battle.nations() - battle.contingents) {
    if (battle.way == Way::ask && battle.votes[index(nation)] == Way::ask) awaited.add(nation);
    if (battle.way != Way::table) continue;
    if (battle.claimant
            ? battle.role_of(nation) != battle.role_of(*battle.claimant) && !battle.confirmed.contains(nation)
            : !battle.automatic.contains(nation))
      awaited.add(nation);
  }
  return awaited;
}

const Battle* battle_awaiting(const Position& position, Seat nation) {
  for (const Battle& battle : position.open().battles) {
    if (awaited_for(position, battle).contains(nation)) return &battle;
  }
  return nullptr;
}

bool may_join(const Position& position, const Battle& battle, Seat nation, Role role) {
  return (battle.sides[index(other(role))] - position.at_war_with(nation)).empty() &&
         std::cmp_less(battle.nations().size(), max_seats);
}

const Battle* battle_without_side(const Position& position, Seat nation) {
  for (const Battle& battle : position.open().battles) {
    if (!(position.forces_in(battle.hex) - battle.nations()).contains(nation)) continue;
    if (may_join(position, battle, nation, Role::defender) || may_join(position, battle, nation, Role::attacker))
      return &battle;
  }
  return nullptr;
}

Question question_for(const Position& position, Seat nation, const Dossier& dossier) {
  const auto asked_if = [](bool asked, Question question) { return asked ? question : Question::none; };
  if (position.stage() == Stage::over) return Question::none;
  if (dossier.debt > 0) return Question::losses;
  switch (position.stage()) {
    case Stage::recruitment: return asked_if(dossier.called, Question::recruits);
    case Stage::orders:
      return asked_if(((position.movers() & position.players()) - position.progress().committed).contains(nation),
                      Question::orders);
    case Stage::meetings: return asked_if(dossier.open_parley() != nullptr, Question::meeting);
    case Stage::withdrawals: return asked_if(dossier.called, Question::withdrawal);
    case Stage::sides: return asked_if(dossier.called, Question::side);
    case Stage::battles: return asked_if(battle_awaiting(position, nation) != nullptr, Question::battles);
    case Stage::retreats:
      return asked_if(
          std::ranges::any_of(dossier.groups, [](const Group& group) { return group.routed && !group.retreat; }),
          Question::retreats);
    default: return Question::none;
  }
}

}  // namespace hexumpire::campaign
