// The part of Host that makes, names and ends links.

#include <span>

#include <fmt/format.h>

#include "core/words.hpp"
#include "host/guest.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {
namespace {

/// Commits what `edit` does to one chair, and returns the token that it gives.
template <class Edit>
std::string with_new_link(Venue& venue, const Guest& guest, Viewer viewer, const Edit& edit) {
  Change change(guest.match(), venue.now());
  Chair& chair = change.match().chair(viewer);
  // A chair's revision stands still while nobody can look, so none from before says what its holder has seen.
  if (!chair.team.has_links()) chair.fresh_from = ++chair.revision;
  std::string token = edit(change, chair);
  venue.commit(guest.room, std::move(change));
  return token;
}

Viewer viewer_named(const Guest& guest, const std::string& seat) {
  return Viewer::of(seat_at(seat_named(guest.match().seats, seat)));
}

std::string title_named(const Guest& guest, const std::string& seat) {
  return title_of(guest.match(), *viewer_named(guest, seat).seat);
}

enum class OldLinks : std::uint8_t { kept, revoked };

std::string give_link(Venue& venue, const Guest& guest, const std::string& seat,
                      const std::optional<std::string>& member, OldLinks old_links) {
  return with_new_link(venue, guest, viewer_named(guest, seat), [&](Change& change, Chair& chair) {
    const std::string name = title_named(guest, seat);
    if (chair.bot) {
      change.announce(
          {"invite " + seat, fmt::format("The host has handed {} from the computer to a new link.", name), true});
    } else if (old_links == OldLinks::kept) {
      // Beside links that the host has seen anyway, one more gives nothing away.
      const bool loud = chair.team.has_locked_link() || !chair.team.has_links();
      change.announce({"invite " + seat, fmt::format("The host has made one more link for {}.", name), loud});
    } else {
      change.announce(
          {"reissue " + seat, fmt::format("The host has replaced every link for {} with a new one.", name), true});
      chair.team.revoke_all(LinkEnding::reissued);
    }
    chair.bot.reset();
    change.name_people();
    return chair.team.invite(member);
  });
}

}  // namespace

void Host::identify_for_lock(const Caller& caller) { let_in_to_lock(*venue_, {caller.game, caller.token}); }

std::string Host::lock(const Caller& caller) {
  const Guest guest = let_in_to_lock(*venue_, caller);
  if (guest.reader.holder == Viewer::spectator()) throw not_a_seat();
  return with_new_link(*venue_, guest, guest.reader.holder, [&](Change& change, Chair& chair) {
    const Member before = *chair.team.holder_of(guest.reader.link);
    std::string token = chair.team.lock(hash_of(caller.token));
    if (guest.reader.holder.seat && before.privacy == Privacy::invitation && change.match().umpired())
      chair.team.warn_of_umpire(before.id);
    return token;
  });
}

Written Host::edit_team(const Caller& caller, const TeamEdit& edit) {
  const Guest guest = let_player_in(*venue_, caller);
  if (guest.reader.stands_in() && (edit.name || edit.notes || edit.accept_link || edit.end_link)) {
    throw Rejection(Rejection::Kind::forbidden, "not_a_seat", "The umpire has no link, name or notepad in a team.");
  }
  Team team = guest.chair().team;
  if (edit.name) team.rename(guest.reader.link, *edit.name);
  if (edit.notes) team.write_notes(guest.reader.link, *edit.notes);
  if (edit.names_spotter) team.name_spotter(edit.spotter);
  if (edit.accept_link) team.accept_link(guest.reader.link, *edit.accept_link);
  const bool has_ended_one = edit.end_link && team.end_link(guest.reader.link, *edit.end_link);
  if (team != guest.chair().team) {
    venue_->call_time(guest.room);
    Change change(guest.match(), venue_->now());
    Chair& chair = change.match().chair(guest.reader.viewer);
    chair.team = std::move(team);
    ++chair.revision;
    if (has_ended_one) {
      const std::string& seat = guest.match().seats[index(*guest.reader.viewer.seat)];
      change.announce(
          {"end " + seat,
           fmt::format("A player of {} has ended a link that the host made for that seat.", title_named(guest, seat)),
           true});
    }
    venue_->commit(guest.room, std::move(change));
  }
  return picture_for(*venue_, guest);
}

std::string Host::invite(const Caller& caller, const std::string& seat, const std::optional<std::string>& name) {
  return give_link(*venue_, let_host_in(caller), seat, name, OldLinks::kept);
}

std::string Host::reissue(const Caller& caller, const std::string& seat, const std::optional<std::string>& name) {
  return give_link(*venue_, let_host_in(caller), seat, name, OldLinks::revoked);
}

Written Host::revoke(const Caller& caller, const std::string& seat, const std::string& name) {
  const Guest guest = let_host_in(caller);
  Change change(guest.match(), venue_->now());
  change.match().chair(viewer_named(guest, seat)).team.revoke(name);
  change.announce(
      {"revoke " + seat, fmt::format("The host has ended one link for {}.", title_named(guest, seat)), true});
  venue_->commit(guest.room, std::move(change));
  return picture_for(*venue_, guest);
}

Written Host::hand_to_bot(const Caller& caller, const std::string& seat, const std::string& bot) {
  const Guest guest = let_host_in(caller);
  require_unfinished(guest.match());
  Change change(guest.match(), venue_->now());
  Chair& chair = change.match().chair(viewer_named(guest, seat));
  chair.bot = play::bot_named(bot);
  const std::string name = play::name_of(*chair.bot);
  chair.team.revoke_all(LinkEnding::handed_to_bot);
  chair.automatic = false;
  change.announce({fmt::format("bot {} {}", seat, name),
                   fmt::format("The host has handed {} to the computer ({}).", title_named(guest, seat), name), true});
  change.name_people();
  venue_->commit(guest.room, std::move(change));
  return picture_for(*venue_, guest);
}

std::string Host::appoint_umpire(const Caller& caller) {
  const Guest guest = let_host_in(caller);
  return with_new_link(*venue_, guest, Viewer::umpire(), [](Change& change, Chair& chair) {
    change.announce({"umpire",
                     "The host has made a link for an umpire. Whoever holds it sees every secret, and can act for "
                     "any seat.",
                     true});
    for (Chair& seats : std::span(change.match().chairs).first(change.match().seats.size()))
      seats.team.warn_of_umpire();
    return chair.team.invite();
  });
}

Written Host::dismiss_umpire(const Caller& caller) {
  const Guest guest = let_host_in(caller);
  if (guest.match().umpired()) {
    Change change(guest.match(), venue_->now());
    change.match().chair(Viewer::umpire()).team.revoke_all();
    change.announce({"dismiss", "The host has dismissed the umpire, whose links no longer work."});
    venue_->commit(guest.room, std::move(change));
  }
  return picture_for(*venue_, guest);
}

std::string Host::admit_spectator(const Caller& caller) {
  const Guest guest = let_host_in(caller);
  return with_new_link(*venue_, guest, Viewer::spectator(), [](Change& /*change*/, Chair& chair) {
    // No command ends one, so the oldest makes room.
    const std::vector<std::string> names = chair.team.names();
    if (names.size() >= most_links) chair.team.revoke(names.front());
    return chair.team.invite();
  });
}

}  // namespace hexumpire::host
