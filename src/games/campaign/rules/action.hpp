#pragma once

#include <memory>

#include "games/campaign/rules/state.hpp"

namespace hexumpire::campaign {

/// docs/notation.md has what each one takes. They run handler by handler: see handlers.hpp.
enum class Verb : std::uint8_t {
  // Recruitment.
  enlist,
  discharge,
  place,
  forgo,
  // Spotting.
  spot,
  stop,
  // Orders.
  pick,
  unpick,
  split,
  merge,
  move,
  hold,
  ship,
  commit,
  reopen,
  // Ruses.
  dummy,
  scrap,
  deploy,
  // Bare points.
  detach,
  // Spending.
  buy,
  unbuy,
  build,
  unbuild,
  disband,
  keep,
  // Standing choices.
  stance,
  halt,
  proceed,
  deserters,
  expend,
  spare,
  general,
  dismiss,
  generals,
  militia,
  retreats,
  prefer,
  resign,
  rejoin,
  // Sieges and relief.
  shelter,
  guard,
  // Dealings with other nations.
  relation,
  passage,
  aid,
  demand,
  // Meetings.
  fight,
  truce,
  stand,
  withdraw,
  desert,
  // Battles.
  side,
  way,
  automatic,
  manual,
  // Tables.
  fate,
  hits,
  losses,
  feat,
  result,
  confirm,
  dispute,
  // Witnesses.
  show,
  abstain,
  // Retreats.
  retreat,
  // Orders that house rules add.
  act,
  unact,
  // Officials.
  hurry,
  turns,
  inspect,
  add,
  remove,
  control,
  score,
  rule,
  // Nations that come and go.
  join,
  leave,
  // The system.
  begin,
  deadline,
  time,
  people,
  outcome,
};

/// C60: the effects that an umpire asks for, compiled as the one rule of a book.
struct Correction {
  std::shared_ptr<const house_rules::Book> book;

  bool operator==(const Correction& other) const {
    return book == other.book || (book != nullptr && other.book != nullptr && book->source == other.book->source);
  }
};

/// The fields that its verb does not take keep their defaults, so equal actions compare equal.
struct Action {
  Verb verb = Verb::commit;
  std::optional<GroupId> group;  ///< nothing for "all"
  GroupId other{};               ///< the one that is merged in
  std::optional<Seat> owner;     ///< of the groups that it names
  std::optional<Seat> nation;    ///< nothing for "all" or "none"
  SeatSet nations;
  ElementId element{};
  Hex hex{};
  Hex to{};
  Path path;
  int battle = 0;
  int number = 0;  ///< a count, a score, or a place from 1 in a row or on a side
  int amount = 0;  ///< of hits, or of points lost
  UnitType type{};
  BuildingType building{};
  Stance stance{};
  Deserters deserters{};
  Way way{};
  Role role{};
  Fate fate{};
  Claim claim{};
  Relation relation{};
  bool asks = false;
  bool yes = false;
  SmallVector<Fate, 160> fates;  ///< by combatant
  Correction correction;

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

}  // namespace hexumpire::campaign
