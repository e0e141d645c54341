#pragma once

// C50: war, peace and alliance. dealings.cpp has the orders that a nation gives about them.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

Relation relation_between(const Position& position, Seat one, Seat other);
/// As the scenario has it, vassals aside.
Relation starting_relation(const Scenario& scenario, Seat one, Seat other);
/// Whether nations change their relations by their own orders.
inline bool has_free_diplomacy(const Settings& settings) { return settings.diplomacy && !settings.fixed_relations; }
void open_treaties(const Scenario& scenario, Public& open);

/// For a house rule or the umpire, at any stage. Between two realms it changes their sovereigns' relation, and within
/// one it frees a vassal. A battle that is set is still fought.
void set_relation(Referee& referee, Seat one, Seat other, Relation relation);
/// Writes it for those two alone, and tells nobody.
void write_relation(Public& open, Seat one, Seat other, Relation relation);
/// After treaties have changed: vassals follow their overlords, and what rested on the old ones is looked at again.
void review_treaties(Referee& referee);

/// When execution starts, the drafts take effect, all at once.
void conduct_diplomacy(Referee& referee);
/// When a turn begins, so do the wars of which notice was given.
void begin_threatened_wars(Referee& referee);

/// C3: who takes the site as the turn ends, if anybody does.
std::optional<Seat> taker_of(Referee& referee, Hex hex);
/// C23: the winners, with any allies that share the victory.
SeatSet with_sharing_allies(const Position& position, SeatSet winners);

std::optional<std::string_view> fault_in_treaties(const Position& position);
/// In a sampled world, gives the others their ends of the viewer's offers.
void match_offers(const View& view, State& state);

// dealings.cpp
/// Why one nation could not order that relation with another, if it could not.
Verdict check_wish(const Position& position, const Dossier& own, Seat nation, Seat other, Relation wish);
/// Whether the nation has given an order with this verb about that nation in this turn.
bool has_addressed(const Dossier& own, const Action& action);
/// Whether a `passage`, `aid` or `demand` about that nation stands at yes, drafts included.
bool stands_at_yes(const View& view, Verb verb, Seat other);

}  // namespace hexumpire::campaign
