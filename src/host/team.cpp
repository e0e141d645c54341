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

std::string give_token(Member& member) {
  std::string token = new_token();
  member.link = hash_of(token);
  return token;
}

}  // namespace

std::vector<std::string> Team::names() const {
  std::vector<std::string> names;
  for (const Member& member : members) {
    if (!member.gone()) names.push_back(member.name);
  }
  return names;
}

bool Team::has_links() const { return !std::ranges::all_of(members, &Member::gone); }

const Member* Team::holder_of(const std::string& link) const {
  const auto found = std::ranges::find(members, link, &Member::link);
  return found == members.end() ? nullptr : &*found;
}

bool Team::bars_from_spotting(const std::string& link) const {
  return std::ranges::any_of(members, [&](const Member& member) { return member.spotter && member.link != link; });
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
    return give_token(*known);
  }
  if (members.size() >= most_notepads) {
    throw Rejection(Rejection::Kind::conflict, "too_many_links",
                    fmt::format("A seat keeps at most {} notepads. Invite somebody who has left, by name, to take "
                                "theirs over.",
                                most_notepads));
  }
  return give_token(members.emplace_back(Member{.name = chosen}));
}

std::string Team::lock(const std::string& link) { return give_token(member_with(*this, link)); }

void Team::revoke(const std::string& name) {
  Member& leaving = member_named(*this, name);
  leaving.link.clear();
  leaving.spotter = false;
  std::erase_if(members, [](const Member& member) { return member.gone() && member.notes.empty(); });
}

void Team::revoke_all() {
  for (const std::string& name : names()) revoke(name);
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

void Team::name_spotter(const std::optional<std::string>& name) {
  for (Member& member : members) member.spotter = false;
  if (name) member_named(*this, *name).spotter = true;
}

}  // namespace hexumpire::host
