#pragma once

// Who a caller is, and whether that lets it in.

#include <optional>
#include <string>
#include <vector>

#include "host/match_cache.hpp"
#include "host/picture.hpp"

namespace hexumpire::host {

/// A caller whose link is good, with its match locked.
struct AuthorisedCaller {
  LockedMatch live;
  Identity identity;
  std::optional<int> battle;

  [[nodiscard]] const Match& match() const { return live->match; }
  [[nodiscard]] const ViewerSlot& slot() const { return match().slot(identity.viewer); }
  [[nodiscard]] const play::Table& table() const { return table_for(match(), identity.viewer, battle); }
  [[nodiscard]] PendingTurn turn() const { return {table().key, *identity.viewer.seat}; }
};

AuthorisedCaller authorise(MatchCache& cache, const Caller& caller);
/// Also with the token that a pending lock has replaced.
AuthorisedCaller authorise_lock(MatchCache& cache, const Caller& caller);
/// A seat, or the umpire acting as one.
AuthorisedCaller authorise_player(MatchCache& cache, const Caller& caller);
AuthorisedCaller authorise_organiser(MatchCache& cache, const Caller& caller);

Rejection not_a_seat();
void require_unfinished(const Match& match);
std::size_t seat_named(const std::vector<std::string>& seats, const std::string& name);
RawJson picture_for(MatchCache& cache, const AuthorisedCaller& auth);

}  // namespace hexumpire::host
