#include "games/campaign/rules/mechanics/hits.hpp"

#include <ranges>

#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/points.hpp"

namespace hexumpire::campaign {
namespace {

void suffer(const Scenario& scenario, Dossier& dossier, const Combatant& each) {
  if (each.fate == Fate::destroyed) {
    dossier.find(*each.element)->picked = true;
  } else if (each.hits == each.hits_before) {
    return;
  } else if (scenario.unit(each.type).is_points) {
    dossier.find(cut_points(scenario, dossier, *each.element, each.hits - each.hits_before))->picked = true;
  } else {
    dossier.find(*each.element)->hits = each.hits;
    dossier.books.fallen += ap_fallen(scenario, each);
  }
}

bool is_friendly_site(const Position& position, Seat nation, Hex hex) {
  const auto holds_it = [&](Seat ally) { return holds_site(position, ally, hex); };
  return !nations_where(position.friends_of(nation), holds_it).empty() && position.siege_of(hex) == nullptr;
}

int hits_to_mend(const Position& position, Seat nation, const Dossier& own, const Element& element) {
  const Settings& settings = position.settings();
  if (settings.mending == Mending::winter) return is_resting_time(position) ? element.hits : 0;
  if (!is_friendly_site(position, nation, own.find(element.group)->hex)) return 0;
  return std::min<int>(element.hits, settings.mend_hits);
}

}  // namespace

int ap_fallen(const Scenario& scenario, const Combatant& each) {
  return ap_of(scenario, each) - (each.fate == Fate::destroyed ? 0 : scenario.unit(each.type).worth(each.hits));
}

void set_hits(const Scenario& scenario, Combatant& each, int hits) {
  if (hits == scenario.unit(each.type).hits) {
    each.fate = Fate::destroyed;
    return;
  }
  each.hits = static_cast<std::uint16_t>(hits);
  if (each.fate == Fate::destroyed) each.fate = Fate::stands;
}

void set_points_lost(const Scenario& scenario, LineUp& line_up, Seat nation, int points) {
  // Generals are listed first, and go last but for militia.
  for (const bool militia : {false, true}) {
    for (Combatant& each : std::views::reverse(line_up.combatants)) {
      if (each.nation != nation || each.element.has_value() == militia || !scenario.unit(each.type).is_points) continue;
      const int lost = std::min(points, ap_of(scenario, each));
      each.fate = Fate::stands;
      each.hits = each.hits_before;
      set_hits(scenario, each, each.hits_before + lost);
      points -= lost;
    }
  }
}

battle::Losses points_lost(const Scenario& scenario, const LineUp& line_up, Seat nation) {
  battle::Losses losses;
  for (const Combatant& each : line_up.combatants) {
    if (each.nation != nation || !scenario.unit(each.type).is_points) continue;
    losses.of += ap_of(scenario, each);
    losses.lost += ap_lost(scenario, each);
  }
  return losses;
}

void suffer_losses(Referee& referee, const Battle& battle) {
  for (const Combatant& each : referee.line_up(battle.key).combatants) {
    if (each.element) suffer(referee.scenario(), referee.dossier(each.nation), each);
  }
  for (const Seat nation : battle.nations()) referee.lose_picked(nation, Loss::battle);
}

void mend(Referee& referee, Seat nation) {
  const Scenario& scenario = referee.scenario();
  if (scenario.settings.mending == Mending::never) return;
  Dossier& own = referee.dossier(nation);
  int mended = 0;
  for (Element& element : own.elements) {
    if (element.hits == 0) continue;
    const Unit& unit = scenario.unit(element.type);
    const int price = scenario.settings.mending == Mending::gold ? (unit.price + unit.hits - 1) / unit.hits : 0;
    int hits = unit.is_points ? 0 : hits_to_mend(referee, nation, own, element);
    if (price > 0) hits = std::clamp(own.gold / price, 0, hits);
    own.gold -= hits * price;
    own.books.raised += unit.worth(element.hits - hits) - unit.worth(element.hits);
    element.hits = static_cast<std::uint16_t>(element.hits - hits);
    mended += hits;
  }
  if (mended > 0) referee.tell(nation, event::Accounted{Account::mended, nation, mended, own.gold});
}

}  // namespace hexumpire::campaign
