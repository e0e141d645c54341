#pragma once

#include "games/campaign/bots/beliefs.hpp"
#include "games/campaign/bots/worth.hpp"
#include "games/campaign/rules/mechanics/supply.hpp"

namespace hexumpire::campaign::quick {

/// An exponent of 3 is fitted to the battle game, in which half as much again wins about three times in four.
double chance_of_winning(double ap, double enemy_ap, int exponent = 3);
/// The loser of a battle leaves about this many AP on the field, and the winner half as many.
inline double toll_of_battle(double ap, double enemy_ap) { return 0.4 * std::min(ap, enemy_ap); }

/// What a bot makes of the enemy, and what it can expect of a place, in victory points.
class HexEvaluator {
 public:
  HexEvaluator(const View& view, const Beliefs& beliefs, const Weights& weights);

  [[nodiscard]] const Weights& weights() const { return weights_; }
  [[nodiscard]] const Worth& worth() const { return worth_; }
  /// Those that it will be at war with when it marches.
  [[nodiscard]] SeatSet enemies() const { return enemies_; }

  /// The AP that it believes a foreign nation has in all.
  [[nodiscard]] double army_of(Seat nation) const { return totals_[index(nation)]; }
  /// The AP that it believes those enemies have in the hex.
  [[nodiscard]] double enemies_in(Hex hex, SeatSet nations) const;
  /// The AP of one enemy that stand in the hex, or else the most that could come from any one hex this turn.
  [[nodiscard]] double danger_from(Seat enemy, Hex hex) const;
  [[nodiscard]] double greatest_danger(Hex hex) const;
  /// To the nearest site that it could take; 0 where an enemy could come.
  [[nodiscard]] int marches_to_the_front(Hex hex) const;
  /// Worth::of_site(), by the site's number.
  [[nodiscard]] double worth_of_site(std::size_t site) const { return sites_[site].worth; }
  /// What it can expect from ending this turn's marches with that many AP there.
  [[nodiscard]] double value_of(Hex hex, double ap) const;
  /// The same for a battle there, against giving the hex up for nothing.
  [[nodiscard]] double value_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const;
  /// C16: whether desertion would cost less than the battle.
  [[nodiscard]] bool should_withdraw(Hex hex, double ap, double enemy_ap) const;

 private:
  /// One enemy's groups in one hex.
  struct Army {
    Seat nation;
    Hex hex;
    double ap;
    SmallVector<Hex, 32> reach;  ///< of a group with foot, each place once
  };

  /// What it knows of a place.
  struct SiteInfo {
    double worth = 0;
    double prize = 0;  ///< as much of that as standing there wins
    double stay = 0;   ///< what standing there brings or costs besides
    double enemy_ap = 0;
    double garrison = 0;              ///< its own
    SmallVector<double, 12> raiders;  ///< the AP of each army in reach
  };

  void find_armies(const Beliefs& beliefs);
  [[nodiscard]] SiteInfo site_info_at(Hex hex) const;
  void allow_for_walls(Hex hex, SiteInfo& info) const;
  [[nodiscard]] double value_of_staying(Hex hex) const;
  [[nodiscard]] double value_of(Hex hex, const SiteInfo& info, double ap) const;

  const View& view_;
  const Weights& weights_;
  Worth worth_;
  SeatSet enemies_;
  int exponent_;     ///< for chance_of_winning()
  int own_militia_;  ///< C19: as many as it has figures for
  std::optional<SupplyLines> supply_;
  ByNation<double> totals_{};
  SmallVector<Army, 32> armies_;
  SmallVector<SiteInfo, 32> sites_;  ///< by site
};

// battle_estimate.cpp
/// A likely result of the first battle that is still to be fought, drawn from the sides' AP without fighting it.
/// Each AP on the side of `favourite` counts `strength_factor` times.
Action estimate_battle(const Scenario& scenario, const State& state, Seat favourite, double strength_factor, Rng& rng);

}  // namespace hexumpire::campaign::quick
