#include "host/authorise.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

std::string words_for_ending(LinkEnding why, const std::string& seat) {
  switch (why) {
    case LinkEnding::locked:
      return fmt::format(
          "This link for {} was locked, which swapped it for a new one. If it was your link and you did not lock it, "
          "somebody else has your seat: tell the other players.",
          seat);
    case LinkEnding::lock_overtaken:
      return fmt::format(
          "The link for {} was locked more than once, and another of the new links was used first. If that was not "
          "you, somebody else has your seat: tell the other players.",
          seat);
    case LinkEnding::reissued:
      return fmt::format(
          "The host has replaced your link for {0}. Whoever holds the new one plays {0} and sees its secrets. Every "
          "player has been told.",
          seat);
    case LinkEnding::handed_to_bot:
      return fmt::format(
          "The host has ended your link and handed {} to the computer. The host can hand it on to a new link, secrets "
          "and all. Every player has been told.",
          seat);
    case LinkEnding::ended_by_team: return fmt::format("A player with a locked link for {} has ended this one.", seat);
    case LinkEnding::revoked: break;
  }
  return fmt::format("The host has ended your link for {}. Every player has been told.", seat);
}

/// Only whoever held a link can show its token, so a stranger learns nothing from the words.
Rejection refusal_of_link(const Match& match, const std::string& link) {
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    const std::vector<EndedLink>& ended = match.slots[seat].team.ended;
    if (const auto found = std::ranges::find(ended, link, &EndedLink::link); found != ended.end())
      return {Rejection::Kind::unidentified, wrong_token().code(),
              words_for_ending(found->why, title_of(match, seat_at(seat)))};
  }
  return wrong_token();
}

/// The first use of a lock's new token shows that its reply arrived.
void finish_any_lock(MatchCache& cache, const LockedMatch& live, const std::string& link) {
  for (std::size_t slot = 0; slot < live->match.slots.size(); ++slot) {
    const Member* member = live->match.slots[slot].team.locking_to(link);
    if (member == nullptr) continue;
    Change change(live->match, cache.now());
    change.match().slots[slot].team.finish_lock(link);
    // The host has seen the invitation, and could be the one who repeated it.
    if (member->link != link && member->privacy != Privacy::locked && slot < live->match.seats.size()) {
      const std::string& seat = live->match.seats[slot];
      change.announce({"relock " + seat,
                       fmt::format("A link for {0} was locked twice, and the second lock has taken the seat. Unless "
                                   "the player of {0} did that after a lost reply, somebody else now holds it.",
                                   title_of(live->match, seat_at(slot))),
                       true});
    }
    return cache.commit(live, std::move(change));
  }
}

Identity identity_for(const Match& match, const Caller& caller, const std::string& link) {
  for (std::size_t slot = 0; slot < match.slots.size(); ++slot) {
    if (match.slots[slot].team.holder_of(link) == nullptr) continue;
    const Viewer holder = match.viewer_in(slot);
    if (!caller.as) return {link, holder, holder};
    if (holder != Viewer::umpire()) {
      throw Rejection(Rejection::Kind::forbidden, "not_the_umpire", "Only the umpire's link can act as a seat.");
    }
    return {link, holder, match.viewer_in(seat_named(match.seats, *caller.as))};
  }
  throw refusal_of_link(match, link);
}

LockedMatch open_for(MatchCache& cache, const Caller& caller) {
  if (caller.token.empty()) {
    throw Rejection(Rejection::Kind::unidentified, "no_token", "This needs the token from your link.");
  }
  // The cache remembers an id for a while, even one that it does not find.
  constexpr std::size_t longest_id = 100;
  return cache.open(caller.game.substr(0, longest_id));
}

AuthorisedCaller authorise_link(MatchCache& cache, LockedMatch live, const Caller& caller, const std::string& link) {
  Identity identity = identity_for(live->match, caller, link);
  if (live->match.dormant) cache.activate(live);
  table_for(live->match, identity.viewer, caller.battle);  // refuses an unknown battle before anything changes
  return {std::move(live), std::move(identity), caller.battle};
}

}  // namespace

AuthorisedCaller authorise(MatchCache& cache, const Caller& caller) {
  LockedMatch live = open_for(cache, caller);
  const std::string link = hash_of(caller.token);
  finish_any_lock(cache, live, link);
  return authorise_link(cache, std::move(live), caller, link);
}

AuthorisedCaller authorise_lock(MatchCache& cache, const Caller& caller) {
  LockedMatch live = open_for(cache, caller);
  std::string link = hash_of(caller.token);
  finish_any_lock(cache, live, link);
  for (const ViewerSlot& slot : live->match.slots) {
    if (const Member* member = slot.team.locking_from(link)) link = member->link;
  }
  return authorise_link(cache, std::move(live), caller, link);
}

AuthorisedCaller authorise_player(MatchCache& cache, const Caller& caller) {
  AuthorisedCaller auth = authorise(cache, caller);
  if (!auth.identity.viewer.seat) throw not_a_seat();
  return auth;
}

AuthorisedCaller authorise_organiser(MatchCache& cache, const Caller& caller) {
  AuthorisedCaller auth = authorise(cache, caller);
  if (auth.identity.holder != Viewer::organiser()) {
    throw Rejection(Rejection::Kind::forbidden, "not_the_host", "Only the host's link can do this.");
  }
  return auth;
}

Rejection not_a_seat() { return {Rejection::Kind::forbidden, "not_a_seat", "This link plays no seat."}; }

void require_unfinished(const Match& match) {
  if (match.over()) throw Rejection(Rejection::Kind::conflict, "game_over", "This game is over.");
}

std::size_t seat_named(const std::vector<std::string>& seats, const std::string& name) {
  const auto found = std::ranges::find(seats, name);
  if (found == seats.end()) throw InputError(unknown_word("seat", name, seats));
  return static_cast<std::size_t>(found - seats.begin());
}

RawJson picture_for(MatchCache& cache, const AuthorisedCaller& auth) {
  return cache.picture(auth.live, auth.identity, auth.battle);
}

}  // namespace hexumpire::host
