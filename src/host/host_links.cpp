// The part of Host that makes, names and ends links.

#include <span>

#include <fmt/format.h>

#include "host/authorise.hpp"
#include "host/seating.hpp"
#include "host/secrets.hpp"
#include "play/bots.hpp"

namespace hexumpire::host {
namespace {

/// Commits what `edit` does to one slot, and returns the token that it gives.
template <class Edit>
std::string with_new_link(MatchCache& cache, const AuthorisedCaller& auth, Viewer viewer, const Edit& edit) {
  Change change(auth.match(), cache.now());
  ViewerSlot& slot = change.match().slot(viewer);
  // A slot's revision does not rise while it has no link, so posts from before this link must count as stale.
  if (!slot.team.has_links()) slot.fresh_from = ++slot.revision;
  std::string token = edit(change, slot);
  cache.commit(auth.live, std::move(change));
  return token;
}

Viewer viewer_named(const AuthorisedCaller& auth, const std::string& seat) {
  return Viewer::of(seat_at(seat_named(auth.match().seats, seat)));
}

std::string title_named(const AuthorisedCaller& auth, const std::string& seat) {
  return title_of(auth.match(), *viewer_named(auth, seat).seat);
}

enum class OldLinks : std::uint8_t { kept, revoked };

std::string give_link(MatchCache& cache, const AuthorisedCaller& auth, const std::string& seat,
                      const std::optional<std::string>& member, OldLinks old_links) {
  return with_new_link(cache, auth, viewer_named(auth, seat), [&](Change& change, ViewerSlot& slot) {
    const std::string name = title_named(auth, seat);
    if (slot.bot) {
      change.announce(
          {"invite " + seat, fmt::format("The host has handed {} from the computer to a new link.", name), true});
    } else if (old_links == OldLinks::kept) {
      // Beside links that the host has seen anyway, one more gives nothing away.
      const bool loud = slot.team.has_locked_link() || !slot.team.has_links();
      change.announce({"invite " + seat, fmt::format("The host has made one more link for {}.", name), loud});
    } else {
      change.announce(
          {"reissue " + seat, fmt::format("The host has replaced every link for {} with a new one.", name), true});
      slot.team.revoke_all(LinkEnding::reissued);
    }
    slot.bot.reset();
    change.sync_human_seats();
    return slot.team.invite(member);
  });
}

}  // namespace

void Host::identify_for_lock(const Caller& caller) { authorise_lock(*cache_, {caller.game, caller.token}); }

std::string Host::lock(const Caller& caller) {
  const AuthorisedCaller auth = authorise_lock(*cache_, caller);
  if (auth.identity.holder == Viewer::spectator()) throw not_a_seat();
  return with_new_link(*cache_, auth, auth.identity.holder, [&](Change& change, ViewerSlot& slot) {
    const Member before = *slot.team.holder_of(auth.identity.link);
    std::string token = slot.team.lock(hash_of(caller.token));
    if (auth.identity.holder.seat && before.privacy == Privacy::invitation && change.match().umpired())
      slot.team.warn_of_umpire(before.id);
    return token;
  });
}

RawJson Host::edit_team(const Caller& caller, const TeamEdit& edit) {
  const AuthorisedCaller auth = authorise_player(*cache_, caller);
  if (auth.identity.acts_as_seat() && (edit.name || edit.notes || edit.accept_link || edit.end_link)) {
    throw Rejection(Rejection::Kind::forbidden, "not_a_seat", "The umpire has no link, name or notepad in a team.");
  }
  Team team = auth.slot().team;
  if (edit.name) team.rename(auth.identity.link, *edit.name);
  if (edit.notes) team.write_notes(auth.identity.link, *edit.notes);
  for (const auto& [duty, name] : edit.duties) team.assign(duty, name);
  if (edit.accept_link) team.accept_link(auth.identity.link, *edit.accept_link);
  const bool has_ended_one = edit.end_link && team.end_link(auth.identity.link, *edit.end_link);
  if (team != auth.slot().team) {
    cache_->fire_due_timers(auth.live);
    Change change(auth.match(), cache_->now());
    ViewerSlot& slot = change.match().slot(auth.identity.viewer);
    slot.team = std::move(team);
    ++slot.revision;
    if (has_ended_one) {
      const std::string& seat = auth.match().seats[index(*auth.identity.viewer.seat)];
      change.announce(
          {"end " + seat,
           fmt::format("A player of {} has ended a link that the host made for that seat.", title_named(auth, seat)),
           true});
    }
    cache_->commit(auth.live, std::move(change));
  }
  return picture_for(*cache_, auth);
}

std::string Host::invite(const Caller& caller, const std::string& seat, const std::optional<std::string>& name) {
  return give_link(*cache_, authorise_command(caller), seat, name, OldLinks::kept);
}

std::string Host::reissue(const Caller& caller, const std::string& seat, const std::optional<std::string>& name) {
  return give_link(*cache_, authorise_command(caller), seat, name, OldLinks::revoked);
}

RawJson Host::revoke(const Caller& caller, const std::string& seat, const std::string& name) {
  const AuthorisedCaller auth = authorise_command(caller);
  Change change(auth.match(), cache_->now());
  change.match().slot(viewer_named(auth, seat)).team.revoke(name);
  change.announce(
      {"revoke " + seat, fmt::format("The host has ended one link for {}.", title_named(auth, seat)), true});
  cache_->commit(auth.live, std::move(change));
  return picture_for(*cache_, auth);
}

RawJson Host::hand_to_bot(const Caller& caller, const std::string& seat, const std::string& bot) {
  const AuthorisedCaller auth = authorise_command(caller);
  require_unfinished(auth.match());
  Change change(auth.match(), cache_->now());
  ViewerSlot& slot = change.match().slot(viewer_named(auth, seat));
  slot.bot = play::bot_named(bot);
  const std::string name = play::name_of(*slot.bot);
  slot.team.revoke_all(LinkEnding::handed_to_bot);
  slot.automatic = false;
  change.announce({fmt::format("bot {} {}", seat, name),
                   fmt::format("The host has handed {} to the computer ({}).", title_named(auth, seat), name), true});
  change.sync_human_seats();
  cache_->commit(auth.live, std::move(change));
  return picture_for(*cache_, auth);
}

std::string Host::appoint_umpire(const Caller& caller) {
  const AuthorisedCaller auth = authorise_command(caller);
  return with_new_link(*cache_, auth, Viewer::umpire(), [](Change& change, ViewerSlot& slot) {
    change.announce({"umpire",
                     "The host has made a link for an umpire. Whoever holds it sees every secret, and can act for "
                     "any seat.",
                     true});
    for (ViewerSlot& seats : std::span(change.match().slots).first(change.match().seats.size()))
      seats.team.warn_of_umpire();
    return slot.team.invite();
  });
}

RawJson Host::dismiss_umpire(const Caller& caller) {
  const AuthorisedCaller auth = authorise_command(caller);
  if (auth.match().umpired()) {
    Change change(auth.match(), cache_->now());
    change.match().slot(Viewer::umpire()).team.revoke_all();
    change.announce({"dismiss", "The host has dismissed the umpire, whose links no longer work."});
    cache_->commit(auth.live, std::move(change));
  }
  return picture_for(*cache_, auth);
}

std::string Host::admit_spectator(const Caller& caller) {
  const AuthorisedCaller auth = authorise_command(caller);
  return with_new_link(*cache_, auth, Viewer::spectator(), [](Change& /*change*/, ViewerSlot& slot) {
    // No command ends one, so the oldest makes room.
    const std::vector<std::string> names = slot.team.names();
    if (names.size() >= most_links) slot.team.revoke(names.front());
    return slot.team.invite();
  });
}

}  // namespace hexumpire::host
