#pragma once

// C39: ways to win before the last turn, and to be out.

#include "games/campaign/rules/referee.hpp"

namespace hexumpire::campaign {

inline constexpr std::array sudden_endings = {Ending::score, Ending::sites, Ending::tagged_sites, Ending::capitals,
                                              Ending::last_realm};

bool can_be_won_by(const Scenario& scenario, Ending ending);

/// How far a nation has got towards one way of winning. Its vassals' sites count as its own.
struct Attainment {
  int has = 0;
  int needs = 0;  ///< 0 if the campaign cannot be won so
};
Attainment attainment_of(const Position& position, Seat nation, Ending ending);

void knock_out_the_beaten(Referee& referee);
void check_for_sudden_victory(Referee& referee);

}  // namespace hexumpire::campaign
