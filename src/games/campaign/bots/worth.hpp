#pragma once

#include "games/campaign/bots/weights.hpp"
#include "games/campaign/rules/house_rules/worth.hpp"
#include "games/campaign/rules/marcher.hpp"

namespace hexumpire::campaign::quick {

/// What things are worth to a nation under its campaign's rules, in victory points, whoever stands in the way.
class Worth {
 public:
  Worth(const View& view, const Weights& weights);

  /// Turns that will still be scored, this one included.
  [[nodiscard]] int turns_left() const { return view_.progress().turns - view_.progress().turn + 1; }
  /// What the weights call a point: half of what an ordinary site is worth in a turn.
  [[nodiscard]] double point() const { return point_; }
  /// It falls as the end draws near.
  [[nodiscard]] double of_ap() const { return ap_; }
  [[nodiscard]] double of_elements(int count) const { return count * 2 * view_.scenario().scale * ap_; }
  [[nodiscard]] double of_gold() const { return gold_; }
  [[nodiscard]] const Prices& prices() const { return prices_; }

  /// To hold it, against losing it or leaving it to its holder.
  [[nodiscard]] double of_site(const Site& site) const;
  /// What it yields from now to the end, on a site that is kept.
  [[nodiscard]] double of_building(const BuildingKind& building) const;
  /// Prestige and house rules, for winning a battle there rather than losing it, with that many AP more killed than
  /// lost.
  [[nodiscard]] double of_victory(Hex hex, double ap_killed) const;
  /// House rules, for having a group there.
  [[nodiscard]] double of_staying(Hex hex) const {
    return has_house_rules_ ? worth_of_staying(view_, prices_, hex) / 100.0 : 0;
  }
  /// Below 0: what hazards and house rules are likely to cost on the way.
  [[nodiscard]] double of_march(const Marcher& marcher, Hex start, const Path& path) const;

  /// Those that would finish with more, were control to stay as it is.
  [[nodiscard]] SeatSet ahead() const { return ahead_; }

 private:
  [[nodiscard]] double rivalry_with(Seat nation) const;
  [[nodiscard]] double of_supplies_from(const Site& site) const;
  [[nodiscard]] double of_power_in(const Site& site) const;

  const View& view_;
  const Weights& weights_;
  double lasting_;  ///< the times that a site's points are counted
  double point_;
  double ap_;
  double gold_ = 0;
  bool has_house_rules_;
  Prices prices_;  ///< for house rules
  SeatSet ahead_;
  // C39: what one more site of each sort is worth.
  double any_site_ = 0;
  double tagged_site_ = 0;
  double capital_ = 0;
};

/// C38: how often sites will still score.
int scorings_left(const Position& position);

}  // namespace hexumpire::campaign::quick
