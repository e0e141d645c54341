#include "games/campaign/bots/evaluation.hpp"

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/formula.hpp"
#include "games/campaign/rules/mechanics/garrisons.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign::quick {
namespace {

/// C42: the one that best fits the formula. A spotter is too unsure for it to trust a steeper one than 6.
int exponent_for(const Settings& settings) {
  if (!settings.formula) return 3;
  const std::int64_t strength = std::int64_t{2400} * std::max(1, settings.loss_pip);
  const Chances chances = chance_by_formula(settings, strength * 5 / 4, strength, 0);
  const double chance = (chances.defender + chances.draw / 2.0) / 1000;
  int exponent = 1;
  while (exponent < 6 && chance_of_winning(5, 4, exponent) < chance) ++exponent;
  return exponent;
}

/// C32: the campaign ends after it, or winter quarters begin.
bool is_last_turn_in_the_field(const Position& position) {
  const std::vector<Season>& seasons = position.scenario().seasons;
  const Progress& progress = position.progress();
  return progress.turn == progress.turns ||
         (!seasons.empty() && position.settings().winter == Winter::quarters &&
          seasons[static_cast<std::size_t>(progress.turn) % seasons.size()].is_winter);
}

SeatSet enemies_after_orders(const View& view) {
  const SeatSet declared = view.own().dealings.wishes.nations[static_cast<std::size_t>(Relation::war)];
  return view.at_war_with(view.seat()) | (view.settings().war_notice ? SeatSet{} : declared);
}

}  // namespace

double chance_of_winning(double ap, double enemy_ap, int exponent) {
  // pow() differs between libraries.
  const auto power = [&](double value) {
    if (exponent == 3) return value * value * value;
    double product = value;
    for (int times = 1; times < exponent; ++times) product *= value;
    return product;
  };
  return ap <= 0 ? 0 : power(ap) / (power(ap) + power(enemy_ap));
}

HexEvaluator::HexEvaluator(const View& view, const Beliefs& beliefs, const Weights& weights)
    : view_(view),
      weights_(weights),
      worth_(view, weights),
      enemies_(enemies_after_orders(view)),
      exponent_(exponent_for(view.settings())),
      own_militia_(militia_with_figures(view.scenario(), view.seat(), view.own(), view.settings().militia)) {
  if (view.settings().supply) supply_.emplace(view, view.seat(), view.own());
  find_armies(beliefs);
  for (const Site& site : view.map().sites) sites_.push_back(site_info_at(site.hex));
  for (const Army& army : armies_) {
    for (const Hex hex : army.reach) {
      if (const std::optional<std::uint16_t> site = view.map().site_numbers[hex])
        sites_[*site].raiders.push_back(army.ap);
    }
  }
}

void HexEvaluator::find_armies(const Beliefs& beliefs) {
  const Marcher foot(view_, battle::Arm::foot);
  for (std::size_t number = 0; number < beliefs.size(); ++number) {
    const Counter& counter = view_.open().counters[number];
    totals_[index(counter.nation)] += beliefs[number];
    if (!enemies_.contains(counter.nation) || counter.at_sea) continue;
    const auto is_its = [&](const Army& army) { return army.nation == counter.nation && army.hex == counter.hex; };
    auto army = std::ranges::find_if(armies_, is_its);
    if (army == armies_.end()) {
      army = armies_.insert(army, {counter.nation, counter.hex, 0});
      const bool stays = view_.scenario().nation(counter.nation).neutral || is_in_quarters(view_);
      for (const Path& path : stays ? Paths{} : foot.paths_from(counter.hex)) {
        if (std::ranges::count(army->reach, path.back()) == 0) army->reach.push_back(path.back());
      }
    }
    army->ap += beliefs[number];
  }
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

double HexEvaluator::greatest_danger(Hex hex) const {
  double most = 0;
  for (const Seat enemy : enemies_) most = std::max(most, danger_from(enemy, hex));
  return most;
}

int HexEvaluator::marches_to_the_front(Hex hex) const {
  int least = greatest_danger(hex) > 0 ? 0 : grid::unreachable;
  for (std::size_t site = 0; site < sites_.size(); ++site) {
    if (sites_[site].prize > 0 && view_.open().control[site] != view_.seat())
      least = std::min(least, view_.map().marches[site][hex]);
  }
  return least;
}

/// C32, C36, C57: winter, want of supply, and house rules.
double HexEvaluator::value_of_staying(Hex hex) const {
  const Settings& settings = view_.settings();
  int losses = supply_ && !supply_->reach(hex) ? settings.supply_losses : 0;
  if (settings.seasons && is_exposed(view_, view_.seat(), hex)) losses += settings.winter_losses;
  return worth_.of_staying(hex) - worth_.of_elements(losses);
}

/// C34: a siege may fail, at a cost, but then goes on with better odds.
void HexEvaluator::allow_for_walls(Hex hex, SiteInfo& info) const {
  const Siege* laid = view_.siege_of(hex);
  const Siege siege = laid != nullptr && laid->besieger == view_.seat() ? *laid : Siege{hex, view_.seat()};
  const double falls = is_ready_to_assault(view_, siege) ? std::clamp(7 - roll_needed(view_, siege), 0, 6) / 6.0 : 0;
  const double falls_later = is_last_turn_in_the_field(view_) ? 0 : std::min(0.9, 0.4 + 0.25 * siege.turns);
  info.prize *= falls + (1 - falls) * falls_later;
  info.stay -= (1 - falls) * worth_.of_elements(view_.settings().siege_losses);
}

HexEvaluator::SiteInfo HexEvaluator::site_info_at(Hex hex) const {
  SiteInfo info{.stay = value_of_staying(hex), .enemy_ap = enemies_in(hex, enemies_ - view_.inside(hex))};
  const Site* site = view_.map().site_at(hex);
  if (site == nullptr) return info;
  info.worth = worth_.of_site(*site);
  const std::optional<Seat> holder = view_.controller(hex);
  if (holder && holder != view_.seat() && !enemies_.contains(*holder)) return info;
  info.prize = info.worth;
  if (view_.settings().sieges && holder != view_.seat() && resists(view_, hex, view_.seat())) {
    allow_for_walls(hex, info);
  } else if (!view_.open().garrisons.empty()) {
    (holder == view_.seat() ? info.garrison : info.enemy_ap) += garrison_ap(view_, hex);
  }
  return info;
}

double HexEvaluator::value_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const {
  const Scenario& scenario = view_.scenario();
  const Settings& settings = scenario.settings;
  const Site* site = view_.map().site_at(hex);
  int militia = defends ? own_militia_ : settings.militia;
  if (site == nullptr || !site->is_victory_hex()) militia = 0;
  if (militia > 0) militia *= scenario.ap(scenario.militia_unit);
  const double ground = settings.formula ? 1 + defenders_bonus(view_, hex) / 100.0 : 1;
  const double wins = defends
                          ? chance_of_winning(weights_.strength_factor * (ap + militia) * ground, enemy_ap, exponent_)
                          : chance_of_winning(weights_.strength_factor * ap, (enemy_ap + militia) * ground, exponent_);

  const double toll = toll_of_battle(ap, enemy_ap);
  double own_losses = toll * (1 - wins / 2);
  double enemy_losses = toll * (1 + wins) / 2;
  if (settings.formula) {
    const double of_the_winner = std::min(ap, enemy_ap) * settings.winner_loses;
    own_losses = (wins * of_the_winner + (1 - wins) * ap * settings.loser_loses) / 100;
    enemy_losses = ((1 - wins) * of_the_winner + wins * enemy_ap * settings.loser_loses) / 100;
  }
  const double prize = site == nullptr ? 0 : sites_[*view_.map().site_numbers[hex]].prize;
  // What it would not win, its enemy would.
  const double glory = (wins - (1 - wins) * weights_.leaders_loss) * worth_.of_victory(hex, toll / 2);
  return wins * prize + worth_.of_ap() * (0.5 * enemy_losses - own_losses) + glory;
}

double HexEvaluator::value_of(Hex hex, double ap) const {
  if (const std::optional<std::uint16_t> site = view_.map().site_numbers[hex]) return value_of(hex, sites_[*site], ap);
  SiteInfo info = site_info_at(hex);
  for (const Army& army : armies_) {
    if (std::ranges::count(army.reach, hex) > 0) info.raiders.push_back(army.ap);
  }
  return value_of(hex, info, ap);
}

double HexEvaluator::value_of(Hex hex, const SiteInfo& info, double ap) const {
  const double present = info.enemy_ap;
  const bool is_held = view_.controller(hex) == view_.seat();
  if (ap == 0 && (present > 0 || !is_held)) return 0;
  const double stay = ap == 0 ? 0 : info.stay;
  if (present > 0) return value_of_battle(hex, ap, present, false) + stay;

  // Each army in reach may come, and the first that does is fought. Walls alone hold out against about half.
  const double unguarded = weights_.raids_the_empty * (view_.settings().sieges && has_walls(view_, hex) ? 0.5 : 1);
  const double defenders = ap + info.garrison;
  double expected = 0;
  double unmolested = 1;
  for (const double raider : info.raiders) {
    const double comes =
        defenders == 0
            ? unguarded
            : weights_.attacks_the_held * chance_of_winning(raider, defenders + 2 * view_.scenario().scale, exponent_);
    if (defenders > 0) expected += unmolested * comes * value_of_battle(hex, defenders, raider, is_held);
    unmolested *= 1 - comes;
  }
  return expected + unmolested * info.prize + stay;
}

bool HexEvaluator::should_withdraw(Hex hex, double ap, double enemy_ap) const {
  const double deserters = std::min(ap, 3.5 * view_.settings().desertion * view_.settings().loss_pip);
  return enemy_ap > ap &&
         -worth_.of_ap() * deserters > value_of_battle(hex, ap, enemy_ap, view_.controller(hex) == view_.seat());
}

}  // namespace hexumpire::campaign::quick
