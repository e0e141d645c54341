#include "games/campaign/rules/mechanics/muster.hpp"

#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/fleets.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/stacking.hpp"

namespace hexumpire::campaign {
namespace {

/// So that the books cannot overflow.
constexpr int most_ap_raised = 50'000'000;
constexpr std::size_t most_elements_at_once = 1000;

}  // namespace

Verdict check_room(const Position& position, Seat nation, const Dossier& own, const Troops& troops) {
  const Scenario& scenario = position.scenario();
  const Settings& settings = scenario.settings;
  Troops added = troops;
  for (const Levy& levy : own.purchases) added.insert(added.end(), levy.troops.begin(), levy.troops.end());
  const std::size_t elements = own.elements.size() + added.size();
  if (elements > most_elements_at_once || own.elements_raised + std::ssize(added) > most_elements_raised ||
      own.books.raised > most_ap_raised)
    return no::army_too_large;
  if (scenario.ap(added) > room_for_troops(position, own)) return no::over_the_limit;
  if (settings.most_elements > 0 && !settings.bare_points && std::cmp_greater(elements, settings.most_elements))
    return no::over_the_limit;
  if (!scenario.nation(nation).figures) return std::nullopt;
  Figures free = *free_figures(scenario.nation(nation), own);
  return unless(std::ranges::all_of(added, [&](UnitType type) { return free.take(type); }), no::no_figure_to_buy);
}

bool is_secure(const Position& position, Seat nation, Hex hex) {
  return position.map().site_at(hex) != nullptr && holds_site(position, nation, hex) &&
         position.siege_of(hex) == nullptr && (position.nations_in(hex) - position.friends_of(nation)).empty();
}

bool can_muster(const Position& position, Seat nation, Hex hex, UnitType type) {
  if (!is_secure(position, nation, hex)) return false;
  if (is_ship(position.scenario(), type)) return is_harbour(position.map(), hex);
  return position.scenario().nation(nation).has_centre(hex) || position.map().site_at(hex)->musters ||
         has_building_that(position, hex, &BuildingKind::musters);
}

Troops muster(Referee& referee, Seat nation, Levy levy) {
  if (referee.dossier(nation).elements_raised >= most_elements_raised) return {};
  for (const event::Swapped& swap : fit_to_figures(referee, nation, {&levy, 1})) referee.tell(nation, swap);
  referee.raise(nation, levy);
  return levy.troops;
}

}  // namespace hexumpire::campaign
