#pragma once

#include "games/campaign/rules/events.hpp"
#include "games/campaign/rules/view.hpp"

namespace hexumpire::campaign::quick {

/// What the quick bot makes of the enemy from its spotter's looks, and what a hex is worth to it, in victory points.
class Assessment {
 public:
  Assessment(const View& view, const Recall& recall);

  /// The AP that it believes those nations have in the hex.
  [[nodiscard]] double enemies_in(Hex hex, SeatSet nations) const;
  /// The AP of one nation that stand in the hex, or else the most that could come from any one hex this turn.
  [[nodiscard]] double danger_from(Seat enemy, Hex hex) const;
  /// What it can expect from ending this turn's marches with that many AP there.
  [[nodiscard]] double promise_of(Hex hex, double ap) const;
  /// The same for a battle there, against giving the hex up for nothing.
  [[nodiscard]] double promise_of_battle(Hex hex, double ap, double enemy_ap, bool defends) const;
  /// C16.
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
    std::vector<Hex> reach;
  };

  [[nodiscard]] double worth_of(Hex hex) const;

  const View& view_;
  double ap_worth_;
  std::vector<Army> armies_;
};

}  // namespace hexumpire::campaign::quick
