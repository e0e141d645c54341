#include "games/campaign/rules/mechanics/sieges.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/house_rules/hooks.hpp"
#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"

namespace hexumpire::campaign {
namespace {

using News = event::SiegeNews;

/// More than any place can hold.
constexpr int every_element = 0xFFFF;

/// Those of `nations` that would have to besiege the place.
SeatSet assailants_among(const Position& position, Hex hex, SeatSet nations) {
  const std::optional<Seat> holder = position.controller(hex);
  return nations_where(nations & position.players(), [&](Seat nation) {
    return (!holder || position.at_war_with(nation).contains(*holder)) && resists(position, hex, nation);
  });
}

/// The sites under siege, and the walled ones in which any but the holder stands.
Hexes sites_in_dispute(const Position& position) {
  Hexes hexes;
  for (const Siege& siege : position.open().sieges) hexes.push_back(siege.hex);
  for (const Counter& counter : position.open().counters) {
    if (!counter.at_sea && position.controller(counter.hex) != counter.nation && has_walls(position, counter.hex))
      hexes.push_back(counter.hex);
  }
  std::ranges::sort(hexes);
  hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
  return hexes;
}

Siege* siege_in(Referee& referee, Hex hex) { return find_by(referee.open().sieges, &Siege::hex, hex); }

Siege& begin_siege(Referee& referee, Hex hex, Seat besieger) {
  std::vector<Siege>& sieges = referee.open().sieges;
  return *sieges.insert(std::ranges::upper_bound(sieges, hex, {}, &Siege::hex), Siege{hex, besieger});
}

void forget_siege(Referee& referee, Hex hex) {
  std::erase_if(referee.open().sieges, [&](const Siege& siege) { return siege.hex == hex; });
}

/// The count starts again, though troops may stay behind the walls.
void lift(Referee& referee, Siege& siege) {
  if (siege.laid) referee.announce(News{News::lifted, siege.besieger, siege.hex});
  if (siege.laid) happen(referee, Trigger::siege_ends, {siege.besieger, referee.controller(siege.hex), siege.hex});
  siege.laid = false;
  siege.turns = 0;
}

/// A counter may stand for none.
bool has_groups_in(Referee& referee, Seat nation, Hex hex) {
  return std::ranges::any_of(referee.dossier(nation).groups,
                             [&](const Group& group) { return group.hex == hex && !group.at_sea; });
}

/// What a nation's groups in one place are about.
struct Intent {
  bool shelters = true;  ///< all of them, and none has a march to make
  bool arrives = false;  ///< one has entered in this step
  bool relieves = false;
  bool was_there = false;  ///< one has not just entered
};

Intent intent_of(Referee& referee, Seat nation, Hex hex) {
  Intent intent;
  for (const Group& group : referee.dossier(nation).groups) {
    if (group.hex != hex || group.at_sea) continue;
    const bool arrives = group.entered && referee.progress().step > 0;
    intent.shelters = intent.shelters && group.posture.shelters && group.path.empty() && !group.voyage;
    intent.arrives = intent.arrives || arrives;
    intent.relieves = intent.relieves || (arrives && group.posture.guards);
    intent.was_there = intent.was_there || !arrives;
  }
  return intent;
}

/// C34: a nation goes inside if all its groups shelter, and were there as soon as the enemy. It comes out to meet a
/// relief, or to sally at the start of its own move.
bool keeps_inside(Referee& referee, Seat nation, Hex hex, SeatSet assailants) {
  const Intent intent = intent_of(referee, nation, hex);
  if (referee.inside(hex).contains(nation)) {
    const bool may_sally = referee.progress().step == 0 && referee.movers().contains(nation);
    return !intent.arrives && (intent.shelters || !may_sally);
  }
  const SeatSet earlier =
      nations_where(assailants, [&](Seat assailant) { return intent_of(referee, assailant, hex).was_there; });
  return intent.shelters && !intent.relieves && (!intent.arrives || earlier.empty());
}

SeatSet sheltering_in(Referee& referee, Hex hex, SeatSet assailants) {
  const SeatSet inside = referee.inside(hex);
  // Once a battle is set, its nations change only by arrivals.
  if (const Battle* battle = referee.battle_in(hex); battle != nullptr && !battle->over)
    return nations_where(inside, [&](Seat nation) { return !intent_of(referee, nation, hex).arrives; });
  return nations_where(referee.nations_in(hex) | inside, [&](Seat nation) {
    return is_friendly(referee, nation, hex) && !(referee.at_war_with(nation) & assailants).empty() &&
           has_groups_in(referee, nation, hex) && keeps_inside(referee, nation, hex, assailants);
  });
}

void settle_shelter(Referee& referee, Hex hex) {
  const SeatSet before = referee.inside(hex);
  const SeatSet assailants = assailants_among(referee, hex, referee.nations_in(hex) | before);
  const SeatSet now = sheltering_in(referee, hex, assailants);
  Siege* siege = siege_in(referee, hex);
  if (siege == nullptr && now.empty()) return;
  if (siege == nullptr) siege = &begin_siege(referee, hex, assailants.first());
  siege->inside = now;
  // Those behind the walls meet nobody.
  for (const Seat nation : now) {
    for (Group& group : referee.dossier(nation).groups) group.entered = group.entered && group.hex != hex;
  }
  for (const Seat nation : now - before) referee.announce(News{News::sheltered, nation, hex});
  if (assailants.empty()) lift(referee, *siege);
  if (!siege->laid && now.empty()) forget_siege(referee, hex);
  if (assailants.empty()) return;
  for (const Seat nation : (before - now) & referee.nations_in(hex)) referee.announce(News{News::sallied, nation, hex});
}

/// Those that could besiege the place now: they have troops there, and no enemy is in the field but another such.
SeatSet besiegers_of(Referee& referee, Hex hex) {
  const SeatSet in_the_field =
      nations_where(referee.nations_in(hex), [&](Seat nation) { return has_groups_in(referee, nation, hex); });
  const SeatSet assailants = assailants_among(referee, hex, in_the_field);
  return nations_where(
      assailants, [&](Seat nation) { return (referee.at_war_with(nation) & (in_the_field - assailants)).empty(); });
}

/// The one that has been there longest, and then the first in the scenario.
Seat first_comer(Referee& referee, Hex hex, SeatSet nations) {
  return least_of(nations,
                  [&](Seat nation) { return find_by(referee.dossier(nation).groups, &Group::hex, hex)->since; })
      .first();
}

/// Lays, hands on or lifts the siege of the place, by who is there. Null if none is laid.
Siege* review_siege(Referee& referee, Hex hex) {
  settle_shelter(referee, hex);
  const SeatSet besiegers = besiegers_of(referee, hex);
  Siege* siege = siege_in(referee, hex);
  if (siege != nullptr && siege->laid && besiegers.contains(siege->besieger)) return siege;
  if (siege != nullptr && siege->laid && !(besiegers & referee.friends_of(siege->besieger)).empty()) {
    siege->besieger = first_comer(referee, hex, besiegers & referee.friends_of(siege->besieger));
    referee.announce(News{News::taken_over, siege->besieger, hex});
    return siege;
  }
  if (siege != nullptr) lift(referee, *siege);
  if (besiegers.empty()) {
    if (referee.inside(hex).empty()) forget_siege(referee, hex);
    return nullptr;
  }
  if (siege == nullptr) siege = &begin_siege(referee, hex, besiegers.first());
  siege->besieger = first_comer(referee, hex, besiegers);
  siege->laid = true;
  referee.announce(News{News::laid, siege->besieger, hex});
  happen(referee, Trigger::siege_begins, {siege->besieger, referee.controller(hex), hex});
  return siege;
}

/// C34: those who sheltered in a place that falls are destroyed.
void fall(Referee& referee, Siege siege) {
  forget_siege(referee, siege.hex);
  happen(referee, Trigger::siege_ends, {siege.besieger, referee.controller(siege.hex), siege.hex});
  for (const Seat nation : siege.inside) lose_elements_in(referee, nation, siege.hex, every_element, Loss::siege);
  referee.give_control(siege.hex, siege.besieger);
}

void pay_for_failure(Referee& referee, Siege siege) {
  const Settings& settings = referee.settings();
  if (settings.siege_losses == 0) return;
  bool besieger_pays = settings.siege_losers != SiegeLosers::if_defended || is_defended(referee, siege);
  bool besieged_pay = settings.siege_losers == SiegeLosers::both;
  if (settings.siege_losers == SiegeLosers::lower_die) {
    News dice{News::attrition, siege.besieger, siege.hex};
    dice.face = referee.roll(RollPurpose::siege, index(siege.besieger));
    dice.against = referee.roll(RollPurpose::siege, index(siege.besieger));
    referee.announce(dice);
    besieger_pays = dice.face <= dice.against;
    besieged_pay = dice.against <= dice.face;
  }
  if (besieger_pays) lose_elements_in(referee, siege.besieger, siege.hex, settings.siege_losses, Loss::siege);
  if (!besieged_pay) return;
  for (const Seat nation : siege.inside)
    lose_elements_in(referee, nation, siege.hex, settings.siege_losses, Loss::siege);
}

/// C34: one turn of a siege. Besiegers that are at war with each other get nowhere.
void press(Referee& referee, Siege& siege) {
  News news{News::blockaded, siege.besieger, siege.hex};
  if (!(besiegers_of(referee, siege.hex) & referee.at_war_with(siege.besieger)).empty()) {
    news.what = News::contested;
    return referee.announce(news);
  }
  const Subject subject{.nation = siege.besieger, .other = referee.controller(siege.hex), .hex = siege.hex};
  news.against = roll_needed(referee, siege) -
                 modified(referee, referee.dossier(siege.besieger), Quantity::siege_roll, subject, 0);
  if (!is_ready_to_assault(referee, siege) || news.against > 6) {
    siege.turns = std::min(siege.turns + 1, most_turns);
    return referee.announce(news);
  }
  news.face = referee.roll(RollPurpose::siege, index(siege.besieger));
  news.what = news.face >= news.against ? News::stormed : News::repulsed;
  referee.announce(news);
  if (news.what == News::stormed) return fall(referee, siege);
  siege.turns = std::min(siege.turns + 1, most_turns);
  pay_for_failure(referee, siege);
  review_siege(referee, news.hex);
}

/// The holder has just lost a battle in front of the place, and has nobody left in it.
bool surrenders(const Position& position, const Siege& siege) {
  const Battle* battle = position.battle_in(siege.hex);
  const std::optional<Seat> holder = position.controller(siege.hex);
  return position.settings().siege_surrender && battle != nullptr && battle->winner && holder && siege.inside.empty() &&
         battle->routed().contains(*holder) && battle->sides[index(*battle->winner)].contains(siege.besieger);
}

}  // namespace

bool is_walled(const Scenario& scenario, const Site& site) {
  if (site.walls) return *site.walls;
  return site.scores ||
         std::ranges::any_of(scenario.nations, [&](const Nation& nation) { return nation.has_centre(site.hex); });
}

bool has_walls(const Position& position, Hex hex) {
  if (!position.settings().sieges) return false;
  const Site* site = position.map().site_at(hex);
  return site != nullptr && (is_walled(position.scenario(), *site) || has_built_walls(position, hex));
}

bool resists(const Position& position, Hex hex, Seat nation) {
  return has_walls(position, hex) && (position.controller(hex) || !position.scenario().nation(nation).has_centre(hex));
}

bool is_defended(const Position& position, const Siege& siege) {
  return !siege.inside.empty() || garrison_ap(position, siege.hex) > 0;
}

bool is_ready_to_assault(const Position& position, const Siege& siege) {
  return siege.turns >= position.settings().siege_wait;
}

int roll_needed(const Position& position, const Siege& siege) {
  const Settings& settings = position.settings();
  const SeatSet allies = position.treaties_of(siege.besieger).allies & position.nations_in(siege.hex);
  return settings.siege_roll + (is_defended(position, siege) ? settings.siege_defended : 0) +
         siege_defence_at(position, siege.hex) - assailants_among(position, siege.hex, allies).size() -
         settings.siege_easing * std::max(0, siege.turns - settings.siege_wait);
}

bool is_in_force(const Position& position, const Siege& siege) {
  return siege.laid && !assailants_among(position, siege.hex, {siege.besieger}).empty();
}

bool falls_back_inside(const Position& position, Seat nation, const Group& group) {
  return group.posture.shelters && !group.came_from && !group.landed && has_walls(position, group.hex) &&
         is_friendly(position, nation, group.hex);
}

void take_shelter(Referee& referee) {
  if (!referee.settings().sieges) return;
  for (const Hex hex : sites_in_dispute(referee)) settle_shelter(referee, hex);
}

void press_sieges(Referee& referee) {
  if (!referee.settings().sieges) return;
  for (const Hex hex : sites_in_dispute(referee)) {
    if (referee.stage() == Stage::over) return;
    Siege* siege = review_siege(referee, hex);
    if (siege == nullptr) continue;
    if (surrenders(referee, *siege)) {
      referee.announce(News{News::surrendered, siege->besieger, hex});
      fall(referee, *siege);
    } else if (referee.movers().contains(siege->besieger)) {
      press(referee, *siege);
    }
  }
}

void lift_all_sieges(Referee& referee) {
  for (Siege& siege : referee.open().sieges) lift(referee, siege);
  referee.open().sieges.clear();
}

void review_sieges(Referee& referee) {
  Hexes besieged;
  for (const Siege& siege : referee.open().sieges) besieged.push_back(siege.hex);
  for (const Hex hex : besieged) review_siege(referee, hex);
}

}  // namespace hexumpire::campaign
