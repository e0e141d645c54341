#include "games/campaign/rules/mechanics/membership.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {
namespace {

using Passing = event::Membership::What;

/// Leaves room to number another starting army, and the recruits of the longest campaign.
constexpr int most_raised_to_join = 40'000;

/// Armies can come and go with no meeting, battle or retreat to break.
bool is_at_rest(const Position& position) { return position.stage() <= Stage::orders; }

Verdict check_joining(const Position& position, Seat nation) {
  if (nation == position.scenario().locals) return no::locals_stay;
  return unless((position.progress().absent - position.progress().joining).contains(nation), no::no_change);
}

Verdict check_leaving(const Position& position, Seat nation) {
  const Progress& progress = position.progress();
  if (nation == position.scenario().locals) return no::locals_stay;
  if (progress.absent.contains(nation)) return unless(progress.joining.contains(nation), no::no_change);
  return unless(!(position.players() - progress.resigned - SeatSet{nation}).empty(), no::last_nation);
}

/// C56: so that a latecomer is not without hope.
void catch_up_score(Referee& referee, Seat nation) {
  const SeatSet others = referee.players() - SeatSet{nation};
  const Latecomer rule = referee.settings().latecomer_score;
  if (others.empty() || rule == Latecomer::none || referee.scenario().nation(nation).neutral) return;
  ByNation<int>& scores = referee.progress().scores;
  int lowest = scores[index(others.first())];
  int sum = 0;
  for (const Seat other : others) {
    lowest = std::min(lowest, scores[index(other)]);
    sum += scores[index(other)];
  }
  scores[index(nation)] = std::max(scores[index(nation)], rule == Latecomer::lowest ? lowest : sum / others.size());
}

/// C56: it has its own centres whoever holds them, unless they are the holder's centres too, and its other sites if
/// nobody does.
void hand_over_sites(Referee& referee, Seat nation) {
  const auto is_centre_of = [&](Seat whose, Hex hex) { return referee.scenario().nation(whose).has_centre(hex); };
  for (const Site& site : referee.map().sites) {
    const std::optional<Seat> holder = referee.controller(site.hex);
    const bool is_its_centre = is_centre_of(nation, site.hex) && site.owner.value_or(nation) == nation;
    if (holder ? is_its_centre && !is_centre_of(*holder, site.hex) : is_its_centre || site.owner == nation)
      referee.give_control(site.hex, nation);
  }
}

/// The others' counters stay as they are, since their orders may still be secret.
void place_starting_army(Referee& referee, Seat nation) {
  const std::vector<Levy>& listed = referee.scenario().nation(nation).army;
  SmallVector<Levy, usual_levies> army(listed.begin(), listed.end());
  for (const event::Swapped& swap : fit_to_figures(referee, nation, {army.data(), army.size()}))
    referee.tell(nation, swap);
  for (const Levy& levy : army) referee.raise(nation, levy);
  std::vector<Counter>& counters = referee.open().counters;
  std::erase_if(counters, [&](const Counter& counter) { return counter.nation == nation; });
  for (const Group& group : referee.dossier(nation).groups) counters.push_back({nation, group.id, group.hex});
  std::ranges::sort(counters, {}, [](const Counter& counter) { return std::pair{counter.nation, counter.group}; });
}

void enter_campaign(Referee& referee, Seat nation) {
  referee.progress().joining.remove(nation);
  referee.progress().absent.remove(nation);
  referee.progress().knocked_out.remove(nation);
  catch_up_score(referee, nation);
  referee.announce(event::Membership{Passing::joined, nation, referee.progress().scores[index(nation)]});
  hand_over_sites(referee, nation);
  if (referee.dossier(nation).elements_raised < most_raised_to_join) place_starting_army(referee, nation);
  if (referee.stage() == Stage::orders) return review_orders(referee);
  // C6: the army may stand where another was about to place its recruits. If that has a choice left, it is asked again.
  for (const Seat other : referee.progress().dispossessed) referee.dossier(other).called = false;
}

/// C56: its troops go, nobody holds its sites, and it is neither vassal nor overlord.
void clear_away_nation(Referee& referee, Seat nation) {
  Progress& progress = referee.progress();
  for (SeatSet* among : {&progress.leaving, &progress.dispossessed, &progress.committed, &progress.committed_late,
                         &progress.committed_by_computer})
    among->remove(nation);
  Dossier& dossier = referee.dossier(nation);
  dossier.books.corrected -= ap_of(referee.scenario(), dossier);
  dossier.elements.clear();
  dossier.groups.clear();
  dossier.dummies.clear();
  dossier.purchases.clear();
  dossier.works.clear();
  dossier.acts.clear();
  dossier.sightings.clear();
  dossier.called = false;
  dossier.enlisted = 0;
  dossier.row = std::max(1, dossier.row);
  dossier.dealings.wishes = {};
  dossier.dealings.passage_changes = {};
  std::erase_if(referee.open().counters, [&](const Counter& counter) { return counter.nation == nation; });
  // C34: a siege goes with the last of its besiegers.
  std::erase_if(referee.open().sieges,
                [&](const Siege& siege) { return siege.besieger == nation && referee.nations_in(siege.hex).empty(); });
  for (const Site& site : referee.map().sites) {
    if (referee.controller(site.hex) == nation) referee.give_control(site.hex, std::nullopt);
  }
  for (const Seat freed : vassals_of(referee, nation) | SeatSet{nation}) set_overlord(referee, freed, std::nullopt);
  review_treaties(referee);
}

Verdict check_membership(const View& view, const Action& action) {
  return action.verb == Verb::join ? check_joining(view, *action.nation) : check_leaving(view, *action.nation);
}

void apply_membership(Referee& referee, Actor actor, const Action& action) {
  referee.announce(event::Ruled{actor.kind, action});
  action.verb == Verb::join ? bring_in(referee, *action.nation) : take_out(referee, *action.nation);
}

void offer_membership(const View& view, Actions& actions) {
  for (const Verb verb : {Verb::join, Verb::leave}) {
    for (const Seat nation : view.nations()) actions.push_back({.verb = verb, .nation = nation});
  }
}

}  // namespace

const ActionHandler membership_handler{Verb::join, check_membership, apply_membership, offer_membership};

void bring_in(Referee& referee, Seat nation) {
  if (check_joining(referee, nation)) return;
  Progress& progress = referee.progress();
  if (progress.leaving.contains(nation)) {
    progress.leaving.remove(nation);
    progress.absent.remove(nation);
    referee.announce(event::Membership{Passing::joined, nation, progress.scores[index(nation)]});
  } else if (is_at_rest(referee)) {
    enter_campaign(referee, nation);
  } else {
    progress.joining.add(nation);
    referee.announce(event::Membership{Passing::will_join, nation});
  }
}

void take_out(Referee& referee, Seat nation) {
  if (check_leaving(referee, nation)) return;
  Progress& progress = referee.progress();
  if (progress.joining.contains(nation)) return progress.joining.remove(nation);
  end_look(referee, nation);
  progress.absent.add(nation);
  progress.leaving.add(nation);
  referee.announce(event::Membership{Passing::left, nation});
  if (is_at_rest(referee)) clear_away_nation(referee, nation);
}

void keep_out_latecomers(const Scenario& scenario, State& state) {
  for (const Seat nation : scenario.all_nations()) {
    const Nation& its = scenario.nation(nation);
    // C4: it may never roll.
    if (its.neutral || its.joins > 1) state.dossiers[index(nation)].row = 1;
    if (its.joins == 1) continue;
    state.open.progress.absent.add(nation);
    std::ranges::replace(state.open.control, std::optional(nation), std::optional<Seat>());
  }
}

void change_membership(Referee& referee) {
  Progress& progress = referee.progress();
  const SeatSet absent = progress.absent;
  for (const Seat nation : progress.leaving) clear_away_nation(referee, nation);
  for (const Seat nation : absent) {
    if (progress.joining.contains(nation) || referee.scenario().nation(nation).joins == progress.turn)
      enter_campaign(referee, nation);
  }
  for (const Seat nation : referee.present()) {
    if (referee.scenario().nation(nation).leaves == progress.turn) take_out(referee, nation);
  }
}

}  // namespace hexumpire::campaign
