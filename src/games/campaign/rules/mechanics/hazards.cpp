// C27: hazardous routes.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

/// One nation's groups on one link.
struct Crossing {
  Seat nation;
  Hex from;
  Hex to;
  const KindOfLink* link;
  auto operator<=>(const Crossing&) const = default;
};

void weather_storm(Referee& referee, const Crossing& crossing, Moves& moves) {
  const auto takes_it = [&](const Move& move) {
    return move.nation == crossing.nation && move.from == crossing.from && move.to == crossing.to &&
           hazard_on(referee, move) == crossing.link;
  };
  SmallVector<GroupId, 8> groups;
  for (const Move& move : moves) {
    if (takes_it(move)) groups.push_back(move.group);
  }
  const std::vector<Storm>& storms = referee.scenario().storms;
  const int face = referee.roll(RollPurpose::storm, index(crossing.nation), storms.size());
  const Storm storm = storms[static_cast<std::size_t>(face - 1)];
  referee.tell(crossing.nation,
               event::Weathered{crossing.nation, face, storm.crosses ? crossing.to : crossing.from, crossing.link});
  Dossier& own = referee.dossier(crossing.nation);
  if (!storm.crosses) {
    drop_if(moves, takes_it);
    for (const GroupId group : groups) own.piece(group)->path.clear();
  }
  pay_toll(referee, crossing.nation, {groups.data(), groups.size()}, storm.dice, moves);
}

}  // namespace

void pay_toll(Referee& referee, Seat nation, std::span<const GroupId> groups, int dice, Moves& moves) {
  const Scenario& scenario = referee.scenario();
  Dossier& own = referee.dossier(nation);
  const auto next_to_go = [&] {
    const Element* first = nullptr;
    for (const Element& each : own.elements) {
      if (each.picked || std::ranges::count(groups, each.group) == 0) continue;
      if (first == nullptr || rank_for_loss(scenario, own, each) < rank_for_loss(scenario, own, *first)) first = &each;
    }
    return first;
  };
  if (dice == 0 || next_to_go() == nullptr) return;
  referee.charge(nation, Loss::storm, dice);
  for (int debt = std::exchange(own.debt, 0); debt > 0 && next_to_go() != nullptr;) {
    const ElementId id = cut_points(scenario, own, next_to_go()->id, debt);
    own.find(id)->picked = true;
    debt -= ap_of(scenario, *own.find(id));
  }
  referee.tell(nation, event::Lost{nation, Loss::storm, referee.lose_picked(nation, Loss::storm)});
  referee.clear_away_counters();
  drop_if(moves, [&](const Move& move) { return move.nation == nation && own.piece(move.group) == nullptr; });
}

const KindOfLink* hazard_on(Referee& referee, const Move& move) {
  const Dossier& own = referee.dossier(move.nation);
  const Group& group = *own.piece(move.group);
  const int length = std::max(group.plotted, static_cast<int>(group.path.size()));
  const Link* link = Marcher(referee, move.nation, own, group).link_between(move.from, move.to, length);
  return link != nullptr && referee.is_hazardous(referee.map().kind_of(*link)) ? &referee.map().kind_of(*link)
                                                                               : nullptr;
}

void weather_storms(Referee& referee, Moves& moves) {
  SmallVector<Crossing, 16> crossings;
  for (const Move& move : moves) {
    const KindOfLink* link = hazard_on(referee, move);
    if (link != nullptr && link->hazard == storm_hazard) crossings.push_back({move.nation, move.from, move.to, link});
  }
  // So that the order of a nation's groups does not matter (C13).
  std::ranges::sort(crossings);
  crossings.erase(std::unique(crossings.begin(), crossings.end()), crossings.end());
  for (const Crossing& crossing : crossings) weather_storm(referee, crossing, moves);
}

}  // namespace hexumpire::campaign
