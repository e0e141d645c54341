// The part of Host that looks back at a game: replays, and playing on from a point.

#include "host/branch.hpp"
#include "host/film.hpp"
#include "host/guest.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// A copy, so that the game need not stay locked.
Match match_without_secrets(Venue& venue, const Caller& caller) {
  Match match = let_in(venue, {.game = caller.game, .token = caller.token, .as = caller.as}).match();
  if (match.over() || match.sandbox) return match;
  throw Rejection(Rejection::Kind::forbidden, "not_over",
                  "A replay shows every secret, so it opens when the game is over.");
}

Branch branch_for(Venue& venue, const Caller& caller, std::int64_t entry) {
  const Match trunk = match_without_secrets(venue, caller);
  return giving_way([&] { return branch_of(venue.store(), trunk, entry); });
}

}  // namespace

Json Host::film(const Caller& caller, const std::optional<std::string>& seat) {
  const Match match = match_without_secrets(*venue_, caller);
  const Viewer viewer = seat ? match.viewer_in(seat_named(match.seats, *seat)) : Viewer::umpire();
  const play::Table& table = table_for(match, viewer, caller.battle.value_or(play::main_table));
  return giving_way([&] { return film_of(venue_->store(), match, table, viewer); });
}

Created Host::branch(const Caller& caller, std::int64_t entry, const std::map<std::string, std::string>& seats) {
  Branch branch = branch_for(*venue_, caller, entry);
  branch.match.dormant = true;  // its bots start when one of its links is first used
  branch.match.counted_at = venue_->now();
  Created created = seat_players(branch.match, seats);
  Change change(branch.match, branch.match.counted_at);
  change.announce(
      {std::string(branch_command) + in_hex(branch.match.driver.seed()),
       "From here on this is a sandbox, with new dice: one person may play every seat, and no clock runs."});

  const std::scoped_lock lock(creating_);
  require_room_for_a_game();
  venue_->archive().adopt(change, branch.scenarios, std::move(branch.entries));
  return created;
}

Juncture Host::juncture(const Caller& caller, std::int64_t entry) {
  const Branch branch = branch_for(*venue_, caller, entry);
  Juncture games;
  for (const auto& [key, table] : branch.match.driver.tables()) {
    if (!table->closed) games[key] = table->game;
  }
  return games;
}

}  // namespace hexumpire::host
