// C3: who takes a site.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign {

void change_control(Referee& referee) {
  if (is_in_quarters(referee)) return;
  for (const Site& site : referee.map().sites) {
    const SeatSet present = referee.nations_in(site.hex);
    if (present.size() == 1 && !resists(referee, site.hex, present.first()))
      referee.give_control(site.hex, present.first());
  }
}

}  // namespace hexumpire::campaign
