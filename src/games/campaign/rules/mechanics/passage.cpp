#include "games/campaign/rules/mechanics/passage.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {
namespace {

void stop_at_the_border(Referee& referee, Seat nation, Group& group) {
  const auto is_closed = [&](Hex hex) { return lacks_passage(referee, nation, hex); };
  const auto step = std::ranges::find_if(group.path, is_closed);
  const std::optional<Hex> goal = step != group.path.end() ? std::optional(*step) : group.voyage;
  if (!goal || !is_closed(*goal)) return;
  group.path.erase(step, group.path.end());
  group.voyage.reset();
  referee.tell(nation, event::Dealt{event::Dealt::What::turned_back, nation, *referee.controller(*goal), goal,
                                    static_cast<int>(group.id)});
}

/// The nearest site of its own that no enemy stands in; else the nearest such of an ally's.
std::optional<Hex> way_home(const Position& position, Seat nation, Hex from) {
  const Map& map = position.map();
  std::optional<Hex> home;
  std::pair<bool, int> least;
  for (std::size_t number = 0; number < map.sites.size(); ++number) {
    const Hex hex = map.sites[number].hex;
    const std::optional<Seat> holder = position.controller(hex);
    if (!holder || !position.friends_of(nation).contains(*holder) || !position.enemies_in(hex, nation).empty())
      continue;
    const std::pair<bool, int> distance{holder != nation, map.distances[number][from]};
    if (home && least <= distance) continue;
    home = hex;
    least = distance;
  }
  return home;
}

}  // namespace

bool lacks_passage(const Position& position, Seat nation, Hex hex) {
  if (!position.settings().passage) return false;
  const std::optional<Seat> holder = position.controller(hex);
  if (!holder) return false;
  const Treaties treaties = position.treaties_of(*holder);
  return (treaties.peace - treaties.allies - treaties.passage).contains(nation);
}

Verdict check_passage(const Position& position, const Dossier& own, Seat nation, Hex hex) {
  if (!lacks_passage(position, nation, hex)) return std::nullopt;
  const Seat sovereign = sovereign_of(position, *position.controller(hex));
  return unless(own.dealings.wishes.of(sovereign) == Relation::war && !position.settings().war_notice, no::no_passage);
}

void change_passage(Referee& referee, Seat nation) {
  using What = event::Dealt::What;
  Treaties& treaties = referee.open().treaties[index(nation)];
  for (const Seat other : std::exchange(referee.dossier(nation).dealings.passage_changes, {}) & treaties.peace) {
    const bool had_it = treaties.passage.contains(other);
    had_it ? treaties.passage.remove(other) : treaties.passage.add(other);
    referee.announce(event::Dealt{had_it ? What::ended_passage : What::gave_passage, nation, other});
  }
}

void enforce_passage(Referee& referee) {
  if (!referee.settings().passage) return;
  Moves moves;
  for (const Seat nation : referee.nations()) {
    for (Group& group : referee.dossier(nation).groups) {
      stop_at_the_border(referee, nation, group);
      if (!group.path.empty() || group.voyage || !lacks_passage(referee, nation, group.hex)) continue;
      const std::optional<Hex> home = way_home(referee, nation, group.hex);
      if (!home) continue;
      moves.push_back({nation, group.id, group.hex, *home});
      referee.tell(nation, event::Dealt{event::Dealt::What::sent_home, nation, *referee.controller(group.hex),
                                        group.hex, static_cast<int>(group.id)});
    }
  }
  if (moves.empty()) return;
  referee.carry_out(moves);
  // C21: it did not march, so it has no way back.
  for (const Move& move : moves) referee.dossier(move.nation).find(move.group)->came_from.reset();
  referee.show(event::Withdrew{std::move(moves)});
}

}  // namespace hexumpire::campaign
