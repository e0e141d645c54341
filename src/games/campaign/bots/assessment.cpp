#include "games/campaign/bots/assessment.hpp"

#include <ranges>

#include "games/campaign/rules/chapters.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// For a group that has never been seen.
constexpr double usual_ap = 12;
/// A site changes hands so often that no more turns of it than this are counted.
constexpr int horizon = 3;
/// The chance that an enemy comes for a site in its reach that is left empty, or that it would surely take.
constexpr double raids_the_empty = 0.35;
constexpr double attacks_the_held = 0.7;

/// The mean AP of what the nation recruits with that silhouette.
double ap_behind(const Scenario& scenario, Seat nation, Silhouette silhouette) {
  double sum = 2;
  int count = 1;
  for (const std::vector<Levy>& row : scenario.nation(nation).rows) {
    for (const Levy& part : row) {
      for (const TroopType type : part.troops) {
        if (scenario.silhouette(type) != silhouette) continue;
        sum += scenario.ap(type);
        ++count;
      }
    }
  }
  return sum / count;
}

/// C8: as many figures are missed as are seen twice, so their sum is a fair guess.
double ap_seen(const Scenario& scenario, const Recall::Glimpse& glimpse, const Counter& counter) {
  double ap = 0;
  for (const Sighting& figure : glimpse.sightings) {
    if (figure.nation != counter.nation || figure.group != counter.group) continue;
    ap += figure.type ? scenario.ap(*figure.type) : ap_behind(scenario, counter.nation, figure.silhouette);
  }
  return ap;
}

/// The latest look, averaged with those before it for as long as they could be of the same troops.
double estimate(const Scenario& scenario, const Recall& recall, const Counter& counter) {
  double sum = 0;
  int looks = 0;
  for (const Recall::Glimpse& glimpse : std::views::reverse(recall.glimpses)) {
    const double ap = ap_seen(scenario, glimpse, counter);
    if (looks > 0 && std::abs(ap * looks - sum) > 0.3 * sum) break;
    sum += ap;
    ++looks;
  }
  return looks == 0 ? usual_ap : std::max(sum / looks, 3.0);
}

/// Fitted to the battle game, in which half as much again wins about three times in four.
double chance_of_winning(double ap, double enemy_ap) {
  const auto cube = [](double value) { return value * value * value; };
  return cube(ap) / (cube(ap) + cube(enemy_ap));
}

/// Where a group with foot could go.
std::vector<Hex> reach_from(const Scenario& scenario, Hex hex) {
  const Dossier foot{.elements = {{.type = TroopType::hordes}}};
  std::vector<Hex> reach;
  for (const Path& path : paths_of(scenario, foot, {.hex = hex})) reach.push_back(path.back());
  return reach;
}

}  // namespace

Assessment::Assessment(const View& view, const Recall& recall)
    : view_(view), ap_worth_(0.14 * std::min(turns_left() - 1, horizon) + 0.01) {
  for (const Counter& counter : view.open().counters) {
    if (counter.nation == view.seat() || counter.at_sea) continue;
    const auto is_its = [&](const Army& army) { return army.nation == counter.nation && army.hex == counter.hex; };
    auto army = std::ranges::find_if(armies_, is_its);
    if (army == armies_.end())
      army = armies_.insert(army, {counter.nation, counter.hex, 0, reach_from(view.scenario(), counter.hex)});
    army->ap += estimate(view.scenario(), recall, counter);
  }
}

double Assessment::enemies_in(Hex hex, SeatSet nations) const {
  double ap = 0;
  for (const Army& army : armies_) ap += army.hex == hex && nations.contains(army.nation) ? army.ap : 0;
  return ap;
}

double Assessment::danger_from(Seat enemy, Hex hex) const {
  double most = enemies_in(hex, {enemy});
  if (most > 0) return most;
  for (const Army& army : armies_) {
    if (army.nation == enemy && std::ranges::count(army.reach, hex) > 0) most = std::max(most, army.ap);
  }
  return most;
}

double Assessment::worth_of(Hex hex) const {
  const Site* site = view_.map().site_at(hex);
  if (site == nullptr) return 0;
  const auto prospects = [&](Seat nation) {
    return view_.progress().scores[index(nation)] + view_.income(nation) * turns_left();
  };
  double points = site->points[index(view_.seat())];
  double recruits = 0;
  for (const Seat nation : view_.nations()) {
    const std::vector<Hex>& centres = view_.scenario().nation(nation).centres;
    const bool is_own = nation == view_.seat();
    // What a rival loses counts for more when the rival is ahead.
    const double rivalry = is_own ? 1 : prospects(nation) > prospects(view_.seat()) ? 0.6 : 0.2;
    if (!is_own && view_.controller(hex) == nation) points += rivalry * site->points[index(nation)];
    if (std::ranges::count(centres, hex) > 0)
      recruits += rivalry * 10 * ap_worth_ / static_cast<double>(centres.size());
  }
  return points * std::min(turns_left(), horizon) + recruits;
}

double Assessment::promise_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const {
  const Site* site = view_.map().site_at(hex);
  const double militia = site != nullptr && site->is_victory_hex() ? view_.settings().militia : 0;
  const double wins = chance_of_winning(ap + (defends ? militia : 0), enemy_ap + (defends ? 0 : militia));
  // The loser leaves about two fifths of the smaller army on the field, and the winner half as much.
  const double toll = 0.4 * std::min(ap, enemy_ap);
  const double own_losses = toll * (1 - wins / 2);
  const double enemy_losses = toll * (1 + wins) / 2;
  return wins * worth_of(hex) + ap_worth_ * (0.5 * enemy_losses - own_losses);
}

double Assessment::promise_of(Hex hex, double ap) const {
  const double present = enemies_in(hex, view_.nations());
  const bool is_held = view_.controller(hex) == view_.seat();
  if (ap == 0 && (present > 0 || !is_held)) return 0;
  if (present > 0) return promise_of_battle(hex, ap, present, false);

  // Each army in reach may come, and the first that does is fought.
  double promise = 0;
  double unmolested = 1;
  for (const Army& army : armies_) {
    if (std::ranges::count(army.reach, hex) == 0) continue;
    const double comes = ap == 0 ? raids_the_empty : attacks_the_held * chance_of_winning(army.ap, ap + 2);
    if (ap > 0) promise += unmolested * comes * promise_of_battle(hex, ap, army.ap, is_held);
    unmolested *= 1 - comes;
  }
  return promise + unmolested * worth_of(hex);
}

bool Assessment::should_withdraw(Hex hex, double ap, double enemy_ap) const {
  const double deserters = std::min(ap, 3.5 * view_.settings().desertion);
  return enemy_ap > ap &&
         -ap_worth_ * deserters > promise_of_battle(hex, ap, enemy_ap, view_.controller(hex) == view_.seat());
}

}  // namespace hexumpire::campaign::quick
