#include "host/guest.hpp"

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
    const std::vector<EndedLink>& ended = match.chairs[seat].team.ended;
    if (const auto found = std::ranges::find(ended, link, &EndedLink::link); found != ended.end())
      return {Rejection::Kind::unidentified, wrong_token().code(),
              words_for_ending(found->why, title_of(match, seat_at(seat)))};
  }
  return wrong_token();
}

/// The first use of a lock's new token shows that its reply arrived.
void finish_any_lock(Venue& venue, const Visit& room, const std::string& link) {
  for (std::size_t chair = 0; chair < room->match.chairs.size(); ++chair) {
    const Member* member = room->match.chairs[chair].team.locking_to(link);
    if (member == nullptr) continue;
    Change change(room->match, venue.now());
    change.match().chairs[chair].team.finish_lock(link);
    // The host has seen the invitation, and could be the one who repeated it.
    if (member->link != link && member->privacy != Privacy::locked && chair < room->match.seats.size()) {
      const std::string& seat = room->match.seats[chair];
      change.announce({"relock " + seat,
                       fmt::format("A link for {0} was locked twice, and the second lock has taken the seat. Unless "
                                   "the player of {0} did that after a lost reply, somebody else now holds it.",
                                   title_of(room->match, seat_at(chair))),
                       true});
    }
    return venue.commit(room, std::move(change));
  }
}

Reader reader_for(const Match& match, const Caller& caller, const std::string& link) {
  for (std::size_t chair = 0; chair < match.chairs.size(); ++chair) {
    if (match.chairs[chair].team.holder_of(link) == nullptr) continue;
    const Viewer holder = match.viewer_in(chair);
    if (!caller.as) return {link, holder, holder};
    if (holder != Viewer::umpire()) {
      throw Rejection(Rejection::Kind::forbidden, "not_the_umpire", "Only the umpire's link can act as a seat.");
    }
    return {link, holder, match.viewer_in(seat_named(match.seats, *caller.as))};
  }
  throw refusal_of_link(match, link);
}

Visit visit_for(Venue& venue, const Caller& caller) {
  if (caller.token.empty()) {
    throw Rejection(Rejection::Kind::unidentified, "no_token", "This needs the token from your link.");
  }
  // The venue remembers an id for a while, even one that it does not find.
  constexpr std::size_t longest_id = 100;
  return venue.visit(caller.game.substr(0, longest_id));
}

Guest guest_with(Venue& venue, Visit room, const Caller& caller, const std::string& link) {
  Reader reader = reader_for(room->match, caller, link);
  if (room->match.dormant) venue.rouse(room);
  table_for(room->match, reader.viewer, caller.battle);  // refuses an unknown battle before anything changes
  return {std::move(room), std::move(reader), caller.battle};
}

}  // namespace

Guest let_in(Venue& venue, const Caller& caller) {
  Visit room = visit_for(venue, caller);
  const std::string link = hash_of(caller.token);
  finish_any_lock(venue, room, link);
  return guest_with(venue, std::move(room), caller, link);
}

Guest let_in_to_lock(Venue& venue, const Caller& caller) {
  Visit room = visit_for(venue, caller);
  std::string link = hash_of(caller.token);
  finish_any_lock(venue, room, link);
  for (const Chair& chair : room->match.chairs) {
    if (const Member* member = chair.team.locking_from(link)) link = member->link;
  }
  return guest_with(venue, std::move(room), caller, link);
}

Guest let_player_in(Venue& venue, const Caller& caller) {
  Guest guest = let_in(venue, caller);
  if (!guest.reader.viewer.seat) throw not_a_seat();
  return guest;
}

Guest let_organiser_in(Venue& venue, const Caller& caller) {
  Guest guest = let_in(venue, caller);
  if (guest.reader.holder != Viewer::organiser()) {
    throw Rejection(Rejection::Kind::forbidden, "not_the_host", "Only the host's link can do this.");
  }
  return guest;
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

Written picture_for(Venue& venue, const Guest& guest) { return venue.picture(guest.room, guest.reader, guest.battle); }

}  // namespace hexumpire::host
