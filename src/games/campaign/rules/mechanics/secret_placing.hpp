#pragma once

// C30: placing armies in secret. The group changes place in its nation's draft, and its counter follows when execution
// starts.

#include "core/rng.hpp"
#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

bool is_a_turn_for_placing(const Position& position);
/// The sites that the nation's groups may be placed in.
Hexes bases_of(const Position& position, Seat nation);
/// Where others still see the group or dummy, if that is one place.
std::optional<Hex> shown_at(const View& view, const Group& group);

Verdict check_placing(const View& view, const Action& action);
void place_in_secret(Referee& referee, Seat nation, const Action& action);

/// Whether that counter exists, and stands with the group unless that may have been placed elsewhere.
bool has_its_counter(const Position& position, Seat nation, GroupId counter, const Group& group);
/// For sample().
void draw_placings(const View& view, Seat nation, Dossier& dossier, Rng& rng);

}  // namespace hexumpire::campaign
