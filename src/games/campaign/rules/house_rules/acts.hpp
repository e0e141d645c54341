#pragma once

// C57: the orders that a scenario's rules add. And C60: an umpire's use of any effect.

#include "games/campaign/rules/house_rules/words.hpp"

namespace hexumpire::campaign {

inline int cost_of(const house::Rule& order) { return order.when[house::slot::amount].number; }
inline int limit_of(const house::Rule& order) { return order.when[house::own::third].number; }
/// Pick::named if it has none.
inline house::Pick target_of(const house::Rule& order) { return house::pick_of(order.when[house::own::subject]); }
/// The counter that it is paid from; nothing for gold.
inline std::optional<std::size_t> currency_of(const house::Rule& order) {
  const house::Value& counter = order.when[house::own::second];
  return counter ? std::optional(static_cast<std::size_t>(counter.number)) : std::nullopt;
}

Act act_in(const house::Rule& order, const Action& action);
Action action_for(Verb verb, Seat nation, const Act& act);
Subject subject_of(Seat nation, const Dossier& own, const Act& act);
/// Each thing that the order could be aimed at, whether or not its conditions hold there.
std::vector<Act> acts_under(const View& view, const house::Rule& order);
/// What the nation's drafted orders will cost of that counter, or of gold.
int cost_of_acts(const Scenario& scenario, const Dossier& own, std::optional<std::size_t> currency = std::nullopt);

// corrections.cpp
Verdict check_any_correction(const View& view, const Correction& correction);
void make_any_correction(Referee& referee, const Correction& correction);

}  // namespace hexumpire::campaign
