#pragma once

// C10, C12: splitting a group so that part of it can sail.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

/// Whether a split there may leave a group under the smallest size, because the ships could lift one of its parts.
bool may_split_for_ships(const View& view, Hex hex, int smaller_ap);
/// After a merge. A split of which only one part is left has been taken back.
void review_split_for_ships(Dossier& own);
/// Such a split stands only if one of its parts sails.
void undo_splits_that_do_not_sail(Referee& referee);

}  // namespace hexumpire::campaign
