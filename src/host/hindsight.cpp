// The part of Host that looks back at a game: records, replays, and playing on from a point.

#include "host/branch.hpp"
#include "host/film.hpp"
#include "host/guest.hpp"
#include "host/record.hpp"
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

// These keep the copy for as long as the work goes on.

Task<> record_task(const Store& store, Match match, TextSink out) { co_await write_record(store, match, out); }

Task<> film_task(const Store& store, Match match, int table, Viewer viewer, TextSink out) {
  co_await write_film(store, match, match.driver.table(table), viewer, out);
}

Task<Juncture> juncture_task(const Store& store, Match trunk, std::int64_t entry) {
  const Branch branch = co_await branch_of(store, trunk, entry);
  Juncture games;
  for (const auto& [key, table] : branch.match.driver.tables()) {
    if (!table->closed) games[key] = table->game;
  }
  co_return games;
}

}  // namespace

Task<> Host::record(const Caller& caller, TextSink out) {
  const Guest guest = let_in(*venue_, caller);
  if (!guest.match().over()) {
    throw Rejection(Rejection::Kind::forbidden, "not_over",
                    "The record holds every secret, so it opens when the game is over.");
  }
  return record_task(venue_->store(), guest.match(), std::move(out));
}

Task<> Host::film(const Caller& caller, const std::optional<std::string>& seat, TextSink out) {
  Match match = match_without_secrets(*venue_, caller);
  const Viewer viewer = seat ? match.viewer_in(seat_named(match.seats, *seat)) : Viewer::umpire();
  const int table = table_for(match, viewer, caller.battle.value_or(play::main_table)).key;
  return film_task(venue_->store(), std::move(match), table, viewer, std::move(out));
}

Task<Juncture> Host::juncture(const Caller& caller, std::int64_t entry) {
  return juncture_task(venue_->store(), match_without_secrets(*venue_, caller), entry);
}

Task<Created> Host::branch(const Caller& caller, std::int64_t entry, std::map<std::string, std::string> seats) {
  return branch_task(match_without_secrets(*venue_, caller), entry, std::move(seats));
}

Task<Created> Host::branch_task(Match trunk, std::int64_t entry, std::map<std::string, std::string> seats) {
  Branch branch = co_await branch_of(venue_->store(), trunk, entry);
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
  co_return created;
}

}  // namespace hexumpire::host
