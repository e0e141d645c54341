#pragma once

// C57: where a scenario's own rules come in. The built-in rules call these, as playouts have no events to listen to.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Numbers that a rule can change. A price or an upkeep is that of one unit, and a strength is in hundredths.
enum class Quantity : std::uint8_t { march, siege_roll, strength, income, price, upkeep, supply_range, stack_limit };
/// What a rule can forbid.
enum class Deed : std::uint8_t { enter, buy, build, declare_war };

constexpr std::uint32_t bit_for(auto value) { return 1U << static_cast<unsigned>(value); }
inline bool has_rules_for(const Scenario& scenario, Trigger trigger) {
  return (scenario.house.triggers & bit_for(trigger)) != 0;
}

// standing_rules.cpp
int modified_by_rules(const Position& position, const Dossier& own, Quantity quantity, const Subject& subject,
                      int usual);
Verdict forbidden_by_rules(const Position& position, const Dossier& own, Deed deed, const Subject& subject);

/// `own` is the dossier of the subject's nation. Nothing else that is secret is read, so a view can ask.
inline int modified(const Position& position, const Dossier& own, Quantity quantity, const Subject& subject,
                    int usual) {
  if ((position.scenario().house.quantities & bit_for(quantity)) == 0) return usual;
  return modified_by_rules(position, own, quantity, subject, usual);
}
inline Verdict forbidden(const Position& position, const Dossier& own, Deed deed, const Subject& subject) {
  if ((position.scenario().house.deeds & bit_for(deed)) == 0) return std::nullopt;
  return forbidden_by_rules(position, own, deed, subject);
}

/// Safe anywhere: the rules that it sets off fire at the next of the steps below.
inline void happen(Referee& referee, Trigger trigger, const Subject& subject, int number = 0) {
  if (has_rules_for(referee.scenario(), trigger)) referee.secrets().happenings.push_back({trigger, subject, number});
}
/// C27: the group has crossed a link whose hazard is that table.
void roll_for_hazard(Referee& referee, std::string_view table, const Move& move);

// triggers.cpp: steps of a turn. No meeting is open in any of them, and nobody owes losses.
void fire_house_rules(Referee& referee);
void fire_rules_for_start(Referee& referee);
void fire_rules_for_battles(Referee& referee);
void fire_rules_for_end(Referee& referee);
// acts.cpp
void carry_out_acts(Referee& referee);

}  // namespace hexumpire::campaign
