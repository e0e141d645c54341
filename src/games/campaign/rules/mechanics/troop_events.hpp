#pragma once

// What is told of battles by formula, of prestige, and of a nation's accounts.

#include "games/campaign/rules/state.hpp"

namespace hexumpire::campaign {

/// C42: one side's working. Its strength and its total are in hundredths.
struct Working {
  std::int64_t strength = 0;
  int bonus = 0;  ///< percent
  SmallVector<int, most_formula_dice> faces;
  std::int64_t total = 0;
};

enum class Account : std::uint8_t {
  income,
  upkeep,
  bought,
  unfilled,
  disbanded,
  mended,
  returned,
  harboured,
  built,
  razed
};

namespace event {

struct Reckoned {
  Battle battle;
  std::array<Working, 2> sides;  ///< by role
  bool overrun = false;
};

/// C43: what a battle earned a nation.
struct Honoured {
  Seat nation;
  Hex hex;
  int kills = 0;
  int generals = 0;
  bool won = false;
  Feats feats = 0;
  int points = 0;
};

/// C41, C44 to C49: an entry in a nation's accounts.
struct Accounted {
  Account what;
  std::optional<Seat> nation;
  int amount = 0;  ///< of gold; for mending, of hits
  int gold = 0;    ///< left in the treasury
  Levy levy;
  BuildingType building{};
};

}  // namespace event
}  // namespace hexumpire::campaign
