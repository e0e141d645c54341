#pragma once

// All that a campaign needs of a battle: a set-up in, and a result out.

#include "games/battle/rules/state.hpp"

namespace hexumpire::battle {

/// What one nation brings. Its recruits say which are generals, whom each follows, which are late and which militia.
struct Force {
  std::string nation;  ///< the name of its seat
  Side side{};
  std::vector<Recruit> recruits;
  std::string name;  ///< the nation's, which its army takes
};

struct BattleSpec {
  std::string title;
  /// One for each seat, in order. A side's chief is the first general that is listed for it.
  std::vector<Force> forces;
  Side defender{};
  Landscape landscape{};
  std::uint64_t field_seed = 0;  ///< the same seed draws the same field, for a screen or for a real table
  TroopTable troops;
  Settings settings;  ///< B1's limits are not applied, and `defender` and `terrain` come from above
};

/// Why the set-up cannot be fought, if it cannot.
Verdict check_spec(const BattleSpec& spec);
/// For a set-up that has passed.
Scenario scenario_for(const BattleSpec& spec);
/// Whether scenario_for() made it. Each seat then has the army of the same number.
bool is_between_nations(const Scenario& scenario);

enum class RecruitStatus : std::uint8_t {
  stood,   ///< on the field at the end, a horde that had come back included
  absent,  ///< it never came on, or was hiding
  destroyed,
  left,
  ensorcelled,
};

struct Result {
  std::optional<Side> winner;
  std::vector<std::vector<RecruitStatus>> statuses;  ///< by force, then by recruit
};

/// Of a battle that is over.
Result result_of(const Scenario& scenario, const State& state);

}  // namespace hexumpire::battle
