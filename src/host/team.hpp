#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace hexumpire::host {

constexpr std::size_t most_links = 32;

/// Whether the host has seen a link's token. It is unknown until a first lock is finished, and for a link that was
/// stored without it. Only an invitation's holder goes without warnings.
enum class Privacy : std::uint8_t { invitation, unknown, locked };

/// Another link of the seat that a locked link's holder has yet to accept or end. It outlasts that link.
struct LinkWarning {
  int id = 0;
  std::string name;     ///< as it was then
  bool umpire = false;  ///< it is an umpire's link, which opens every seat
  bool operator==(const LinkWarning&) const = default;
};

/// A lock whose reply may have been lost: none of the tokens that it gave has been used. All are hashes.
struct PendingLock {
  std::string old_link;              ///< good only for repeating the lock
  std::vector<std::string> repeats;  ///< the links that the repeats gave
  bool operator==(const PendingLock&) const = default;
};

enum class LinkEnding : std::uint8_t { locked, lock_overtaken, revoked, reissued, handed_to_bot, ended_by_team };

/// So that its holder can be told what became of it.
struct EndedLink {
  std::string link;
  LinkEnding why{};
  bool operator==(const EndedLink&) const = default;
};

/// Whoever holds one link, or once did and left notes.
struct Member {
  std::string link;  ///< the hash of its token; empty once it has ended
  std::string name;
  std::string notes;
  std::set<std::string, std::less<>> duties;  ///< by play::TeamDuty::name
  int id = 0;                                 ///< higher for a later link; neither a lock nor a new name changes it
  Privacy privacy = Privacy::invitation;
  int lock_order = 0;  ///< higher for a link that was first locked later; 0 for an invitation
  std::optional<PendingLock> pending_lock;
  std::vector<LinkWarning> warnings;

  [[nodiscard]] bool gone() const { return link.empty(); }
  [[nodiscard]] bool is_warned_of(int other) const;
  bool operator==(const Member&) const = default;
};

/// The links of one slot. What cannot be done throws Rejection or InputError; work on a copy.
struct Team {
  std::vector<Member> members;
  std::vector<EndedLink> ended;  ///< the latest few
  int links_made = 0;

  /// Of the links that have not ended.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool has_links() const;
  /// Null if there is none.
  [[nodiscard]] const Member* holder_of(const std::string& link) const;
  /// Null if that link has ended.
  [[nodiscard]] const Member* with_id(int id) const;
  [[nodiscard]] bool has_locked_link() const;
  /// The member whose pending lock was made with this link, or null.
  [[nodiscard]] const Member* locking_from(const std::string& link) const;
  /// The member whose pending lock gave this link, or null.
  [[nodiscard]] const Member* locking_to(const std::string& link) const;
  /// A locked link may end those that are not locked or were locked later, once all that were locked earlier have
  /// accepted it.
  [[nodiscard]] bool may_end(const Member& member, const Member& other) const;
  [[nodiscard]] bool has_left_to_another(std::string_view duty, const std::string& link) const;

  /// Returns the new link's token. The name of a member who is gone brings that member's notes back.
  std::string invite(const std::optional<std::string>& name = {});
  /// Returns a token that takes the link's place. Until one is used, the old link may ask for another.
  std::string lock(const std::string& link);
  /// At the first use of a link that a lock gave: ends the old link, and any others that it was given.
  void finish_lock(const std::string& link);
  void revoke(const std::string& name, LinkEnding why = LinkEnding::revoked);
  void revoke_all(LinkEnding why = LinkEnding::revoked);

  /// Warns the member of every other link that there is now.
  void warn_of_all(Member& member);
  /// Warns every locked link of an umpire's, or only the link with that id.
  void warn_of_umpire(std::optional<int> only = {});
  /// Clears this link's own warning of the other, and nobody else's.
  void accept_link(const std::string& link, int other);
  /// The same, and ends the other. False if it had ended already.
  bool end_link(const std::string& link, int other);

  void rename(const std::string& link, const std::string& name);
  void write_notes(const std::string& link, const std::string& notes);
  /// With no name, anybody may do it.
  void assign(const std::string& duty, const std::optional<std::string>& name);

  bool operator==(const Team&) const = default;
};

}  // namespace hexumpire::host
