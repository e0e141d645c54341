#include "host/guest.hpp"

#include <algorithm>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

Reader reader_for(const Match& match, const Caller& caller) {
  const std::string link = hash_of(caller.token);
  for (std::size_t chair = 0; chair < match.chairs.size(); ++chair) {
    if (match.chairs[chair].team.holder_of(link) == nullptr) continue;
    const Viewer holder = match.viewer_in(chair);
    if (!caller.as) return {link, holder, holder};
    if (holder != Viewer::umpire()) {
      throw Rejection(Rejection::Kind::forbidden, "not_the_umpire", "Only the umpire's link can act as a seat.");
    }
    return {link, holder, match.viewer_in(seat_named(match.seats, *caller.as))};
  }
  throw wrong_token();
}

}  // namespace

Guest let_in(Venue& venue, const Caller& caller) {
  if (caller.token.empty()) {
    throw Rejection(Rejection::Kind::unidentified, "no_token", "This needs the token from your link.");
  }
  // The venue remembers an id for a while, even one that it does not find.
  constexpr std::size_t longest_id = 100;
  Visit room = venue.visit(caller.game.substr(0, longest_id));
  Reader reader = reader_for(room->match, caller);
  if (room->match.dormant) venue.rouse(room);
  table_for(room->match, reader.viewer, caller.battle);  // refuses an unknown battle before anything changes
  return {std::move(room), std::move(reader), caller.battle};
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
