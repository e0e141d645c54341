#pragma once

// C36: supply.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Where a nation's troops are in supply, by the counters that the position shows.
class SupplyLines {
 public:
  SupplyLines(const Position& position, Seat nation, const Dossier& own);

  [[nodiscard]] bool reach(Hex hex) const;

 private:
  [[nodiscard]] int range_at(std::optional<Hex> hex) const;

  const Position& position_;
  Seat nation_;
  const Dossier& own_;
  grid::ByHex<int> links_;  ///< beyond the last friendly site that is in supply itself
};

/// The least range with which a chain of sites could lead from any site to any other on the same land.
int range_to_suit(const Map& map);
void starve_the_unsupplied(Referee& referee);

}  // namespace hexumpire::campaign
