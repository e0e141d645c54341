#pragma once

// C29: counters with no troops. They go before any meeting, siege or change of control, so those rules never see one.

#include "core/rng.hpp"
#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Its groups and the dummies that it has not scrapped, by number.
std::vector<Group> pieces_of(const Dossier& own);
int dummies_left(const Position& position, const Dossier& own);

/// For `dummy` and `scrap`.
Verdict check_dummy(const View& view, const Action& action);
void apply_dummy(Referee& referee, Seat nation, const Action& action);
/// An order that a correction has made illegal becomes an order to hold.
void review_dummies_orders(Referee& referee, Seat nation);

/// Adds their counters to those of the groups.
void set_out_dummies(Referee& referee);
/// The board with real troops only; nothing if the campaign has no dummies.
std::optional<Public> without_dummies(Referee& referee);

// Steps of a turn.
/// Those that were scrapped go, and each new one may change numbers with the group that it copies.
void put_dummies_out(Referee& referee);
void unmask_dummies_that_meet(Referee& referee);
/// Those too that are left alone in a site where real troops would have had some effect.
void unmask_dummies_that_stay(Referee& referee);

/// Whether troops or a dummy are under it.
bool stands_for_something(const Dossier& own, const Counter& counter);
std::optional<std::string_view> fault_in_dummies(const View& view);
/// For sample(): makes dummies of some of the groups that were drawn.
void draw_dummies(const View& view, Seat nation, Dossier& dossier, Rng& rng);

}  // namespace hexumpire::campaign
