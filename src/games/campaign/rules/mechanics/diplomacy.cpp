#include "games/campaign/rules/mechanics/diplomacy.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/passage.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {
namespace {

using Dealt = event::Dealt::What;

/// What the nation has drafted towards the other, if that is still allowed.
std::optional<Relation> wish_of(Referee& referee, Seat nation, Seat other) {
  const Dossier& own = referee.dossier(nation);
  const std::optional<Relation> wish = own.dealings.wishes.of(other);
  return wish && !check_wish(referee, own, nation, other, *wish) ? wish : std::nullopt;
}

/// C50: one side is enough to go to war, or to end an alliance.
void break_with(Referee& referee, Seat nation, Seat other, Relation wish) {
  const bool gives_notice = wish == Relation::war && referee.settings().war_notice;
  write_relation(referee.open(), nation, other, gives_notice ? Relation::peace : wish);
  if (wish == Relation::war) happen(referee, Trigger::war_declared, {nation, other});
  if (gives_notice) {
    referee.open().treaties[index(nation)].threatened.add(other);
    referee.open().treaties[index(other)].threatened.add(nation);
  }
  referee.announce(event::Dealt{gives_notice            ? Dealt::gave_notice
                                : wish == Relation::war ? Dealt::declared_war
                                                        : Dealt::ended_alliance,
                                nation, other});
}

void make_offer(Referee& referee, Seat nation, Seat other, Relation offer) {
  referee.dossier(nation).dealings.offers_made.set(other, offer);
  referee.dossier(other).dealings.offers_had.set(nation, offer);
  referee.tell(Audience::only({nation, other}),
               event::Dealt{offer == Relation::peace ? Dealt::offered_peace : Dealt::offered_alliance, nation, other});
}

/// C50: peace and alliance need both, each by a wish or by an offer that stands. A wish that is not met becomes an
/// offer.
void settle_between(Referee& referee, std::array<Seat, 2> pair) {
  const Relation now = relation_between(referee, pair[0], pair[1]);
  std::array<Relation, 2> wishes{};
  std::array<Relation, 2> willing{};
  for (const std::size_t side : {0U, 1U}) {
    const Seat nation = pair[side];
    const Seat other = pair[1 - side];
    wishes[side] = wish_of(referee, nation, other).value_or(now);
    willing[side] = std::max(wishes[side], referee.dossier(other).dealings.offers_had.of(nation).value_or(now));
  }
  const Relation worst = std::min(wishes[0], wishes[1]);
  const Relation agreed = std::min(willing[0], willing[1]);
  for (const std::size_t side : {0U, 1U}) {
    // An offer lapses once its receiver has had the chance to take it.
    if (!referee.movers().contains(pair[side]) && worst >= now && agreed == now) continue;
    referee.dossier(pair[side]).dealings.offers_had.set(pair[1 - side], std::nullopt);
    referee.dossier(pair[1 - side]).dealings.offers_made.set(pair[side], std::nullopt);
  }
  if (worst >= now && agreed > now) {
    write_relation(referee.open(), pair[0], pair[1], agreed);
    referee.announce(event::Dealt{agreed == Relation::peace ? Dealt::made_peace : Dealt::allied, pair[0], pair[1]});
  }
  for (const std::size_t side : {0U, 1U}) {
    if (worst < now && wishes[side] == worst) break_with(referee, pair[side], pair[1 - side], worst);
    if (worst >= now && wishes[side] > agreed) make_offer(referee, pair[side], pair[1 - side], wishes[side]);
  }
}

/// An offer is void once either nation can no longer make that treaty, or they have it.
void drop_void_offers(Referee& referee) {
  for (const Seat nation : referee.nations()) {
    for (const Seat other : referee.enemies_of(nation)) {
      ByRelation& offers = referee.dossier(nation).dealings.offers_had;
      const std::optional<Relation> offer = offers.of(other);
      if (!offer || (*offer > relation_between(referee, nation, other) && referee.players().contains(nation) &&
                     !check_wish(referee, referee.dossier(nation), nation, other, *offer)))
        continue;
      offers.set(other, std::nullopt);
      referee.dossier(other).dealings.offers_made.set(nation, std::nullopt);
    }
  }
}

}  // namespace

Relation relation_between(const Position& position, Seat one, Seat other) {
  const Treaties treaties = position.treaties_of(one);
  if (one == other || treaties.allies.contains(other)) return Relation::alliance;
  return treaties.peace.contains(other) ? Relation::peace : Relation::war;
}

Relation starting_relation(const Scenario& scenario, Seat one, Seat other) {
  const auto is_listed = [&](SeatSet Nation::* list) {
    return (scenario.nation(one).*list).contains(other) || (scenario.nation(other).*list).contains(one);
  };
  if (is_listed(&Nation::allies)) return Relation::alliance;
  if (is_listed(&Nation::peace)) return Relation::peace;
  const bool is_peace = scenario.settings.diplomacy && scenario.settings.starts_at_peace && !is_listed(&Nation::war) &&
                        !scenario.nation(one).neutral && !scenario.nation(other).neutral;
  return is_peace ? Relation::peace : Relation::war;
}

void open_treaties(const Scenario& scenario, Public& open) {
  const auto has_a_treaty = [](const Nation& nation) {
    return nation.overlord || !(nation.allies | nation.peace).empty();
  };
  if (!scenario.settings.diplomacy && !scenario.settings.vassals &&
      std::ranges::none_of(scenario.nations, has_a_treaty))
    return;
  open.treaties.resize(scenario.nations.size());
  for (const Seat nation : scenario.all_nations()) {
    open.treaties[index(nation)].overlord = scenario.nation(nation).overlord;
    open.treaties[index(nation)].passage = scenario.nation(nation).passage;
  }
  for (const Seat nation : scenario.all_nations()) {
    for (const Seat other : scenario.all_nations() - SeatSet{nation})
      write_relation(open, nation, other, starting_relation(scenario, nation, other));
  }
  follow_overlords(scenario, open);
}

void write_relation(Public& open, Seat one, Seat other, Relation relation) {
  for (const auto& [nation, towards] : {std::pair{one, other}, std::pair{other, one}}) {
    Treaties& treaties = open.treaties[index(nation)];
    relation == Relation::war ? treaties.peace.remove(towards) : treaties.peace.add(towards);
    relation == Relation::alliance ? treaties.allies.add(towards) : treaties.allies.remove(towards);
    if (relation == Relation::war) treaties.passage.remove(towards);
    if (relation != Relation::peace) treaties.threatened.remove(towards);
  }
}

void set_relation(Referee& referee, Seat one, Seat other, Relation relation) {
  const Relation before = relation_between(referee, one, other);
  if (one == other || relation == before) return;
  referee.open().treaties.resize(referee.scenario().nations.size());
  while (sovereign_of(referee, one) == sovereign_of(referee, other))
    set_overlord(referee, is_beneath(referee, other, one) ? other : one, std::nullopt);
  one = sovereign_of(referee, one);
  other = sovereign_of(referee, other);
  write_relation(referee.open(), one, other, relation);
  const Dealt peace = before == Relation::war ? Dealt::made_peace : Dealt::ended_alliance;
  referee.announce(event::Dealt{relation == Relation::war     ? Dealt::went_to_war
                                : relation == Relation::peace ? peace
                                                              : Dealt::allied,
                                one, other});
  review_treaties(referee);
}

void review_treaties(Referee& referee) {
  follow_overlords(referee.scenario(), referee.open());
  drop_void_offers(referee);
  if (referee.stage() == Stage::orders) review_orders(referee);
  // Whoever was asked to withdraw or to pick a side may have no choice left. If it has, it is asked again.
  if (referee.stage() != Stage::withdrawals && referee.stage() != Stage::sides) return;
  for (const Seat nation : referee.nations()) referee.dossier(nation).called = false;
}

void conduct_diplomacy(Referee& referee) {
  if (referee.open().treaties.empty()) return;
  for (const Seat nation : referee.present()) {
    const std::optional<Seat> overlord = referee.treaties_of(nation).overlord;
    if (overlord && wish_of(referee, nation, *overlord) == Relation::war) {
      rebel(referee, nation);
    } else if (overlord && wish_of(referee, *overlord, nation) == Relation::peace) {
      set_overlord(referee, nation, std::nullopt);
    }
  }
  SeatSet later = referee.present();
  for (const Seat nation : referee.present()) {
    later.remove(nation);
    for (const Seat other : later) settle_between(referee, {nation, other});
  }
  review_treaties(referee);
  for (const Seat nation : referee.nations()) {
    change_passage(referee, nation);
    Dealings& dealings = referee.dossier(nation).dealings;
    dealings.wishes = {};
    dealings.addressed = {};
  }
}

void begin_threatened_wars(Referee& referee) {
  if (referee.open().treaties.empty()) return;
  for (const Seat nation : referee.nations()) {
    for (const Seat other : std::exchange(referee.open().treaties[index(nation)].threatened, {})) {
      // C52: one that has submitted meanwhile has its overlord's relations.
      if (!referee.treaties_of(nation).overlord && !referee.treaties_of(other).overlord)
        set_relation(referee, nation, other, Relation::war);
    }
  }
}

std::optional<Seat> taker_of(Referee& referee, Hex hex) {
  const SeatSet there = referee.forces_in(hex);
  if (there.empty() || !belligerents_among(referee, there).empty()) return std::nullopt;
  SeatSet takers = there & referee.nations_in(hex) & referee.present();
  if (const std::optional<Seat> holder = referee.controller(hex)) {
    if (!(there & referee.friends_of(*holder)).empty()) return std::nullopt;
    takers = takers & referee.at_war_with(*holder);
  }
  if (takers.empty()) return std::nullopt;
  return senior_of(referee, hex, takers);
}

SeatSet with_sharing_allies(const Position& position, SeatSet winners) {
  if (!position.settings().shared_victory) return winners;
  SeatSet allies;
  for (const Seat winner : winners) allies = allies | position.treaties_of(winner).allies;
  const auto is_free = [&](Seat nation) { return !position.treaties_of(nation).overlord; };
  return winners | nations_where(allies, is_free);
}

std::optional<std::string_view> fault_in_treaties(const Position& position) {
  if (position.open().treaties.empty()) return std::nullopt;
  for (const Seat nation : position.nations()) {
    const Treaties treaties = position.treaties_of(nation);
    if (treaties.peace.contains(nation) || !(treaties.allies - treaties.peace).empty())
      return "a nation's treaties are at odds";
    if (treaties.overlord && (is_beneath(position, nation, nation) || !treaties.allies.contains(*treaties.overlord)))
      return "a vassal is its own overlord, or no ally of its overlord";
    for (const Seat other : position.enemies_of(nation)) {
      if (relation_between(position, nation, other) != relation_between(position, other, nation))
        return "two nations differ about their relation";
    }
  }
  return std::nullopt;
}

void match_offers(const View& view, State& state) {
  if (!view.viewer().seat || view.open().treaties.empty()) return;
  for (const Seat other : view.enemies_of(view.seat())) {
    Dealings& theirs = state.dossiers[index(other)].dealings;
    theirs.offers_had.set(view.seat(), view.own().dealings.offers_made.of(other));
    theirs.offers_made.set(view.seat(), view.own().dealings.offers_had.of(other));
  }
}

}  // namespace hexumpire::campaign
