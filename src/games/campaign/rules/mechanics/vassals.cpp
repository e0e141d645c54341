#include "games/campaign/rules/mechanics/vassals.hpp"

#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"

namespace hexumpire::campaign {
namespace {

/// It keeps its wars, and is at peace with the rest. Where it could never change that, it stands as it did at the
/// start.
void cut_loose(Referee& referee, Seat vassal) {
  Treaties& treaties = referee.open().treaties[index(vassal)];
  treaties.overlord.reset();
  treaties.vassal_since = 0;
  for (const Seat other : referee.enemies_of(vassal)) {
    write_relation(referee.open(), vassal, other,
                   has_free_diplomacy(referee.settings())
                       ? std::min(relation_between(referee, vassal, other), Relation::peace)
                       : starting_relation(referee.scenario(), vassal, other));
  }
}

/// What the nation owes its overlord out of so many points or so much gold.
int tribute_from(const Position& position, Seat nation, int gain, int per_cent) {
  if (!position.settings().vassals || !position.treaties_of(nation).overlord || gain <= 0) return 0;
  return static_cast<int>((std::int64_t{gain} * per_cent + 99) / 100);
}

}  // namespace

Seat sovereign_of(const Position& position, Seat nation) {
  while (const std::optional<Seat> overlord = position.treaties_of(nation).overlord) nation = *overlord;
  return nation;
}

bool is_beneath(const Position& position, Seat nation, Seat lord) {
  // Counted, as this is how a ring is found in a record.
  std::optional<Seat> above = position.treaties_of(nation).overlord;
  for (std::size_t steps = 0; above && above != lord && steps < most_powers; ++steps)
    above = position.treaties_of(*above).overlord;
  return above == lord;
}

SeatSet vassals_of(const Position& position, Seat overlord) {
  return nations_where(position.nations(),
                       [&](Seat nation) { return position.treaties_of(nation).overlord == overlord; });
}

void set_overlord(Referee& referee, Seat vassal, std::optional<Seat> overlord) {
  const std::optional<Seat> former = referee.treaties_of(vassal).overlord;
  if (overlord == former || overlord == vassal) return;
  referee.open().treaties.resize(referee.scenario().nations.size());
  if (overlord) {
    if (is_beneath(referee, *overlord, vassal)) set_overlord(referee, *overlord, std::nullopt);
    referee.open().treaties[index(vassal)].overlord = overlord;
    referee.open().treaties[index(vassal)].vassal_since = referee.progress().turn;
    referee.announce(event::Dealt{event::Dealt::What::submitted, vassal, *overlord});
  } else {
    cut_loose(referee, vassal);
    referee.announce(event::Dealt{event::Dealt::What::freed, vassal, *former});
  }
  review_treaties(referee);
}

void rebel(Referee& referee, Seat vassal) {
  const Seat overlord = *referee.treaties_of(vassal).overlord;
  cut_loose(referee, vassal);
  write_relation(referee.open(), vassal, sovereign_of(referee, overlord), Relation::war);
  referee.announce(event::Dealt{event::Dealt::What::rebelled, vassal, overlord});
  happen(referee, Trigger::war_declared, {vassal, overlord});
  review_treaties(referee);
}

bool submit_with_capital(Referee& referee, Hex hex, Seat taker) {
  if (!referee.settings().vassals || !referee.players().contains(taker)) return false;
  for (const Seat nation : referee.players() & referee.at_war_with(taker)) {
    if (referee.scenario().nation(nation).centres[0] != hex || referee.controller(hex).value_or(nation) != nation)
      continue;
    const SeatSet its_vassals = vassals_of(referee, nation);
    for (const Seat vassal : its_vassals) set_overlord(referee, vassal, std::nullopt);
    set_overlord(referee, nation, taker);
    referee.give_control(hex, nation);
    return true;
  }
  return false;
}

void follow_overlords(const Scenario& scenario, Public& open) {
  const Position position(scenario, open);
  for (const Seat vassal : position.nations()) {
    const Seat sovereign = sovereign_of(position, vassal);
    if (sovereign == vassal) continue;
    for (const Seat other : position.enemies_of(vassal))
      write_relation(open, vassal, other, relation_between(position, sovereign, sovereign_of(position, other)));
  }
}

void pay_tribute_in_points(Referee& referee, ByNation<int>& gains) {
  if (!referee.settings().vassals) return;
  const ByNation<int> earned = gains;
  for (const Seat nation : referee.players()) {
    const int tribute = tribute_from(referee, nation, earned[index(nation)], referee.settings().tribute);
    if (tribute == 0) continue;
    const Seat overlord = *referee.treaties_of(nation).overlord;
    gains[index(nation)] -= tribute;
    if (referee.players().contains(overlord)) gains[index(overlord)] += tribute;
    referee.announce(event::Dealt{event::Dealt::What::paid_points, nation, overlord, {}, tribute});
  }
}

void pay_tribute_in_gold(Referee& referee, Seat nation, int income) {
  const int tribute =
      -add_gold(referee, nation, -tribute_from(referee, nation, income, referee.settings().tribute_gold));
  if (tribute == 0) return;
  const Seat overlord = *referee.treaties_of(nation).overlord;
  add_gold(referee, overlord, tribute);
  referee.tell(Audience::only({nation, overlord}),
               event::Dealt{event::Dealt::What::paid_gold, nation, overlord, {}, tribute});
}

}  // namespace hexumpire::campaign
