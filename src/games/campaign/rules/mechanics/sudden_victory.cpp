#include "games/campaign/rules/mechanics/sudden_victory.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/membership.hpp"
#include "games/campaign/rules/mechanics/vassals.hpp"

namespace hexumpire::campaign {
namespace {

bool is_ruled_by(const Position& position, Hex hex, Seat nation) {
  const std::optional<Seat> holder = position.controller(hex);
  return holder && (holder == nation || is_beneath(position, *holder, nation));
}

/// Of the sites that have any of the tags, or with none of all.
Attainment sites_ruled_by(const Position& position, Seat nation, Tags tags) {
  Attainment sites;
  for (const Site& site : position.map().sites) {
    if (tags != 0 && (site.tags & tags) == 0) continue;
    ++sites.needs;
    sites.has += is_ruled_by(position, site.hex, nation) ? 1 : 0;
  }
  return sites;
}

/// Those that are in the campaign or have been knocked out of it, and not those that are to come or have left.
SeatSet realms_of(const Position& position) { return position.players() | position.progress().knocked_out; }

bool holds_a_site(const Position& position, Seat nation) {
  return std::ranges::count(position.open().control, nation) > 0;
}

Attainment capitals_ruled_by(const Position& position, Seat nation) {
  const SeatSet realms = realms_of(position);
  const SeatSet ruled = nations_where(
      realms, [&](Seat realm) { return is_ruled_by(position, position.scenario().nation(realm).centres[0], nation); });
  return realms.size() > 1 ? Attainment{ruled.size(), realms.size()} : Attainment{};
}

/// A realm stands while it is in the campaign and is nobody's vassal. Without `knock_out` it must also hold a site.
Attainment rivals_fallen(const Position& position, Seat nation) {
  const SeatSet standing = nations_where(position.players(), [&](Seat realm) {
    return !position.treaties_of(realm).overlord && (position.settings().knock_out || holds_a_site(position, realm));
  });
  const SeatSet rivals = realms_of(position) - SeatSet{nation};
  return {standing.contains(nation) ? (rivals - standing).size() : 0, rivals.size()};
}

}  // namespace

bool can_be_won_by(const Scenario& scenario, Ending ending) {
  const Settings& settings = scenario.settings;
  if (!settings.sudden_victory) return false;
  switch (ending) {
    case Ending::score: return settings.victory_score > 0;
    case Ending::sites: return settings.victory_sites > 0;
    case Ending::tagged_sites: return scenario.victory_tag != 0;
    case Ending::capitals: return settings.victory_capitals;
    default: return settings.victory_last;
  }
}

Attainment attainment_of(const Position& position, Seat nation, Ending ending) {
  if (!can_be_won_by(position.scenario(), ending)) return {};
  const Settings& settings = position.settings();
  switch (ending) {
    case Ending::score: return {position.progress().scores[index(nation)], settings.victory_score};
    case Ending::sites: return {sites_ruled_by(position, nation, 0).has, settings.victory_sites};
    case Ending::tagged_sites: {
      const Attainment tagged = sites_ruled_by(position, nation, position.scenario().victory_tag);
      return {tagged.has, settings.victory_tagged > 0 ? settings.victory_tagged : tagged.needs};
    }
    case Ending::capitals: return capitals_ruled_by(position, nation);
    default: return rivals_fallen(position, nation);
  }
}

void knock_out_the_beaten(Referee& referee) {
  if (!referee.settings().sudden_victory || !referee.settings().knock_out) return;
  for (const Seat nation : referee.players()) {
    if (holds_a_site(referee, nation) || !referee.dossier(nation).elements.empty()) continue;
    // Somebody must be left to win.
    if ((contenders(referee) - SeatSet{nation}).empty()) continue;
    referee.progress().knocked_out.add(nation);
    referee.announce(event::KnockedOut{nation});
    take_out(referee, nation);
  }
}

void check_for_sudden_victory(Referee& referee) {
  if (!referee.settings().sudden_victory) return;
  for (const Ending ending : sudden_endings) {
    const SeatSet victors = nations_where(contenders(referee), [&](Seat nation) {
      const Attainment attained = attainment_of(referee, nation, ending);
      return attained.needs > 0 && attained.has >= attained.needs;
    });
    if (!victors.empty()) return end_with_best_of(referee, victors, ending);
  }
}

}  // namespace hexumpire::campaign
