#include "host/team.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/errors.hpp"
#include "core/words.hpp"
#include "host/rejection.hpp"
#include "host/secrets.hpp"

namespace hexumpire::host {
namespace {

constexpr std::ptrdiff_t longest_name = 40;
constexpr std::ptrdiff_t longest_notes = 20'000;
/// Those who have left keep theirs.
constexpr std::size_t most_notepads = 2 * most_links;
constexpr std::size_t most_ended_links = 2 * most_links;
constexpr std::size_t most_warnings = 2 * most_links;
constexpr std::size_t most_lock_repeats = 8;

std::ptrdiff_t characters_in(const std::string& utf8) {
  return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
}

void require_name(const std::string& name) {
  if (trimmed(name).empty() || characters_in(name) > longest_name) {
    throw InputError(fmt::format("a name has 1 to {} characters, and is not blank", longest_name));
  }
}

Rejection name_taken(const std::string& name) {
  return {Rejection::Kind::conflict, "name_taken", fmt::format("This seat has a {} already.", in_quotes(name))};
}

bool has_name(const Team& team, const std::string& name) {
  return std::ranges::find(team.members, name, &Member::name) != team.members.end();
}

std::string unused_name(const Team& team) {
  for (int number = 1;; ++number) {
    if (std::string name = fmt::format("Player {}", number); !has_name(team, name)) return name;
  }
}

Member& member_named(Team& team, const std::string& name) {
  const auto found = std::ranges::find(team.members, name, &Member::name);
  if (found == team.members.end() || found->gone()) throw InputError(unknown_word("member", name, team.names()));
  return *found;
}

Member& member_with(Team& team, const std::string& link) {
  return *std::ranges::find(team.members, link, &Member::link);
}

template <class Test>
const Member* member_where(const Team& team, const Test& test) {
  const auto found = std::ranges::find_if(team.members, test);
  return found == team.members.end() ? nullptr : &*found;
}

/// Drops the oldest item that is `spare`, or else the oldest.
template <class Item, class Spare>
void make_room(std::vector<Item>& items, std::size_t most, const Spare& spare) {
  if (items.size() < most) return;
  const auto found = std::ranges::find_if(items, spare);
  items.erase(found == items.end() ? items.begin() : found);
}

void note_ending(Team& team, const std::string& link, LinkEnding why) {
  // A lock is not announced, so no number of them may push out the word for a player who was ousted.
  const auto by_a_lock = [](const EndedLink& old) { return old.why <= LinkEnding::lock_overtaken; };
  make_room(team.ended, most_ended_links, by_a_lock);
  team.ended.push_back({link, why});
}

void warn(const Team& team, Member& member, const Member& other) {
  if (member.gone() || other.gone() || member.id == other.id || member.is_warned_of(other.id)) return;
  make_room(member.warnings, most_warnings,
            [&](const LinkWarning& old) { return !old.umpire && team.with_id(old.id) == nullptr; });
  member.warnings.push_back({other.id, other.name});
}

std::string give_token(Team& team, Member& invited) {
  std::string token = new_token();
  invited.link = hash_of(token);
  invited.id = ++team.links_made;
  for (Member& member : team.members) {
    if (member.privacy != Privacy::invitation) warn(team, member, invited);
  }
  return token;
}

/// All that open the member's seat.
std::vector<std::string> links_of(const Member& member) {
  std::vector<std::string> links{member.link};
  if (member.pending_lock) std::ranges::copy(member.pending_lock->repeats, std::back_inserter(links));
  return links;
}

}  // namespace

bool Member::is_warned_of(int other) const { return std::ranges::count(warnings, other, &LinkWarning::id) > 0; }

std::vector<std::string> Team::names() const {
  std::vector<std::string> names;
  for (const Member& member : members) {
    if (!member.gone()) names.push_back(member.name);
  }
  return names;
}

bool Team::has_links() const { return !std::ranges::all_of(members, &Member::gone); }

const Member* Team::holder_of(const std::string& link) const {
  return member_where(*this, [&](const Member& member) { return member.link == link; });
}

const Member* Team::with_id(int id) const {
  return member_where(*this, [&](const Member& member) { return member.id == id && !member.gone(); });
}

bool Team::has_locked_link() const {
  return std::ranges::any_of(
      members, [](const Member& member) { return !member.gone() && member.privacy != Privacy::invitation; });
}

const Member* Team::locking_from(const std::string& link) const {
  return member_where(
      *this, [&](const Member& member) { return member.pending_lock && member.pending_lock->old_link == link; });
}

const Member* Team::locking_to(const std::string& link) const {
  return member_where(*this, [&](const Member& member) {
    return member.pending_lock && std::ranges::count(links_of(member), link) > 0;
  });
}

bool Team::may_end(const Member& member, const Member& other) const {
  const auto outranks = [](const Member& one, const Member& another) {
    return one.lock_order != 0 && (another.lock_order == 0 || one.lock_order < another.lock_order);
  };
  // A later lock's warning is no shield, or an intruder could lock itself in.
  const auto doubts_it = [&](const Member& earlier) {
    return outranks(earlier, member) && earlier.is_warned_of(member.id);
  };
  return outranks(member, other) && std::ranges::none_of(members, doubts_it);
}

bool Team::has_left_to_another(std::string_view duty, const std::string& link) const {
  return std::ranges::any_of(members,
                             [&](const Member& member) { return member.duties.contains(duty) && member.link != link; });
}

std::string Team::invite(const std::optional<std::string>& name) {
  if (names().size() >= most_links) {
    throw Rejection(Rejection::Kind::conflict, "too_many_links",
                    fmt::format("A seat has at most {} links.", most_links));
  }
  const std::string chosen = name.value_or(unused_name(*this));
  require_name(chosen);
  const auto known = std::ranges::find(members, chosen, &Member::name);
  if (known != members.end()) {
    if (!known->gone()) throw name_taken(chosen);
    return give_token(*this, *known);
  }
  if (members.size() >= most_notepads) {
    throw Rejection(Rejection::Kind::conflict, "too_many_links",
                    fmt::format("A seat keeps at most {} notepads. Invite somebody who has left, by name, to take "
                                "theirs over.",
                                most_notepads));
  }
  return give_token(*this, members.emplace_back(Member{.name = chosen}));
}

std::string Team::lock(const std::string& link) {
  std::string token = new_token();
  if (const Member* repeating = locking_from(link)) {
    // The earlier tokens stay good, or whoever else has seen the old link could end them unseen.
    std::vector<std::string>& repeats = member_with(*this, repeating->link).pending_lock->repeats;
    if (repeats.size() >= most_lock_repeats) repeats.erase(repeats.begin());
    repeats.push_back(hash_of(token));
    return token;
  }
  Member& member = member_with(*this, link);
  note_ending(*this, link, LinkEnding::locked);
  member.pending_lock = PendingLock{link};
  member.link = hash_of(token);
  if (member.lock_order == 0)
    member.lock_order = std::ranges::max_element(members, {}, &Member::lock_order)->lock_order + 1;
  if (member.privacy == Privacy::locked) return token;
  // Whoever else had the invitation could have accepted links in its name.
  warn_of_all(member);
  member.privacy = Privacy::unknown;
  return token;
}

void Team::finish_lock(const std::string& link) {
  Member& member = member_with(*this, locking_to(link)->link);
  for (const std::string& other : links_of(member)) {
    if (other != link) note_ending(*this, other, LinkEnding::lock_overtaken);
  }
  member.link = link;
  member.pending_lock.reset();
  member.privacy = Privacy::locked;
}

void Team::revoke(const std::string& name, LinkEnding why) {
  Member& leaving = member_named(*this, name);
  for (const std::string& link : links_of(leaving)) note_ending(*this, link, why);
  leaving = Member{.name = leaving.name, .notes = leaving.notes};
  std::erase_if(members, [](const Member& member) { return member.gone() && member.notes.empty(); });
}

void Team::revoke_all(LinkEnding why) {
  for (const std::string& name : names()) revoke(name, why);
}

void Team::warn_of_all(Member& member) {
  for (const Member& other : members) warn(*this, member, other);
}

void Team::warn_of_umpire(std::optional<int> only) {
  for (Member& member : members) {
    if (member.privacy == Privacy::invitation || only.value_or(member.id) != member.id) continue;
    // Under a new id, so that an answer to the last warning cannot clear this one.
    std::erase_if(member.warnings, [](const LinkWarning& old) { return old.umpire; });
    member.warnings.push_back({++links_made, "Umpire", true});
  }
}

void Team::accept_link(const std::string& link, int other) {
  if (other < 1 || other > links_made) throw InputError(fmt::format("this seat has had no link {}", other));
  std::erase_if(member_with(*this, link).warnings, [&](const LinkWarning& warning) { return warning.id == other; });
}

bool Team::end_link(const std::string& link, int other) {
  accept_link(link, other);
  const Member* leaving = with_id(other);
  if (leaving == nullptr) return false;
  if (!may_end(*holder_of(link), *leaving)) {
    throw Rejection(Rejection::Kind::forbidden, "not_yours_to_end",
                    "Only a locked link can end another. It cannot end one that was locked before it, and must first "
                    "be accepted by any such. Ask the host.");
  }
  revoke(std::string(leaving->name), LinkEnding::ended_by_team);
  return true;
}

void Team::rename(const std::string& link, const std::string& name) {
  require_name(name);
  Member& member = member_with(*this, link);
  if (member.name != name && has_name(*this, name)) throw name_taken(name);
  member.name = name;
}

void Team::write_notes(const std::string& link, const std::string& notes) {
  if (characters_in(notes) > longest_notes) {
    throw InputError(
        fmt::format("a notepad holds at most {} characters, and this is {}", longest_notes, characters_in(notes)));
  }
  member_with(*this, link).notes = notes;
}

void Team::assign(const std::string& duty, const std::optional<std::string>& name) {
  for (Member& member : members) member.duties.erase(duty);
  if (name) member_named(*this, *name).duties.insert(duty);
}

}  // namespace hexumpire::host
