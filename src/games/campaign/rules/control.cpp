// C3: who takes a site.

#include "games/campaign/rules/handlers.hpp"
#include "games/campaign/rules/mechanics/diplomacy.hpp"
#include "games/campaign/rules/mechanics/seasons.hpp"
#include "games/campaign/rules/mechanics/sieges.hpp"

namespace hexumpire::campaign {

void change_control(Referee& referee) {
  if (is_in_quarters(referee)) return;
  for (const Site& site : referee.map().sites) {
    if (const std::optional<Seat> taker = taker_of(referee, site.hex); taker && !resists(referee, site.hex, *taker))
      referee.give_control(site.hex, taker);
  }
}

}  // namespace hexumpire::campaign
