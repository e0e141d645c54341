// C27: hazardous routes.

#include "games/campaign/rules/handlers.hpp"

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

/// Several crossings may cost a nation troops in one step, so it is not asked which: its standing choices say.
void pay_toll(Referee& referee, Seat nation, const SmallVector<GroupId, 8>& groups, int dice) {
  Dossier& own = referee.dossier(nation);
  SmallVector<Element*, 160> aboard;
  for (Element& element : own.elements) {
    if (std::ranges::count(groups, element.group) > 0) aboard.push_back(&element);
  }
  if (aboard.empty()) return;
  std::ranges::sort(aboard, {}, [&](const Element* each) { return rank_for_loss(referee.scenario(), own, *each); });
  referee.charge(nation, Loss::storm, dice);
  int debt = std::exchange(own.debt, 0);
  int count = 0;
  for (auto next = aboard.begin(); next != aboard.end() && debt > 0; ++next, ++count)
    debt -= ap_of(referee.scenario(), **next);
  referee.lose_elements(nation, {groups.data(), groups.size()}, count, Loss::storm);
}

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
    for (const GroupId group : groups) own.find(group)->path.clear();
  }
  pay_toll(referee, crossing.nation, groups, storm.dice);
  drop_if(moves, [&](const Move& move) { return move.nation == crossing.nation && own.find(move.group) == nullptr; });
}

}  // namespace

const KindOfLink* hazard_on(Referee& referee, const Move& move) {
  const Dossier& own = referee.dossier(move.nation);
  const Group& group = *own.find(move.group);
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
