#pragma once

// Where a scenario's own rules come in. The built-in rules call these, as playouts have no events to listen to.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Whom and what a rule is about, this time.
struct Subject {
  std::optional<Seat> nation;
  std::optional<Seat> other;  ///< its enemy, or the former holder
  std::optional<Hex> hex;
  std::optional<GroupId> group;
  std::optional<UnitType> unit;
};

/// Numbers that a rule can change. A price or an upkeep is that of one unit, and a strength is in hundredths.
enum class Quantity : std::uint8_t { march, siege_roll, strength, income, price, upkeep, supply_range, stack_limit };
/// What a rule can forbid.
enum class Deed : std::uint8_t { enter, buy, build, declare_war };

/// `own` is the dossier of the subject's nation. Nothing else that is secret is read, so a view can ask.
inline int modified(const Position& /*position*/, const Dossier& /*own*/, Quantity /*quantity*/,
                    const Subject& /*subject*/, int usual) {
  return usual;
}
inline Verdict forbidden(const Position& /*position*/, const Dossier& /*own*/, Deed /*deed*/,
                         const Subject& /*subject*/) {
  return std::nullopt;
}

}  // namespace hexumpire::campaign
