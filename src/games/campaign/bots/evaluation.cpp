#include "games/campaign/bots/evaluation.hpp"

#include <ranges>

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// For a group that has never been seen.
constexpr double usual_ap = 12;
/// A site changes hands so often that no more turns of it than this are counted.
constexpr int horizon = 3;

/// The mean AP of what the nation recruits with that silhouette.
double ap_behind(const Scenario& scenario, Seat nation, Silhouette silhouette) {
  double sum = 2;
  int count = 1;
  for (const std::vector<Levy>& row : scenario.nation(nation).rows) {
    for (const Levy& part : row) {
      for (const UnitType type : part.troops) {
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
  std::array<double, 4> behind{};  // by silhouette, once it is needed
  for (const Sighting& figure : glimpse.sightings) {
    if (figure.nation != counter.nation || figure.group != counter.group) continue;
    double& usual = behind[static_cast<std::size_t>(figure.silhouette)];
    if (!figure.type && usual == 0) usual = ap_behind(scenario, counter.nation, figure.silhouette);
    ap += figure.type ? scenario.ap(*figure.type) : usual;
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

}  // namespace

double chance_of_winning(double ap, double enemy_ap) {
  const auto cube = [](double value) { return value * value * value; };
  return cube(ap) / (cube(ap) + cube(enemy_ap));
}

Beliefs beliefs_of(const View& view, const Recall& recall) {
  Beliefs beliefs;
  for (const Counter& counter : view.open().counters)
    beliefs.push_back(counter.nation == view.seat() ? 0 : estimate(view.scenario(), recall, counter));
  return beliefs;
}

Beliefs strengths_in(const Scenario& scenario, const State& world) {
  Beliefs beliefs;
  for (const Counter& counter : world.open.counters) {
    beliefs.push_back(ap_of(scenario, world.dossiers[index(counter.nation)],
                            [&](const Element& element) { return element.counter == counter.group; }));
  }
  return beliefs;
}

HexEvaluator::HexEvaluator(const View& view, const Beliefs& beliefs, const Weights& weights)
    : view_(view), weights_(weights), ap_worth_(weights.ap * std::min(turns_left() - 1, horizon) + 0.01) {
  for (std::size_t number = 0; number < beliefs.size(); ++number) {
    const Counter& counter = view.open().counters[number];
    if (counter.nation == view.seat() || counter.at_sea) continue;
    const auto is_its = [&](const Army& army) { return army.nation == counter.nation && army.hex == counter.hex; };
    auto army = std::ranges::find_if(armies_, is_its);
    if (army == armies_.end()) {
      army = armies_.insert(army, {counter.nation, counter.hex, 0});
      for (const Path& path : Marcher(view, battle::Arm::foot).paths_from(counter.hex))
        army->reach.push_back(path.back());
    }
    army->ap += beliefs[number];
  }
  const auto prospects = [&](Seat nation) {
    return view.progress().scores[index(nation)] + view.income(nation) * turns_left();
  };
  const SeatSet ahead =
      nations_where(view.nations(), [&](Seat nation) { return prospects(nation) > prospects(view.seat()); });
  for (const Site& site : view.map().sites) sites_.push_back(site_info_at(site.hex, ahead));
}

double HexEvaluator::enemies_in(Hex hex, SeatSet nations) const {
  double ap = 0;
  for (const Army& army : armies_) ap += army.hex == hex && nations.contains(army.nation) ? army.ap : 0;
  return ap;
}

double HexEvaluator::danger_from(Seat enemy, Hex hex) const {
  double most = enemies_in(hex, {enemy});
  if (most > 0) return most;
  for (const Army& army : armies_) {
    if (army.nation == enemy && std::ranges::count(army.reach, hex) > 0) most = std::max(most, army.ap);
  }
  return most;
}

HexEvaluator::SiteInfo HexEvaluator::site_info_at(Hex hex, SeatSet ahead) const {
  SiteInfo info{.enemy_ap = enemies_in(hex, view_.nations())};
  for (const Army& army : armies_) {
    if (std::ranges::count(army.reach, hex) > 0) info.raiders.push_back(army.ap);
  }
  const Site* site = view_.map().site_at(hex);
  if (site == nullptr) return info;
  double points = site->points[index(view_.seat())];
  double recruits = 0;
  for (const Seat nation : view_.nations()) {
    const std::vector<Hex>& centres = view_.scenario().nation(nation).centres;
    const bool is_own = nation == view_.seat();
    const double rivalry = is_own ? 1 : ahead.contains(nation) ? weights_.leaders_loss : weights_.trailers_loss;
    if (!is_own && view_.controller(hex) == nation) points += rivalry * site->points[index(nation)];
    if (std::ranges::count(centres, hex) > 0)
      recruits += rivalry * 10 * ap_worth_ / static_cast<double>(centres.size());
  }
  info.worth = points * std::min(turns_left(), horizon) + recruits;
  return info;
}

double HexEvaluator::value_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const {
  const Site* site = view_.map().site_at(hex);
  int militia = site != nullptr && site->is_victory_hex() ? view_.settings().militia : 0;
  if (defends) militia = militia_with_figures(view_.scenario(), view_.seat(), view_.own(), militia);
  const double wins =
      chance_of_winning(weights_.strength_factor * (ap + (defends ? militia : 0)), enemy_ap + (defends ? 0 : militia));
  const double toll = toll_of_battle(ap, enemy_ap);
  const double own_losses = toll * (1 - wins / 2);
  const double enemy_losses = toll * (1 + wins) / 2;
  const double worth = site == nullptr ? 0 : sites_[*view_.map().site_numbers[hex]].worth;
  return wins * worth + ap_worth_ * (0.5 * enemy_losses - own_losses);
}

double HexEvaluator::value_of(Hex hex, double ap) const {
  const std::optional<std::uint16_t> site = view_.map().site_numbers[hex];
  return site ? value_of(hex, sites_[*site], ap) : value_of(hex, site_info_at(hex, {}), ap);
}

double HexEvaluator::value_of(Hex hex, const SiteInfo& info, double ap) const {
  const double present = info.enemy_ap;
  const bool is_held = view_.controller(hex) == view_.seat();
  if (ap == 0 && (present > 0 || !is_held)) return 0;
  if (present > 0) return value_of_battle(hex, ap, present, false);

  // Each army in reach may come, and the first that does is fought.
  double expected = 0;
  double unmolested = 1;
  for (const double raider : info.raiders) {
    const double comes =
        ap == 0 ? weights_.raids_the_empty : weights_.attacks_the_held * chance_of_winning(raider, ap + 2);
    if (ap > 0) expected += unmolested * comes * value_of_battle(hex, ap, raider, is_held);
    unmolested *= 1 - comes;
  }
  return expected + unmolested * info.worth;
}

bool HexEvaluator::should_withdraw(Hex hex, double ap, double enemy_ap) const {
  const double deserters = std::min(ap, 3.5 * view_.settings().desertion);
  return enemy_ap > ap &&
         -ap_worth_ * deserters > value_of_battle(hex, ap, enemy_ap, view_.controller(hex) == view_.seat());
}

}  // namespace hexumpire::campaign::quick
