// The part of Host that looks back at a game: records, replays, and playing on from a point.

#include "host/authorise.hpp"
#include "host/branch.hpp"
#include "host/record.hpp"
#include "host/replay.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

/// A copy, so that the game need not stay locked.
Match finished_match(MatchCache& cache, const Caller& caller) {
  Match match = authorise(cache, {.game = caller.game, .token = caller.token, .as = caller.as}).match();
  if (match.over() || match.sandbox) return match;
  throw Rejection(Rejection::Kind::forbidden, "not_over",
                  "A replay shows every secret, so it opens when the game is over.");
}

// These keep the copy for as long as the work goes on.

Task<> replay_task(const Store& store, Match match, int table, Viewer viewer, TextSink out) {
  co_await write_replay(store, match, match.driver.table(table), viewer, out);
}

Task<StartPosition> start_position_task(const Store& store, Match trunk, std::int64_t entry) {
  const Branch branch = co_await branch_of(store, trunk, entry);
  StartPosition games;
  for (const auto& [key, table] : branch.match.driver.tables()) {
    if (!table->closed) games[key] = table->game;
  }
  co_return games;
}

}  // namespace

Task<> Host::record(const Caller& caller, TextSink out) {
  const AuthorisedCaller auth = authorise(*cache_, caller);
  if (!auth.match().over()) {
    throw Rejection(Rejection::Kind::forbidden, "not_over",
                    "The record holds every secret, so it opens when the game is over.");
  }
  return write_record(cache_->store(), auth.match(), std::move(out));
}

Task<> Host::replay(const Caller& caller, const std::optional<std::string>& seat, TextSink out) {
  Match match = finished_match(*cache_, caller);
  const Viewer viewer = seat ? match.viewer_in(seat_named(match.seats, *seat)) : Viewer::umpire();
  const int table = table_for(match, viewer, caller.battle.value_or(play::main_table)).key;
  return replay_task(cache_->store(), std::move(match), table, viewer, std::move(out));
}

Task<StartPosition> Host::start_position(const Caller& caller, std::int64_t entry) {
  return start_position_task(cache_->store(), finished_match(*cache_, caller), entry);
}

Task<Created> Host::branch(const Caller& caller, std::int64_t entry, std::map<std::string, std::string> seats) {
  return branch_task(finished_match(*cache_, caller), entry, std::move(seats));
}

Task<Created> Host::branch_task(Match trunk, std::int64_t entry, std::map<std::string, std::string> seats) {
  Branch branch = co_await branch_of(cache_->store(), trunk, entry);
  branch.match.dormant = true;  // its bots start when one of its links is first used
  branch.match.counted_at = cache_->now();
  Created created = seat_players(branch.match, seats);
  Change change(branch.match, branch.match.counted_at);
  change.announce(
      {std::string(branch_command) + in_hex(branch.match.driver.seed()),
       "From here on this is a sandbox, with new dice: one person may play every seat, and no clock runs."});

  const std::scoped_lock lock(creating_);
  require_room_for_a_game();
  cache_->repository().insert(change, branch.scenarios, std::move(branch.entries));
  co_return created;
}

}  // namespace hexumpire::host
