#pragma once

#include <variant>

#include "core/rules.hpp"
#include "games/campaign/rules/action.hpp"
#include "games/campaign/rules/mechanics/troop_events.hpp"

namespace hexumpire::campaign {

/// One counter's change of hex.
struct Move {
  Seat nation{};
  GroupId group{};
  Hex from{};
  Hex to{};
};
using Moves = SmallVector<Move, 24>;
using Levies = SmallVector<Levy, 2>;

namespace event {

// clang-format off
struct TurnBegan { int turns; };
/// C4 to C6: a roll for recruits. With no levy, the nation has yet to pick.
struct Recruited { Seat nation; int face; Levies levies; };
enum class Shortfall : std::uint8_t { none, no_hex, nothing_picked };
struct Enlisted { Seat nation; Levy levy; Shortfall shortfall; };
/// C24: recruits with no figures were swapped for others.
struct Swapped { Seat nation; Hex hex; Troops lacking; Troops instead; };
struct OrdersOpened { std::optional<Seat> mover; bool after_recruits; };
/// C8: for Recall alone.
struct Glimpsed { std::vector<Sighting> sightings; };
/// Why an answer was not the nation's own. One that is late and not the computer's is the default.
struct StandIn { bool late = false; bool computer = false; };
struct Ordered { Seat nation; std::vector<Group> groups; StandIn stand_in; };
struct DecidedFor { Seat nation; Action action; StandIn stand_in; };
struct ExecutionBegan {};
struct Sailed { Seat nation; GroupId group; Hex from; };
/// C12, or with a `link` C27. `port` is where the troops end up.
struct Weathered { Seat nation; int face; Hex port; const KindOfLink* link = nullptr; };
/// C14: groups met head on, and one side waited a step.
struct HeldUp { Hex hex; Hex towards; int face; };
struct Stepped { int step; Moves moves; };
struct Met { Hex hex; SeatSet nations; };
struct Chose { Hex hex; SeatSet nations; SeatSet fighters; };
struct Cornered { Seat nation; Hex hex; };
struct Withdrew { Moves moves; };
struct Owed { Seat nation; Loss cause; SmallVector<int, 8> faces; };
struct Lost { Seat nation; Loss cause; Troops troops; };
struct Vanished { SmallVector<Counter, 8> counters; bool were_dummies = false; };
/// C28: what one nation, or with none the umpire, sees that it did not, and no longer sees.
struct Sighted { std::optional<Seat> nation; std::vector<Counter> come; std::vector<Counter> gone; };
/// C10: `group` went back into `other`. C29: the dummy that was `group` changed numbers with `other`.
struct Regrouped { enum How : std::uint8_t { rejoined, renumbered }; How how; Seat nation; GroupId group; GroupId other; };
struct BattleSet { Battle battle; };
struct TookSide { Battle battle; Seat nation; };
struct WaySettled { Battle battle; };
struct Claimed { Battle battle; Claim claim; };
struct Disputed { Battle battle; Seat nation; };
struct WitnessWanted { Battle battle; };
struct LossesShown { Battle battle; Seat witness; std::vector<Combatant> lost; };
struct Abstained { Battle battle; Seat nation; };
/// Whose word a result against the computer stands on: those nations', or an official's.
struct Vouched { Battle battle; Actor::Kind by; SeatSet nations; };
struct TabletopHurried { Battle battle; Actor::Kind by; };
struct BattleOver { Battle battle; };
struct Casualties { Battle battle; std::vector<Combatant> combatants; };
struct Retreated { Moves moves; };
struct TookControl { Seat nation; Hex hex; };
struct Scored { ByNation<int> gains; ByNation<int> scores; };
struct Ended { SeatSet winners; bool by_troops; Ending ending; std::string reason; };
struct MoveOrderSettled { std::vector<Seat> order; };
/// C32, C35: marches that nobody plotted.
struct Marched { enum Why : std::uint8_t { to_quarters, to_relieve, by_rule }; Why why; Moves moves; };
/// C34: `face` is the besieger's die, and `against` what it needed, or for `attrition` the other side's die.
struct SiegeNews {
  enum What : std::uint8_t { sheltered, sallied, laid, taken_over, lifted, contested, blockaded, repulsed, stormed, surrendered, attrition };
  What what; Seat nation; Hex hex; int face = 0; int against = 0;
};
/// C37: what a limit did to a march, to a new group or to recruits.
struct Limited { enum What : std::uint8_t { held, joined, turned_away }; What what; Seat nation; GroupId group; Hex hex; Troops troops; };
struct KnockedOut { Seat nation; };
struct Resigned { Seat nation; bool is_back; };
/// C50 to C53: something that one nation has done to another.
struct Dealt {
  enum class What : std::uint8_t {
    declared_war, gave_notice, went_to_war, made_peace, allied, ended_alliance, offered_peace, offered_alliance,
    gave_passage, ended_passage, turned_back, sent_home,
    submitted, rebelled, freed, paid_points, paid_gold,
    came_on_time, came_late, never_came,
  };
  What what; Seat nation; Seat other; std::optional<Hex> hex = {}; int number = 0;
};
/// C56.
struct Membership {
  enum class What : std::uint8_t { joined, will_join, left };
  What what; Seat nation; int score = 0;
};
/// An action of the umpire, the organiser or the clock. With `redacted`, it says only whose troops were corrected.
struct Ruled { Actor::Kind by; Action action; bool redacted = false; };
/// C57 to C60: a line of the log about a house rule, a table or an umpire's correction.
struct HouseRule {
  enum class Line : std::uint8_t { fired, done, row, ordered, lapsed, corrected, in_vain, stopped };
  Line line{};
  const house_rules::Rule* rule = nullptr;  ///< null if those who are told may not know which
  const house_rules::Clause* effect = nullptr;
  Correction correction;
  Subject subject;
  std::size_t number = 0;  ///< of a table
  // What came of it.
  SeatSet nations; SeatSet others; std::optional<Hex> hex; int amount = 0; int now = 0; Troops troops;
  std::vector<int> tallies;  ///< of the counters that a text names
};
/// Told to nobody. It marks an action as revealing, since its effects may rest on secrets.
struct SecretEffect {};
// clang-format on

}  // namespace event

using EventData =
    std::variant<event::TurnBegan, event::Recruited, event::Enlisted, event::Swapped, event::OrdersOpened,
                 event::Glimpsed, event::Ordered, event::ExecutionBegan, event::Sailed, event::Weathered, event::HeldUp,
                 event::Stepped, event::Met, event::Chose, event::Cornered, event::Withdrew, event::Owed, event::Lost,
                 event::Vanished, event::BattleSet, event::TookSide, event::WaySettled, event::Claimed, event::Disputed,
                 event::BattleOver, event::Casualties, event::Retreated, event::TookControl, event::Scored,
                 event::Ended, event::Resigned, event::Ruled, event::SecretEffect, event::DecidedFor,
                 event::WitnessWanted, event::LossesShown, event::Abstained, event::Vouched, event::TabletopHurried,
                 event::MoveOrderSettled, event::Marched, event::SiegeNews, event::Limited, event::KnockedOut,
                 event::HouseRule, event::Dealt, event::Membership, event::Reckoned, event::Honoured, event::Accounted,
                 event::Sighted, event::Regrouped>;

struct Event {
  EventData what;
  Audience audience;
  int turn = 0;
  /// All that its audience sees, after a happening that changes them.
  std::optional<std::vector<Counter>> counters;
  bool partial = false;  ///< C28: it is what one nation saw, and the umpire is told the whole instead
};

inline Disclosure disclosure(const Event& event) {
  const bool is_silent =
      std::holds_alternative<event::Glimpsed>(event.what) || std::holds_alternative<event::SecretEffect>(event.what);
  return {event.audience, true, !is_silent};
}

/// What a nation's bot keeps of what the nation has been shown.
struct Recall {
  struct Glimpse {
    int turn = 0;
    std::vector<Sighting> sightings;
    bool operator==(const Glimpse&) const = default;
  };
  std::vector<Glimpse> glimpses;  ///< the last few, the latest last

  bool operator==(const Recall&) const = default;
};

void remember(Recall& recall, const Event& event);

}  // namespace hexumpire::campaign
