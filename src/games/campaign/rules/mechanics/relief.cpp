#include "games/campaign/rules/mechanics/relief.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/marcher.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {
namespace {

/// A place on the way to a relief.
struct Approach {
  Hex hex{};
  Hex from{};
  int links = 0;
};

/// The nation's sites and its allies' that an enemy of its own has entered in this step, with no battle set there.
Hexes sites_to_relieve(Referee& referee, Seat nation) {
  Hexes hexes;
  for (const Seat enemy : referee.at_war_with(nation)) {
    for (const Group& group : referee.dossier(enemy).groups) {
      if (group.entered && is_friendly(referee, nation, group.hex) && referee.battle_in(group.hex) == nullptr &&
          referee.at_war_with(enemy).contains(*referee.controller(group.hex)))
        hexes.push_back(group.hex);
    }
  }
  return hexes;
}

bool is_clear_of_enemies(const Position& position, Seat nation, Hex hex) {
  return (position.forces_in(hex) & position.at_war_with(nation)).empty() && position.battle_in(hex) == nullptr;
}

/// It has neither moved in this move nor any order to, and no enemy is at hand.
bool is_free_to_relieve(Referee& referee, Seat nation, const Group& group) {
  return group.posture.guards && group.path.empty() && !group.voyage && !group.came_from && !group.landed &&
         is_clear_of_enemies(referee, nation, group.hex) &&
         !cargo_of(referee.scenario(), referee.dossier(nation), group.id).has_ships;
}

/// The last step to the nearest of `sites`; among those, to the one that is worth most, and then the lowest in number.
std::optional<Approach> approach_to(Referee& referee, Seat nation, const Group& group, const Hexes& sites) {
  const Map& map = referee.map();
  const auto rank = [&](const Approach& end) {
    return std::tuple{end.links, -map.site_at(end.hex)->points[index(nation)], end.hex};
  };
  const Marcher marcher(referee, nation, referee.dossier(nation), group);
  const auto is_fit = [&](Link link) {
    const KindOfLink& rules = map.kind_of(link);
    return marcher.allowance(link.kind) > 0 && !rules.sea && !referee.is_hazardous(rules) &&
           !marcher.check_entry(link.to);
  };
  std::optional<Approach> best;
  SmallVector<Approach, 128> reached = {Approach{group.hex, group.hex}};
  for (std::size_t next = 0; next < reached.size() && reached[next].links < referee.settings().relief_range; ++next) {
    const Approach here = reached[next];
    for (const Link link : map.links[here.hex]) {
      const Hex hex = link.to;
      if (find_by(reached, &Approach::hex, hex) != nullptr || !is_fit(link)) continue;
      const Approach there{hex, here.hex, here.links + 1};
      if (std::ranges::count(sites, hex) > 0 && (!best || rank(there) < rank(*best))) best = there;
      if (is_clear_of_enemies(referee, nation, hex)) reached.push_back(there);
    }
  }
  return best;
}

}  // namespace

void march_to_relieve(Referee& referee) {
  if (!referee.settings().relief || referee.progress().step == 0) return;
  Moves moves;
  Hexes last_steps;
  for (const Seat nation : referee.present()) {
    const Hexes sites = sites_to_relieve(referee, nation);
    if (sites.empty()) continue;
    for (const Group& group : referee.dossier(nation).groups) {
      if (!is_free_to_relieve(referee, nation, group)) continue;
      if (const std::optional<Approach> approach = approach_to(referee, nation, group, sites)) {
        moves.push_back({nation, group.id, group.hex, approach->hex});
        last_steps.push_back(approach->from);
      }
    }
  }
  referee.carry_out(moves);
  for (std::size_t number = 0; number < moves.size(); ++number) {
    Group& group = *referee.dossier(moves[number].nation).find(moves[number].group);
    group.came_from = last_steps[number];
    group.entered = true;
  }
  if (!moves.empty()) referee.show(event::Marched{event::Marched::to_relieve, std::move(moves)});
}

}  // namespace hexumpire::campaign
