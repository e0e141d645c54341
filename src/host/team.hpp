#pragma once

#include <optional>
#include <string>
#include <vector>

namespace hexumpire::host {

constexpr std::size_t most_links = 32;

/// Whoever holds one link, or once did and left notes.
struct Member {
  std::string link;  ///< the hash of its token; empty once it has ended
  std::string name;
  std::string notes;
  bool spotter = false;

  [[nodiscard]] bool gone() const { return link.empty(); }
  bool operator==(const Member&) const = default;
};

/// The links of one chair. What cannot be done throws Rejection or InputError; work on a copy.
struct Team {
  std::vector<Member> members;

  /// Of the links that have not ended.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] bool has_links() const;
  /// Null if there is none.
  [[nodiscard]] const Member* holder_of(const std::string& link) const;
  /// Whether the team has named somebody else to spot.
  [[nodiscard]] bool bars_from_spotting(const std::string& link) const;

  /// Returns the new link's token. The name of a member who is gone brings that member's notes back.
  std::string invite(const std::optional<std::string>& name = {});
  /// Returns the token that takes the link's place.
  std::string lock(const std::string& link);
  void revoke(const std::string& name);
  void revoke_all();

  void rename(const std::string& link, const std::string& name);
  void write_notes(const std::string& link, const std::string& notes);
  /// With no name, anybody may spot.
  void name_spotter(const std::optional<std::string>& name);

  bool operator==(const Team&) const = default;
};

}  // namespace hexumpire::host
