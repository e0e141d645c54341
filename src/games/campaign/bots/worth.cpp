#include "games/campaign/bots/worth.hpp"

#include <cmath>

#include "games/campaign/rules/mechanics/buildings.hpp"
#include "games/campaign/rules/mechanics/gold.hpp"
#include "games/campaign/rules/mechanics/sudden_victory.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// A site changes hands so often that no more turns of it than this are counted.
constexpr int horizon = 3;
/// In points, as the weights count them.
constexpr double sudden_win = 40;

int turns_in_a_year(const Scenario& scenario) { return std::max(1, static_cast<int>(scenario.seasons.size())); }

/// The weights were fitted where a site scores about 2 in each turn, and serve up to about 5.
double point_in(const View& view) {
  double points = 0;
  int sites = 0;
  for (const Site& site : view.map().sites) {
    points += site.points[index(view.seat())];
    sites += site.scores ? 1 : 0;
  }
  const double mean = points == 0 ? 2 : points / sites;
  const double point = mean < 6 ? 1 : mean / 2;
  const Scoring scoring = view.settings().scoring;
  const bool is_each_turn =
      scoring == Scoring::each_turn || (scoring == Scoring::each_year && view.season() == nullptr);
  return is_each_turn ? point : point / 2;
}

/// What a piece of gold buys of the nation's troops, or keeps in the field.
double ap_for_gold(const View& view) {
  const Scenario& scenario = view.scenario();
  double ap = 0;
  double gold = 0;
  for (const UnitType type : scenario.nation(view.seat()).on_sale) {
    ap += scenario.ap(type);
    gold += scenario.unit(type).price;
  }
  return (gold > 0 ? ap / gold : scenario.scale) * (scenario.settings.purchases ? 1 : 0.5);
}

/// Each step counts for more than the last.
double step_towards(const View& view, Ending ending) {
  const auto [has, needs] = attainment_of(view, view.seat(), ending);
  return needs == 0 ? 0 : sudden_win / (needs * std::max(1, needs - has));
}

}  // namespace

int scorings_left(const Position& position) {
  const int turns = position.progress().turns - position.progress().turn + 1;
  const Scoring scoring = position.settings().scoring;
  if (scoring == Scoring::each_turn) return turns;
  return scoring == Scoring::end ? 1 : 1 + (turns - 1) / turns_in_a_year(position.scenario());
}

Worth::Worth(const View& view, const Weights& weights)
    : view_(view),
      weights_(weights),
      lasting_(std::min(scorings_left(view), horizon)),
      point_(point_in(view)),
      ap_(point_ * (weights.ap * std::min(turns_left() - 1, horizon) + 0.01) / view.scenario().scale),
      has_house_rules_(view.scenario().house.triggers != 0) {
  const Settings& settings = view.settings();
  if (uses_gold(settings)) gold_ = ap_ * ap_for_gold(view);
  if (has_house_rules_)
    prices_ = {static_cast<int>(std::lround(100 * ap_)), static_cast<int>(std::lround(100 * gold_))};
  const auto prospects = [&](Seat nation) {
    return view.progress().scores[index(nation)] + view.income(nation) * scorings_left(view);
  };
  const int own = prospects(view.seat());
  ahead_ = nations_where(view.players(), [&](Seat nation) { return prospects(nation) > own; });
  if (!settings.sudden_victory) return;
  any_site_ = point_ * step_towards(view, Ending::sites);
  tagged_site_ = point_ * step_towards(view, Ending::tagged_sites);
  capital_ = point_ * std::max(step_towards(view, Ending::capitals), step_towards(view, Ending::last_realm));
}

double Worth::rivalry_with(Seat nation) const {
  if (nation == view_.seat()) return 1;
  return ahead_.contains(nation) ? weights_.leaders_loss : weights_.trailers_loss;
}

/// C44, C49: its gold, and the troops that it brings back from the reserve.
double Worth::of_supplies_from(const Site& site) const {
  const Settings& settings = view_.settings();
  const double turns = std::min(turns_left() - 1, horizon);
  const double years = turns / turns_in_a_year(view_.scenario());
  double worth = 0;
  if (settings.income)
    worth += gold_ * yield_of(view_, site) * (settings.paydays == Paydays::each_turn ? turns : years);
  if (settings.reserve) worth += of_elements(settings.reserve_site) * years;
  return worth;
}

/// C39, C52: what it does towards a sudden victory, and as a capital that makes a vassal.
double Worth::of_power_in(const Site& site) const {
  const Settings& settings = view_.settings();
  double worth = any_site_ + ((site.tags & view_.scenario().victory_tag) != 0 ? tagged_site_ : 0);
  const std::optional<Seat> holder = view_.controller(site.hex);
  if (!holder || !view_.players().contains(*holder) || view_.scenario().nation(*holder).centres[0] != site.hex)
    return worth;
  worth += capital_;
  if (settings.vassals) worth += lasting_ * view_.income(*holder) * (settings.vassal_share + settings.tribute) / 100;
  return worth;
}

double Worth::of_site(const Site& site) const {
  const Scenario& scenario = view_.scenario();
  const std::optional<Seat> holder = view_.controller(site.hex);
  double points = site.points[index(view_.seat())];
  if (holder && holder != view_.seat()) points += rivalry_with(*holder) * site.points[index(*holder)];
  if (!view_.open().buildings.empty()) points += sum_of_buildings(view_, site.hex, &BuildingKind::points);
  double recruits = 0;
  for (const Seat nation : view_.players()) {
    const std::vector<Hex>& centres = scenario.nation(nation).centres;
    if (std::ranges::count(centres, site.hex) > 0)
      recruits += rivalry_with(nation) * 10 * ap_ * scenario.scale / static_cast<double>(centres.size());
  }
  double worth = points * lasting_ + recruits;
  const Settings& settings = scenario.settings;
  if (settings.income || settings.reserve) worth += of_supplies_from(site);
  if (settings.sudden_victory || settings.vassals) worth += of_power_in(site);
  if (!has_house_rules_) return worth;
  const int by_house_rules = worth_of_holding(view_, prices(), site.hex) * std::min(turns_left(), horizon) +
                             (holder == view_.seat() ? 0 : worth_of_taking(view_, prices(), site.hex));
  return worth + by_house_rules / 100.0;
}

double Worth::of_building(const BuildingKind& building) const {
  const Settings& settings = view_.settings();
  // Gold that comes in the last turns buys nothing in time.
  const double turns = settings.income ? std::max(0, turns_left() - horizon) : 0;
  const double paydays = settings.paydays == Paydays::each_turn ? turns : turns / turns_in_a_year(view_.scenario());
  return building.gold * gold_ * paydays + building.points * scorings_left(view_);
}

double Worth::of_victory(Hex hex, double ap_killed) const {
  const Settings& settings = view_.settings();
  const double by_house_rules = has_house_rules_ ? worth_of_winning(view_, prices(), hex) / 100.0 : 0;
  if (!settings.prestige) return by_house_rules;
  return by_house_rules + settings.prestige_win + settings.prestige_kill * ap_killed / (2 * view_.scenario().scale);
}

double Worth::of_march(const Marcher& marcher, Hex start, const Path& path) const {
  if (!has_house_rules_ && !view_.map().has_hazards) return 0;
  int by_house_rules = 0;
  for (const Hex hex : path) by_house_rules += worth_of_entering(view_, prices(), hex);
  // About one crossing in three costs an element or a turn.
  return by_house_rules / 100.0 - (marcher.meets_a_hazard(start, path) ? (of_elements(1) + point_) / 3 : 0);
}

}  // namespace hexumpire::campaign::quick
