#pragma once

#include "games/campaign/bots/weights.hpp"
#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign::quick {

/// Fitted to the battle game, in which half as much again wins about three times in four.
double chance_of_winning(double ap, double enemy_ap);
/// The loser of a battle leaves about this many AP on the field, and the winner half as many.
inline double toll_of_battle(double ap, double enemy_ap) { return 0.4 * std::min(ap, enemy_ap); }

/// The AP that a nation believes to be under each counter, in their order.
using Beliefs = SmallVector<double, 64>;
/// From its spotter's looks.
Beliefs beliefs_of(const View& view, const Recall& recall);
/// The true AP under each counter, for a playout in a sampled world.
Beliefs strengths_in(const Scenario& scenario, const State& world);

/// What a bot makes of the enemy, and what a hex is worth to it, in victory points.
class HexEvaluator {
 public:
  HexEvaluator(const View& view, const Beliefs& beliefs, const Weights& weights);

  [[nodiscard]] const Weights& weights() const { return weights_; }

  /// The AP that it believes those nations have in the hex.
  [[nodiscard]] double enemies_in(Hex hex, SeatSet nations) const;
  /// The AP of one nation that stand in the hex, or else the most that could come from any one hex this turn.
  [[nodiscard]] double danger_from(Seat enemy, Hex hex) const;
  /// What it can expect from ending this turn's marches with that many AP there.
  [[nodiscard]] double value_of(Hex hex, double ap) const;
  /// The same for a battle there, against giving the hex up for nothing.
  [[nodiscard]] double value_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const;
  /// C16: whether desertion would cost less than the battle.
  [[nodiscard]] bool should_withdraw(Hex hex, double ap, double enemy_ap) const;
  /// What one AP is worth, which falls as the end draws near.
  [[nodiscard]] double ap_worth() const { return ap_worth_; }
  /// Turns that will still be scored, this one included.
  [[nodiscard]] int turns_left() const { return view_.progress().turns - view_.progress().turn + 1; }

 private:
  /// One nation's groups in one hex.
  struct Army {
    Seat nation;
    Hex hex;
    double ap;
    SmallVector<Hex, 32> reach;  ///< of a group with foot
  };

  /// What it knows of a site.
  struct SiteInfo {
    double worth = 0;
    double enemy_ap = 0;
    SmallVector<double, 12> raiders;  ///< the AP of each army in reach
  };

  [[nodiscard]] SiteInfo site_info_at(Hex hex, SeatSet ahead) const;
  [[nodiscard]] double value_of(Hex hex, const SiteInfo& info, double ap) const;

  const View& view_;
  const Weights& weights_;
  double ap_worth_;
  SmallVector<Army, 32> armies_;
  SmallVector<SiteInfo, 32> sites_;  ///< by site
};

// battle_estimate.cpp
/// A likely result of the first battle that is still to be fought, drawn from the sides' AP without fighting it.
/// Each AP on the side of `favourite` counts `strength_factor` times.
Action estimate_battle(const Scenario& scenario, const State& state, Seat favourite, double strength_factor, Rng& rng);

}  // namespace hexumpire::campaign::quick
