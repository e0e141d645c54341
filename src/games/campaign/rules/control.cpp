// C3: who takes a site.

#include "games/campaign/rules/handlers.hpp"

namespace hexumpire::campaign {

void change_control(Referee& referee) {
  for (const Site& site : referee.map().sites) {
    const SeatSet present = referee.nations_in(site.hex);
    if (present.size() == 1) referee.give_control(site.hex, present.first());
  }
}

}  // namespace hexumpire::campaign
